"""Every pet that an owner has had."""

from contextlib import suppress

from bot.store import pets
from bot.ui import doors
from bot.ui.cog import Ask
from bot.ui.screen import Answer, Choice, Reply, Screen, Select, Update
from bot.ui.text import counted, lines, plain
from cogs.pet import cards, keeping, picture, words

PAGE = 5
_EMPTY = "Nobody rests here. Long may it stay that way!\n-# When a pet's life ends, it is remembered here."


async def show(ask: Ask) -> Answer:
    with suppress(keeping.NoPet):
        async with keeping.enter(ask.host, ask.player.id):  # In case its pet has only just died.
            pass
    return Reply(await _page(ask, 0), private=bool(ask.message_id))


async def turn(ask: Ask, owner: str) -> Answer:
    return Update(await _page(ask, int(ask.value))) if int(owner) == ask.player.id else await show(ask)


async def _page(ask: Ask, page: int) -> Screen:
    total = await pets.remembered_count(ask.host.db, ask.player.id)
    keepsakes = await pets.remembered(ask.host.db, ask.player.id, page * PAGE, PAGE)
    entries = [
        f"{words.icon(pet.species)} **{words.called(pet.name, pet.species)}**"
        f" lived {counted(pet.age, 'day')},"
        f" and died {words.CAUSES[pet.cause]} on <t:{pet.died_at // 1000}:D>."
        for pet in keepsakes
    ]
    last = (total - 1) // PAGE
    nearby = range(max(0, page - 12), min(last, page + 12) + 1)
    pages = [
        Choice(str(number), f"Page {number + 1} of {last + 1}", chosen=number == page) for number in nearby
    ]
    return Screen(
        f"## 🕊️ {plain(ask.player.name)}’s memorial",
        picture.memorial([(pet.species, pet.stage) for pet in keepsakes]),
        lines(*entries) or _EMPTY,
        Select(f"pet:memorial-page:{ask.player.id}", "Page", pages) if last > 0 else None,
        [doors.MY_PET],
        colour=cards.DUSK,
    )
