"""What the start, play and result screens of a round have in common."""

import dataclasses
from collections.abc import Iterable
from typing import Any

from msgspec.structs import replace

from bot.engine import phases, sittings, tempo
from bot.engine.clock import MINUTE
from bot.engine.contract import Finish, Outcome
from bot.engine.round import Ended, Phase, Round
from bot.language import number, tr, tr_n, variant_name
from bot.paint import encode
from bot.ui import limits
from bot.ui.emoji_art import as_typed
from bot.ui.rounds import pace
from bot.ui.rounds.rivals import name_of
from bot.ui.scene import AnyScene, Table
from bot.ui.screen import Button, Picture, Row, Select
from bot.ui.text import dotted

PAIRED_NAME = 6
"""Two names of this many letters fit a headline on a phone."""


def control_id(round: Round, control: str) -> str:
    return f"round:{round.game}:{round.id}:{control}"


def exit_button(round: Round) -> Button:
    return Button(control_id(round, "exit"), tr("Exit"))


def with_ids(prefix: str, controls: Iterable[Row | Select]) -> list[Row | Select]:
    """A scene's controls, with the round's prefix before each move."""
    return [
        [replace(button, id=prefix + button.id) for button in part]
        if isinstance(part, list)
        else dataclasses.replace(part, id=prefix + part.id)
        for part in controls
    ]


def table_of(round: Round) -> Table:
    names, typed = list(map(name_of, round.players)), [words.text for words in round.words]
    times = round.zero, round.stopped_at, round.saved_at
    return Table(names, *times, typed, round.delivery.language, tempo.ends_at(round))


def with_text_as_typed(scene: AnyScene, round: Round) -> Round:
    """Keeps the game's custom emoji from replacing those in people's names and words."""
    if not round.words and all(player.name.isascii() for player in round.players):
        return round
    players = (replace(player, name=as_typed(player.name, scene.emoji_art)) for player in round.players)
    words = (replace(each, text=as_typed(each.text, scene.emoji_art)) for each in round.words)
    return replace(round, players=tuple(players), words=tuple(words))


def title(scene: AnyScene, round: Round) -> str:
    """The first line of a round in play."""
    if outcome := scene.rules.outcome(round.state):
        return f"### 🏁 {headline(round, outcome)}"
    if round.quitting:
        return f"### {tr('⚠️ Give up your one try?')}"
    if round.phase is Phase.PAUSED:
        return f"### {tr('⏸️ Paused while I was away')}"
    return f"### {pace.line(round) or f'{scene.icon} {scene.title}'}"  # A phone has no room for both.


def heading(scene: AnyScene) -> str:
    return f"## {scene.icon} {scene.title}"


def subtitle(scene: AnyScene, round: Round, title: str = "") -> str:
    variant = scene.rules.variant(round.options)
    if not variant:
        return dotted(title or scene.title, tr("Unranked"))
    return dotted(title or scene.title, variant_name(variant) if len(scene.rules.variants) > 1 else "")


def headline(round: Round, outcome: Outcome) -> str:
    """With several players, it names the winners, unless they are a team."""
    if round.void:
        return tr("Round ended")
    winners = sittings.winners(round, outcome)
    if len(round.players) == 1 and round.left and not winners:
        return tr("You left")
    if len(round.players) == 1 or not any(finish.won for finish in outcome.finishes):
        return outcome.headline
    if not winners:
        return tr("Nobody wins")
    if outcome.team:
        return outcome.headline
    if len(winners) == 1:
        return tr("{name} wins!", name=name_of(winners[0]))
    if len(winners) == 2 and all(name_of(each, PAIRED_NAME) == name_of(each) for each in winners):
        return tr("{one} and {other} win!", one=name_of(winners[0]), other=name_of(winners[1]))
    return tr_n("{n} winner!", "{n} winners!", len(winners))


def score(scene: AnyScene, finish: Finish) -> str:
    return f"**{tr('Score {score}', score=finish.score)}**" if scene.rules.scored else ""


def why_it_ended(round: Round) -> str:
    """Empty unless the host ended it."""
    match round.note:
        case Ended.IDLE:
            return tr("Closed: nobody pressed a button for {minutes} minutes.", minutes=phases.IDLE // MINUTE)
        case Ended.UNANSWERED:
            return tr("Closed: it had not begun after two days.")
        case Ended.DECLINED:
            return tr("The invitation was declined. Another time!")
        case Ended.TOO_LONG:
            return tr("Closed: a round lasts {most} moves at most.", most=number(phases.MOST_STEPS))
        case Ended.MODERATOR if round.void or round.state is None:
            return tr("A moderator ended this round, so it counts for nobody.")
        case Ended.MODERATOR:  # Under 0.1.0 it still counted.
            return tr("A moderator ended this round.")
    return round.note


def display_of(scene: AnyScene, round: Round) -> str:
    """The display that was chosen. `playfield` may still have to show the picture."""
    if not scene.displays:
        return "picture"
    chosen = round.delivery.display
    return chosen if chosen in scene.displays else scene.default_display(round.options)


def playfield(scene: AnyScene, round: Round, view: Any, moving: bool = False) -> str | Picture:
    def draw() -> bytes:
        if moving and (reel := scene.motion(view)):
            whole = isinstance(reel[-1][0], encode.Patch)
            return encode.animation(reel if whole else [*reel, (scene.picture(view), 1000)])
        return encode.still(scene.picture(view))

    if not scene.has_picture:
        return scene.emoji(view)
    if display_of(scene, round) == "emoji" and limits.fits_a_phone(grid := scene.emoji(view)):
        return grid
    return Picture(scene.describe(view), draw)
