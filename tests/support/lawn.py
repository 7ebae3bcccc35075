"""A game with emoji of its own, and a board of any size. Each press of 🐷 makes its caption longer."""

from msgspec import Struct
from msgspec.structs import replace
from PIL import Image

from bot.engine.contract import Finish, Outcome, Rules
from bot.kit import Button, Cog, Scene, open_round, slash

DRAWN = {"🟩": "green", "🕳️": "black", "🐷": "pink", "🐦": "blue"}


class State(Struct, frozen=True):
    tiles: int
    seats: int
    words: int = 0
    over: bool = False


class Lawn(Rules[int, State, State]):
    key, seats, hides_nothing = "lawn", 4, True
    options_type, state_type = int, State
    variants = {"classic": 20}

    def start(self, options, seats, rng):
        return State(options, seats)

    def moves(self, state, seat):
        return ["more", "less"]

    def play(self, state, seat, move, now, rng):
        return replace(state, words=state.words + (200 if move == "more" else -200))

    def leave(self, state, seat, now):
        return replace(state, over=True)

    def visible(self, state):
        return state

    def outcome(self, state):
        return Outcome("Mown", (Finish(0, False, "Mown.", 0),) * state.seats) if state.over else None


class LawnScene(Scene):
    rules = Lawn()
    title, icon, colour, tagline = "Lawn", "🐷", 0x9BD27C, "Press the 🐷."
    help = "Mind the 🕳 and the 🐦, not the 🐦‍⬛. Type `🐷`."
    displays = ("emoji", "picture")

    def status(self, view, table):
        return "\n".join(f"🐦 {name}" for name in table.names)

    def caption(self, view, table):
        return "🕳️ " + "x" * view.words

    def controls(self, view):
        return [[Button("more", emoji="🐷"), Button("less", emoji="⬅️")]]

    def emoji(self, view):
        return "\n".join("🟩" * min(11, view.tiles - first) for first in range(0, view.tiles, 11))

    def picture(self, view):
        return Image.new("RGB", (64, 64))

    def describe(self, view):
        return "A lawn"


def drawing(colour):
    return f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 8 8"><circle r="8" fill="{colour}"/></svg>'


def cog(package, colours=DRAWN):
    """Its sprites are in that package, named by colour."""
    scene = LawnScene()
    scene.emoji_art = {emoji: f"{package}:{colour}" for emoji, colour in colours.items()}

    @slash("lawn", "Mow it", tiles="How many")
    async def lawn(ask, tiles: int = 20):
        return await open_round(ask, scene, tiles)

    return Cog(scene=scene, commands=[lawn])
