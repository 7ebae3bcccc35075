"""Other people's pets: a look, a pat, a snack and a playdate."""

import discord

from bot.engine.clock import HOUR
from bot.engine.contract import Refused
from bot.store import pets, wardrobe
from bot.ui import doors
from bot.ui.cog import Ask
from bot.ui.screen import Answer, Button, Reply, Screen, Style, Update, note
from bot.ui.text import lines, plain
from cogs.pet import buttons, cards, care, keeping, picture, words
from cogs.pet.home import Home
from cogs.pet.rules import FULL, Pet

BETWEEN_FAVOURS = HOUR
INVITATION_LASTS = pets.PRESSES_KEPT
"""No longer than it is remembered as used."""


async def show(ask: Ask, friend: discord.User) -> Answer:
    home = await keeping.look(ask.host, friend.id)
    if not home.living:
        return note(f"{plain(friend.display_name)} has no pet just now.", doors.MY_PET)
    return Reply(await cards.visited(ask, friend.id, home, home.living))


async def drop_in(ask: Ask, owner_id: int, deed: str) -> Answer:
    """Somebody pressed a button on a card that is not theirs. The card stays as it is."""
    if favour := {"play": "pat", "snack": "snack"}.get(deed):
        return Reply(await _favour(ask, owner_id, favour), private=True)
    return not_yours(owner_id)


def not_yours(owner_id: int) -> Answer:
    return note("Only its owner can do that, but visitors are welcome!", *buttons.visitor_row(owner_id))


async def visit(ask: Ask, owner: str, favour: str) -> Answer:
    return Update(await _favour(ask, int(owner), favour))


async def _favour(ask: Ask, owner_id: int, favour: str) -> Screen:
    async with keeping.enter(ask.host, owner_id) as stay:
        pet, home = stay.pet, stay.home
        if favour == "snack" and not home.snacks_allowed:
            raise Refused(
                f"{words.name_of(pet)} may not take snacks from visitors."
                " Its owner can allow them under **More**, on its card."
            )
        reaction = "snack" if favour == "snack" else "visited"
        if not pet.up_and_about:
            reaction = care.excuse(pet)
        elif await stay.is_new(ask) and stay.now >= home.visits.get(favour, 0) + BETWEEN_FAVOURS:
            pet = care.gain(pet, hunger=2) if favour == "snack" else care.gain(pet, happiness=1)
            stay.change(pet=pet, visits=home.visits | {favour: stay.now})
        elif favour == "snack":
            reaction = "full"
    return await cards.visited(ask, owner_id, stay.home, pet, reaction)


async def invite(ask: Ask, friend: discord.User) -> Answer:
    if friend.id == ask.player.id:
        raise Refused("A playdate takes two pets. Choose a friend who has one.")
    homes = [await keeping.look(ask.host, user_id) for user_id in (ask.player.id, friend.id)]
    if not homes[0].living:
        return note("You need a pet of your own for a playdate.", buttons.ADOPT)
    if not homes[1].living:
        raise Refused(f"{plain(friend.display_name)} has no pet just now. `/pet adopt` would give them one.")
    invitation = ask.player.id, friend.id, ask.id, ask.host.clock.now()
    return Reply(await _playdate(ask, invitation, homes, playing=False))


async def accept(ask: Ask, *invitation: str) -> Answer:
    """The button holds the whole invitation, so that nobody's rows name anybody else."""
    host_id, guest_id, number, made_at = map(int, invitation)
    if ask.player.id != guest_id:
        return note(f"This invitation is for <@{guest_id}> to accept.", doors.MY_PET)
    if ask.host.clock.now() >= made_at + INVITATION_LASTS:
        raise Refused("That invitation is over a day old. `/pet playdate` makes a new one.")
    async with keeping.enter_all(ask.host, [host_id, guest_id]) as stays:
        _both_awake([stay.home for stay in stays])
        if await pets.first_time(stays[1].tx, guest_id, number, stays[1].now):
            for stay in stays:
                stay.change(pet=care.gain(stay.pet, happiness=FULL))
    homes = [stay.home for stay in stays]
    return Update(await _playdate(ask, (host_id, guest_id, number, made_at), homes, playing=True))


def _both_awake(homes: list[Home]) -> list[Pet]:
    playmates = [home.living for home in homes if home.living]
    if len(playmates) < len(homes):
        raise keeping.NoPet
    for pet in playmates:
        if not pet.up_and_about:
            raise Refused(f"**{words.name_of(pet)}** {cards.condition(pet)}. The playdate can be then.")
    return playmates


async def _playdate(ask: Ask, invitation: tuple[int, ...], homes: list[Home], playing: bool) -> Screen:
    host, guest = _both_awake(homes)
    outfits = [await wardrobe.outfit(ask.host.db, user_id) for user_id in invitation[:2]]
    button_id = ":".join(["pet:playdate", *map(str, invitation)])
    if playing:
        text = lines(
            f"## {words.name_of(host)} and {words.name_of(guest)}",
            words.say(homes[1], ask.id, "playdate"),
            "Both are as happy as can be!",
        )
    else:
        text = lines(
            "## A playdate?",
            f"<@{invitation[1]}>, **{words.name_of(host)}** wants to play with **{words.name_of(guest)}**.",
            f"-# From {plain(homes[0].owner)}. The invitation lasts a day.",
        )
    return Screen(
        text,
        picture.playdate((host, outfits[0]), (guest, outfits[1]), playing),
        [Button(button_id, "Play on" if playing else "Accept", "🎈", Style.GREEN), doors.MY_PET],
    )
