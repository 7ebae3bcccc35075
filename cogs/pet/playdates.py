"""A playdate: one owner invites, the other accepts, and both pets enjoy it."""

import discord

from bot.kit import (
    Answer,
    Ask,
    Button,
    Notice,
    Picture,
    Refused,
    Reply,
    Screen,
    Style,
    Update,
    lines,
    links,
    named,
    note,
    short,
)
from bot.store import pets, wardrobe
from cogs.pet import buttons, care, names, picture, reports, rules, storage, words
from cogs.pet.rules import FULL
from cogs.pet.storage import Stay

INVITATION_LASTS = pets.PRESSES_KEPT
"""No longer than it is remembered as used."""
_WHERE = "Use `/pet playdate` in a server or a chat where you both are."


async def invite(ask: Ask, friend: discord.User | discord.Member) -> Answer:
    if friend.id == ask.player.id:
        raise Refused("A playdate takes two pets. Choose a friend who has one.")
    if ask.in_bot_dm:
        raise Refused(f"Only you can see this DM, so nobody could accept here. {_WHERE}")
    if ask.guild_id and not isinstance(friend, discord.Member):
        raise Refused(f"{named(friend.display_name)} is not in this server, so could not accept. {_WHERE}")
    if not (await storage.look_at_own(ask)).living:
        return note("You need a pet of your own for a playdate.", buttons.ADOPT)
    if not (await storage.greet(ask.host, friend.id, friend.display_name)).living:
        raise Refused(f"{named(friend.display_name)} has no pet just now. `/pet adopt` would give them one.")
    async with storage.enter_all(ask.host, [ask.player.id, friend.id]) as (host, guest):
        _need_awake(host, guest)
        quiet = await _reason_not_to_ping(host, guest)
    accept = f"pet:playdate:{host.user_id}:{guest.user_id}:{ask.id}:{host.now}"
    text = lines(
        f"🎈 <@{friend.id}>, {short(ask.player.name)} invites you to a playdate!",
        f"{_name(host)} wants to play with {_name(guest)}.",
        f"-# The invitation lasts a day. {quiet}".rstrip(),
    )
    return Reply(
        Notice(
            text,
            await _picture(ask, host, guest, playing=False),
            [Button(accept, "Accept", "🎈", Style.GREEN), links.MY_PET],
            ping=None if quiet else friend.id,
        )
    )


async def accept(ask: Ask, *invitation: str) -> Answer:
    """The button holds the whole invitation, so that nobody's rows name anybody else."""
    host_id, guest_id, number, made_at = map(int, invitation)
    if ask.player.id != guest_id:
        return note(f"This invitation is for <@{guest_id}> to accept.", links.MY_PET)
    if ask.host.clock.now() >= made_at + INVITATION_LASTS:
        raise Refused("That invitation is over a day old. `/pet playdate` makes a new one.")
    async with storage.enter_all(ask.host, [host_id, guest_id]) as (host, guest):
        if not await pets.first_time(guest.tx, guest_id, number, guest.now):
            raise Refused("They have had this playdate. `/pet playdate` makes a new one.")
        _need_awake(host, guest)
        guest.change(owner=ask.player.name)
        for stay in (host, guest):
            stay.change(pet=care.gain(stay.pet, happiness=FULL))
    text = lines(
        f"## {_name(host)} and {_name(guest)}",
        words.say(guest.home, ask.id, "playdate"),
        "Both are as happy as can be!",
    )
    return Update(Screen(text, await _picture(ask, host, guest, playing=True), [links.MY_PET]))


async def _reason_not_to_ping(host: Stay, guest: Stay) -> str:
    """Notes the ping, if there is to be one, under a number that names nobody."""
    if not guest.home.pings_allowed:
        return "No ping: they have turned those off."
    occasion = rules.roll(guest.pet.seed, "invited by", host.user_id, 1 << 62)
    first = await pets.first_time(guest.tx, guest.user_id, occasion, guest.now)
    return "" if first else "No ping: you have sent them one in the last day."


def _need_awake(*stays: Stay) -> None:
    for stay in stays:
        if not stay.pet.up_and_about:
            raise Refused(f"**{_name(stay)}** {reports.condition(stay.pet)}. Try again then.")


def _name(stay: Stay) -> str:
    return words.name_of(stay.pet, names.LONGEST)


async def _picture(ask: Ask, host: Stay, guest: Stay, playing: bool) -> Picture:
    looks = [(stay.pet, await wardrobe.outfit(ask.host.db, stay.user_id)) for stay in (host, guest)]
    return picture.playdate(looks[0], looks[1], playing)
