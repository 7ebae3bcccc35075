"""The daily challenge, and its streak."""
