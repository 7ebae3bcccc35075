"""Every pet that an owner has had."""

from contextlib import suppress

from bot.kit import (
    Answer,
    Ask,
    Choice,
    Reply,
    Screen,
    Select,
    Update,
    dotted,
    lines,
    links,
    short,
    speaking,
    tr,
    tr_n,
)
from cogs.pet.screens import pet_screens, picture
from cogs.pet.speech import names, words
from cogs.pet.store import pets, stays

PAGE = 3
"""Pets to a page: as many as fit a phone with the longest names."""


async def show(ask: Ask) -> Answer:
    with suppress(stays.NoPet):
        async with stays.enter_own(ask):  # Adds a pet that has just died to the memorial.
            pass
    private = bool(ask.message_id)
    with speaking(ask.language if private else await ask.shared_language()):
        return Reply(await _page(ask, 0), private=private)


async def turn(ask: Ask, owner: str) -> Answer:
    if int(owner) != ask.player.id:
        return await show(ask)
    with speaking(ask.message_language):
        return Update(await _page(ask, int(ask.value)))


async def _page(ask: Ask, page: int) -> Screen:
    total = await pets.remembered_count(ask.host.db, ask.player.id)
    keepsakes = await pets.remembered(ask.host.db, ask.player.id, page * PAGE, PAGE)
    looks = (await stays.look_at_own(ask)).past_looks
    last = (total - 1) // PAGE
    nearby = range(max(0, page - 12), min(last, page + 12) + 1)
    pages = [
        Choice(
            str(number), tr("Page {page} of {pages}", page=number + 1, pages=last + 1), chosen=number == page
        )
        for number in nearby
    ]
    return Screen(
        "### 🕊️ " + tr("{owner}’s memorial", owner=short(ask.player.name)),
        picture.memorial([(pet.species, pet.stage, looks.get(pet.born_at, "")) for pet in keepsakes]),
        lines(*map(_entry, keepsakes)) or _nobody(),
        Select(f"pet:memorial-page:{ask.player.id}", tr("Page"), pages) if last > 0 else None,
        [links.MY_PET],
        colour=pet_screens.DUSK,
    )


def _entry(pet: pets.Keepsake) -> str:
    age, end = tr_n("{n} day", "{n} days", pet.age), tr("died {cause}", cause=words.CAUSES[pet.cause])
    return lines(
        f"{words.icon(pet.species)} **{words.called(pet.name, pet.species, names.LONGEST)}**",
        dotted(f"-# {age}", end, f"<t:{pet.died_at // 1000}:d>"),
    )


def _nobody() -> str:
    return lines(
        tr("Nobody rests here. Long may it stay that way!"),
        "-# " + tr("When a pet's life ends, it is remembered here."),
    )
