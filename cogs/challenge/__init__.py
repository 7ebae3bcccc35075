"""Challenges: a fresh deal on a card, which anybody may try once."""
