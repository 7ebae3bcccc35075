"""The screens and buttons that every game gets."""
