"""The sky in emoji, and the drawings that stand for them."""

from bot.kit import FIGURES_ART
from cogs.marujito import ghost
from cogs.marujito.bird import Mood
from cogs.marujito.sky import HEIGHT, LANES, Kind
from cogs.marujito.state import View

BIRDS = ("🐤", "🐦", "🦜", "🦉")
THINGS = {Kind.SEED: "🌱", Kind.GOLD: "⭐", Kind.DONUT: "🍩", Kind.CAT: "😼"}
AIR, STREAK, GRASS = "🔹", "⬇️", "🟩"
"""The air is a small mark, since full squares would outshine what falls through them."""
THE_REST, GHOST = "➕", "👻"
TIMES = {2: "2️⃣", 3: "3️⃣"}
MARKS = {
    Mood.YUM: "😋",
    Mood.GOLD: "🤩",
    Mood.HUNGRY: "🍽️",
    Mood.PUFFED: "💦",
    Mood.YUCK: "🤢",
    Mood.BROKE: "🤢",
    Mood.PHEW: "😅",
    Mood.PINNED: "💥",
    Mood.CAUGHT: "😵",
    Mood.FULL: "🎉",
}
_DRAWINGS = {
    AIR: "air",
    STREAK: "streak",
    GRASS: "grass",
    THE_REST: "the-rest",
    GHOST: "ghost",
    **{figure: f"bird-{seat}" for seat, figure in enumerate(BIRDS)},
    **{emoji: kind.name.lower() for kind, emoji in THINGS.items()},
    **{emoji: f"times-{times}" for times, emoji in TIMES.items()},
    **{emoji: f"mood-{mood}" for mood, emoji in MARKS.items() if mood is not Mood.BROKE},
    "⏪": "leap-left",
    "⬅️": "left",
    "➡️": "right",
    "⏩": "leap-right",
}
ART = {emoji: f"marujito/emoji/{name}" for emoji, name in _DRAWINGS.items()} | {"👵": FIGURES_ART["👵"]}


def write(view: View) -> str:
    columns = [[AIR] * HEIGHT + _ground(view, lane) for lane in range(LANES)]
    for thing in view.things:
        columns[thing.lane][HEIGHT - thing.height] = THINGS[thing.kind]
        if thing.fast:
            columns[thing.lane][HEIGHT - thing.height - 1] = STREAK
    [bird, *others] = view.birds
    if not others and bird.lane is not None and bird.times in TIMES:
        # A player's eyes are on the bird, so its multiplier goes along with it.
        columns[bird.lane + 1 if bird.lane + 1 < LANES else bird.lane - 1][-1] = TIMES[bird.times]
    if (lane := ghost.lane_in(view)) is not None:  # Behind the bird, if they share a lane.
        cells = columns[lane]
        if free := [row for row in range(HEIGHT, len(cells)) if cells[row] in (AIR, GRASS)]:
            cells[free[0]] = GHOST
    return "\n".join(map("".join, zip(*columns, strict=True)))


def _ground(view: View, lane: int) -> list[str]:
    """A lane's cells from the birds' row down. Birds in one lane are stacked, with a reaction if it fits."""
    here = [(figure, bird) for figure, bird in zip(BIRDS, view.birds, strict=False) if bird.lane == lane]
    figures = [THINGS[Kind.CAT] if bird.mood is Mood.CAUGHT else figure for figure, bird in here]
    marks = [MARKS[bird.mood] for _, bird in here if bird.mood in MARKS]
    depth = 2 if len(view.birds) <= 2 else 3  # A fourth row would not fit a phone.
    if len(figures) > depth:
        figures[depth - 1] = THE_REST
    return ((figures or [AIR]) + marks[:1] + [GRASS] * depth)[:depth]
