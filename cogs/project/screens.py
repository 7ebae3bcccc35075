"""The project's screen, which is private: while a room is being built, and once it stands."""

from functools import partial

from bot.kit import (
    Ask,
    Button,
    Picture,
    Screen,
    Style,
    dotted,
    goods,
    hearts,
    lines,
    links,
    listed,
    memo,
    number,
    short,
    tr,
    tr_later,
    tr_n,
)
from cogs.project import picture, store
from cogs.project.store import Project

AMOUNTS = (1, 5, 25)
NAMES_SHOWN = 6
THANKS = tr_later("Thank you! Every heart shows.")
TOO_LATE = tr_later("It was finished just before, so you keep your hearts.")


async def building(ask: Ask, project: Project, news: str = "") -> Screen:
    db, room = ask.host.db, project.room
    share = await store.share(db, ask.guild_id, room.key, ask.player.id)
    place = tr("Room {place} of {all}", place=goods.PROJECTS.index(room) + 1, all=len(goods.PROJECTS))
    alt = tr(
        "{room}, sketched in pencil and {percent}% painted",
        room=room.name,
        percent=100 * project.given // project.price,
    )
    # Each amount is capped at what is still needed, and duplicates are dropped.
    offers = {min(amount, project.left): amount for amount in reversed(AMOUNTS)}
    balance = tr("You have ❤️ {hearts}", hearts=number(await hearts.balance(db, ask.player.id)))
    return Screen(
        lines(
            f"## 🏗️ {room.name}",
            "-# " + (str(news) or tr("Built together, for everybody here.")),
        ),
        Picture(alt, partial(picture.building, room.key, project.given, project.price, await _pet(ask))),
        lines(
            tr("**❤️ {given} of {price}** · {left} to go", **_figures(project)),
            "-# " + dotted(place, tr("You gave ❤️ {hearts}", hearts=number(share)) if share else ""),
        ),
        [
            Button(f"project:give:{amount}", tr("Give {hearts}", hearts=shown), style=Style.GREEN)
            for shown, amount in sorted(offers.items())
        ],
        [memo(balance, room.key, ask.id), links.SHOP],
        await _thanks(ask, project),  # Last, so that no button moves as the names grow.
    )


async def celebration(ask: Ask, project: Project, news: str = "") -> Screen:
    room = project.room
    lives_here = (await goods.outfit(ask.host.db, ask.player.id)).room == room.key
    move = tr("Living here") if lives_here else tr("Move in")
    return Screen(
        "## 🎉 " + tr("We built it!"),
        await _party(ask, room),
        lines(
            tr("**{room}** now belongs to everybody here, for good.", room=room.name),
            await _thanks(ask, project),
            news and f"-# {news}",
        ),
        [
            Button("project:move", move, style=Style.GREEN, disabled=lives_here),
            Button("project:next", tr("What's next?")),
        ],
        [memo(f"❤️ {number(project.price)}/{number(project.price)}", room.key), links.MY_PET],
    )


async def all_built(ask: Ask, last: Project) -> Screen:
    return Screen(
        "## 🎉 " + tr("Every room is built!"),
        await _party(ask, last.room),
        lines(tr("They are all yours, on the shop's shelf of rooms."), await _thanks(ask, last)),
        [links.SHOP, links.MY_PET],
    )


def _figures(project: Project) -> dict[str, str]:
    return {"given": number(project.given), "price": number(project.price), "left": number(project.left)}


async def _party(ask: Ask, room: goods.Good) -> Picture:
    alt = tr("Bunting and confetti, and a pet jumping for joy {in_a_room}", in_a_room=room.seen)
    return Picture(alt, partial(picture.party, room.key, await _pet(ask)), slow=True)


async def _pet(ask: Ask) -> picture.Figure:
    pet = await ask.host.companion(ask.player.id)
    return picture.Figure(pet.species, pet.stage, pet.hat, pet.form) if pet else picture.Figure()


async def _thanks(ask: Ask, project: Project) -> str:
    """The latest givers, and never how much each gave."""
    names, others = await store.givers(ask.host.db, ask.guild_id, project.room.key, NAMES_SHOWN)
    thanked = [short(name, 16) for name in names]
    if others:
        thanked.append(tr_n("{n} friend", "{n} friends", others))
    return "💛 " + tr("With thanks to {givers}", givers=listed(thanked)) if thanked else ""
