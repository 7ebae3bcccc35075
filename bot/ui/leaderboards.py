"""Finding a leaderboard by what somebody typed."""

import re
from collections.abc import Iterable
from typing import Any

import discord
from discord import app_commands

from bot.engine.contract import Refused
from bot.ui.cog import Leaderboard
from bot.ui.screen import MOST_CHOICES
from bot.ui.text import plain


def _words(text: str) -> list[str]:
    return re.findall(r"[^\W\d_]+|\d+", text.casefold().replace("’", "").replace("'", ""))


def matching(leaderboards: Iterable[Leaderboard], typed: str) -> list[Leaderboard]:
    """Each typed word must begin a word of the name or the title. An exact name comes first."""

    def fits(leaderboard: Leaderboard) -> bool:
        known = _words(f"{leaderboard.name} {leaderboard.title}")
        return all(any(word.startswith(start) for word in known) for start in _words(typed))

    return sorted(filter(fits, leaderboards), key=lambda leaderboard: leaderboard.name != typed)


def find(contests: Iterable[Leaderboard], typed: str) -> Leaderboard:
    for leaderboard in matching(contests, typed) if _words(typed) else ():
        return leaderboard
    raise Refused(f"There is no board called “{plain(typed[:60])}”. Pick one from the list as you type.")


async def suggest(interaction: discord.Interaction[Any], typed: str) -> list[app_commands.Choice[str]]:
    found = matching(interaction.client.host.leaderboards.values(), typed)[:MOST_CHOICES]
    return [app_commands.Choice(name=leaderboard.title, value=leaderboard.name) for leaderboard in found]
