"""What the start, play and result screens of a round have in common."""

from datetime import UTC, datetime
from typing import Any

from bot.engine.clock import DAY, SECOND
from bot.engine.contract import Finish, Outcome
from bot.engine.round import Player, Round
from bot.paint import encode
from bot.ui import limits
from bot.ui.scene import AnyScene
from bot.ui.screen import Button, Picture
from bot.ui.text import dotted, short


def control_id(round: Round, control: str) -> str:
    return f"round:{round.game}:{round.id}:{control}"


def exit_button(round: Round) -> Button:
    return Button(control_id(round, "exit"), "Exit")


def heading(scene: AnyScene) -> str:
    return f"## {scene.icon} {scene.title}"


def subtitle(scene: AnyScene, round: Round, title: str = "") -> str:
    variant = scene.rules.variant(round.options) or "unranked"
    return dotted(title or scene.title, variant.capitalize())


def _winners(round: Round, outcome: Outcome) -> list[Player]:
    """A win that counted for nothing, because a side made no move, is not announced."""
    hollow = {seat for seat, award in enumerate(round.awards) if award.idle or award.unopposed}
    return [round.players[s] for s, finish in enumerate(outcome.finishes) if finish.won and s not in hollow]


def headline(round: Round, outcome: Outcome) -> str:
    """A shared round's names its winner."""
    if round.void:
        return "Round ended"
    winners = _winners(round, outcome)
    if len(round.players) == 1 or not any(finish.won for finish in outcome.finishes):
        return outcome.headline
    if not winners:
        return "Nobody wins"
    if len(winners) == 1:
        return f"{short(winners[0].name)} wins!"
    if len(winners) == 2:
        return f"{short(winners[0].name, 6)} and {short(winners[1].name, 6)} win!"
    return f"{len(winners)} winners!"


def score(scene: AnyScene, finish: Finish) -> str:
    return f"**Score {finish.score}**" if scene.rules.scored else ""


def date_of(day: int) -> str:
    date = datetime.fromtimestamp(day * DAY // SECOND, UTC)
    return f"{date.day} {date:%B}"


def display_of(scene: AnyScene, round: Round) -> str:
    """The display that was chosen. `board` may still have to show the picture."""
    if not scene.displays:
        return "picture"
    return round.display if round.display in scene.displays else scene.default_display(round.options)


def board(scene: AnyScene, round: Round, view: Any, moving: bool = False) -> str | Picture:
    def draw() -> bytes:
        if moving and (reel := scene.motion(view)):
            return encode.animation([*reel, (scene.picture(view), 1000)])
        return encode.still(scene.picture(view))

    if display_of(scene, round) == "emoji" and limits.fits_a_phone(grid := scene.emoji(view)):
        return grid
    return Picture(scene.describe(view), draw)
