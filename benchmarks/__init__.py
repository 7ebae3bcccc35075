"""Measurements. Each module runs as `python -m benchmarks.NAME`.

README.md has the figures of game balance, and docs/performance.md those of speed and memory.
"""
