"""Asking for a zone: the form, the question, the suggestions, and a zone's name in the reader's language."""

import asyncio
import time
from concurrent.futures import ThreadPoolExecutor
from typing import Any

import discord
from discord import app_commands

from bot import language
from bot.engine import dates
from bot.language import speaking, tr
from bot.ui.screen import Button, Choice, Form, Screen, Select
from bot.ui.text import dotted, lines, plain
from bot.zones import atlas, cldr, reading
from bot.zones.reading import LONGEST, Reading

_READER = ThreadPoolExecutor(1, "zones")
"""The first search builds the index, and no press may wait for that. One thread builds it only once."""
STALE_SECONDS = 2
"""A search that has waited this long is dropped: Discord takes no answer after 3."""
_newest: dict[int, int] = {}
"""By person, the autocomplete that they are waiting for."""


async def read(typed: str, now: int) -> Reading:
    """Its `zone` is set only if it is certain. Otherwise, show `question`."""
    loop = asyncio.get_running_loop()
    return reading.at_a_glance(typed) or await loop.run_in_executor(_READER, reading.read, typed, now)


async def autocomplete(interaction: discord.Interaction[Any], typed: str) -> list[app_commands.Choice[str]]:
    now = interaction.client.host.clock.now()
    zones = await _suggest(interaction.user.id, interaction.id, typed, now)
    with speaking(language.of_locale(str(interaction.locale))):
        return [app_commands.Choice(name=_with_clock(title(zone), zone, now), value=zone) for zone in zones]


async def _suggest(user_id: int, interaction_id: int, typed: str, now: int) -> list[str]:
    """Searches on the zones' thread, unless the person has typed on or the deadline has passed."""
    deadline = time.monotonic() + STALE_SECONDS

    def search() -> list[str]:
        is_wanted = _newest.get(user_id) == interaction_id and time.monotonic() < deadline
        return reading.suggest(typed, now) if is_wanted else []

    _newest[user_id] = interaction_id
    try:
        return await asyncio.get_running_loop().run_in_executor(_READER, search)
    finally:
        if _newest.get(user_id) == interaction_id:
            del _newest[user_id]


def form(form_id: str, heading: str, zone: str | None) -> Form:
    current = title(zone) if zone else ""
    return Form(form_id, heading, tr("A big city, UTC+2, or the time it is now"), LONGEST, current)


def question(found: Reading, now: int, select_id: str, again_id: str, *buttons: Button) -> Screen:
    """The select's value is a zone, for `read`. The button with `again_id` should open `form`."""
    typed = plain(found.typed)
    ask = {
        "time": tr("“{typed}” is the time in these places. Choose yours, or a neighbour.", typed=typed),
        "unsure": tr("I can't be sure which time zone “{typed}” means. Is it in this list?", typed=typed),
    }.get(found.verdict, tr("I don't know the time zone “{typed}”.", typed=typed))
    advice = tr(
        "You can type the time that it is now (`14:30`, `3pm`), a big city (`Madrid`) or an offset (`UTC+2`)."
    )
    choices = [Choice(zone, label(zone, now), "", _country(zone)) for zone in found.zones]
    return Screen(
        lines(f"🌍 {ask}", "" if found.verdict == "time" else f"-# {advice}"),
        Select(select_id, tr("Choose your time zone"), choices) if choices else None,
        [Button(again_id, tr("Type again"), "✏️"), *buttons],
    )


def title(zone: str) -> str:
    """As in "Nueva York, Estados Unidos"."""
    city, country = _city(zone), _country(zone)
    return f"{city}, {country}" if country and city not in country else city


def label(zone: str, now: int) -> str:
    """As in "Nueva York · 09:15"."""
    return _with_clock(_city(zone), zone, now)


def describe(zone: str, now: int) -> str:
    return tr("{place}, where it is {time}", place=_city(zone), time=f"{dates.local(zone, now):%H:%M}")


def _with_clock(name: str, zone: str, now: int) -> str:
    return dotted(name, f"{dates.local(zone, now):%H:%M}")


def _city(zone: str) -> str:
    if not atlas.country_of(zone := atlas.current_name(zone)):
        return zone
    return cldr.shown_in(language.current()).get(zone) or zone.rpartition("/")[2].replace("_", " ")


def _country(zone: str) -> str:
    return cldr.shown_in(language.current()).get(atlas.country_of(atlas.current_name(zone)), "")
