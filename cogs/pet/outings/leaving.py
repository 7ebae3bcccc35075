"""Choosing a place, and setting out."""

from collections.abc import Mapping

from bot.kit import (
    SHORT,
    Answer,
    Ask,
    Button,
    Reply,
    Screen,
    Section,
    Sql,
    Style,
    Update,
    dates,
    days,
    dotted,
    goods,
    hearts,
    lines,
    links,
    number,
    relative,
    tr,
    tr_as,
)
from cogs.pet.life import outing_plans
from cogs.pet.life.home import Home, Postcard
from cogs.pet.life.places import PLACES, Place
from cogs.pet.life.rules import Pet
from cogs.pet.outings import mail, traces
from cogs.pet.screens import picture
from cogs.pet.speech import outing_status, words
from cogs.pet.store import postcards, stays

REASON = "pet:outing"
_FRESH = "fresh"
"""The suffix of a button that was shown for a place whose postcards were all collected."""


async def offer(ask: Ask) -> Answer:
    home = await stays.look_at_own(ask)
    if outing_status.has_postcard(home, ask.host.clock.now()):
        return await mail.open_newest(ask)
    return Reply(await _screen(ask, home), private=True)


async def go(ask: Ask, key: str, promise: str = "") -> Answer:
    """Starts an outing. It charges for a duplicate postcard only if the button warned of that."""
    place, news = PLACES[key], ""
    async with stays.enter_own(ask) as stay:
        tx, user_id, now, home = stay.tx, stay.user_id, stay.now, stay.home
        zone = await days.zone_of(tx, user_id, ask.guild_id)
        held = await postcards.held(tx, user_id)
        free = outing_status.is_free(home) and await _next_outing_at(tx, user_id, home, zone, now) <= now
        free &= await stay.is_new(ask)
        if free and outing_plans.is_complete(place, held) and promise != _FRESH:
            news = tr("You have all four from there by now, so nothing was paid.")
        elif free:
            hat = (await goods.outfit(tx, user_id)).hat or ""
            outing = outing_plans.plan(stay.pet, hat, place, held, zone, now)
            if place.price:
                await hearts.spend(tx, user_id, place.price, f"outing:{ask.id}", REASON, now)
            stay.change(outing=outing)
    return Update(await _screen(ask, stay.home, news))


async def _next_outing_at(sql: Sql, user_id: int, home: Home, zone: str, now: int) -> int:
    if home.outing:
        return max(home.outing.again_at, dates.end_of(zone, home.outing.postcard.day))
    return await traces.next_outing_at(sql, user_id, zone, now)


async def _screen(ask: Ask, home: Home, news: str = "") -> Screen:
    db, user_id, now, pet = ask.host.db, ask.player.id, ask.host.clock.now(), home.living
    if home.outing and not home.outing.opened:
        return await _under_way(ask, home, home.outing.postcard)
    if not pet:
        raise stays.NoPet
    zone = await days.zone_of(db, user_id, ask.guild_id)
    if (again_at := await _next_outing_at(db, user_id, home, zone, now)) > now:
        return _not_now(pet, tr("One outing a day. The next can begin {when}.", when=relative(again_at)))
    if not pet.up_and_about:
        return _not_now(pet, _why_not(pet))
    held = await postcards.held(db, user_id)
    any_complete = any(outing_plans.is_complete(place, held) for place in PLACES.values())
    purse = f"❤️ {number(await hearts.balance(db, user_id))}"
    return Screen(
        lines(
            "### 🎒 " + tr("Where to today?"),
            dotted("-# " + tr("It brings a postcard in 2 hours"), purse),
            news,
        ),
        *(_destination(pet, place, held) for place in PLACES.values()),
        "-# " + tr("A complete place sends a card that you have, starring today's pet. You keep both.")
        if any_complete
        else None,
    )


def _destination(pet: Pet, place: Place, held: Mapping[str, Postcard]) -> Section:
    complete, favourite = (
        outing_plans.is_complete(place, held),
        outing_plans.is_favourite(pet.species, place.key),
    )
    about = dotted(
        f"💌 {outing_plans.count(place, held)}/{len(place.designs)}",
        "⭐ " + tr_as("place", "favourite: 1 hour") if favourite else "",
        tr_as("place", "complete") if complete and not favourite else "",
    )
    button = Button(
        f"pet:go:{place.key}:{_FRESH if complete else 'new'}",
        f"❤️ {place.price}" if place.price else tr_as("outing", "Free"),
        style=Style.GREY if complete else Style.GREEN,
    )
    return Section(lines(f"{place.icon} **{place.name}**", f"-# {about}"), button)


async def _under_way(ask: Ask, home: Home, postcard: Postcard) -> Screen:
    now, place, pet = ask.host.clock.now(), PLACES[postcard.place], home.living
    outfit = await goods.outfit(ask.host.db, ask.player.id)
    return Screen(
        f"### {place.icon} {place.name}",
        picture.scene(pet, outfit, away=place.key) if pet and outing_status.away(home, now) else None,
        lines(outing_status.status(home, now), "-# " + tr("The postcard keeps until you open it.")),
        [outing_status.OPEN] if outing_status.has_postcard(home, now) else [mail.ALBUM, links.MY_PET],
    )


def _why_not(pet: Pet) -> str:
    if pet.with_sitter:
        return tr("No outings while it is with the sitter.")
    if pet.with_pepita:
        return tr("It is staying with Pepita. Fetch it home first.")
    return tr("It is asleep, and can go when it wakes {when}.", when=relative(pet.wakes_at))


def _not_now(pet: Pet, why: str) -> Screen:
    heading = f"### 🎒 {words.name_of(pet, SHORT)}"
    return Screen(Section(lines(heading, why), picture.portrait(pet)), [mail.ALBUM, links.MY_PET])
