"""Fields as text, such as `*░O/░O░/░^░`: written one way, and read however people type them."""

import re
import unicodedata

from bot.engine.contract import Refused
from bot.language import tr, tr_later, tr_n
from cogs.maze import pasted
from cogs.maze.field import SEEDS, Field
from cogs.maze.solver import NO_WAY, Solver

START, HAT, HOLE, GROUND, SEED = "*", "^", "O", "░", "+"
SMALLEST, LARGEST = 2, 13

_KEY = tr_later(
    "Use `*` for the start, `^` for the hat, `O` for a hole and `.` for ground, as in `*.O/.O./.^.`"
)
_SPELLINGS = str.maketrans(
    dict.fromkeys(".-_–🟩🟨", GROUND)
    | dict.fromkeys("o0🕳💥", HOLE)
    | dict.fromkeys("🌻🌽🌰", SEED)
    | {"—": GROUND * 2, "🎩": HAT, "🐥": START}  # Phones turn two hyphens into a dash.
    | dict.fromkeys("`'\"‘’“”\\\r\ufe0f\u200b\ufeff", "")
    | dict.fromkeys("[]()", "]")
    | {"\t": " "}
)
_SEPARATORS = "]\n/|;, "
_SEPARATOR = re.compile(f"[{re.escape(_SEPARATORS)}]")


def write(field: Field, start: int) -> str:
    marks = (
        dict.fromkeys(field.holes, HOLE) | dict.fromkeys(field.seeds, SEED) | {start: START, field.hat: HAT}
    )
    tiles = "".join(marks.get(tile, GROUND) for tile in field.tiles)
    return "/".join(tiles[at : at + field.width] for at in range(0, len(tiles), field.width))


def read(text: str) -> tuple[Field, int]:
    """The field and its start. Raises Refused, naming the cause, unless it can be played."""
    try:
        return _read_bare(text)  # Tried first, since `/*`, `*/` and `//` also occur in plain fields.
    except Refused:
        return _read_bare(pasted.unwrap(text))


def _read_bare(text: str) -> tuple[Field, int]:
    rows = _rows(text)
    tiles = "".join(rows)
    if odd := next((mark for mark in tiles if mark not in (START, HAT, HOLE, GROUND, SEED)), None):
        cause = (
            tr("Your field has `{mark}` in it, which isn't a tile.", mark=odd)
            if odd.isprintable()
            else tr("Your field has an invisible character in it, which isn't a tile.")
        )
        raise Refused(f"{cause} {_KEY}")
    if not rows:
        raise Refused(f"{tr('Your field is empty.')} {_KEY}")
    _check_shape(rows)
    _check_counts(tiles)
    holes, seeds = ([tile for tile, mark in enumerate(tiles) if mark == kind] for kind in (HOLE, SEED))
    field = Field(len(rows[0]), len(rows), tiles.index(HAT), frozenset(holes), tuple(seeds))
    start = tiles.index(START)
    if seeds and Solver(field).fewest(start) >= NO_WAY:
        raise Refused(tr("Your field has no way through: one jump is not enough for every seed and the hat."))
    if not seeds and start not in field.distances():
        raise Refused(tr("Your field has no way through: holes cut the start off from the hat."))
    return field, start


def _check_shape(rows: list[str]) -> None:
    width, height = len(rows[0]), len(rows)
    for number, row in enumerate(rows, 1):
        if len(row) != width:
            raise Refused(
                tr(
                    "Your rows differ in length: row 1 has {first} tiles, row {number} has {other}.",
                    first=width,
                    number=number,
                    other=len(row),
                )
            )
    if min(width, height) < SMALLEST or max(width, height) > LARGEST:
        raise Refused(
            tr(
                "Your field is {width} wide and {height} high, and each side must be {least} to {most}."
                " Put `/` between rows.",
                width=width,
                height=height,
                least=SMALLEST,
                most=LARGEST,
            )
        )


def _check_counts(tiles: str) -> None:
    hats, starts, seeds = map(tiles.count, (HAT, START, SEED))
    if hats != 1:
        many = tr("Your field has {count} hats. It needs exactly one `^`.", count=hats)
        raise Refused(many if hats else tr("Your field has no hat. It needs exactly one `^`."))
    if starts != 1:
        many = tr("Your field has {count} starts. It needs exactly one `*`.", count=starts)
        raise Refused(many if starts else tr("Your field has no start. It needs exactly one `*`."))
    if seeds not in (0, SEEDS):
        raise Refused(
            tr_n(
                "Your field has {n} seed. An errand needs three `+`, and the other modes none.",
                "Your field has {n} seeds. An errand needs three `+`, and the other modes none.",
                seeds,
            )
        )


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
