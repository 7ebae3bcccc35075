"""Sprites, the canvas and encoding."""
