"""Finding a leaderboard by what somebody typed."""

import re
import unicodedata
from collections.abc import Iterable
from typing import Any

import discord
from discord import app_commands

from bot import language
from bot.engine.contract import Refused
from bot.host.cog import Leaderboard
from bot.language import speaking, tr
from bot.ui.screen import MOST_CHOICES
from bot.ui.text import plain

_LONGEST = 100
"""Typed text is cut to the longest title that a choice can have. Discord allows 6,000 characters."""


def _words(text: str) -> list[str]:
    """Without case, accents or apostrophes."""
    bare = re.sub("[\u0300-\u036f’']", "", unicodedata.normalize("NFKD", text).casefold())
    return re.findall(r"[^\W\d_]+|\d+", bare)


def matching(leaderboards: Iterable[Leaderboard], typed: str) -> list[Leaderboard]:
    """Each typed word must begin a word of the name or the title. An exact name comes first.

    Titles in the person's language come next, then those in any other, which a shared board may have shown.
    """
    every, starts = list(leaderboards), _words(typed[:_LONGEST])

    def fits(leaderboard: Leaderboard) -> bool:
        known = _words(f"{leaderboard.name} {leaderboard.title}")
        return all(any(word.startswith(start) for word in known) for start in starts)

    found: list[Leaderboard] = []
    for code in dict.fromkeys([language.current(), *language.codes()]):
        with speaking(code):
            found += [leaderboard for leaderboard in every if leaderboard not in found and fits(leaderboard)]
    return sorted(found, key=lambda leaderboard: leaderboard.name != typed)


def find(leaderboards: Iterable[Leaderboard], typed: str) -> Leaderboard:
    if _words(typed[:_LONGEST]) and (found := matching(leaderboards, typed)):
        return found[0]
    raise Refused(
        tr("There is no board called “{typed}”. Pick one from the list as you type.", typed=plain(typed[:60]))
    )


def by_game(leaderboards: Iterable[Leaderboard]) -> list[list[Leaderboard]]:
    """Each game's boards together. Any other board is a list of its own."""
    groups: dict[str, list[Leaderboard]] = {}
    for leaderboard in leaderboards:
        groups.setdefault(leaderboard.name.partition("/")[0], []).append(leaderboard)
    return list(groups.values())


def shortlist(found: list[Leaderboard]) -> list[Leaderboard]:
    """As many as can be suggested. A game's other modes are left out before any game is."""
    if len(found) <= MOST_CHOICES:
        return found
    groups = by_game(found)
    firsts, others = [group[0] for group in groups], [each for group in groups for each in group[1:]]
    return (firsts + others)[:MOST_CHOICES]


async def suggest(interaction: discord.Interaction[Any], typed: str) -> list[app_commands.Choice[str]]:
    with speaking(language.of_locale(str(interaction.locale))):
        found = shortlist(matching(interaction.client.host.leaderboards.values(), typed))
        return [app_commands.Choice(name=str(board.title), value=board.name) for board in found]
