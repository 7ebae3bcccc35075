"""A player at a glance."""
