"""Each press gets exactly one answer, whoever presses and however often."""

import asyncio

import pytest
from msgspec.structs import replace

from bot.economy import hearts
from bot.engine import phases
from bot.engine.round import Phase, Player, Press
from bot.testing import labels, round_id
from tests.support.maze.walks import way_home, win

FIELD = "*░░░░/░░░░░/░░░░^"


async def to_last_step(arcade, message, *racers):
    """Walks each racer up to the hat, and returns the arrows that would win."""
    last = []
    for seat, racer in enumerate(racers):
        *walk, final = way_home((await arcade.round(message)).state, seat)
        for arrow in walk:
            await arcade.press(racer, message, arrow)
        last.append(final)
    return last


async def test_a_double_press_on_the_winning_step_pays_once(arcade):
    message = await arcade.start("maze")
    [arrow] = await to_last_step(arcade, message, arcade.ana)
    await arcade.at_once(message, *[(arcade.ana, arrow)] * 2)
    await arcade.result(message)
    assert "You found your hat!" in message.text
    assert await arcade.hearts(arcade.ana) == 1
    assert await arcade.db.count("SELECT COUNT(*) FROM results") == 1


async def test_an_event_delivered_twice_is_one_step_and_one_answer(arcade):
    message = await arcade.start("maze", field=FIELD)
    press = await arcade.discord.press(arcade.ana, message, "➡️", twice=True)
    await arcade.settle()
    assert press.answers == 1
    assert "Steps 1" in message.text


async def test_the_database_too_knows_a_press_that_it_has_had(arcade):
    message = await arcade.start("maze", field=FIELD)
    press = Press(7, Player(arcade.ana.id, "Ana"), arcade.clock.now(), 1, 1, message.id, "")
    for repeat in (press, press, replace(press, id=8)):
        change = await arcade.host.runner.press(
            round_id(message), repeat, lambda *a: phases.play(*a, "right")
        )
    assert change.after.state.walkers[0].steps == 2


async def test_two_racers_reaching_the_hat_at_once_share_one_heart(arcade):
    racers = arcade.ana, arcade.ben
    message = await arcade.start("maze", *racers)
    arrows = await to_last_step(arcade, message, *racers)
    presses = await asyncio.gather(*map(arcade.discord.press, racers, [message] * 2, arrows))
    await arcade.result(message)
    assert [press.answers for press in presses] == [1, 1]
    assert sorted([await arcade.hearts(racer) for racer in racers]) == [0, 1]
    assert message.text.count("👑") == 1


async def test_presses_at_once_all_count_and_frames_never_go_backwards(arcade):
    message = await arcade.start("maze", field="*" + "░" * 10 + "/^" + "░" * 10, display="emoji")
    shown = []
    arcade.discord.watch(lambda frame: shown.append(frame.text.count("🟨")))
    arcade.discord.lag_ms = 100

    async def press_from(device):
        await asyncio.sleep(device * 0.008)
        return await arcade.discord.press(arcade.ana, message, "➡️", device=device)

    presses = await asyncio.gather(*map(press_from, range(10)))
    await arcade.discord.until(lambda: 10 in shown)
    assert {press.answers for press in presses} == {1}
    assert shown == sorted(shown)
    assert len(shown) < 10


async def test_a_stranger_gets_a_private_note_and_a_round_of_their_own(arcade):
    message = await arcade.start("maze")
    revision = message.revision
    for control in ("➡️", "Exit", "Emoji view"):
        note = await arcade.press(arcade.cam, message, control)
        assert note.private_to is arcade.cam
    assert message.revision == revision
    own = await arcade.press(arcade.cam, note, "Start my own")
    assert own.private_to is None
    assert "**Cam** (host)" in own.text


async def test_the_lobby_has_a_host_and_a_number_of_seats(arcade):
    message = await arcade.command(arcade.ana, "maze")
    for guest in (arcade.ben, arcade.cam, arcade.discord.add_user("Dee")):
        await arcade.press(guest, message, "Join")
    assert "in already" in (await arcade.press(arcade.ben, message, "Join")).text
    assert "full" in (await arcade.press(arcade.discord.add_user("Eli"), message, "Join")).text
    assert "Only the host" in (await arcade.press(arcade.ben, message, "Start")).text
    await arcade.press(arcade.ana, message, "Exit")
    assert "**Ben** (host) · Cam · Dee" in message.text
    await arcade.press(arcade.ben, message, "Choose how to play", values=["night"])
    await arcade.press(arcade.ben, message, "Start")
    assert (await arcade.round(message)).state.mode == "night"


async def test_play_again_pressed_twice_makes_one_round(arcade):
    message = await win(arcade, arcade.ana, await arcade.start("maze", field=FIELD))
    await arcade.at_once(message, *[(arcade.ana, "Play again")] * 2)
    assert await arcade.db.count("SELECT COUNT(*) FROM rounds") == 2
    assert "Steps 0" in message.text


async def test_a_rematch_keeps_the_racers_and_waits_for_start(arcade):
    message = await win(arcade, arcade.ana, await arcade.start("maze", arcade.ana, arcade.ben))
    await arcade.press(arcade.ben, message, "Play again")
    assert "**Ben** (host) · Ana" in message.text


async def test_a_race_keeps_its_buttons_for_a_moment_after_it_is_decided(arcade):
    message = await arcade.start("maze", arcade.ana, arcade.ben, field="*^/░░")
    await arcade.press(arcade.ana, message, "➡️")
    assert not (await arcade.discord.press(arcade.ben, message, "➡️")).stale
    await arcade.discord.until(lambda: "Play again" in labels(message))
    assert "Ana wins!" in message.text


async def test_an_idle_round_closes_and_an_ancient_button_still_answers(arcade):
    message = await arcade.start("maze", field=FIELD)
    await arcade.skip(9 * 60_000)
    await arcade.press(arcade.ana, message, "➡️")
    await arcade.skip(9 * 60_000)
    assert (await arcade.round(message)).phase is Phase.PLAYING
    await arcade.skip(61_000)
    assert "nobody pressed a button for 10 minutes" in message.text
    await arcade.db.execute("DELETE FROM rounds")
    await arcade.press(arcade.ana, message, "Play again")
    assert "That round is over" in message.text
    assert "Start" in labels(await arcade.press(arcade.ana, message, "Play"))


async def test_the_display_is_remembered_for_each_player(arcade):
    message = await arcade.start("maze")
    await arcade.press(arcade.ana, message, "Emoji view")
    assert "🐥" in message.text
    assert not message.files
    assert not (await arcade.start("maze")).files
    assert (await arcade.start("maze", arcade.ben)).files


@pytest.mark.parametrize("place", ["thread", "dm", "user-installed"])
async def test_a_round_works_anywhere_and_ranks_only_in_its_own_server(arcade, place):
    discord = arcade.discord
    where = {
        "thread": lambda: discord.add_thread(arcade.channel),
        "dm": lambda: discord.dm(arcade.ana),
        "user-installed": lambda: discord.add_channel(discord.add_server("Far", user_installed=True), "chat"),
    }[place]()
    message = await win(arcade, arcade.ana, await arcade.start("maze", where=where))
    assert await arcade.hearts(arcade.ana) == 1
    assert ("Server rank #1" in message.text) == (place != "dm")
    assert ("Ana" in (await arcade.command(arcade.ben, "leaderboard")).text) == (place == "thread")


async def test_hearts_stop_at_the_daily_cap_and_say_so(arcade):
    async with arcade.db.transaction() as tx:
        for number in range(hearts.DAILY_CAP + 5):
            await hearts.earn(tx, arcade.ana.id, 0, f"test:{number}", "test", arcade.clock.now())
    message = await win(arcade, arcade.ana, await arcade.start("maze"))
    assert "today's 30 hearts" in message.text
    assert await arcade.hearts(arcade.ana) == 30
    arcade.clock.offset += 24 * 3_600_000
    await win(arcade, arcade.ana, await arcade.start("maze"))
    assert await arcade.hearts(arcade.ana) == 31


async def test_a_name_is_shown_as_typed(arcade):
    message = await arcade.command(arcade.discord.add_user("@everyone **x** <@1>"), "maze")
    assert r"\@everyone \*\*x\*\* \<\@1\>" in message.text


async def test_a_double_click_on_play_opens_one_round(arcade):
    menu = await arcade.command(arcade.ana, "arcade")
    await arcade.at_once(menu, *[(arcade.ana, f"play:maze:{arcade.ana.id}")] * 2)
    assert await arcade.db.count("SELECT COUNT(*) FROM rounds") == 1
    assert "Start" in labels(menu)


async def test_play_again_much_later_seats_nobody_else(arcade):
    race = await arcade.start("maze", arcade.ana, arcade.ben, field="*^/░░")
    await arcade.result(await arcade.press(arcade.ana, race, "➡️"))
    await arcade.skip(11 * 60_000)
    assert "Ben" not in (await arcade.press(arcade.ana, race, "Play again")).text
