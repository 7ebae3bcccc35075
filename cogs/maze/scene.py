"""How Find Your Hat looks."""

from collections.abc import Sequence

from PIL import Image

from bot.ui.scene import Scene, Table
from bot.ui.screen import Button, Row
from bot.ui.text import dotted, lines
from cogs.maze import picture
from cogs.maze.field import DIRECTIONS
from cogs.maze.rules import Fate, Maze, Options, Tile, View, Walker

FIGURES = ("🐥", "🐸", "🦊", "🐼")
HUDDLE = "👥"
_FITS_A_LINE = 30
"""A longer field is printed row by row, so that it can be read."""
_ARROWS = {"left": "⬅️", "up": "⬆️", "down": "⬇️", "right": "➡️"}
_TILES = {
    Tile.GROUND: "🟩",
    Tile.TRAIL: "🟨",
    Tile.HOLE: "🕳️",
    Tile.NEW_HOLE: "🕳️",
    Tile.HAT: "🎩",
    Tile.DARK: "⬛",
}
_MARKS = {Fate.WON: "🥳", Fate.FELL: "😵", Fate.STRAYED: "💦"}
_FATES = {Fate.WON: "has the hat", Fate.FELL: "fell in", Fate.STRAYED: "in the pond", Fate.LEFT: "left"}
_INSTRUCTIONS = {
    "classic": "Walk to your hat by the shortest way. Mind the holes, and the pond!",
    "hard": "Walk to your hat while new holes open in your way.",
    "night": "Find your hat in the dark. Warmer means nearer.",
}


class MazeScene(Scene[Options, View]):
    rules = Maze()
    title = "Find Your Hat"
    icon = "🎩"
    colour = 0x9BD27C
    tagline = "Cross a meadow full of holes, or race your friends over it."
    help = lines(
        "The wind took your hat. Walk to it with ⬅️ ⬆️ ⬇️ ➡️. A step into a hole or off the field loses.",
        "- **Score:** 1000 for the shortest way, 50 less for each extra step, and up to 99 more for speed.",
        "- **Hard:** a new hole opens every third step, but there is always a way through.",
        "- **Night:** you see only what your lantern has lit. Warmer means nearer, as the crow flies.",
        "- **Race:** up to four walk at once, from equally far away. First to the hat wins.",
        "- **Your own field:** `/maze field:*.O/.O./.^.` has `*` start, `^` hat, `O` hole, `.` ground.",
        "A win at the usual size is ranked and earns a heart, and now and then a hat for your pet.",
    )

    def instructions(self, options: Options) -> str:
        own = f"\nYour field: `{options.field}`" if options.field else ""
        return _INSTRUCTIONS[options.mode] + own

    def status(self, view: View, table: Table) -> str:
        if len(view.walkers) == 1:
            walker = view.walkers[0]
            tally = dotted(f"**Score {walker.score}**", f"Steps {walker.steps}", f"Shortest way {walker.par}")
            return lines(tally, f"{FIGURES[0]} {_news(view)}")
        racers = (
            dotted(f"{figure} **Score {walker.score}**", name, _progress(view, walker))
            for figure, name, walker in zip(FIGURES, table.names, view.walkers, strict=False)
        )
        return lines(*racers)

    def controls(self, view: View) -> Sequence[Row]:
        return [[Button(move, emoji=arrow) for move, arrow in _ARROWS.items()]]

    def picture(self, view: View) -> Image.Image:
        return picture.draw(view)

    def emoji(self, view: View) -> str:
        tiles = [_TILES[tile] for tile in view.tiles]
        for walker in view.walkers:
            if walker.fate in _MARKS:
                tiles[walker.tile] = _MARKS[walker.fate]
        for figure, walker in zip(FIGURES, view.walkers, strict=False):
            if walker.fate is Fate.WALKING and tiles[walker.tile] != _MARKS[Fate.WON]:
                tiles[walker.tile] = HUDDLE if tiles[walker.tile] in (*FIGURES, HUDDLE) else figure
        return "\n".join("".join(tiles[at : at + view.width]) for at in range(0, len(tiles), view.width))

    def describe(self, view: View) -> str:
        hat = (
            f"is at {_place(view, view.tiles.index(Tile.HAT))}"
            if Tile.HAT in view.tiles
            else "is out of sight"
        )
        walkers = (
            f"The {animal}: {_FATES.get(walker.fate) or _surroundings(view, walker.tile)}."
            for animal, walker in zip(picture.ANIMALS, view.walkers, strict=False)
        )
        size = f"{view.width} columns by {len(view.tiles) // view.width} rows"
        return " ".join([f"A field of {size}. The hat {hat}.", *walkers])

    def recipe(self, view: View) -> str:
        if len(view.dealt) <= _FITS_A_LINE:
            return f"-# Share this field: `/maze field:{view.dealt}`"
        rows = view.dealt.split("/")
        return lines("-# To share this field, paste it into `/maze field:`", "```", *rows, "```")


def _news(view: View) -> str:
    walker = view.walkers[0]
    if Tile.NEW_HOLE in view.tiles:
        return "💥 A new hole has opened!"
    if view.mode == "night" and walker.steps:
        return _hint(walker)
    return "Your hat is somewhere in the dark." if view.mode == "night" else "That's you. Get to the hat!"


def _progress(view: View, walker: Walker) -> str:
    if walker.fate in _FATES:
        return _FATES[walker.fate]
    return _hint(walker) if view.mode == "night" and walker.steps else f"{walker.steps}/{walker.par} steps"


def _hint(walker: Walker) -> str:
    return "🔥 Warmer" if walker.warmer else "❄️ Colder"


def _place(view: View, tile: int) -> str:
    return f"column {tile % view.width + 1}, row {tile // view.width + 1}"


def _surroundings(view: View, tile: int) -> str:
    row, column = divmod(tile, view.width)
    rows = len(view.tiles) // view.width
    safe = [
        direction
        for direction, (across, down) in DIRECTIONS.items()
        if 0 <= column + across < view.width
        and 0 <= row + down < rows
        and view.tiles[tile + down * view.width + across] not in (Tile.HOLE, Tile.NEW_HOLE)
    ]
    return f"at {_place(view, tile)}; safe steps are {', '.join(safe)}"
