"""Whack-a-Piggy."""
