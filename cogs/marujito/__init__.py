"""Marujito's Lunch."""
