"""Months on one server, through the real bot: `python -m benchmarks.seasons`."""
