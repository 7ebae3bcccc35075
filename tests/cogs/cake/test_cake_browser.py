import pytest
from msgspec.structs import replace

from bot.engine.round import Sitting, Wins
from bot.language import speaking
from bot.ui.rounds import result
from tests.support.browser import PHONE, expect
from tests.support.cake import VOTE, party

pytestmark = [pytest.mark.slow, pytest.mark.usefixtures("stopped_clock")]


@pytest.mark.parametrize("seats", [7, 9, 10])
async def test_a_round_fits_a_phone_and_a_peek_is_one_size_for_all(arcade, tabs, seats):
    game = await party(arcade, [arcade.discord.add_user(f"Guest{n}") for n in range(seats)])
    await game.alibis()
    heights = set()
    for player in (game.innocents[0], game.thief):
        tab = await tabs.open(player, PHONE)
        await tab.press("Peek", tab.message(game.message))
        await expect(tab.last_message).to_contain_text("For your eyes only")
        heights.add((await tab.last_message.bounding_box())["height"])
    assert len(heights) == 1
    for player in game.innocents:
        await game.vote(player, game.thief)
    assert not await tab.misfits(game.message)
    await tab.choose(VOTE, game.innocents[0].name, message=tab.message(game.message))
    assert not await tab.misfits(game.message)
    await game.guess(right=False)
    assert not await tab.misfits(await arcade.result(game.message))


async def test_a_full_tables_result_fits_a_phone_with_the_sittings_tally(arcade, tabs):
    ten = [arcade.discord.add_user(f"Maximiliana{n}") for n in range(10)]
    game = await party(arcade, ten)
    await game.alibis()
    await game.catch()
    await game.guess(right=False)
    round = await arcade.round(await arcade.result(game.message))
    tally = tuple(Wins(player.id, player.name, 3 - seat // 4) for seat, player in enumerate(round.players))
    with speaking("es"):
        later = replace(round, sitting=Sitting(rounds=3, tally=tally))
        screen = result.screen(arcade.host.scenes["cake"], later, arcade.host.extras, None)
    posted = arcade.discord.messages[await arcade.host.post(arcade.channel.id, screen, "result")]
    assert not await (await tabs.open(ten[0], PHONE)).misfits(posted)
