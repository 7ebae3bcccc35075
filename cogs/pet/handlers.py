"""An owner's day with their pet: hatching it, looking at it and caring for it."""

import secrets
from collections.abc import Callable
from contextlib import suppress

from msgspec.structs import replace

from bot.kit import (
    Answer,
    Ask,
    PetCared,
    Reply,
    Screen,
    Section,
    Style,
    Update,
    announce,
    boards,
    goods,
    hearts,
    links,
    members,
    note,
    number,
    speaking,
    tr,
    tr_as,
    tr_later,
)
from cogs.pet.life import care, rules, tricks
from cogs.pet.life.rules import FULL, Pet
from cogs.pet.reminders import messages
from cogs.pet.screens import buttons, pet_screens, visits
from cogs.pet.speech import greetings, languages, reports, tells
from cogs.pet.speech.greetings import Moment
from cogs.pet.store import raised, stays
from cogs.pet.store.stays import Stay

CARE_REASON = "pet:care"
_VERDICTS = {"won": tr_later("You lose!"), "lost": tr_later("You win!"), "tied": tr_later("A tie!")}
"""The result of rock-paper-scissors, keyed by the pet's reaction."""
_NONE_LEFT = {
    "snack": tr_later("You have no crunchy snack. The shop sells treats for hearts."),
    "cake": tr_later("You have no slice of cake. The shop sells treats for hearts."),
}
_KEPT = {"snack": tr_later("You keep the snack."), "cake": tr_later("You keep the cake.")}


async def mine(ask: Ask) -> Answer:
    home, moment, line = await stays.look_at_own(ask), Moment(), ""
    with speaking(await languages.of_reply(ask)):
        if home.living:
            with suppress(stays.NoPet):  # It may have died, or been erased, this very moment.
                async with stays.enter_own(ask) as stay:
                    moment = await greetings.greet(stay, ask)
                    line = greetings.voice(stay, ask, moment.topic)
                home = stay.home
        screen = await pet_screens.own(ask, home, moment.reaction, news=moment.news, line=line)
    return Reply(screen, private=ask.on_private_message)


async def adopt(ask: Ask) -> Answer:
    home = await stays.look_at_own(ask)
    with speaking(await languages.of_reply(ask)):
        if home.living:
            screen = await pet_screens.own(ask, home, news=tr("You have a pet already!"))
        else:
            screen = await pet_screens.egg(ask, home)
    return Reply(screen, private=ask.on_private_message)


async def hatch(ask: Ask, owner: str, after: str) -> Answer:
    if int(owner) != ask.player.id:
        return note(tr("That egg is somebody else's, but there is one for everybody."), links.MY_PET)
    newborn = None
    async with stays.enter_own(ask, create=True) as stay:
        await _see(stay, ask)
        if await stay.is_new(ask) and not stay.home.living and stay.home.last_birth == int(after):
            species = await raised.next_species(stay.tx, stay.user_id, stay.home, stay.now)
            newborn = rules.hatch(secrets.randbits(62), species, stay.home.zone, stay.now)
            stay.change(pet=stay.home.take_in(newborn), told=frozenset())
            stay.change(remark="", look_told="", tricks=0, trick_age=0)
    if newborn:
        with speaking(ask.message_language):
            return Update(await pet_screens.hatched(ask, stay.home, newborn))
    return Reply(
        await pet_screens.own(ask, stay.home, news=tr("That egg has hatched already.")), private=True
    )


async def treats(ask: Ask) -> Answer:
    """Lists the owner's treats. Giving one replaces this message with the pet's screen."""
    owned = await goods.owned(ask.host.db, ask.player.id)
    shelves = (
        Section(
            f"**{goods.GOODS[treat].name}**\n"
            f"-# {goods.GOODS[treat].effect} " + tr("You have {count}.", count=number(owned.get(treat, 0))),
            buttons.deed(ask.player.id, treat, tr_as("treat", "Give"), face, wanted=treat in owned),
        )
        for treat, face in buttons.TREAT_FACES.items()
    )
    shop = replace(buttons.TREAT_SHELF, style=Style.GREY if owned.keys() & care.TREATS else Style.GREEN)
    return Reply(Screen(f"## 🍰 {buttons.TREATS.label}", *shelves, [shop, links.MY_PET]), private=True)


async def tend(ask: Ask, owner: str, deed: str) -> Answer:
    if int(owner) != ask.player.id:
        return await visits.drop_in(ask, int(owner), deed)
    reaction, heart = "", None
    try:
        async with stays.enter_own(ask) as stay:
            before, its_hand = stay.pet, tells.next_hand(stay.home)
            if deed in care.TREATS and deed not in await goods.owned(stay.tx, stay.user_id):
                return note(_NONE_LEFT[deed], buttons.TREAT_SHELF)
            if await stay.is_new(ask):
                reaction = await _care(stay, ask, deed, its_hand)
                heart = await _reward(stay, ask.guild_id) if reaction != "hurt" else None
            with speaking(ask.message_language):
                moment = await _moment(stay, ask, reaction, _news(before, stay.pet, deed, reaction, heart))
                home, line = stay.home, greetings.voice(stay, ask, moment.topic)
    except stays.NoPet:
        return await _gone(ask)
    with speaking(ask.message_language):
        if ask.on_notice:
            # `home` is from before `voice` ran, so the same seed picks the same line again.
            news = moment.news or reports.gains(before, stay.pet)
            return Update(messages.answer(stay.user_id, home, stay.pet, ask.id, reaction, news))
        hands = (deed, care.HANDS[its_hand]) if reaction in _VERDICTS else ()
        return Update(await pet_screens.reacting(ask, stay, moment.reaction, moment.news, line, hands))


async def start_game(ask: Ask, owner: str) -> Answer:
    """Starts rock-paper-scissors, where the pet hints at its hand. Like any care, it ends a nap."""

    def begin(stay: Stay) -> str:
        if stay.pet.sleep == "nap" and not stay.pet.with_sitter:
            stay.change(pet=replace(stay.pet, sleep=None))
        return "game" if stay.pet.up_and_about else care.excuse(stay.pet)

    return await _react(ask, int(owner), begin)


async def trick(ask: Ask, owner: str) -> Answer:
    if int(owner) != ask.player.id:
        return await visits.visit(ask, owner, "trick")
    return await _react(ask, int(owner), lambda stay: tricks.perform(stay.home, ask.value))


async def fetch(ask: Ask, owner: str) -> Answer:
    def bring(stay: Stay) -> str:
        was_there = stay.pet.with_pepita
        stay.change(pet=care.fetch_from_pepita(stay.pet))
        return "fetched" if was_there and stay.pet.up_and_about else ""

    return await _react(ask, int(owner), bring)


async def _react(ask: Ask, owner_id: int, act: Callable[[Stay], str]) -> Answer:
    """Replaces the message with the pet's screen, showing the reaction that `act` returns."""
    if owner_id != ask.player.id:
        return visits.not_yours(owner_id)
    try:
        async with stays.enter_own(ask) as stay:
            before, reaction = stay.pet, act(stay)
            with speaking(ask.message_language):
                line = greetings.voice(stay, ask, reaction)
    except stays.NoPet:
        return await _gone(ask)
    with speaking(ask.message_language):
        news = reports.surprise(before, stay.pet, reaction)
        if reaction == "fetched":
            reaction, news = "welcome", "🏠 " + tr("It is home again.")
        return Update(await pet_screens.reacting(ask, stay, reaction, news, line))


async def _gone(ask: Ask) -> Answer:
    """Replies with a new message, so that a second tap cannot land on a different button."""
    return Reply(await pet_screens.own(ask, await stays.look_at_own(ask)), private=True)


async def _moment(stay: Stay, ask: Ask, reaction: str, news: str) -> Moment:
    """Adds the welcome and the pet's news, for owners who only press buttons on an old screen."""
    if reaction and stay.pet.up_and_about and not ask.on_notice:
        if greetings.was_away(stay.home, stay.now):
            return Moment(reaction, "welcome", news)
        if not news and (moment := await greetings.break_news(stay, ask)):
            return moment
    return Moment(reaction, reaction, news)


async def _care(stay: Stay, ask: Ask, deed: str, luck: int) -> str:
    """Returns the pet's reaction."""
    pet, reaction = care.give(stay.pet, deed, luck)
    if reaction in care.TREATS:
        await goods.use_up(stay.tx, stay.user_id, deed)
    await _see(stay, ask)
    stay.change(pet=pet, hands_played=stay.home.hands_played + (reaction in _VERDICTS))
    cared = PetCared(user_id=stay.user_id, guild_id=ask.guild_id, at=stay.now, deed=deed, reaction=reaction)
    await announce(stay.tx, cared)
    return reaction


async def _reward(stay: Stay, guild_id: int) -> bool | None:
    """True if the day's heart for good care is paid now, False if the cap refuses it, None if none is due."""
    if not (stay.pet.thriving and stay.pet.up_and_about):
        return None
    tx, owner_id, now = stay.tx, stay.user_id, stay.now
    day = await stays.today(tx, owner_id, stay.home, guild_id, now)
    key = f"pet-care:{day}"
    if await hearts.has_paid(tx, owner_id, key, now):
        return None
    if paid := await hearts.earn(tx, owner_id, 0, key, CARE_REASON, now, day=day):
        await boards.add_everywhere(tx, owner_id, boards.HEARTS, 1, now)
    return paid


def _news(before: Pet, after: Pet, deed: str, reaction: str, heart: bool | None) -> str:
    """One line that fits a phone, or "" if the meters already show what happened."""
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
            await boards.record_everywhere(stay.tx, stay.user_id, stays.OLDEST, pet.age, stay.now)
