"""The rig is that of bot.testing, which authors of other packages use too."""

from bot.testing import Arcade, BotProcess, Place, labels, round_id

__all__ = ["Arcade", "BotProcess", "Place", "labels", "round_id"]
