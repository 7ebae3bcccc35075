"""One group goes from game to game in one message."""

import re

import pytest

from bot.engine.clock import HOUR, MINUTE
from bot.engine.round import Phase
from bot.store import servers
from tests.support.installed import COGS
from tests.support.snap import SnapScene, cog_of
from tests.support.table import enabled

pytestmark = pytest.mark.usefixtures("stopped_clock")


@pytest.fixture
def cogs():
    return [*COGS, cog_of(SnapScene())]


async def snap(arcade, message):
    """Plays it out, and returns the winner, who is whoever sits first."""
    round = await arcade.round(message)
    people = [arcade.discord.users[player.id] for player in round.people]
    hands = [await arcade.press(user, message, "Hand") for user in people]
    for user, hand in [*zip(people, hands, strict=True), (people[0], hands[0])]:
        await arcade.press(user, hand, enabled(hand)[0])
        await arcade.skip(0)
    await arcade.result(message)
    return people[0]


@pytest.fixture
async def result(arcade):
    message = await arcade.start("snap", arcade.ana, arcade.ben, arcade.cam)
    await snap(arcade, message)
    return message


def offers(message):
    return {each["value"]: each.get("description") for each in message.control("Another game")["options"]}


async def names(arcade, message):
    return [player.name for player in (await arcade.round(message)).players]


async def test_it_lists_what_fits_first_and_says_why_the_rest_do_not(arcade, result):
    assert ([*offers(result)][-1], offers(result)["four"]) == ("four", "It seats 2, and you are 3.")
    refusal = await arcade.press(arcade.ana, result, "Another game", ["four"])
    assert (refusal.private_to, "It seats 2" in refusal.text) == (arcade.ana, True)
    await arcade.press(arcade.cam, result, "Exit")
    await arcade.press(arcade.ben, result, "Another game", ["four"])
    assert ("Four in a Row" in result.text, await names(arcade, result)) == (True, ["Ben", "Ana"])


async def test_a_game_that_is_switched_off_is_not_offered_nor_opened(arcade, result):
    await servers.set_games_off(arcade.db, arcade.server.id, ["maze"])
    assert "switched" in (await arcade.press(arcade.ana, result, "Another game", ["maze"])).text
    await arcade.press(arcade.ana, result, "Play again")
    await snap(arcade, await arcade.press(arcade.ana, result, "Start"))
    assert "maze" not in offers(result)


async def test_a_solo_result_and_an_onlooker_get_no_other_game(arcade, result):
    stranger = arcade.discord.add_user("Dee")
    assert "somebody else's" in (await arcade.press(stranger, result, "Another game", ["maze"])).text
    solo = await arcade.start("snap")
    await arcade.press(arcade.ana, solo, "Exit")
    with pytest.raises(LookupError):
        offers(solo)


async def test_a_slow_play_again_joins_the_other_game_and_leaving_it_brings_the_result_back(arcade, result):
    old = result.snapshot()
    await arcade.press(arcade.ana, result, "Another game", ["maze"])
    await arcade.press(arcade.ben, result, "Exit")
    await arcade.press(arcade.ben, old, "Play again")
    assert ((await arcade.round(result)).game, await names(arcade, result)) == ("maze", ["Ana", "Cam", "Ben"])
    for user in (arcade.ana, arcade.ben, arcade.cam):
        await arcade.press(user, result, "Exit")
    assert "Ana wins!" in result.text


async def test_everybody_keeps_their_seat_and_brings_their_pet(arcade, result):
    await arcade.press(arcade.ben, await arcade.command(arcade.ben, "pet adopt"), "Hatch")
    await arcade.press(arcade.cam, result, "Another game", ["maze"])
    round = await arcade.round(await arcade.press(arcade.cam, result, "Start"))
    assert [(p.name, bool(p.figure)) for p in round.players] == [
        ("Ana", False),
        ("Ben", True),
        ("Cam", False),
    ]


async def test_a_minute_after_the_last_join_anybody_seated_can_start(arcade):
    lobby = await arcade.command(arcade.ana, "maze")
    await arcade.press(arcade.ben, lobby, "Join")
    await arcade.skip(50_000)
    await arcade.press(arcade.cam, lobby, "Join")
    await arcade.skip(50_000)
    assert "Only the host" in (await arcade.press(arcade.ben, lobby, "Start")).text
    await arcade.skip(11_000)
    assert "not in this round" in (await arcade.press(arcade.discord.add_user("Dee"), lobby, "Start")).text
    assert (await arcade.round(await arcade.press(arcade.ben, lobby, "Start"))).phase is Phase.PLAYING


async def again(arcade, message, opener, *, without=None):
    await arcade.press(opener, message, "Play again")
    if without:
        await arcade.press(without, message, "Exit")
    return await snap(arcade, await arcade.press(opener, message, "Start"))


async def test_the_tally_keeps_whoever_sits_out_and_forgets_whoever_is_erased(arcade, result):
    assert "🏆" not in result.text
    second = await again(arcade, result, arcade.ben, without=arcade.ana)
    assert f"Wins in 2 rounds: **Ana\u00a01** · **{second.name}\u00a01**" in result.text
    await arcade.restart()
    await arcade.host.erase(arcade.ana.id)
    assert not [body for (body,) in await arcade.db.rows("SELECT body FROM rounds") if "Ana" in body]
    assert await again(arcade, result, arcade.ben) is second
    assert f"Wins in 3 rounds: **{second.name}\u00a02**\n" in result.text + "\n"


async def test_a_short_tally_has_whole_names(arcade):
    opener = arcade.discord.add_user("Benedicta")
    message = await arcade.start("snap", opener, arcade.ben)
    await snap(arcade, message)
    await arcade.press(opener, message, "Play again")
    assert "Wins in 1 round: **Benedicta\u00a01**" in message.text


async def test_a_lobby_that_nobody_starts_ends_with_the_tally(arcade, result):
    await again(arcade, result, arcade.ana)
    await arcade.press(arcade.ana, result, "Another game", ["maze"])
    await arcade.skip(11 * MINUTE)
    assert ("Closed" in result.text, "Wins in 2 rounds: **Ana" in result.text) == (True, True)


async def test_after_a_long_break_the_tally_starts_anew(arcade, result):
    await arcade.skip(4 * HOUR)
    lobby = await arcade.press(arcade.ana, result, "Play again")
    assert (await arcade.round(lobby)).sitting.rounds == 0


async def race(arcade, message):
    """Starts it, and has everybody step off the edge. Returns the animal of each."""
    await arcade.press(arcade.cam, message, "Start")
    people = [arcade.discord.users[player.id] for player in (await arcade.round(message)).people]
    animals = {name: icon for icon, name in re.findall(r"([🐥🐸🦊🐼]) \W*(Ana|Ben|Cam|Dee)", message.text)}
    for user in people:
        await arcade.press(user, message, "⬆️")
    await arcade.result(message)
    return animals


async def test_with_no_pet_they_keep_their_animal_when_seats_change_hands(arcade):
    message = await arcade.command(arcade.cam, "maze", field="*░^/░░░")
    for user in (arcade.ana, arcade.ben):
        await arcade.press(user, message, "Join")
    assert await race(arcade, message) == {"Cam": "🐥", "Ana": "🐸", "Ben": "🦊"}
    await arcade.press(arcade.ana, message, "Exit")
    await arcade.press(arcade.cam, message, "Play again")
    assert await race(arcade, message) == {"Cam": "🐥", "Ben": "🦊"}
    await arcade.press(arcade.cam, message, "Play again")
    await arcade.press(arcade.discord.add_user("Dee"), message, "Join")
    assert await race(arcade, message) == {"Cam": "🐥", "Ben": "🦊", "Dee": "🐸"}
