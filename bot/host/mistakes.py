"""Checks a cog at startup, so that its author's mistakes do not surface in front of a player."""

import inspect
import re
import sqlite3
import traceback
from collections.abc import Iterable, Mapping, Sequence
from functools import cache
from pathlib import Path
from random import Random
from typing import Any
from xml.etree import ElementTree

from discord import app_commands

from bot.economy.events import Event
from bot.engine.contract import Refused, Skill
from bot.host.cog import Cog
from bot.paint.sprites import svg_source
from bot.store import cog_tables, migrate
from bot.ui.emoji_art import bare
from bot.ui.scene import AnyScene, Scene
from bot.ui.screen import MEMO
from bot.ui.text import characters

HOSTS_OWN = {
    "route": {"round", "play", "how", "by-post", "ping-switch", MEMO},
    "letter": {"ping by post"},
    "job": {
        "rounds",
        "rounds by post",
        "sound",
        "sound buttons",
        "heartbeat",
        "chores",
        "backups",
        "rate limits",
        "application emoji",
        "cards",
        "scrubbing",
        "outbox",
        "roll call",
        "blocked members",
    },
}
LONGEST_KEY, LONGEST_VARIANT = 32, 40
_ID_ROOM = 100 - len(f"round::{2**63}:move:")
"""What is left of a button's id for the game's key and the move."""


class Mistake(Exception):
    """Its text tells the author what to fix."""


class NameTaken(Mistake):
    """Another cog has one of its names, as when a package has become part of Pepita."""


def worded(error: Exception) -> str:
    """The error as one line. Unless it is a Mistake, the line says where it was raised."""
    if isinstance(error, Mistake):
        return str(error)
    frames = [each for each in traceback.extract_tb(error.__traceback__) if "importlib" not in each.filename]
    place = f" ({'/'.join(Path(frames[-1].filename).parts[-2:])}, line {frames[-1].lineno})" if frames else ""
    return f"{type(error).__name__}: {' '.join(str(error).split())}{place}"


def check(cog: Cog, others: Sequence[Cog] = ()) -> None:
    """Raises Mistake, or whatever the game's rules raise on a trial deal."""
    if cog.scene:
        check_scene(cog.scene)
    for command in cog.commands:
        if not isinstance(command, app_commands.Command | app_commands.Group):
            raise Mistake(f"{command!r} is no command. Decorate it with @slash.")
        _check_command(command)
    if len({command.name for command in cog.commands}) < len(cog.commands):
        raise Mistake("Two of its commands have the same name.")
    for route in cog.routes:
        _check_word("route", route)
    for topic in cog.setup_topics:
        _check_word("setup topic", topic.name)
        _check_icon(topic.icon)
    for leaderboard in cog.leaderboards:
        _check_name("board", leaderboard.name)
        _check_icon(leaderboard.icon)
    for code, words in cog.remarks.items():
        if inspect.iscoroutinefunction(words):
            raise Mistake(f"The function of its remark {code!r} must be a plain one, not async.")
    if not callable(cog.reasons):
        raise Mistake("Its `reasons` must be a function that returns the words by code.")
    for event in cog.listeners:
        if not (isinstance(event, type) and issubclass(event, Event)):
            raise Mistake(f"It listens for {event!r}, which is no class of event, such as RoundEnded.")
    for kind, names in _names(cog).items():
        for name in names:
            if name in HOSTS_OWN.get(kind, ()):
                raise Mistake(f"Its {kind} {name!r} has a name that the host uses. Choose another.")
            for other in others:
                if name in _names(other)[kind]:
                    raise NameTaken(f"Its {kind} {name!r} has a name that the cog {other.name!r} uses.")
    if cog.migrations:
        _check_tables(cog, others)


def _check_command(command: app_commands.Command[Any, ..., Any] | app_commands.Group) -> None:
    if command.parent:
        raise Mistake(f"Its command /{command.qualified_name} is part of a group. List only the group.")
    for part in (command, *(command.walk_commands() if isinstance(command, app_commands.Group) else ())):
        if not 0 < len(part.description) <= 100:
            raise Mistake(
                f"The description of its command /{part.qualified_name} must be 1 to 100 characters."
            )


def _is_one_emoji(text: object) -> bool:
    return isinstance(text, str) and not text.isascii() and len(characters(text)) == 1


def _check_icon(icon: str) -> None:
    if not _is_one_emoji(icon):
        raise Mistake(f"Its icon {icon!r} must be one emoji, such as 🐱.")


def _check_tables(cog: Cog, others: Sequence[Cog]) -> None:
    """Tries its migrations on an empty database, beside everybody else's."""
    try:
        folders = [each.migrations for each in (*others, cog) if each.migrations]
        cog_tables.check([script for folder in folders for script in migrate.scripts(folder).values()])
    except (OSError, ValueError, sqlite3.Error) as error:
        raise Mistake(f"Its migrations cannot be run: {error}") from None


def _names(cog: Cog) -> dict[str, Iterable[str]]:
    """The cog's names that no other cog may share, by kind."""
    return {
        "game": [cog.scene.rules.key] if cog.scene else [],
        "own name": [cog.name] if cog.name else [],
        "command": [command.name for command in cog.commands],
        "route": cog.routes,
        "setup topic": [topic.name for topic in cog.setup_topics],
        "setup control": [control for topic in cog.setup_topics for control in topic.controls],
        "job": cog.jobs,
        "origin": cog.origins,
        "remark": cog.remarks,
        "card": cog.cards,
        "letter": cog.letters,
        "board": [leaderboard.name for leaderboard in cog.leaderboards],
    }


def check_scene(scene: AnyScene) -> None:
    rules = scene.rules
    for owner, names in (
        (scene, ("title", "icon", "colour", "tagline", "help")),
        (rules, ("key", "seats", "variants", "options_type", "state_type")),
    ):
        if lacking := [name for name in names if not hasattr(owner, name)]:
            raise Mistake(f"{type(owner).__name__} must set {', '.join(lacking)}.")
    _check_icon(scene.icon)
    _check_emoji_art(scene.emoji_art)
    if not isinstance(scene.colour, int):
        raise Mistake(f"Its colour {scene.colour!r} must be a number, such as 0xC5B3EE.")
    _check_word("key", rules.key)
    if len(rules.key) > LONGEST_KEY:
        raise Mistake(f"Its key {rules.key!r} is longer than {LONGEST_KEY} characters.")
    if not 1 <= rules.fewest_seats <= rules.seats:
        raise Mistake(f"Its fewest_seats is {rules.fewest_seats}, and must be from 1 to its seats.")
    if rules.ranks_by == "wins" and rules.fewest_seats < 2:
        raise Mistake("It ranks by wins, so its fewest_seats must be 2 or more: a win needs a loser.")
    if not 1 <= rules.most_rivals <= min(len(Skill), max(1, rules.seats - 1)):
        raise Mistake(f"Its most_rivals is {rules.most_rivals}, and must be 1 to 3, and under its seats.")
    if rules.by_post and rules.fewest_seats < 2:
        raise Mistake("It is played by post, so its fewest_seats must be 2 or more.")
    if "picture" in scene.displays and not scene.has_picture:
        raise Mistake('It has no picture, so its displays must be () or ("emoji",).')
    if rules.typed_moves and type(scene).form is Scene.form:
        raise Mistake("It has typed_moves, so its scene must write form.")
    for move in rules.typed_moves:
        check_move(rules.key, move + "-" * len(":ffffffff"))
    if not rules.variants:
        raise Mistake('Its variants are empty. A game with no choices has one: {"classic": None}.')
    for variant, options in rules.variants.items():
        _check_name("variant", variant)
        _check_deal(scene, options)
    if unknown := set(rules.shared_variants) - set(rules.variants):
        raise Mistake(f"Its shared_variants has {min(unknown)!r}, which is not one of its variants.")


def _check_emoji_art(art: Mapping[str, str]) -> None:
    for emoji, sprite in art.items():
        if not _is_one_emoji(emoji):
            raise Mistake(f"Its emoji_art has the key {emoji!r}, which must be one emoji, such as 🟩.")
        _check_square(sprite)
    if len(set(map(bare, art))) < len(art):
        raise Mistake("Its emoji_art has one emoji twice, with and without U+FE0F.")


@cache
def _check_square(sprite: str) -> None:
    try:
        svg = ElementTree.fromstring(svg_source(sprite))
    except (OSError, ImportError, ElementTree.ParseError) as error:
        raise Mistake(f"Its emoji {sprite!r} cannot be read: {error}") from None
    box = svg.get("viewBox", "").replace(",", " ").split()[2:] or [""]
    if svg.get("width", box[0]) != svg.get("height", box[-1]):
        raise Mistake(f"Its emoji {sprite!r} must be square.")


def _check_deal(scene: AnyScene, options: Any) -> None:
    rules = scene.rules
    state = rules.start(options, rules.fewest_seats, Random(0))
    buttons = [button.id for row in scene.controls(rules.visible(state)) for button in row]
    has_lists = scene.has_hands or type(scene).lists is not Scene.lists
    for move in (*buttons, *rules.moves(state, 0)):
        check_move(rules.key, move.partition(":")[0] if has_lists else move)
    for seat in range(rules.fewest_seats):
        try:
            state = state if rules.outcome(state) else rules.leave(state, seat, 0)
        except Refused:
            raise Mistake("Its leave raises Refused, so an idle round could never be closed.") from None
    if not rules.outcome(state):
        raise Mistake("It has no outcome when every seat has left, so an idle round could never be closed.")


def check_move(key: str, move: str) -> None:
    _check_word("move", move)
    if len(key + move) > _ID_ROOM:
        raise Mistake(f"Its move {move!r} is too long for a button's id.")


def _check_word(kind: str, word: str) -> None:
    if not isinstance(word, str) or not re.fullmatch(r"[^\s:]+", word):
        raise Mistake(f"Its {kind} {word!r} must be one word of text, with no space or colon.")


def _check_name(kind: str, name: str) -> None:
    if not isinstance(name, str) or ":" in name or not 0 < len(name) <= LONGEST_VARIANT:
        raise Mistake(
            f"Its {kind} {name!r} must be 1 to {LONGEST_VARIANT} characters of text, with no colon."
        )
