from functools import partial

import discord
from discord import app_commands

from bot.kit import (
    Answer,
    Ask,
    Cog,
    Picture,
    Refused,
    Reply,
    RoundEnded,
    Screen,
    Section,
    counted,
    hearts,
    lines,
    links,
    named,
    relative,
    slash,
    thumbnails,
)
from bot.store import ledger
from cogs.hearts import finds, shop

PINK = 0xFFB3C1
LINES_SHOWN = 8
_HOW_TO_EARN = (
    f"-# Wins, the daily challenge and good care of your pet earn hearts, up to {hearts.DAILY_CAP} a day."
)
group = app_commands.Group(name="hearts", description="Your hearts: see them, give them, spend them")


@slash("show", "Your hearts, and where the latest came from", group=group, private=True)
async def show(ask: Ask) -> Answer:
    db, user_id, boards = ask.host.db, ask.player.id, ask.host.leaderboards
    today = await hearts.earned_today(db, user_id, ask.at)
    changes = (
        f"`{line.amount:+3}` {boards[line.reason].title if line.reason in boards else line.reason}"
        f" · {relative(line.at)}"
        for line in await ledger.latest(db, user_id, LINES_SHOWN)
    )
    summary = lines(
        f"## You have {counted(await ledger.balance(db, user_id), 'heart')}",
        f"Earned today: {today} of {hearts.DAILY_CAP}",
    )
    top = Section(summary, Picture("A heart", partial(thumbnails.icon, "arcade/heart")))
    return Reply(Screen(top, lines(*changes), _HOW_TO_EARN, [links.SHOP], colour=PINK), private=True)


@slash("give", "Give some of your hearts to a friend", group=group, user="Who gets them", amount="How many")
async def give(ask: Ask, user: discord.User, amount: int) -> Answer:
    if user.bot:
        raise Refused("That's kind, but bots have no use for hearts. Give them to a person.")
    async with ask.host.db.transaction() as tx:
        await hearts.give(tx, ask.player.id, user.id, amount, f"gift:{ask.id}", ask.at)
    news = f"**{named(ask.player.name)}** gave **{named(user.display_name)}** ❤️ {counted(amount, 'heart')}."
    gift = Section(
        lines("### A gift!", news), Picture("A wrapped gift", partial(thumbnails.icon, "arcade/gift"))
    )
    return Reply(Screen(gift, [links.SHOP], colour=PINK))


@slash("shop", "Treats, hats and rooms for your pet", group=group, private=True)
async def open_shop(ask: Ask) -> Answer:
    return await shop.press(ask)


COG = Cog(
    commands=[group],
    routes={"shop": shop.press},
    listeners={RoundEnded: finds.find_hat},
    remarks={finds.FOUND_HAT: finds.tell},
    order=30,
)
