"""Other people's pets: a look, a pat and a snack."""

import discord

from bot.kit import (
    HOUR,
    SHORT,
    Answer,
    Ask,
    Milestone,
    Refused,
    Reply,
    Screen,
    Update,
    announce,
    links,
    named,
    note,
    players,
    speaking,
    tr,
)
from cogs.pet.life import care, tricks
from cogs.pet.life.home import Home
from cogs.pet.screens import buttons, pet_screens
from cogs.pet.speech import reports, words
from cogs.pet.store import stays

BETWEEN_FAVOURS = HOUR


async def show(ask: Ask, friend: discord.User) -> Answer:
    home = await stays.greet(ask.host, friend.id, friend.display_name)
    if not home.living:
        return note(tr("{friend} has no pet just now.", friend=named(friend.display_name)), links.MY_PET)
    with speaking(await ask.shared_language()):
        return Reply(await pet_screens.visited(ask, friend.id, home, home.living))


async def drop_in(ask: Ask, owner_id: int, deed: str) -> Answer:
    """Handles a press on somebody else's pet screen, which is left unchanged."""
    if favour := {"play": "pat", "snack": "snack"}.get(deed):
        return Reply(await _favour(ask, owner_id, favour, ask.language), private=True)
    return not_yours(owner_id)


def not_yours(owner_id: int) -> Answer:
    return note(
        tr("Only its owner can do that, but visitors are welcome!"),
        *buttons.snug(buttons.visitor_row(owner_id)),
    )


def refuse_if_dead(home: Home) -> None:
    if home.pet and home.pet.died_of:
        raise Refused("🕊️ " + tr("**{pet}** has died.", pet=words.name_of(home.pet, SHORT)))


async def visit(ask: Ask, owner: str, favour: str) -> Answer:
    return Update(await _favour(ask, int(owner), favour, ask.message_language))


async def _favour(ask: Ask, owner_id: int, favour: str, language: str) -> Screen:
    """Applies a visitor's pat, snack or trick. One with no effect does not start the hourly cooldown."""
    async with stays.enter(ask.host, owner_id) as stay:
        refuse_if_dead(stay.home)
        before, home = stay.pet, stay.home
        if ask.player.id == owner_id:
            stay.change(owner=ask.player.name)
        if favour == "snack" and not home.snacks_allowed:
            raise Refused(
                tr(
                    "{pet} may not take snacks from visitors."
                    " Its owner can allow them under **More**, in **Settings**.",
                    pet=words.name_of(before, SHORT),
                )
            )
        if favour == "trick":
            pet, reaction = before, tricks.perform(home, ask.value)
        elif before.up_and_about:
            pet, reaction = care.favour(before, favour)
        else:
            pet, reaction = before, care.excuse(before)
        next_turn = home.visits.get(favour, 0) + BETWEEN_FAVOURS
        if pet != before and stay.now < next_turn:
            reaction = "later"
        elif pet != before and await stay.is_new(ask):
            stay.change(pet=pet, visits=home.visits | {favour: stay.now})
        elif pet != before:
            reaction = ""
    if ask.player.id != owner_id and before.up_and_about:
        await _count_visit(ask, stay.now)
    with speaking(language):
        if reaction == "later":
            news = _too_soon(favour, reports.time_of_day(next_turn))
        else:
            news = reports.surprise(before, stay.pet, reaction) or reports.gains(before, stay.pet)
        return await pet_screens.visited(ask, owner_id, stay.home, stay.pet, reaction, news)


async def _count_visit(ask: Ask, now: int) -> None:
    """Uses its own transaction, or two owners who visit each other could deadlock."""
    async with ask.host.db.transaction() as tx:
        await players.lock(tx, ask.player.id)
        await announce(
            tx, Milestone(user_id=ask.player.id, guild_id=ask.guild_id, at=now, what="visits", count=1)
        )


def _too_soon(favour: str, time: str) -> str:
    if favour == "snack":
        return tr("One snack an hour. Next: {time}", time=time)
    return tr("One pat an hour. Next: {time}", time=time)
