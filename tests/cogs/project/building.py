"""A server's project, at any stage."""

from bot.economy.goods import PROJECTS
from bot.store import members
from cogs.project import store


async def visit(arcade, user, where=None):
    return await arcade.press(user, await arcade.command(user, "hearts show", where=where), "project")


async def begin(arcade, given, givers=()):
    """As if that many hearts had been given, room after room."""
    guild_id, now = arcade.server.id, arcade.clock.now()
    async with arcade.db.transaction() as tx:
        for room in PROJECTS:
            if (part := min(given, room.price)) > 0:
                await tx.execute(
                    "INSERT INTO projects (guild_id, room, price, given) VALUES (?, ?, ?, ?)",
                    *(guild_id, room.key, room.price, part),
                )
                for giver in givers:
                    await members.see(tx, guild_id, giver.id, giver.name, now)
                    await store.add(tx, guild_id, room.key, giver.id, 0, now)
            given -= room.price


async def given(arcade):
    return [project.given for project in await store.of_server(arcade.db, arcade.server.id)]


async def build_one_and_begin_the_next(arcade):
    site = await visit(arcade, arcade.ana)
    for control in ("give:25", "give:25", "next", "give:1"):
        await arcade.press(arcade.ana, site, f"project:{control}")
    await arcade.command(arcade.cam, "arcade")
    await visit(arcade, arcade.ben)
