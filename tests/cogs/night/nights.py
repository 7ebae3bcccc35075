"""Steps that the tests of a night share."""

from bot.engine.clock import MINUTE
from bot.store import servers
from tests.support.maze.walks import win

PAST_CLOSING = 46 * MINUTE


async def open_night(arcade, user=None, where=None, length="45 minutes"):
    card = await arcade.command(user or arcade.ana, "night", where=where, length=length)
    await arcade.settle()
    return card


async def begin(arcade, user, message, label="Play"):
    return await arcade.press(user, await arcade.press(user, message, label), "Start")


async def play(arcade, user, card, *scores):
    """Of the toy game, each result leading to the next deal. Returns the last result."""
    message = card
    for score in scores:
        message = await begin(arcade, user, message, "Play" if message is card else "Next deal")
        await arcade.result(await arcade.press(user, message, str(score)))
    return message


def public(channel):
    return [message for message in channel.messages if not message.private_to]


def cards_in(channel):
    return [each for each in public(channel) if any(":card:" in button.custom_id for button in each.buttons)]


def podiums(channel):
    return [message for message in public(channel) if message.text.startswith("### 🏆")]


async def trophies(arcade):
    return sorted(user_id for (user_id,) in await arcade.db.rows("SELECT user_id FROM night_trophies"))


async def play_one_through(arcade):
    """A night of mazes to its podium. It is made weekly, and another is left open."""
    ana, others = arcade.ana, set(arcade.host.scenes) - {"maze"}
    await servers.set_games_off(arcade.db, arcade.server.id, others)
    card = await open_night(arcade)
    await servers.set_games_off(arcade.db, arcade.server.id, [])
    for user in (ana, arcade.ben):
        await win(arcade, user, await begin(arcade, user, card))
    await arcade.press(ana, await arcade.press(ana, card, "Repeat weekly"), "Repeat weekly")
    await arcade.skip(PAST_CLOSING)
    assert podiums(arcade.channel)
    await open_night(arcade)
