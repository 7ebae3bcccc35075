"""A game from outside Pepita that takes one press: the player picks their score.

As a program, `toy.py run NOW`, it is a bot with only that game, on a clock that stands still.
"""

import asyncio
import os
import sys
from pathlib import Path
from unittest.mock import patch

from msgspec import Struct
from PIL import Image

from bot.app import service
from bot.app.client import Pepita
from bot.engine.clock import Clock
from bot.engine.contract import Finish, Outcome, Rules
from bot.kit import Button, Cog, Scene
from bot.store import location
from bot.transport import library
from tests.support.installed import COGS

SCORES = range(10)


class State(Struct, frozen=True):
    score: int = 0
    over: bool = False


class Pick(Rules[int, State, State]):
    key, seats, hides_nothing = "pick", 1, True
    options_type, state_type = int, State
    variants = {"classic": 0}

    def start(self, options, seats, rng):
        return State()

    def moves(self, state, seat):
        return [*map(str, SCORES), "nibble"]

    def play(self, state, seat, move, now, rng):
        """A nibble is one point, and leaves the round going."""
        return State(state.score + 1) if move == "nibble" else State(int(move), over=True)

    def leave(self, state, seat, now):
        return State(state.score, over=True)

    def visible(self, state):
        return state

    def outcome(self, state):
        return Outcome("Picked", (Finish(state.score, False, "Picked.", 1000),)) if state.over else None


class PickScene(Scene):
    rules = Pick()
    title, icon, colour, tagline, help = "Pick", "🎯", 0x9BD27C, "Pick a score.", "Pick a score."
    displays = ()

    def status(self, view, table):
        return f"Score {view.score}"

    def controls(self, view):
        buttons = [Button(move, move) for move in self.rules.moves(view, 0)]
        return [buttons[first : first + 4] for first in range(0, len(buttons), 4)]

    def picture(self, view):
        return self.cover()

    def cover(self):
        return Image.new("RGB", (64, 32))

    def describe(self, view):
        return "A target"


def with_only_this_game():
    return [*(cog for cog in COGS if not cog.scene), Cog(name="pick", scene=PickScene())]


async def serve(now):
    clock, where = Clock(), os.environ["PEPITA_DATABASE"]
    clock.now = lambda: now
    library.point_at(os.environ["DISCORD_API_URL"])
    db = await location.connect(where if "://" in where else Path(where))
    bot = Pepita(db, clock, with_only_this_game(), emoji_art=False)
    with patch("bot.transport.taps.DOUBLE_TAP", 0):
        await service.serve(bot, os.environ["DISCORD_TOKEN"], lambda: None)


if __name__ == "__main__":
    asyncio.run(serve(int(sys.argv[-1])))
