"""The sky over Pepita's patio."""

from PIL import Image

from bot.kit import Canvas, backdrop, kept, lettering, palette, sprite, tr
from cogs.marujito import ghost
from cogs.marujito.bird import UNDER_CAT, Mood
from cogs.marujito.sky import HEIGHT, LANES, Kind
from cogs.marujito.state import Figure, View

LANE, ROW, WALL, FEET = 80, 60, 430, 437
"""A lane is as wide as a tile of the JPEG encoder, so nearly all of a frame comes from its cache."""
TALL = 449
"""Any taller, and a full flock's result would not fit a phone."""
_SIZES = {Kind.SEED: 60, Kind.GOLD: 69, Kind.DONUT: 60, Kind.CAT: 69}
_POSES = {
    Mood.YUM: "-yum",
    Mood.GOLD: "-yum",
    Mood.FULL: "-yum",
    Mood.YUCK: "-yuck",
    Mood.BROKE: "-yuck",
    Mood.CAUGHT: "-caught",
}
_GREEN, _RED, _AMBER = "#2F7D3B", "#C23B4E", "#B8650A"
_HUDDLES = {1: (0,), 2: (-13, 13), 3: (-18, 0, 18), 4: (-21, -7, 7, 21)}


def draw(view: View) -> Image.Image:
    canvas = Canvas(_garden())
    if view.new_tip:
        _put_pepita(canvas, view)
    kinds = {thing.kind for thing in view.things}
    sprites = {kind: sprite(f"marujito/{kind.name.lower()}", _SIZES[kind]) for kind in kinds}
    for thing in view.things:
        x, y = _middle(thing.lane), (HEIGHT - thing.height + 0.5) * ROW + 4
        if thing.fast:
            canvas.put(sprite("marujito/streak", 44), x, y - 22, "foot")
        canvas.put(sprites[thing.kind], x, y)
    if (haunted := ghost.lane_in(view)) is not None:
        aside = -22 if haunted == view.birds[0].lane else 0  # Or the bird would hide it.
        canvas.put(sprite("marujito/ghost", 67), _middle(haunted) + aside, FEET - 7, "foot")
    for lane in range(LANES):
        if here := {seat: bird for seat, bird in enumerate(view.birds) if bird.lane == lane}:
            _put_birds(canvas, _middle(lane), here)
    return canvas.image


@kept
def _garden() -> Image.Image:
    whole = backdrop("marujito/garden", LANES * LANE)
    return whole.crop((0, whole.height - TALL, whole.width, whole.height))


def _middle(lane: int) -> float:
    return (lane + 0.5) * LANE


def _put_birds(canvas: Canvas, x: float, birds: dict[int, Figure]) -> None:
    size = 76 if len(birds) == 1 else 53
    moods = [bird.mood for bird in birds.values()]
    if any(mood in UNDER_CAT for mood in moods):
        canvas.put(sprite("marujito/pounce", 116), x, FEET - 49)
        canvas.put(sprite("marujito/cat-pouncing", 89), x, FEET - 62)
        size = 51
    for (seat, bird), aside in zip(birds.items(), _HUDDLES[len(birds)], strict=True):
        canvas.put(sprite(f"marujito/bird-{seat}{_POSES.get(bird.mood, '')}", size), x + aside, FEET, "foot")
    if cry := next(filter(None, map(_cry, birds.values())), None):
        words = lettering(cry[0], 22, cry[1], palette.CREAM)
        margin = words.width / 2
        canvas.put(words, min(LANES * LANE - margin, max(margin, x)), FEET - 76)
    [bird, *others] = birds.values()
    if bird.times > 1 and not others:
        canvas.put(sprite(f"marujito/times-{bird.times}", 40), x + 20, FEET - 9)


def _cry(bird: Figure) -> tuple[str, str] | None:
    """The reaction's words and their colour."""
    match bird.mood:
        case Mood.YUM | Mood.GOLD:
            return f"+{bird.gain}", _GREEN if bird.mood is Mood.YUM else _AMBER
        case Mood.YUCK:
            return f"−{-bird.gain}", _RED
        case Mood.BROKE:
            return tr("Yuck!"), _RED
        case Mood.PHEW:
            return tr("Phew!"), palette.INK
        case Mood.HUNGRY:
            return tr("No seed!"), palette.INK
        case Mood.PUFFED:
            return tr("Too far!"), palette.INK
        case Mood.FULL:
            return tr("All done!"), _GREEN
    return None


def _put_pepita(canvas: Canvas, view: View) -> None:
    """She looks over the wall, as far from the birds as she can."""
    taken = [bird.lane for bird in view.birds if bird.lane is not None]
    lane = max(range(LANES), key=lambda lane: min(abs(lane - other) for other in taken))
    canvas.put(sprite("marujito/pepita", LANE), _middle(lane), WALL, "foot")
