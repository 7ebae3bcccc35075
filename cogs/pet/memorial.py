"""Every pet that an owner has had."""

from contextlib import suppress

from bot.kit import Answer, Ask, Choice, Reply, Screen, Select, Update, counted, lines, links, short
from bot.store import pets
from cogs.pet import cards, names, picture, storage, words

PAGE = 3
"""As many as fit a phone with the longest names."""
_EMPTY = "Nobody rests here. Long may it stay that way!\n-# When a pet's life ends, it is remembered here."


async def show(ask: Ask) -> Answer:
    with suppress(storage.NoPet):
        async with storage.enter_own(ask):  # In case its pet has only just died.
            pass
    return Reply(await _page(ask, 0), private=bool(ask.message_id))


async def turn(ask: Ask, owner: str) -> Answer:
    return Update(await _page(ask, int(ask.value))) if int(owner) == ask.player.id else await show(ask)


async def _page(ask: Ask, page: int) -> Screen:
    total = await pets.remembered_count(ask.host.db, ask.player.id)
    keepsakes = await pets.remembered(ask.host.db, ask.player.id, page * PAGE, PAGE)
    entries = [
        f"{words.icon(pet.species)} **{words.called(pet.name, pet.species, names.LONGEST)}**\n"
        f"-# {counted(pet.age, 'day')} · died {words.CAUSES[pet.cause]} · <t:{pet.died_at // 1000}:d>"
        for pet in keepsakes
    ]
    last = (total - 1) // PAGE
    nearby = range(max(0, page - 12), min(last, page + 12) + 1)
    pages = [
        Choice(str(number), f"Page {number + 1} of {last + 1}", chosen=number == page) for number in nearby
    ]
    return Screen(
        f"### 🕊️ {short(ask.player.name)}’s memorial",
        picture.memorial([(pet.species, pet.stage) for pet in keepsakes]),
        lines(*entries) or _EMPTY,
        Select(f"pet:memorial-page:{ask.player.id}", "Page", pages) if last > 0 else None,
        [links.MY_PET],
        colour=cards.DUSK,
    )
