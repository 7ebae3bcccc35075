"""The sky over Pepita's patio."""

from functools import cache

from PIL import Image

from bot.kit import Canvas, backdrop, lettering, palette, sprite
from cogs.marujito.bird import Mood
from cogs.marujito.rules import Figure, View
from cogs.marujito.sky import HEIGHT, LANES, Kind

LANE, ROW, WALL, FEET = 72, 54, 387, 393
"""Small, since a sky full of cats must still be a light frame."""
TALL = 404
"""Any taller, and a full flock's result would not fit a phone."""
UNDER_CAT = (Mood.PINNED, Mood.CAUGHT)
_SIZES = {Kind.SEED: 54, Kind.DONUT: 54, Kind.CAT: 62}
_POSES = {Mood.YUM: "-yum", Mood.YUCK: "-yuck", Mood.BROKE: "-yuck", Mood.CAUGHT: "-caught"}
_CRIES = {
    Mood.YUM: ("+100", "#2F7D3B"),
    Mood.YUCK: ("−100", "#C23B4E"),
    Mood.BROKE: ("Yuck!", "#C23B4E"),
    Mood.PHEW: ("Phew!", palette.INK),
}
_HUDDLES = {1: (0,), 2: (-12, 12), 3: (-16, 0, 16), 4: (-19, -6, 6, 19)}


def draw(view: View) -> Image.Image:
    canvas = Canvas(_garden())
    if view.new_tip:
        _put_pepita(canvas, view)
    for thing in view.things:
        x, y = _middle(thing.lane), (HEIGHT - thing.height + 0.5) * ROW + 4
        if thing.fast:
            canvas.put(sprite("marujito/streak", 40), x, y - 20, "foot")
        canvas.put(sprite(f"marujito/{thing.kind.name.lower()}", _SIZES[thing.kind]), x, y)
    for lane in range(LANES):
        if here := {seat: bird for seat, bird in enumerate(view.birds) if bird.lane == lane}:
            _put_birds(canvas, _middle(lane), here)
    return canvas.image


@cache
def _garden() -> Image.Image:
    whole = backdrop("marujito/garden", LANES * LANE)
    return whole.crop((0, whole.height - TALL, whole.width, whole.height))


def _middle(lane: int) -> float:
    return (lane + 0.5) * LANE


def _put_birds(canvas: Canvas, x: float, birds: dict[int, Figure]) -> None:
    size = 68 if len(birds) == 1 else 48
    moods = [bird.mood for bird in birds.values()]
    if any(mood in UNDER_CAT for mood in moods):
        canvas.put(sprite("marujito/pounce", 104), x, FEET - 44)
        canvas.put(sprite("marujito/cat-pouncing", 80), x, FEET - 56)
        size = 46
    for (seat, bird), aside in zip(birds.items(), _HUDDLES[len(birds)], strict=True):
        canvas.put(sprite(f"marujito/bird-{seat}{_POSES.get(bird.mood, '')}", size), x + aside, FEET, "foot")
    if cry := next((_CRIES[mood] for mood in moods if mood in _CRIES), None):
        canvas.put(lettering(cry[0], 20, cry[1], palette.CREAM), x, FEET - 68)


def _put_pepita(canvas: Canvas, view: View) -> None:
    """She looks over the wall, as far from the birds as she can."""
    taken = [bird.lane for bird in view.birds if bird.lane is not None]
    lane = max(range(LANES), key=lambda lane: min(abs(lane - other) for other in taken))
    canvas.put(sprite("marujito/pepita", 72), _middle(lane), WALL, "foot")
