"""Plays everything while everything goes wrong, then checks that nothing was lost."""
