"""Opening a postcard, looking at it again, and sharing it."""

from msgspec.structs import replace

from bot.kit import (
    SHORT,
    Answer,
    Ask,
    Button,
    Milestone,
    Picture,
    Refused,
    Reply,
    Screen,
    Style,
    Update,
    announce,
    date_of,
    days,
    dotted,
    lines,
    links,
    share_once,
    short,
    speaking,
    tr,
    tr_as,
    tr_later,
)
from cogs.pet.life import outing_plans
from cogs.pet.life.home import Home, Postcard
from cogs.pet.life.places import DESIGNS, PLACES
from cogs.pet.outings import postcard
from cogs.pet.speech import outing_status, words
from cogs.pet.store import postcards, stays
from cogs.pet.store.stays import Stay

ALBUM = Button("pet:album", tr_later("Album"), "📖")


async def open_newest(ask: Ask) -> Answer:
    """Pressed again, it shows the same postcard, so a lost answer loses nothing."""
    async with stays.enter(ask.host, ask.player.id) as stay:
        outing = stay.home.outing
        if outing and outing_status.has_postcard(stay.home, stay.now):
            await _file_away(stay, ask.guild_id, outing.postcard)
            stay.change(outing=replace(outing, opened=True))
        elif not (outing and outing.opened):
            raise Refused(
                outing_status.status(stay.home, stay.now) or tr("No postcard yet. `/pet outing` brings one.")
            )
    return Reply(await _own(ask, stay.home, outing.postcard), private=True)


async def reopen(ask: Ask, day: str) -> Answer:
    return Update(await _own(ask, None, await _kept(ask, day)))


async def share(ask: Ask, day: str) -> Answer:
    copy = await _kept(ask, day)
    with speaking(await ask.shared_language()):
        sender = tr("From {pet} to {owner}", pet=_sender(copy), owner=short(ask.player.name))
        screen = Screen(*_face(copy, sender), [outing_status.OUTING, links.MY_PET])
    return await share_once(ask, f"postcard {copy.day}", screen)


async def _file_away(stay: Stay, guild_id: int, copy: Postcard) -> None:
    before = await postcards.held(stay.tx, stay.user_id)
    await postcards.add(stay.tx, stay.user_id, copy)
    if copy.card not in before:
        grown = Milestone(
            user_id=stay.user_id, guild_id=guild_id, at=stay.now, what="postcards", count=len(before) + 1
        )
        await announce(stay.tx, grown)


async def _kept(ask: Ask, day: str) -> Postcard:
    if copy := await postcards.get(ask.host.db, ask.player.id, int(day)):
        return copy
    raise Refused(tr("That postcard is not in your album."))


async def _own(ask: Ask, home: Home | None, copy: Postcard) -> Screen:
    """With `home`, it offers the next outing if one can begin."""
    db, user_id, now, place = ask.host.db, ask.player.id, ask.host.clock.now(), PLACES[copy.place]
    copies = await postcards.copies(db, user_id, copy.card)
    index, held = copies.index(copy.day), await postcards.held(db, user_id)
    tally = f"{place.icon} {outing_plans.count(place, held)}/{len(place.designs)}"
    more = []
    if len(copies) > 1:
        label = tr("Copy {number} of {count}", number=len(copies) - index, count=len(copies))
        more.append(Button(f"pet:reopen:{copies[(index + 1) % len(copies)]}", label, "🔁"))
    if home and outing_status.can_go(home, now, await days.today(db, user_id, ask.guild_id, now)):
        more.append(outing_status.OUTING)
    return Screen(
        *_face(copy, dotted(_sender(copy), date_of(copy.day), tally)),
        [
            Button(f"pet:share:{copy.day}", tr_as("postcard", "Share"), "📣", Style.GREEN),
            replace(ALBUM, id=f"pet:album-at:{copy.place}"),
        ],
        more,
    )


def _face(copy: Postcard, small_print: str) -> tuple[str, Picture, str]:
    place, design = PLACES[copy.place], DESIGNS[copy.card]
    star = " ⭐" * outing_plans.is_favourite(copy.species, copy.place)
    return (
        f"### {place.icon} {design.title}{star}",
        postcard.picture(copy.card, copy.species, copy.stage, copy.form, copy.hat or None),
        lines(f"> {design.caption}", f"-# {small_print}"),
    )


def _sender(copy: Postcard) -> str:
    return words.called(copy.name, copy.species, SHORT)
