"""The field as an island in a pond."""

from random import Random

from msgspec.structs import replace
from PIL import Image, ImageDraw, ImageOps

from bot.kit import Canvas, backdrop, kept, palette, sprite
from cogs.maze import figures
from cogs.maze.field import DIRECTIONS
from cogs.maze.view import Tile, View
from cogs.maze.walkers import Fate, Walker, places

WIDTH, SHORE = 560, 28
_HUDDLE = ((-0.2, -0.16), (0.2, 0.16), (0.2, -0.16), (-0.2, 0.16))


class _Grid:
    def __init__(self, columns: int, rows: int) -> None:
        self.columns = columns
        self.tile = min(84, (WIDTH - 2 * SHORE) // max(columns, rows))
        self.size = WIDTH, rows * self.tile + 2 * SHORE
        self.left = (WIDTH - columns * self.tile) // 2

    def corner(self, place: int) -> tuple[int, int]:
        row, column = divmod(place, self.columns)
        return self.left + column * self.tile, SHORE + row * self.tile

    def centre(self, place: int) -> tuple[float, float]:
        x, y = self.corner(place)
        return x + self.tile / 2, y + self.tile / 2


def draw(view: View) -> Image.Image:
    rows = len(view.tiles) // view.width
    grid, canvas = _Grid(view.width, rows), Canvas(_island(view.width, rows, view.mode == "night"))
    covered = {walker.tile for walker in view.walkers if walker.fate in (Fate.WON, Fate.FELL)}
    grasses = _grasses(view.width, rows)
    # Each place's tile, and which of that tile's drawings it has.
    looks = {
        place: (tile, place * place % 11 == 3 if tile is Tile.DARK else grasses[place])
        for place, tile in enumerate(view.tiles)
        if tile is not Tile.GROUND and (tile is Tile.DARK or place not in covered)
    }
    squares = {look: _square(*look, grid.tile) for look in set(looks.values())}
    for place, look in looks.items():
        canvas.put(squares[look], *grid.corner(place), "corner")
    for walker in view.walkers:
        if walker.errand and walker.errand.jump and (walker.perfect or not view.best_ways):
            _put_jump(canvas, grid, *walker.errand.jump)
    if view.best_ways:
        _put_best_way(canvas, grid, view)
    shown = [
        (seat, replace(walker, fate=Fate.WALKING) if place > 1 else walker)  # Only a winner wears the hat.
        for seat, (walker, place) in enumerate(zip(view.walkers, places(view.walkers), strict=True))
        if walker.fate is not Fate.LEFT
    ]
    for seat, walker in shown:
        company = [other for other, w in shown if w.tile == walker.tile and w.fate is not Fate.STRAYED]
        _put_walker(canvas, grid, view, seat, walker, company)
    return canvas.image


def _put_best_way(canvas: Canvas, grid: _Grid, view: View) -> None:
    """In a race, the winner's best way. Arrows keep right, so a way there and back shows as two."""
    ranks = places(view.walkers)
    seat = ranks.index(1) if 1 in ranks else 0
    errand = view.walkers[seat].errand
    if not errand or view.walkers[seat].perfect:  # The trail is already a best way.
        return
    tile = errand.start
    canvas.put(sprite("maze/flag", grid.tile), *grid.centre(tile))
    for stride in view.best_ways[seat]:
        if stride.jump:
            _put_jump(canvas, grid, tile, stride.tile)
        else:
            (x, y), (across, down) = grid.centre(tile), DIRECTIONS[stride.direction]
            x, y = x + (across / 2 - down / 6) * grid.tile, y + (down / 2 + across / 6) * grid.tile
            canvas.put(_turned("maze/pointer", grid.tile * 3 // 7, (across, down)), x, y)
        tile = stride.tile


def _put_jump(canvas: Canvas, grid: _Grid, start: int, end: int) -> None:
    (row, column), (to_row, to_column) = divmod(start, grid.columns), divmod(end, grid.columns)
    way = (to_column - column) // 2, (to_row - row) // 2
    canvas.put(_turned("maze/jump", grid.tile * 8 // 5, way), *grid.centre((start + end) // 2))


@kept
def _turned(name: str, width: int, way: tuple[int, int]) -> Image.Image:
    """A sprite that points right, pointing this way."""
    image, (across, down) = sprite(name, width), way
    return ImageOps.mirror(image) if across < 0 else image.rotate(-90 * down)


def _put_walker(
    canvas: Canvas, grid: _Grid, view: View, seat: int, walker: Walker, company: list[int]
) -> None:
    across, down, scale = 0.0, 0.0, 1.15
    if walker.fate is Fate.STRAYED:
        reach = 0.5 + 4 / grid.tile
        across, down = (reach * way for way in DIRECTIONS[walker.facing])
        scale = min(1, 56 / grid.tile)
    elif len(company) > 1:
        (across, down), scale = _HUDDLE[company.index(seat)], 0.8
    x, y = grid.corner(walker.tile)
    figure = figures.draw(view.cast, seat, walker.fate, round(grid.tile * scale))
    canvas.put(figure, x + grid.tile * (0.5 + across), y + grid.tile * (0.5 + down))


@kept
def _island(columns: int, rows: int, night: bool) -> Image.Image:
    grid = _Grid(columns, rows)
    canvas = Canvas(ImageOps.fit(backdrop("maze/pond", WIDTH), grid.size))
    right, bottom = grid.left + columns * grid.tile, SHORE + rows * grid.tile
    pen = ImageDraw.Draw(canvas.image)
    pen.rounded_rectangle((grid.left - 7, SHORE - 4, right + 6, bottom + 11), 10, "#D9B98A")
    pen.rounded_rectangle((grid.left - 7, SHORE - 7, right + 6, bottom + 5), 10, palette.SAND)
    if night:
        canvas.image = Image.blend(canvas.image, Image.new("RGB", grid.size, palette.NIGHT), 0.62)
    for place, grass in enumerate(_grasses(columns, rows)):
        canvas.put(backdrop(f"maze/ground-{grass}", grid.tile), *grid.corner(place), "corner")
    return canvas.image


@kept
def _grasses(columns: int, rows: int) -> bytes:
    """Which of the four kinds grows on each tile."""
    flowers = Random(columns * rows)
    return bytes(sum(divmod(at, columns)) % 2 + 2 * (flowers.random() < 0.15) for at in range(columns * rows))


def _square(tile: Tile, variety: int, side: int) -> Image.Image:
    return backdrop(f"maze/fog-{variety:d}", side) if tile is Tile.DARK else _on_grass(tile, variety, side)


@kept
def _on_grass(tile: Tile, grass: int, side: int) -> Image.Image:
    """An opaque square is several times quicker to paste than a sprite."""
    canvas = Canvas(backdrop(f"maze/ground-{grass}", side))
    canvas.put(sprite(f"maze/{tile}", side), 0, 0, "corner")
    return canvas.image
