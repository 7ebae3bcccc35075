"""A challenge from its posting to its winner."""

import asyncio

import pytest

from bot.economy import hearts
from bot.engine.clock import DAY, HOUR, MINUTE
from bot.store import servers
from bot.testing import labels, round_id
from cogs.challenge import posting
from tests.cogs.challenge.playing import begin, erase, finish, give_up, post
from tests.soak.checks import challenges as audit
from tests.support.maze.walks import way_home, win
from tests.support.rounds import to_tomorrow

pytestmark = pytest.mark.usefixtures("stopped_clock")


async def test_two_who_never_meet_finish_one_across_a_restart_and_the_card_says_who_won(arcade):
    card = await post(arcade, friend=arcade.ben)
    hers = await finish(arcade, arcade.ana, card, dawdle=2)
    assert (hers.private_to, "You set the pace" in hers.text) == (arcade.ana, True)
    dealt = (await arcade.round(hers)).state.dealt
    await arcade.restart(down_ms=HOUR)
    await arcade.skip(5 * HOUR)
    his = await finish(arcade, arcade.ben, card)
    assert (await arcade.round(his)).state.dealt == dealt
    assert "You take the lead" in his.text
    await arcade.skip(MINUTE)
    assert "🥇 Ben · **1099**" in card.text
    assert "🥈 Ana · **1000** · 2 min" in card.text
    assert card.text.startswith("⚔️ **Ben** beat **Ana**!")
    assert [message for message in arcade.channel.messages if not message.private_to] == [card]

    await arcade.skip(2 * DAY)
    assert "**Ben** won the challenge!" in card.text
    assert labels(card) == ["Table", "Challenge", "Return match"]
    assert "**1–0** vs Ana" in (await arcade.command(arcade.ben, "profile")).text
    assert "**0–1** vs Ben" in (await arcade.command(arcade.ana, "profile")).text
    assert "A challenge" in (await arcade.command(arcade.ben, "hearts show")).text
    await arcade.skip(8 * DAY)
    assert "long over" in (await arcade.press(arcade.ben, card, "Table")).text
    assert not await arcade.db.rows("SELECT number FROM challenges UNION SELECT number FROM challenge_parts")


async def test_replays_open_to_everybody_once_it_is_over(arcade):
    card = await post(arcade)
    hers = await finish(arcade, arcade.ana, card)
    await give_up(arcade, arcade.ben, await begin(arcade, arcade.ben, card))
    for user in (arcade.ben, arcade.cam):
        assert "Replays open when" in (await arcade.press(user, card, "Table")).text
    await arcade.skip(49 * 60 * MINUTE)
    table = await arcade.press(arcade.cam, card, "Table")
    watch = ("Watch a replay", [str(round_id(hers))])
    film = await arcade.press(arcade.cam, table, *watch)
    assert (film.private_to, bool(film.files), "Ana" in film.text) == (arcade.cam, True, True)
    await erase(arcade, arcade.ana)
    assert "has been erased" in (await arcade.press(arcade.cam, table, *watch)).text


async def test_one_try_holds_across_double_taps_and_an_erasure(arcade):
    card = await post(arcade)
    presses = await arcade.at_once(card, *[(arcade.ben, "Take it on")] * 2)
    first, second = (press.followups[0] for press in presses)
    await give_up(arcade, arcade.ben, await arcade.press(arcade.ben, first, "Start"))
    assert "had your try" in (await arcade.press(arcade.ben, second, "Start")).text
    await erase(arcade, arcade.ben)
    assert "had your try" in (await arcade.press(arcade.ben, card, "Take it on")).text


async def test_the_verdict_waits_for_a_try_that_is_under_way(arcade):
    card, empty = await post(arcade), await post(arcade)
    await arcade.skip(2 * DAY - MINUTE)
    late = await begin(arcade, arcade.ben, card)
    await arcade.skip(2 * MINUTE)
    assert "still being played" in card.text
    assert "nobody scored" in empty.text
    await win(arcade, arcade.ben, late)
    await arcade.skip(MINUTE)
    assert "**Ben** won" in card.text


async def test_equal_runs_share_the_win_and_count_for_neither(arcade):
    card = await post(arcade)
    for user in (arcade.ana, arcade.ben):
        await finish(arcade, user, card)
    await arcade.skip(2 * DAY)
    assert "**Ana** and **Ben** share the win" in card.text
    assert "⚔️" not in (await arcade.command(arcade.ana, "profile")).text


async def test_a_run_that_equals_the_leaders_does_not_take_the_lead(arcade):
    card = await post(arcade)
    await finish(arcade, arcade.ana, card)
    his = await finish(arcade, arcade.ben, card)
    assert ("Level with the leader" in his.text, "take the lead" in his.text) == (True, False)


async def test_in_a_user_install_any_press_brings_the_card_up_to_date(arcade):
    away = arcade.discord.add_channel(arcade.discord.add_server("Away", user_installed=True), "chat")
    card = await post(arcade, where=away)
    await arcade.skip(5 * HOUR)
    await finish(arcade, arcade.ben, card)
    await arcade.skip(MINUTE)
    assert "🥇 Ben" in card.text
    await arcade.skip(2 * DAY)
    assert "is up" in (await arcade.press(arcade.cam, card, "Take it on")).text
    assert "**Ben** won" in card.text


async def test_it_keeps_to_game_channels_and_their_threads_and_says_why_not_in_a_dm(arcade):
    lounge = arcade.discord.add_channel(arcade.server, "lounge")
    thread = arcade.discord.add_thread(arcade.channel, "races")
    await servers.set_game_channels(arcade.db, arcade.server.id, [arcade.channel.id])
    assert "keeps its games in" in (await post(arcade, where=lounge)).text
    assert "Only you can see this DM" in (await post(arcade, where=arcade.discord.dm(arcade.ana))).text
    card = await post(arcade, where=thread)
    await finish(arcade, arcade.ben, card)
    await arcade.skip(2 * DAY)
    assert "**Ben** won" in card.text


async def test_the_game_is_one_that_is_on_and_bad_input_says_why(arcade):
    assert "Find Your Hat · Errand" in (await post(arcade, game="find your")).text
    others = set(arcade.host.scenes) - {"whack"}
    await servers.set_games_off(arcade.db, arcade.server.id, others)
    assert "Whack-a-Piggy · Market" in (await arcade.command(arcade.ana, "challenge")).text
    for typed in ("maze", "chess", "**"):
        refusal = await post(arcade, game=typed)
        assert (refusal.private_to, "No game called" in refusal.text) == (arcade.ana, True)
    assert "You get to play anyway" in (await post(arcade, friend=arcade.ana)).text
    await servers.set_games_off(arcade.db, arcade.server.id, arcade.host.scenes)
    assert "No game here" in (await arcade.command(arcade.ana, "challenge")).text


async def test_a_result_offers_a_fresh_deal_of_its_own_variant(arcade):
    result = await win(arcade, arcade.ana, await arcade.start("maze", mode="night"))
    card = await arcade.press(arcade.ben, result, "Challenge")
    assert card.private_to is None
    assert "Ben challenges everybody!\n🎩 Find Your Hat · Night" in card.text
    attempt = await arcade.round(await begin(arcade, arcade.ana, card))
    assert attempt.seed != (await arcade.round(result)).seed
    own_field = await win(arcade, arcade.ana, await arcade.start("maze", field="*░^/OOO"))
    assert "Challenge" not in labels(own_field)


async def test_open_challenges_have_limits_that_are_stated(arcade, monkeypatch):
    monkeypatch.setattr(posting, "MOST_IN_A_CHANNEL", 6)
    for _ in range(5):
        await post(arcade)
    assert "You have 5 challenges open" in (await post(arcade)).text
    await post(arcade, arcade.ben)
    assert "This channel has 6 challenges open" in (await post(arcade, arcade.ben)).text
    await arcade.skip(2 * DAY + MINUTE)
    assert "Take it on" in labels(await post(arcade))


async def test_two_accounts_earn_no_more_than_the_cap(arcade, monkeypatch):
    monkeypatch.setattr(hearts, "DAILY_CAP", 1)
    await to_tomorrow(arcade)
    pair = [arcade.ana, arcade.ben]
    for challenger in pair:
        card = await post(arcade, challenger)
        for user in pair:
            await finish(arcade, user, card, dawdle=int(user is challenger))
    await arcade.skip(2 * DAY)
    assert [await arcade.hearts(user) for user in pair] == [1, 1]
    assert "**1–1** vs Ben" in (await arcade.command(arcade.ana, "profile")).text


async def test_the_menu_leads_with_one_that_waits_for_you(arcade):
    lounge = arcade.discord.add_channel(arcade.server, "lounge")
    await post(arcade, friend=arcade.ben, where=lounge)
    assert "⚔️" not in (await arcade.command(arcade.cam, "arcade")).text
    await post(arcade, arcade.cam)
    for sender in ("Ana", "Cam"):
        menu = await arcade.command(arcade.ben, "arcade")
        assert f"From {sender}" in menu.text
        await give_up(arcade, arcade.ben, await begin(arcade, arcade.ben, menu))
        assert "Come in" in menu.text
    assert "⚔️" not in (await arcade.command(arcade.ben, "arcade")).text
    await arcade.skip(2 * DAY)
    assert "Ben has played" in (await arcade.command(arcade.ana, "arcade")).text
    assert "⚔️" not in (await arcade.command(arcade.ana, "arcade")).text


async def test_the_menu_is_never_taken_for_a_card_whose_place_a_kill_has_lost(arcade):
    card = await post(arcade)
    await arcade.db.execute("UPDATE cards SET message_id = 0, token = ''")
    menu = await arcade.command(arcade.ben, "arcade")
    assert "Start" in labels(await arcade.press(arcade.ben, menu, "Take it on"))
    assert "Come in" in menu.text
    await finish(arcade, arcade.cam, card)
    await arcade.skip(MINUTE)
    assert "Cam" in card.text


async def test_tries_that_end_together_are_counted_once_and_the_soaks_audit_can_tell(arcade):
    card, people = await post(arcade), [arcade.ana, arcade.ben, arcade.cam]
    tries = [await begin(arcade, user, card) for user in people]
    for arrow in (way := way_home((await arcade.round(tries[0])).state))[:-1]:
        await arcade.press(arcade.ana, tries[0], arrow)
    for user, message in zip(people[1:], tries[1:], strict=True):
        await arcade.press(user, message, "Exit")
    await asyncio.gather(*map(arcade.press, people, tries, [way[-1], "Give up", "Give up"]))
    assert (await arcade.command(arcade.ana, "profile")).text.count("**1–0**") == 2
    assert await audit.breaches(arcade.db, {}) == []
    await arcade.db.execute("UPDATE challenge_tallies SET wins = wins * 2")
    await arcade.db.execute("UPDATE tries SET score = score + 1 WHERE user_id = ?", arcade.ana.id)
    assert len(await audit.breaches(arcade.db, {})) == 2
