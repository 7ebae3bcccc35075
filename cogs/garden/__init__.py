"""Pepita's Garden: one puzzle for a whole server, dug a few beds a day."""
