"""For the recording: games by post, and a sitting."""

from bot.engine.clock import HOUR
from tests.support.four.duels import beat
from tests.support.post import Game, invite


async def play_in_company(arcade):
    ana, ben = arcade.ana, arcade.ben
    game = await Game.begun(arcade)
    await arcade.skip(46 * HOUR)  # For the reminder.
    await game.win()
    await arcade.press(ben, await arcade.press(ana, arcade.channel.messages[-1], "Play again"), "Exit")
    result = await arcade.result(await beat(arcade, ana, ben))
    await arcade.press(ben, await arcade.press(ben, result, "Another game", ["maze"]), "Start")
    for user in (ana, ben):
        await arcade.press(user, result, "Exit")
    await arcade.result(result)


async def leave_a_game_by_post_going(arcade):
    """One in mid-game, and an invitation to another."""
    game = await Game.begun(arcade)
    await game.move(4)
    await arcade.press(arcade.ana, game.board, "Exit")
    await invite(arcade, friend=arcade.cam)
    await arcade.press(arcade.ana, await arcade.command(arcade.ana, "arcade"), "by-post:list")
