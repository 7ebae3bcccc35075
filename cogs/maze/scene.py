"""How Find Your Hat looks."""

from collections.abc import Sequence

from msgspec.structs import replace
from PIL import Image

from bot.kit import (
    Button,
    Cue,
    Figure,
    Row,
    Scene,
    Table,
    dotted,
    lines,
    tr,
    tr_later,
    tr_later_as,
    tr_n,
    variant_name,
)
from cogs.maze import alt_text, notation, picture, symbols, words
from cogs.maze.figures import seated, told_apart
from cogs.maze.rules import Maze, Options
from cogs.maze.view import View
from cogs.maze.walkers import Fate

_FITS_A_LINE = 29
"""The start screen spells out a field of this many characters at most."""
_CUES: dict[Fate, Cue] = {Fate.WON: "hit", Fate.FELL: "miss", Fate.STRAYED: "miss"}
_INSTRUCTIONS = {
    "classic": tr_later("Walk to your hat by the shortest way. Mind the holes, and the pond!"),
    "hard": tr_later("Walk to your hat while new holes open in your way."),
    "night": tr_later("Find your hat in the dark. Warmer means nearer."),
    "errand": tr_later("Fewest steps: get 3 seeds, then your hat. You can jump one hole."),
}


class MazeScene(Scene[Options, View]):
    rules = Maze()
    title = tr_later("Find Your Hat")
    short_title = tr_later_as("short title", "Find Your Hat")
    icon = "🎩"
    colour = 0x9BD27C
    tagline = tr_later("Cross a meadow of holes.")
    epilogue_label, recipe_label = tr_later("Route"), tr_later("Share field")
    emoji_art = symbols.ART
    help = tr_later(
        "Walk to the 🎩 with ⬅️ ⬆️ ⬇️ ➡️.\n"
        "- A hole 🕳️ or the edge loses.\n"
        "- The shortest way scores 1000, and speed adds a little.\n"
        "- A win on the usual field earns a heart.\n"
        "### More ways to play\n"
        "- **Hard:** new holes open as you walk.\n"
        "- **Night:** you see only what is near. Warmer means closer.\n"
        "- **Errand:** get 🌻 🌽 🌰, then the hat, in the fewest steps. Walk at a hole to jump it, once.\n"
        "- **Race:** first to the hat wins.\n"
        "- **Your own:** `/maze field:*.O/.O./.^.`"
    )

    def instructions(self, options: Options) -> str:
        ranked = self.rules.variant(options) is not None
        return lines(str(_INSTRUCTIONS[options.mode]), "" if ranked else _particulars(options))

    def status(self, view: View, table: Table) -> str:
        return words.status(view, table)

    def caption(self, view: View, table: Table) -> str:
        return words.caption(view, table)

    def controls(self, view: View) -> Sequence[Row]:
        return [[Button(move, emoji=arrow) for move, arrow in symbols.ARROWS.items()]]

    def cast(self, view: View, figures: Sequence[Figure | None]) -> View:
        return replace(view, cast=told_apart(figures))

    def cue(self, before: View, after: View) -> Cue | None:
        for old, new in zip(before.walkers, after.walkers, strict=True):
            if new.fate is not old.fate:
                return _CUES.get(new.fate)
            if old.errand and new.errand and new.errand.seeds != old.errand.seeds:
                return "hit"
        return None

    def stand_ins(self, figures: Sequence[Figure | None]) -> Sequence[Figure]:
        return seated(figures)

    def picture(self, view: View) -> Image.Image:
        return picture.draw(view)

    def emoji(self, view: View) -> str:
        return symbols.grid(view)

    def describe(self, view: View) -> str:
        return alt_text.describe(view)

    def epilogue(self, view: View) -> str:
        return words.best_ways(view)

    def recipe(self, view: View) -> str:
        """The bare command and nothing else, because a phone copies a whole message with its markup.

        Its one `*` cannot start italics."""
        return f"/maze mode:{view.mode} field:{view.dealt}"


def _particulars(options: Options) -> str:
    mode = variant_name(options.mode)
    if not options.field:
        return dotted(
            mode, f"{options.width} × {options.height}", tr("{percent}% holes", percent=options.holes)
        )
    field, _ = notation.read(options.field)
    spelt_out = len(options.field) <= _FITS_A_LINE and options.mode != "night"
    return lines(
        dotted(mode, f"{field.width} × {field.height}", tr_n("{n} hole", "{n} holes", len(field.holes))),
        tr("Your field: `{field}`", field=options.field) if spelt_out else tr("The field is your own."),
    )
