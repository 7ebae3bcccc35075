"""The picture in words, for those who cannot see it."""

from bot.kit import tr, tr_as
from cogs.maze import figures, symbols
from cogs.maze.field import DIRECTIONS
from cogs.maze.view import SEED_TILES, Tile, View
from cogs.maze.walkers import Walker
from cogs.maze.words import FATES

_HOLES = Tile.HOLE, Tile.NEW_HOLE


def describe(view: View) -> str:
    rows = len(view.tiles) // view.width
    told = [tr("A field of {columns} columns by {rows} rows.", columns=view.width, rows=rows)]
    if Tile.HAT in view.tiles:
        told.append(tr("The hat is at {place}.", place=_place(view, view.tiles.index(Tile.HAT))))
    else:
        told.append(tr("The hat is out of sight."))
    if seeds := [seed for seed in view.seeds if view.tiles[seed] in SEED_TILES and not view.over]:
        places = "; ".join(f"{symbols.seed(view, seed)} {_place(view, seed)}" for seed in seeds)
        told.append(tr("Seeds to get: {places}.", places=places))
    for seat, walker in enumerate(view.walkers):
        animal = figures.name(view.cast, seat)
        if walker.fate in FATES:
            told.append(f"{animal}: {FATES[walker.fate]}.")
        else:
            told += [f"{animal}: {_surroundings(view, walker)}.", *_jumps(view, walker)]
    return " ".join(told)


def _place(view: View, tile: int) -> str:
    return tr("column {column}, row {row}", column=tile % view.width + 1, row=tile // view.width + 1)


def _surroundings(view: View, walker: Walker) -> str:
    safe = _named([way for way in DIRECTIONS if _is_ground(view, walker.tile, way, 1)])
    return tr("at {place}; safe steps are {ways}", place=_place(view, walker.tile), ways=safe)


def _jumps(view: View, walker: Walker) -> list[str]:
    jumps = [
        way
        for way in DIRECTIONS
        if walker.can_jump
        and _is_ground(view, walker.tile, way, 2)
        and not _is_ground(view, walker.tile, way, 1)
    ]
    return [tr("It can jump {ways}.", ways=_named(jumps))] if jumps else []


def _is_ground(view: View, tile: int, way: str, far: int) -> bool:
    (row, column), (across, down) = divmod(tile, view.width), DIRECTIONS[way]
    row, column = row + down * far, column + across * far
    inside = 0 <= column < view.width and 0 <= row < len(view.tiles) // view.width
    return inside and view.tiles[row * view.width + column] not in _HOLES


def _named(ways: list[str]) -> str:
    names = {
        "left": tr_as("direction", "left"),
        "up": tr_as("direction", "up"),
        "down": tr_as("direction", "down"),
        "right": tr_as("direction", "right"),
    }
    return ", ".join(names[way] for way in ways) or tr_as("direction", "none")
