"""Last Card."""
