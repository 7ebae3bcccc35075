"""The shop, which is the wardrobe too."""

from functools import partial

from bot.kit import (
    Answer,
    Ask,
    Button,
    Choice,
    Outfit,
    Picture,
    Reply,
    Screen,
    Select,
    Sql,
    Style,
    Update,
    animals,
    dotted,
    goods,
    hearts,
    lines,
    links,
    memo,
    number,
    tr,
    tr_later,
    tr_later_as,
)
from cogs.hearts import window

MODEL = "rabbit", "child"
"""Who tries things on for a player with no pet."""
PROJECT = Button("project", tr_later("Project"), "🏗️")
_SHELVES: dict[goods.Kind, str] = {
    "treat": tr_later_as("shelf", "Treats"),
    "hat": tr_later_as("shelf", "Hats"),
    "room": tr_later_as("shelf", "Rooms"),
}
_ICONS = {"treat": "🍰", "hat": "🎩", "room": "🏡"}
_USES = {
    "treat": tr_later("On your pet's card: More, then Treats."),
    "hat": tr_later("Yours for good, for this pet and the next."),
    "room": tr_later("Yours for good, by day and by night."),
}
_POOLED = tr_later("A server builds it, for everybody there.")
_LOOKS = tr_later("Just for looks: it changes no meter.")


async def press(ask: Ask, control: str = "") -> Answer:
    if not control:
        return Reply(await _screen(ask, await _on_show(ask, "hat")), private=True)
    if control in _SHELVES:
        return Update(await _screen(ask, await _on_show(ask, control)))
    if control == "pick":
        return Update(await _screen(ask, goods.GOODS[ask.value]))
    key, showing, *flags = ask.memo
    good, action = goods.GOODS[key], "".join(flags)
    if action == "project":
        return await ask.host.route(ask, PROJECT.id)
    news = ""
    async with ask.host.db.transaction() as tx:
        if action == "worn":
            outfit = await goods.outfit(tx, ask.player.id)
            if outfit.hat == good.key:  # Another showing of the shop may have changed hats since.
                await goods.dress(tx, ask.player.id, outfit._replace(hat=None))
        elif action == "buy" or good.kind == "treat" or key in await _owned(tx, ask.player.id):
            # A press that is delivered twice saw the same showing, so it is one purchase.
            await hearts.buy(tx, ask.player.id, good, f"shop:{showing}", ask.at, guild_id=ask.guild_id)
        else:
            news = tr("This screen was out of date, so nothing was changed or paid.")
    return Update(await _screen(ask, good, news))


async def _owned(sql: Sql, user_id: int) -> dict[str, int]:
    return await goods.owned(sql, user_id) | {goods.FIRST_ROOM: 1}


async def _on_show(ask: Ask, kind: goods.Kind) -> goods.Good:
    """A shelf opens at the cheapest thing that is still to be had."""
    owned, shelf = await goods.owned(ask.host.db, ask.player.id), goods.of_kind(kind)
    wanted = (good for good in shelf if kind == "treat" or (good.price and good.key not in owned))
    return next(wanted, shelf[0])


async def _screen(ask: Ask, good: goods.Good, news: str = "") -> Screen:
    db, user_id = ask.host.db, ask.player.id
    balance, pet = await hearts.balance(db, user_id), await ask.host.companion(user_id)
    owned = await _owned(db, user_id)
    outfit = await goods.outfit(db, user_id)
    outfit = Outfit(outfit.hat, outfit.room or goods.FIRST_ROOM)
    species, stage, form = (pet.species, pet.stage, pet.form) if pet else (*MODEL, "")
    hat = good.key if good.kind == "hat" else outfit.hat
    room = good.key if good.kind == "room" else outfit.room or goods.FIRST_ROOM
    treat = good.key if good.kind == "treat" else None
    action, label = _action(good, owned, outfit)
    choices = [
        Choice(
            item.key,
            item.name,
            PROJECT.emoji if item.pooled else _ICONS[item.kind],
            dotted(_status(item, owned, outfit), item.effect),
            chosen=item == good,
        )
        for item in goods.of_kind(good.kind)
    ]
    return Screen(
        "## 🛍️ " + tr("Pepita's shop"),
        [
            Button(f"shop:{kind}", name, style=Style.BLUE if kind == good.kind else Style.GREY)
            for kind, name in _SHELVES.items()
        ],
        Picture(
            tr("A little {animal} tries it out: {good}", animal=animals.NAMES[species], good=good.name),
            partial(window.draw, species, stage, form, hat, room, treat),
        ),
        lines(
            f"**{good.name}**",
            _status(good, owned, outfit),
            f"-# {good.effect or _LOOKS}",
            f"-# {_POOLED if good.pooled else _USES[good.kind]}",
            news,
        ),
        Select("shop:pick", tr("Choose something to try"), choices),
        [
            Button(
                "shop:take",
                label,
                style=Style.GREY if good.key in outfit else Style.GREEN,
                disabled=good.key == outfit.room,
            ),
            links.MY_PET,
        ],
        [
            memo(
                tr("You have ❤️ {hearts}", hearts=number(balance)),
                good.key,
                ask.id,
                action,
            ),
            PROJECT,
        ],
    )


def _status(good: goods.Good, owned: dict[str, int], outfit: Outfit) -> str:
    if good.kind == "treat":
        return dotted(f"❤️ {good.price}", tr("You have {count}", count=number(owned.get(good.key, 0))))
    if good.key in outfit:
        return "✅ " + (tr("Wearing it") if good.kind == "hat" else tr("Living here"))
    if good.key in owned:
        return tr("Yours")
    return tr("A server's project") if good.pooled else f"❤️ {good.price}"


def _action(good: goods.Good, owned: dict[str, int], outfit: Outfit) -> tuple[str, str]:
    """The main button's action and label. The memo keeps the action, so an old screen does what it says."""
    if good.pooled and good.key not in owned:
        return "project", tr("See the project")
    if good.kind == "treat" or good.key not in owned:
        return "buy", tr("Buy for ❤️ {price}", price=good.price)
    if good.kind == "room":
        return "use", tr("Living here") if good.key in outfit else tr("Move in")
    return ("worn", tr("Take it off")) if good.key in outfit else ("use", tr("Wear it"))
