"""Baby Match."""
