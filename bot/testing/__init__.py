"""Test tools for a cog's author, which Pepita's own tests use too. None of them can reach Discord."""

from bot.testing.random_play import LONGEST_NAME, Flaw, played_at_random
from bot.testing.suite import check_game, check_scene

__all__ = ["LONGEST_NAME", "Flaw", "check_game", "check_scene", "played_at_random"]
