"""Fields as text, such as `*░O/░O░/░^░`: written one way, and read however people type them."""

import re
import unicodedata

from bot.engine.contract import Refused
from cogs.maze import pasted
from cogs.maze.field import Field

START, HAT, HOLE, GROUND = "*", "^", "O", "░"
SMALLEST, LARGEST = 2, 13

_KEY = "Use `*` for the start, `^` for the hat, `O` for a hole and `.` for ground, as in `*.O/.O./.^.`"
_SPELLINGS = str.maketrans(
    dict.fromkeys(".-_–🟩🟨", GROUND)
    | dict.fromkeys("o0🕳", HOLE)
    | {"—": GROUND * 2, "🎩": HAT, "🐥": START}  # Phones turn two hyphens into a dash.
    | dict.fromkeys("`'\"‘’“”\\\r\ufe0f\u200b\ufeff", "")
    | dict.fromkeys("[]()", "]")
    | {"\t": " "}
)
_SEPARATORS = "]\n/|;, "
_SEPARATOR = re.compile(f"[{re.escape(_SEPARATORS)}]")


def write(field: Field, start: int) -> str:
    marks = dict.fromkeys(field.holes, HOLE) | {start: START, field.hat: HAT}
    tiles = "".join(marks.get(tile, GROUND) for tile in field.tiles)
    return "/".join(tiles[at : at + field.width] for at in range(0, len(tiles), field.width))


def read(text: str) -> tuple[Field, int]:
    """The field and its start. Raises Refused, naming the cause, unless it can be played."""
    try:
        return _read_bare(text)  # First, since `/*`, `*/` and `//` all occur in honest fields.
    except Refused:
        return _read_bare(pasted.unwrap(text))


def _read_bare(text: str) -> tuple[Field, int]:
    rows = _rows(text)
    tiles = "".join(rows)
    if odd := next((mark for mark in tiles if mark not in (START, HAT, HOLE, GROUND)), None):
        shown = f"`{odd}`" if odd.isprintable() else "an invisible character"
        raise Refused(f"Your field has {shown} in it, which isn't a tile. {_KEY}")
    if not rows:
        raise Refused(f"Your field is empty. {_KEY}")
    for number, row in enumerate(rows, 1):
        if len(row) != len(rows[0]):
            raise Refused(
                f"Your rows differ in length: row 1 has {len(rows[0])} tiles, row {number} has {len(row)}."
            )
    width, height = len(rows[0]), len(rows)
    if min(width, height) < SMALLEST or max(width, height) > LARGEST:
        raise Refused(
            f"Your field is {width} wide and {height} high, and each side must be {SMALLEST} to {LARGEST}."
            " Put `/` between rows."
        )
    for mark, name in ((HAT, "hat"), (START, "start")):
        if (count := tiles.count(mark)) != 1:
            has = f"{count} {name}s" if count else f"no {name}"
            raise Refused(f"Your field has {has}. It needs exactly one `{mark}`.")
    holes = frozenset(tile for tile, mark in enumerate(tiles) if mark == HOLE)
    field, start = Field(width, height, tiles.index(HAT), holes), tiles.index(START)
    if start not in field.distances():
        raise Refused("Your field has no way through: holes cut the start off from the hat.")
    return field, start


def _rows(text: str) -> list[str]:
    text = re.sub(r"```[a-z]{2,}\s", "", text).replace("\\n", "\n")
    text = unicodedata.normalize("NFKC", text).translate(_SPELLINGS)
    pieces = [piece for piece in _SEPARATOR.split(text) if piece]
    if any(len(piece) > 1 for piece in pieces):
        return pieces
    # The tiles are separated too, as in a nested list, so only one kind of separator ends a row.
    readings = [
        [row for piece in text.split(separator) if (row := _SEPARATOR.sub("", piece))]
        for separator in _SEPARATORS
    ]
    several = [rows for rows in readings if len(rows) > 1]
    even = [rows for rows in several if len({len(row) for row in rows}) == 1 and len(rows[0]) > 1]
    return (even or several or readings)[0]
