"""Read-only art and words, loaded with importlib.resources."""
