"""A playdate: one owner invites, the other accepts, and both pets enjoy it."""

import discord

from bot.kit import (
    Answer,
    Ask,
    Button,
    Milestone,
    Notice,
    Picture,
    Refused,
    Reply,
    Screen,
    Style,
    Update,
    announce,
    goods,
    language,
    lines,
    links,
    listed,
    named,
    note,
    short,
    speaking,
    tr,
    tr_later,
)
from cogs.pet.life import care, rules
from cogs.pet.life.rules import FULL
from cogs.pet.screens import buttons, picture, visits
from cogs.pet.speech import names, reports, words
from cogs.pet.store import pets, stays
from cogs.pet.store.stays import Stay

INVITATION_LASTS = pets.PRESSES_KEPT
"""An invitation must expire before the record of its use does."""
_WHERE = tr_later("Use `/pet playdate` in a server or a chat where you both are.")
_HAPPY = tr_later("Both are as happy as can be!")


async def invite(ask: Ask, friend: discord.User | discord.Member) -> Answer:
    if friend.id == ask.player.id:
        raise Refused(tr("A playdate takes two pets. Choose a friend who has one."))
    if ask.in_bot_dm:
        raise Refused(f"{tr('Only you can see this DM, so nobody could accept here.')} {_WHERE}")
    if ask.guild_id and not isinstance(friend, discord.Member):
        absent = tr("{friend} is not in this server, so could not accept.", friend=named(friend.display_name))
        raise Refused(f"{absent} {_WHERE}")
    if not (await stays.look_at_own(ask)).living:
        return note(tr("You need a pet of your own for a playdate."), buttons.ADOPT)
    if not (await stays.greet(ask.host, friend.id, friend.display_name)).living:
        raise Refused(
            tr(
                "{friend} has no pet just now. `/pet adopt` would give them one.",
                friend=named(friend.display_name),
            )
        )
    await ask.need_public()
    async with stays.enter_all(ask.host, [ask.player.id, friend.id]) as (inviter, guest):
        _need_awake(inviter, guest)
        quiet = await _reason_not_to_ping(inviter, guest)
    with speaking(await ask.shared_language()):
        return Reply(await _invitation(ask, inviter, guest, quiet))


async def _invitation(ask: Ask, inviter: Stay, guest: Stay, quiet: str) -> Notice:
    """A guest with another language is told in theirs first, since that is what a lock screen shows."""
    button_id = f"pet:playdate:{inviter.user_id}:{guest.user_id}:{ask.id}:{inviter.now}"
    accept, friend = Button(button_id, tr("Accept"), "🎈", Style.GREEN), f"<@{guest.user_id}>"
    people = {"friend": friend, "owner": short(ask.player.name)}
    aside = tr_later(
        "{friend}, {owner} invites you to a playdate! Press **{accept}**.", accept=accept.label, **people
    )
    text = lines(
        *(f"🎈 {line}" for line in _in_other_languages(aside, guest)),
        "🎈 " + tr("{friend}, {owner} invites you to a playdate!", **people),
        tr("{one} wants to play with {other}.", one=_name(inviter), other=_name(guest)),
        f"-# {tr('The invitation lasts a day.')} {quiet}".rstrip(),
    )
    shown = await _picture(ask, inviter, guest, playing=False)
    return Notice(text, shown, [accept, links.MY_PET], ping=None if quiet else guest.user_id)


def _in_other_languages(later: str, *owners: Stay) -> list[str]:
    """Translates a `tr_later` text for each owner whose language differs from the message's."""
    said = []
    for code in dict.fromkeys(stay.home.language for stay in owners):
        if code and code != language.current():
            with speaking(code):
                said.append(str(later))
    return said


async def accept(ask: Ask, *invitation: str) -> Answer:
    """The invitation is stored only in the button's id, so no user's data refers to another user."""
    inviter_id, guest_id, number, made_at = map(int, invitation)
    if ask.player.id != guest_id:
        return note(tr("This invitation is for {friend} to accept.", friend=f"<@{guest_id}>"), links.MY_PET)
    if ask.host.clock.now() >= made_at + INVITATION_LASTS:
        raise Refused(tr("That invitation is over a day old. `/pet playdate` makes a new one."))
    if not (await stays.look(ask.host, inviter_id)).pet:  # They have erased their data.
        raise Refused(tr("{friend} has no pet just now.", friend=f"<@{inviter_id}>"))
    async with stays.enter_all(ask.host, [inviter_id, guest_id]) as (inviter, guest):
        if not await pets.first_time(guest.tx, guest_id, number, guest.now):
            raise Refused(tr("They have had this playdate. `/pet playdate` makes a new one."))
        _need_awake(inviter, guest)
        guest.change(owner=ask.player.name)
        for stay in (inviter, guest):
            stay.change(pet=care.gain(stay.pet, happiness=FULL))
            met = Milestone(
                user_id=stay.user_id, guild_id=ask.guild_id, at=stay.now, what="playdates", count=1
            )
            await announce(stay.tx, met)
    with speaking(ask.message_language):
        text = lines(
            f"## {listed([_name(inviter), _name(guest)])}",
            words.say(guest.home, ask.id, "playdate"),
            _HAPPY,
            *(f"-# {line}" for line in _in_other_languages(_HAPPY, inviter, guest)),
        )
        return Update(Screen(text, await _picture(ask, inviter, guest, playing=True), [links.MY_PET]))


async def _reason_not_to_ping(inviter: Stay, guest: Stay) -> str:
    """Returns "" and records the ping if one is allowed. The record is a hash, so it holds no user id."""
    if not guest.home.pings_allowed:
        return tr_later("No ping: they have turned those off.")
    occasion = rules.roll(guest.pet.seed, "invited by", inviter.user_id, 1 << 62)
    first = await pets.first_time(guest.tx, guest.user_id, occasion, guest.now)
    return "" if first else tr_later("No ping: you have sent them one in the last day.")


def _need_awake(*stays: Stay) -> None:
    for stay in stays:
        visits.refuse_if_dead(stay.home)
        if not stay.pet.up_and_about:
            resting = reports.condition(stay.pet, f"**{_name(stay)}**")
            raise Refused(resting if stay.pet.with_pepita else f"{resting} {tr('Try again then.')}")


def _name(stay: Stay) -> str:
    return words.name_of(stay.pet, names.LONGEST)


async def _picture(ask: Ask, inviter: Stay, guest: Stay, playing: bool) -> Picture:
    looks = [(stay.pet, await goods.outfit(ask.host.db, stay.user_id)) for stay in (inviter, guest)]
    return picture.playdate(looks[0], looks[1], playing)
