"""A server owner's controls."""
