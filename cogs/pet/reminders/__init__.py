"""The pet's DMs: which is owed, what it says, and its sending."""
