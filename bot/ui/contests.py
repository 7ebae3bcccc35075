"""Finding a leaderboard by what somebody typed."""

import re
from collections.abc import Iterable
from typing import Any

import discord
from discord import app_commands

from bot.engine.contract import Refused
from bot.ui.cog import Contest
from bot.ui.screen import MOST_CHOICES
from bot.ui.text import plain


def _words(text: str) -> list[str]:
    return re.findall(r"[^\W\d_]+|\d+", text.casefold().replace("’", "").replace("'", ""))


def matching(contests: Iterable[Contest], typed: str) -> list[Contest]:
    """Each typed word must begin a word of the name or the title. An exact name comes first."""

    def fits(contest: Contest) -> bool:
        known = _words(f"{contest.name} {contest.title}")
        return all(any(word.startswith(start) for word in known) for start in _words(typed))

    return sorted(filter(fits, contests), key=lambda contest: contest.name != typed)


def find(contests: Iterable[Contest], typed: str) -> Contest:
    for contest in matching(contests, typed) if _words(typed) else ():
        return contest
    raise Refused(f"There is no board called “{plain(typed[:60])}”. Pick one from the list as you type.")


async def suggest(interaction: discord.Interaction[Any], typed: str) -> list[app_commands.Choice[str]]:
    found = matching(interaction.client.host.contests.values(), typed)[:MOST_CHOICES]
    return [app_commands.Choice(name=contest.title, value=contest.name) for contest in found]
