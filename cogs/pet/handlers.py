"""An owner's day with their pet: hatching it, looking at it and caring for it."""

import secrets

from bot.kit import (
    Answer,
    Ask,
    PetCared,
    Reply,
    Screen,
    Section,
    Update,
    announce,
    boards,
    days,
    goods,
    hearts,
    links,
    note,
    number,
    reasons,
    speaking,
    tr,
    tr_as,
    tr_later,
)
from bot.store import members, wardrobe
from cogs.pet import buttons, cards, care, languages, reports, rules, storage, visits
from cogs.pet.album import entries
from cogs.pet.reminders import messages
from cogs.pet.rules import FULL, Pet
from cogs.pet.storage import Stay

_VERDICTS = {"won": tr_later("You lose!"), "lost": tr_later("You win!"), "tied": tr_later("A tie!")}
"""By the pet's reaction."""
_NONE_LEFT = {
    "snack": tr_later("You have no crunchy snack. The shop sells treats for hearts."),
    "cake": tr_later("You have no slice of cake. The shop sells treats for hearts."),
}
_KEPT = {"snack": tr_later("You keep the snack."), "cake": tr_later("You keep the cake.")}


async def mine(ask: Ask) -> Answer:
    home = await storage.look_at_own(ask)
    with speaking(await languages.of_reply(ask)):
        return Reply(await cards.own(ask, home), private=ask.on_private_message)


async def adopt(ask: Ask) -> Answer:
    home = await storage.look_at_own(ask)
    with speaking(await languages.of_reply(ask)):
        if home.living:
            screen = await cards.own(ask, home, news=tr("You have a pet already!"))
        else:
            screen = await cards.egg(ask, home)
    return Reply(screen, private=ask.on_private_message)


async def hatch(ask: Ask, owner: str, after: str) -> Answer:
    if int(owner) != ask.player.id:
        return note(tr("That egg is somebody else's, but there is one for everybody."), links.MY_PET)
    newborn = None
    async with storage.enter_own(ask, create=True) as stay:
        await _see(stay, ask)
        if await stay.is_new(ask) and not stay.home.living and stay.home.last_birth == int(after):
            species = await entries.next_species(stay.tx, stay.user_id, stay.home, stay.now)
            newborn = rules.hatch(secrets.randbits(62), species, stay.home.zone, stay.now)
            stay.change(pet=stay.home.take_in(newborn), told=frozenset(), language=ask.language)
    if newborn:
        with speaking(ask.message_language):
            return Update(await cards.hatched(ask, stay.home, newborn))
    return Reply(await cards.own(ask, stay.home, news=tr("That egg has hatched already.")), private=True)


async def treats(ask: Ask) -> Answer:
    """The cupboard. Giving a treat turns it into the pet's card."""
    owned = await wardrobe.owned(ask.host.db, ask.player.id)
    shelves = (
        Section(
            f"**{goods.GOODS[treat].name}**\n"
            f"-# {goods.GOODS[treat].effect} " + tr("You have {count}.", count=number(owned.get(treat, 0))),
            buttons.deed(ask.player.id, treat, tr_as("treat", "Give"), face, wanted=treat in owned),
        )
        for treat, face in buttons.TREAT_FACES.items()
    )
    return Reply(Screen(f"## {buttons.TREATS.label}", *shelves, [links.SHOP]), private=True)


async def tend(ask: Ask, owner: str, deed: str) -> Answer:
    if int(owner) != ask.player.id:
        return await visits.drop_in(ask, int(owner), deed)
    luck, reaction, heart = secrets.randbelow(len(care.HANDS)), "", None
    try:
        async with storage.enter_own(ask) as stay:
            before = stay.pet
            if deed in care.TREATS and deed not in await wardrobe.owned(stay.tx, stay.user_id):
                return note(_NONE_LEFT[deed], links.SHOP)
            if await stay.is_new(ask):
                reaction = await _care(stay, ask, deed, luck)
                heart = await _reward(stay, ask.guild_id) if reaction != "hurt" else None
    except storage.NoPet:
        # A new message, since the buttons of this one may still be under a finger.
        return Reply(await cards.own(ask, await storage.look_at_own(ask)), private=True)
    with speaking(ask.message_language):
        news = _news(before, stay.pet, deed, reaction, heart)
        if ask.on_notice:
            news = news or reports.gains(before, stay.pet)
            return Update(messages.answer(stay.user_id, stay.home, stay.pet, ask.id, reaction, news))
        hands = (deed, care.HANDS[luck]) if reaction in _VERDICTS else ()
        return Update(await cards.own(ask, stay.home, reaction, hands, news))


async def _care(stay: Stay, ask: Ask, deed: str, luck: int) -> str:
    """Returns the pet's reaction."""
    pet, reaction = care.give(stay.pet, deed, luck)
    if reaction in care.TREATS:
        await wardrobe.use_up(stay.tx, stay.user_id, deed)
    await _see(stay, ask)
    stay.change(pet=pet)
    cared = PetCared(user_id=stay.user_id, guild_id=ask.guild_id, at=stay.now, deed=deed, reaction=reaction)
    await announce(stay.tx, cared)
    return reaction


async def _reward(stay: Stay, guild_id: int) -> bool | None:
    """True if the day's heart for good care is paid now, False if the cap refuses it, None if none is due."""
    tx, owner_id, now = stay.tx, stay.user_id, stay.now
    day = await days.today(tx, owner_id, guild_id, now)
    key = f"pet-care:{day}"
    if not (stay.pet.thriving and stay.pet.up_and_about) or await hearts.has_paid(tx, owner_id, key, now):
        return None
    if paid := await hearts.earn(tx, owner_id, 0, key, reasons.CARE, now, day=day):
        await boards.add_everywhere(tx, owner_id, boards.HEARTS, 1, now)
    return paid


def _news(before: Pet, after: Pet, deed: str, reaction: str, heart: bool | None) -> str:
    """One row of a phone, or nothing where the meters say it all."""
    if verdict := _VERDICTS.get(reaction):
        full = tr("Happiness was full.") if before.happiness == FULL else reports.gains(before, after)
        endings = {True: "❤️ " + tr("**+1 heart** for care!"), False: tr("No heart: daily cap."), None: full}
        return f"**{verdict}** {endings[heart]}"
    if deed in care.TREATS and reaction == "full":
        return f"{'❤️ **+1!**' if heart else tr('It is full.')} {_KEPT[deed]}"
    if heart:
        return "❤️ " + tr("**+1 heart** for good care!")
    if heart is False:
        return tr("No heart: you have today's {cap}.", cap=hearts.DAILY_CAP)
    return reports.surprise(before, after, reaction)


async def _see(stay: Stay, ask: Ask) -> None:
    if ask.guild_id:
        known = ask.guild_id in await members.servers_of(stay.tx, stay.user_id)
        await members.see(stay.tx, ask.guild_id, stay.user_id, ask.player.name, stay.now)
        if not known and (pet := stay.home.living) and pet.age and pet.ranked:
            await boards.record_everywhere(stay.tx, stay.user_id, storage.OLDEST, pet.age, stay.now)
