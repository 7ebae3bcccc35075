"""Ways to earn stamps and to read the book."""

from bot.kit import Milestone, announce
from bot.store import players
from cogs.stamps import store


async def reach(arcade, user, what, count):
    async with arcade.db.transaction() as tx:
        await players.lock(tx, user.id)
        await announce(
            tx, Milestone(user_id=user.id, guild_id=0, at=arcade.clock.now(), what=what, count=count)
        )


async def book_of(arcade, user):
    return await store.look(arcade.db, user.id, arcade.clock.now())


async def open_book(arcade, reader, owner=None):
    profile = await arcade.command(reader, "profile", **({"user": owner} if owner else {}))
    return await arcade.press(reader, profile, f"stamps:{(owner or reader).id}")


async def turn_to(arcade, reader, book, page):
    [select] = (node for row in book.components[0]["components"][-1:] for node in row["components"])
    return await arcade.press(reader, book, select["custom_id"], [select["options"][page]["value"]])


async def leaf_through(arcade, user):
    await reach(arcade, user, "streak", 7)
    await arcade.command(user, "arcade")
    book = await open_book(arcade, user)
    for page in range(6):
        await turn_to(arcade, user, book, page)
