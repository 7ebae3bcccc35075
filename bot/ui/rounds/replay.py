"""A finished round as an animation, rebuilt from its seed and its moves."""

from collections.abc import Sequence
from functools import partial
from itertools import pairwise
from typing import Any

from PIL import Image, ImageDraw

from bot.engine import timeline
from bot.engine.round import Round
from bot.language import tr
from bot.paint import encode
from bot.paint.cache import STORE
from bot.paint.palette import CORAL, CREAM
from bot.paint.shrinking import shrunk
from bot.ui.rounds import figures, parts, rivals, spoilers
from bot.ui.scene import AnyScene
from bot.ui.screen import Picture, Screen
from bot.ui.text import dotted, lines

MOST_FRAMES = 60
MOST_BYTES = 1_000_000
WIDTH = 400
QUICKEST, SLOWEST, LAST = 180, 600, 2500
"""Milliseconds that a frame stays. Between the first two, a replay runs at twice the real pace."""
BAR = 8
STORY_LINES = 14
"""Of a longer story, a phone has room only for the first paragraph. The result's button shows it all."""
_WORKING_BYTES = 2 * 2**20
"""Roughly what the frames in hand, their sprites and the file take."""

Moment = tuple[int, Any]
"""A time in the round, and what could be seen then."""


def screen(scene: AnyScene, round: Round, *, without_end: bool = False) -> Screen:
    """`without_end` leaves out the last view, which may show the solution."""
    outcome = scene.rules.outcome(round.state)
    assert outcome
    scores = (
        f"{rivals.name_of(player)} {parts.score(scene, finish)}".rstrip()
        for player, finish in zip(round.players, outcome.finishes, strict=True)
    )
    ending = parts.headline(round, outcome) if len(round.players) == 1 else outcome.headline  # No names.
    tells = bool(round.words) and not without_end  # A picture never shows what people typed.
    story = scene.story(figures.view_of(scene, round, round.state), parts.table_of(round)) if tells else ""
    return Screen(
        f"### {scene.icon} {tr('Replay of {game}', game=scene.title)}",
        Picture(
            tr("The round, move by move. It ends: {headline}", headline=ending),
            partial(film, scene, round, without_end),
            slow=True,
        ),
        lines(f"**{parts.headline(round, outcome)}**", "" if outcome.team else dotted(*scores)),
        story if len(story.splitlines()) <= STORY_LINES else story.partition("\n\n")[0],
        f"-# {spoilers.NOTE}" if without_end else None,
        colour=scene.colour,
    )


def moments(scene: AnyScene, round: Round, without_end: bool = False) -> list[Moment]:
    seen: list[Moment] = []
    for at, state in timeline.replay(scene.rules, round):
        if without_end and scene.rules.outcome(state):
            continue
        view = figures.view_of(scene, round, state)
        if not seen or view != seen[-1][1]:
            seen.append((at, view))
    if state != round.state:
        raise ValueError(f"Round {round.id} does not replay to its recorded end")
    return seen


def film(scene: AnyScene, round: Round, without_end: bool = False) -> bytes:
    seen, frames = moments(scene, round, without_end), MOST_FRAMES
    if round.by_post:  # Its clock stood still between the moves.
        seen = [(index * 2 * SLOWEST, view) for index, (_, view) in enumerate(seen)]
    with STORE.lending(_WORKING_BYTES):
        while len(content := _encode(scene, _thinned(seen, frames))) > MOST_BYTES:
            frames = min(frames, len(seen)) * 3 // 4
    return content


def _thinned(seen: Sequence[Moment], most: int) -> Sequence[Moment]:
    """Evenly, and always with the first and the last."""
    if len(seen) <= most:
        return seen
    return [seen[index * (len(seen) - 1) // (most - 1)] for index in range(most)]


def _encode(scene: AnyScene, shown: Sequence[Moment]) -> bytes:
    gaps = [(later - at) // 2 for (at, _), (later, _) in pairwise(shown)]
    lengths = [*(min(SLOWEST, max(QUICKEST, gap)) for gap in gaps), LAST]
    # Each is drawn only when the encoder is ready for it.
    pictures = shrunk((scene.picture(view) for _, view in shown), WIDTH)
    frames = (_frame(picture, index / len(shown)) for index, picture in enumerate(pictures, 1))
    return encode.animation(zip(frames, lengths, strict=True), repeat=True, lossy=True)


def _frame(picture: Image.Image, progress: float) -> Image.Image:
    height = picture.height
    frame = Image.new("RGB", (WIDTH, height + BAR), CREAM)
    frame.paste(picture)
    ImageDraw.Draw(frame).rectangle((0, height, WIDTH * progress, height + BAR), CORAL)
    return frame
