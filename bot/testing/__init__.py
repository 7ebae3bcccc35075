"""Test tools for a cog's author, which Pepita's own tests use too. `plugin` has the fixtures for pytest."""

from bot.playground import StandIn
from bot.testing.random_play import LONGEST_NAME, Flaw, played_at_random
from bot.testing.rig import Arcade, BotProcess, Place, labels, round_id
from bot.testing.suite import check_game, check_scene

__all__ = [
    "LONGEST_NAME",
    "Arcade",
    "BotProcess",
    "Flaw",
    "Place",
    "StandIn",
    "check_game",
    "check_scene",
    "labels",
    "played_at_random",
    "round_id",
]
