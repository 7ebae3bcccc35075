"""The host. It knows no game by name."""
