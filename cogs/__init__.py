"""One folder per game or feature. Each is found by the `COG` in its cog.py."""
