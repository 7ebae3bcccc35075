from functools import partial
from importlib.resources import files

import discord
from discord import app_commands

from bot.kit import (
    Answer,
    Ask,
    Cog,
    Host,
    Picture,
    Refused,
    Reply,
    RoundEnded,
    Screen,
    Section,
    goods,
    hearts,
    language,
    lines,
    links,
    named,
    relative,
    slash,
    speaking,
    thumbnails,
    tr,
    tr_n,
)
from cogs.hearts import finds, shop

PINK = 0xFFB3C1
LINES_SHOWN = 8
group = app_commands.Group(name="hearts", description="Your hearts: see them, give them, spend them")


@slash("show", "Your hearts, and where the latest came from", group=group, private=True)
async def show(ask: Ask) -> Answer:
    db, user_id = ask.host.db, ask.player.id
    today = await hearts.earned_today(db, user_id, ask.at, ask.guild_id)
    why = reasons_in_words(ask.host)
    changes = (
        f"-# `{line.amount:+3}` {why.get(line.reason, line.reason)} · {relative(line.at)}"
        for line in await hearts.latest(db, user_id, LINES_SHOWN)
    )
    summary = lines(
        "## " + tr_n("You have {n} heart", "You have {n} hearts", await hearts.balance(db, user_id)),
        tr("Earned today: {earned} of {cap}", earned=min(today, hearts.DAILY_CAP), cap=hearts.DAILY_CAP),
    )
    top = Section(summary, Picture(tr("A heart"), partial(thumbnails.icon, "arcade/heart")))
    how = tr(
        "Wins, the daily challenge and good care of your pet earn hearts, up to {cap} a day.",
        cap=hearts.DAILY_CAP,
    )
    screen = Screen(top, lines(*changes), f"-# {how}", [links.SHOP, shop.PROJECT], colour=PINK)
    return Reply(screen, private=True)


def reasons_in_words(host: Host) -> dict[str, str]:
    """A round's reason is the name of its board. 0.1.0 stored the English words in place of a code."""
    words = {code: text for cog in host.cogs for code, text in cog.reasons().items()}
    with speaking(language.ENGLISH):
        old = {text: words[code] for cog in host.cogs for code, text in cog.reasons().items()}
    return old | words | {name: board.title for name, board in host.leaderboards.items()}


def _reasons() -> dict[str, str]:
    gifts = {hearts.GIVEN: tr("A gift to a friend"), hearts.RECEIVED: tr("A gift from a friend")}
    return gifts | {hearts.PURCHASE + key: str(good.name) for key, good in goods.GOODS.items()}


@slash("give", "Give some of your hearts to a friend", group=group, user="Who gets them", amount="How many")
async def give(ask: Ask, user: discord.User, amount: int) -> Answer:
    if user.bot:
        raise Refused(tr("That's kind, but bots have no use for hearts. Give them to a person."))
    async with ask.host.db.transaction() as tx:
        await hearts.give(tx, ask.player.id, user.id, amount, f"gift:{ask.id}", ask.at)
    with speaking(await ask.shared_language()):
        news = tr_n(
            "**{giver}** gave **{taker}** ❤️ {n} heart.",
            "**{giver}** gave **{taker}** ❤️ {n} hearts.",
            amount,
            giver=named(ask.player.name),
            taker=named(user.display_name),
        )
        picture = Picture(tr("A wrapped gift"), partial(thumbnails.icon, "arcade/gift"))
        gift = Section(lines(f"### {tr('A gift!')}", news), picture)
        return Reply(Screen(gift, [links.SHOP], colour=PINK))


@slash("shop", "Treats, hats and rooms for your pet", group=group, private=True)
async def open_shop(ask: Ask) -> Answer:
    return await shop.press(ask)


COG = Cog(
    commands=[group],
    routes={"shop": shop.press},
    listeners={RoundEnded: finds.find_hat},
    remarks={finds.FOUND_HAT: finds.tell},
    reasons=_reasons,
    migrations=files(__package__),
    order=30,
)
