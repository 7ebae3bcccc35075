"""Short ways to post a challenge and to play one."""

from bot.engine.clock import MINUTE
from tests.support.maze.walks import win


async def post(arcade, user=None, friend=None, game="maze/classic", where=None):
    options = {"user": friend} if friend else {}
    card = await arcade.command(user or arcade.ana, "challenge", where=where, game=game, **options)
    await arcade.settle()
    return card


async def begin(arcade, user, card):
    lobby = await arcade.press(user, card, card.buttons[0].custom_id)
    return await arcade.press(user, lobby, lobby.buttons[0].custom_id)


async def finish(arcade, user, card, dawdle=0):
    """Wins a maze. Each minute of dawdling puts them further down the table."""
    message = await begin(arcade, user, card)
    await arcade.skip(dawdle * MINUTE)
    return await win(arcade, user, message)


async def give_up(arcade, user, message):
    return await arcade.press(user, await arcade.press(user, message, "Exit"), "Give up")


async def erase(arcade, user):
    await arcade.press(user, await arcade.command(user, "mydata delete"), "Erase everything")


async def play_one_through(arcade):
    """With both pings, a pace, a tally, a return match, and somebody who wants no pings."""
    card = await post(arcade, friend=arcade.ben)
    await finish(arcade, arcade.ana, card)
    await finish(arcade, arcade.ben, card, dawdle=6)
    await arcade.skip(3 * MINUTE)
    await arcade.press(arcade.ana, card, "Return match")
    await arcade.press(arcade.cam, card, "No pings")
