"""The emoji of the playfield and its buttons, and the drawing that stands for each."""

from bot.kit import FIGURES_ART
from cogs.maze import figures
from cogs.maze.view import SEED_TILES, Tile, View
from cogs.maze.walkers import Fate

HUDDLE, JUMP = "👥", "🦘"
ARROWS = {"left": "⬅️", "up": "⬆️", "down": "⬇️", "right": "➡️"}
TILES = {
    Tile.GROUND: "🟩",
    Tile.TRAIL: "🟨",
    Tile.HOLE: "🕳️",
    Tile.NEW_HOLE: "💥",
    Tile.HAT: "🎩",
    Tile.DARK: "⬛",
    Tile.SUNFLOWER: "🌻",
    Tile.CORN: "🌽",
    Tile.CHESTNUT: "🌰",
}
MARKS = {Fate.WON: "🥳", Fate.FELL: "😵", Fate.STRAYED: "💦"}

_DRAWINGS = {emoji: name for names in (ARROWS, TILES, MARKS, {"jump": JUMP}) for name, emoji in names.items()}
_WALKERS = {
    **{animal.icon: f"maze/emoji/{animal.art}" for animal in figures.ANIMALS},
    **FIGURES_ART,
    HUDDLE: "maze/emoji/huddle",
}
ART = {
    **{emoji: f"maze/emoji/{name}" for emoji, name in _DRAWINGS.items()},
    **{emoji: f"maze/emoji/stand+{face}" for emoji, face in _WALKERS.items()},
}


def seed(view: View, tile: int) -> str:
    return TILES[SEED_TILES[view.seeds.index(tile)]]


def icons(view: View) -> list[str]:
    return [figures.icon(view.cast, seat) for seat in range(len(view.walkers))]


def grid(view: View) -> str:
    """The hat stays in sight until the round is over, for those who are still on their way."""
    tiles = [TILES[tile] for tile in view.tiles]
    for walker in view.walkers:
        if walker.fate in MARKS and (view.over or view.tiles[walker.tile] not in (Tile.HAT, *SEED_TILES)):
            tiles[walker.tile] = MARKS[walker.fate]
    faces = icons(view)
    for figure, walker in zip(faces, view.walkers, strict=True):
        if walker.fate is Fate.WALKING and tiles[walker.tile] != MARKS[Fate.WON]:
            tiles[walker.tile] = HUDDLE if tiles[walker.tile] in (*faces, HUDDLE) else figure
    return "\n".join("".join(tiles[at : at + view.width]) for at in range(0, len(tiles), view.width))
