"""What a round by post adds to its screens, and the messages that ping its players."""

from collections.abc import Sequence

from bot.engine import tempo, timeline
from bot.engine.clock import HOUR
from bot.engine.round import Phase, Round
from bot.language import speaking, tr
from bot.ui.emoji_art import AS_TYPED
from bot.ui.links import NO_PINGS
from bot.ui.rounds.parts import control_id
from bot.ui.rounds.rivals import name_of
from bot.ui.scene import AnyScene
from bot.ui.screen import Button, Notice, Screen, Select, Style
from bot.ui.text import dated, lines

ROWS = 5
"""The most in a classic message."""


def mentions(user_ids: Sequence[int]) -> str:
    return " ".join(f"<@{user_id}>" for user_id in user_ids)


def lobby_lines(round: Round) -> str:
    waiting = tr("⏳ Waiting for {names} to **Join**.", names=mentions([p.id for p in round.invited]))
    terms = tr("📬 By post: a turn has {hours} hours.", hours=tempo.TURN // HOUR)
    closes = tr("It closes if it has not begun by {date}.", date=dated(tempo.ends_at(round)))
    return lines(waiting if round.invited else "", *([terms, f"-# {closes}"] if round.by_post else []))


def turn_line(scene: AnyScene, round: Round) -> str:
    """For a game that has no clock, and so shows no deadline of its own."""
    if not round.is_waiting or timeline.deadline(scene.rules, round) is not None:
        return ""
    return f"-# 📬 {tr('until {date}', date=dated(tempo.ends_at(round)))}"


def news(scene: AnyScene, round: Round, user_ids: Sequence[int]) -> str:
    """The first line of a ping, which is all that a lock screen may show."""
    who, game = mentions(user_ids), scene.title
    if round.phase is Phase.LOBBY:
        return tr("{who} {name} invites you to {game}.", who=who, name=name_of(round.players[0]), game=game)
    if round.decided:
        return tr("{who} Your game of {game} has ended.", who=who, game=game)
    return tr("{who} Your turn in {game}.", who=who, game=game)


def pinging(scene: AnyScene, round: Round, shown: Screen, user_ids: Sequence[int]) -> Notice:
    """The round's screen as a classic message, so that a push notification has words."""
    with speaking(shown.language):
        if sum(isinstance(part, list | Select) for part in shown.parts) >= ROWS:
            return calling(scene, round, user_ids)
        parts = (_plain(scene, part) if isinstance(part, str) else part for part in shown.parts)
        return Notice(news(scene, round, user_ids), *parts, [NO_PINGS], ping=user_ids)


def _plain(scene: AnyScene, text: str) -> str:
    """Without the game's title, which the ping's first line has."""
    title = f"{scene.icon} {scene.title}"
    return lines(*(line for line in text.replace(AS_TYPED, "").split("\n") if line.lstrip("# ") != title))


def calling(scene: AnyScene, round: Round, user_ids: Sequence[int], link: str = "") -> Notice:
    """A short ping whose button turns it into the round. In a DM it has a `link` to the round instead."""
    until = tr("Time runs out: {date}", date=dated(tempo.ends_at(round))) if round.is_waiting else ""
    label = tr("See") if round.decided else tr("Play")
    show = [] if link else [Button(control_id(round, "here"), label, style=Style.GREEN)]
    return Notice(lines(news(scene, round, user_ids), until, link), [*show, NO_PINGS], ping=user_ids)
