"""How Find Your Hat looks."""

from collections.abc import Sequence

from PIL import Image

from bot.kit import Button, Row, Scene, Table, counted, dotted, lines
from cogs.maze import notation, picture
from cogs.maze.field import DIRECTIONS
from cogs.maze.rules import Fate, Maze, Options, Tile, View, Walker

FIGURES = ("🐥", "🐸", "🦊", "🐼")
HUDDLE = "👥"
_FITS_A_LINE = 29
"""The start screen spells out a field of this many characters at most."""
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
_ENDINGS = {
    Fate.WON: "🥳 You have your hat!",
    Fate.FELL: "😵 That was a hole.",
    Fate.STRAYED: "💦 That was the pond.",
    Fate.LEFT: "🚪 You left the field.",
}
_NEW_HOLE = "💥 A new hole has opened!"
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
    tagline = "Cross a meadow of holes."
    recipe_label = "Share field"
    help = lines(
        "The wind took your hat. Walk to it with ⬅️ ⬆️ ⬇️ ➡️. A step into a hole or off the field loses.",
        "- **Score:** only the hat scores: 1000 for the shortest way, 50 less for each extra step "
        "(100 at least), and up to 99 more for speed.",
        "- **Hard:** a new hole opens every third step, as long as that leaves a way through.",
        "- **Night:** you see only what your lantern has lit. Warmer means nearer, as the crow flies.",
        "- **Race:** up to four walk at once, from equally far away. First to the hat wins.",
        "- **Your own field:** `/maze field:*.O/.O./.^.` has `*` start, `^` hat, `O` hole, `.` ground.",
        "A win with the usual size and holes is ranked and earns a heart, and now and then a hat for "
        "your pet.",
    )

    def instructions(self, options: Options) -> str:
        ranked = self.rules.variant(options) is not None
        return lines(_INSTRUCTIONS[options.mode], "" if ranked else _particulars(options))

    def status(self, view: View, table: Table) -> str:
        score = f"**Score {max(walker.score for walker in view.walkers)}**"
        prizes = [walker.prize for walker in view.walkers if walker.fate is Fate.WALKING]
        prize = f"🎩 up to {max(prizes)}" if prizes and _winner(view) is None else ""
        if len(view.walkers) == 1:
            walker = view.walkers[0]
            return lines(dotted(score, prize), dotted(f"Steps {walker.steps}", f"Shortest way {walker.par}"))
        racers = (
            dotted(f"-# {figure} {name}", _progress(view, walker))
            for figure, name, walker in zip(FIGURES, table.names, view.walkers, strict=False)
        )
        whose = "each" if _winner(view) is None else "for the winner"
        return lines(dotted(f"{score} {whose}", prize), *racers)

    def caption(self, view: View, table: Table) -> str:
        return _news(view) if len(view.walkers) == 1 else _race_news(view)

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
        """The bare command and nothing else, because a phone copies a whole message with its markup.

        Its one `*` cannot start italics."""
        return f"/maze mode:{view.mode} field:{view.dealt}"


def _particulars(options: Options) -> str:
    mode = options.mode.capitalize()
    if not options.field:
        return dotted(mode, f"{options.width} × {options.height}", f"{options.holes}% holes")
    field, _ = notation.read(options.field)
    spelt_out = len(options.field) <= _FITS_A_LINE and options.mode != "night"
    return lines(
        dotted(mode, f"{field.width} × {field.height}", counted(len(field.holes), "hole")),
        f"Your field: `{options.field}`" if spelt_out else "The field is your own.",
    )


def _news(view: View) -> str:
    walker = view.walkers[0]
    if walker.fate in _ENDINGS:
        return _ENDINGS[walker.fate]
    if Tile.NEW_HOLE in view.tiles:
        return _NEW_HOLE
    if view.mode == "night" and walker.steps:
        return f"{FIGURES[0]} {_hint(walker)}"
    hidden = Tile.HAT not in view.tiles
    return f"{FIGURES[0]} That's you. {'Find' if hidden else 'Get to'} the hat!"


def _race_news(view: View) -> str:
    if (seat := _winner(view)) is not None:
        return f"{FIGURES[seat]} The {picture.ANIMALS[seat]} has the hat!"
    if all(walker.fate is not Fate.WALKING for walker in view.walkers):
        return "🎩 Everybody is out."
    return _NEW_HOLE if Tile.NEW_HOLE in view.tiles else "🏁 First to the hat wins."


def _winner(view: View) -> int | None:
    return next((seat for seat, walker in enumerate(view.walkers) if walker.fate is Fate.WON), None)


def _progress(view: View, walker: Walker) -> str:
    if walker.fate in _FATES:
        return _FATES[walker.fate]
    return _hint(walker) if view.mode == "night" and walker.steps else f"step {walker.steps}/{walker.par}"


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
