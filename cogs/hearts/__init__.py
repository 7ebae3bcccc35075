"""Balances, gifts and the shop."""
