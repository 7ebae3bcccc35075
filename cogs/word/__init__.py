"""Pepita's Lost Word."""
