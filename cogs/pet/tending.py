"""An owner's day with their pet: hatching it, looking at it and caring for it."""

import secrets

from bot.engine import boards, hearts
from bot.engine.clock import SECOND, day_of
from bot.engine.goods import GOODS
from bot.paint.animals import SPECIES
from bot.store import members, wardrobe
from bot.ui import doors
from bot.ui.cog import Ask
from bot.ui.screen import Answer, Reply, Update, note
from cogs.pet import cards, care, keeping, rules, visits
from cogs.pet.home import Deed
from cogs.pet.keeping import Stay

DOUBLE_CLICK = 2 * SECOND
_COSTLY = ("scold", *care.TREATS)
"""Deeds whose accidental second press would do harm."""


async def mine(ask: Ask) -> Answer:
    home = await keeping.look(ask.host, ask.player.id)
    return Reply(await cards.own(ask, home), private=ask.on_private_message)


async def adopt(ask: Ask) -> Answer:
    home = await keeping.look(ask.host, ask.player.id)
    if home.living:
        screen = await cards.own(ask, home, news="You have a pet already, and it wants you all to itself.")
    else:
        screen = await cards.egg(ask, home)
    return Reply(screen, private=ask.on_private_message)


async def hatch(ask: Ask, owner: str, after: str) -> Answer:
    if int(owner) != ask.player.id:
        return note("That egg is somebody else's, but there is one for everybody.", doors.MY_PET)
    async with keeping.enter(ask.host, ask.player.id, create=True) as stay:
        await _see(stay, ask)
        if await stay.is_new(ask) and not stay.home.living and stay.home.last_birth == int(after):
            pet = rules.hatch(secrets.randbits(62), secrets.choice(SPECIES), stay.home.zone, stay.now)
            stay.change(pet=pet, told=frozenset())
    newborn = stay.home.living
    if newborn and not newborn.age and newborn.up_and_about:
        return Update(await cards.hatched(ask, stay.home, newborn, int(after)))
    return Reply(await cards.own(ask, stay.home), private=True)


async def tend(ask: Ask, owner: str, deed: str) -> Answer:
    if int(owner) != ask.player.id:
        return await visits.drop_in(ask, int(owner), deed)
    luck = secrets.randbelow(len(care.HANDS))
    try:
        async with keeping.enter(ask.host, ask.player.id) as stay:
            reaction, news = await _care(stay, ask, deed, luck)
    except keeping.NoPet:
        # A new message, since the buttons of this one may still be under a finger.
        return Reply(await cards.own(ask, await keeping.look(ask.host, ask.player.id)), private=True)
    if reaction == "no-treat":
        return note(f"You have no {GOODS[deed].name.lower()}. The shop sells treats for hearts.", doors.SHOP)
    hands = (deed, care.HANDS[luck]) if reaction in ("won", "lost", "tied") else ()
    if hands:
        verdict = {"won": "You lose!", "lost": "You win!", "tied": "A tie!"}[reaction]
        news = news or f"Your {hands[0]} against its {hands[1]}. **{verdict}**"
    return Update(await cards.own(ask, stay.home, reaction, hands, news))


async def _care(stay: Stay, ask: Ask, deed: str, luck: int) -> tuple[str, str]:
    """Returns the pet's reaction, and any news for the card."""
    pet, reaction = care.give(stay.pet, deed, luck)
    last = stay.home.last_deed
    if not await stay.is_new(ask):
        return "", ""
    if deed in _COSTLY and deed == last.name and abs(ask.at - last.at) < DOUBLE_CLICK:
        return last.reaction, ""
    if reaction in care.TREATS and not await wardrobe.use_up(stay.tx, stay.user_id, deed):
        return "no-treat", ""
    await _see(stay, ask)
    stay.change(pet=pet, last_deed=Deed(deed, reaction, ask.at))
    key = f"pet-care:{day_of(stay.now)}"
    if pet.thriving and pet.up_and_about and reaction != "hurt":
        paid = await hearts.earn(stay.tx, stay.user_id, ask.guild_id, key, "A day of good care", stay.now)
        return reaction, "❤️ **+1 heart** for a day of good care!" if paid else ""
    return reaction, ""


async def _see(stay: Stay, ask: Ask) -> None:
    stay.change(owner=ask.player.name)
    if ask.guild_id:
        known = ask.guild_id in await members.servers_of(stay.tx, stay.user_id)
        await members.see(stay.tx, ask.guild_id, stay.user_id, ask.player.name, stay.now)
        if not known and (pet := stay.home.living) and pet.age:
            await boards.record_everywhere(stay.tx, stay.user_id, keeping.OLDEST, pet.age, stay.now)
