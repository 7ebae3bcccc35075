"""The pet's tables, and the transaction in which a home changes."""
