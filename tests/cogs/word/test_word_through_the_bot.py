"""Pepita's Lost Word, as people play it."""

import json
from itertools import product

import pytest

from bot.economy import hearts
from bot.engine.clock import DAY, MINUTE
from bot.playground.protocol import text_of
from bot.store import players, servers
from bot.testing import labels
from bot.ui.text import plain
from cogs.word import things
from cogs.word.rules import CLUE_MS
from cogs.word.state import Stage
from tests.cogs.challenge import playing as challenges
from tests.cogs.night import nights
from tests.support import dailies
from tests.support.installed import COGS
from tests.support.table import open_form, send
from tests.support.word import (
    STRANGE,
    find_words,
    give_clues,
    go_on,
    guess,
    press,
    say,
    state_of,
    thing_of,
)

pytestmark = pytest.mark.usefixtures("stopped_clock")


@pytest.fixture
def four(arcade):
    return [arcade.ana, arcade.ben, arcade.cam, arcade.discord.add_user("Dee")]


@pytest.fixture
async def shared(arcade, four):
    return await arcade.start("word", *four)


def all_of(message):
    return json.dumps(message.components, ensure_ascii=False)


def shown_in(form):
    return text_of("", form.modal["components"])


async def boards(arcade):
    rows = await arcade.db.rows("SELECT board FROM standings")
    return {name for (name,) in rows if name.startswith("word")}


async def test_equal_clues_are_kept_from_the_guesser_until_the_reveal(arcade, four, shared):
    ana, ben, cam, dee = four
    name = (await thing_of(arcade, shared)).name
    form = await open_form(arcade, ben, shared, "Give a clue")
    assert f"# {name.upper()}" in shown_in(form)
    assert "yours to guess" in (await arcade.press(ana, shared, "Give a clue")).text
    await send(arcade, form, "Zorps")
    await say(arcade, cam, shared, "clue", "a zórp. ")
    assert "zorp" not in all_of(shared).lower()
    await say(arcade, dee, shared, "clue", "**blee**")
    assert "Somebody else guesses" in (await arcade.press(ben, shared, "Guess")).text
    form = await open_form(arcade, ana, shared, "Guess")
    for seen in (shared.text, shown_in(form)):
        assert f"Dee: **{plain('**blee**')}**" in seen
        assert not [secret for secret in ("Zorp", "zórp", "Ben", "Cam", name.upper()) if secret in seen]
    await send(arcade, form, f"The {name.title()}.")
    for part in (f"✅ {name.upper()}", "💥 Ben: ~~Zorps~~", "💥 Cam:", "Score 14"):
        assert part in shared.text


async def test_each_stage_enables_only_its_own_buttons_and_shows_the_target(arcade, four, shared):
    def moves():
        return [each.label for each in shared.buttons if ":move:" in each.custom_id and not each.disabled]

    assert (moves(), "🎯 Target 70" in shared.text) == (["Give a clue", "Pass"], True)
    await give_clues(arcade, shared, four)
    assert moves() == ["Guess", "Pass"]
    await guess(arcade, shared, four, "thingamajig")
    assert moves() == ["Next", "Close enough"]
    await arcade.press(arcade.ben, shared, "Close enough")
    assert moves() == ["Next"]


async def test_a_refused_clue_says_why_and_can_be_typed_again(arcade, shared):
    name = (await thing_of(arcade, shared)).name
    for text, why in ((name, "has the word in it"), ("zorp\nblee", "one word"), ("<@1>", "one word")):
        told = await say(arcade, arcade.ben, shared, "clue", text)
        assert (why in told.text, told.private_to) == (True, arcade.ben)
    await say(arcade, arcade.ben, shared, "clue", "ねこ")
    assert "had your say" in (await arcade.press(arcade.ben, shared, "Give a clue")).text


async def test_the_word_in_another_language_is_no_clue_but_is_a_right_guess(arcade, four, shared):
    spanish = things.thing((await state_of(arcade, shared)).word.thing, "es").name
    assert "Try another" in (await say(arcade, arcade.ben, shared, "clue", spanish.upper())).text
    await give_clues(arcade, shared, four)
    await guess(arcade, shared, four, f"{spanish}.")
    assert (await state_of(arcade, shared)).found == 1


async def test_the_guesser_is_told_how_many_clues_cancelled_out(arcade, four, shared):
    for giver, clue in zip(four[1:], ("zorp", "Zorp", "quux"), strict=True):
        assert "💥" not in shared.text
        await say(arcade, giver, shared, "clue", clue)
    assert "2 clues cancelled out" in shared.text
    assert "zorp" not in shared.text.lower()


async def test_a_late_clue_never_counts_for_the_next_word(arcade, four, shared):
    forms = [await open_form(arcade, arcade.cam, shared, "Give a clue") for _ in range(2)]
    await say(arcade, arcade.ben, shared, "clue", "zorp")
    await arcade.skip(CLUE_MS[0] + 2000)
    assert "clues is over" in (await send(arcade, forms[0], "blee")).text
    await guess(arcade, shared, four)
    await go_on(arcade, shared, four)
    assert "Cam 💤" in shared.text
    assert "has moved on" in (await send(arcade, forms[1], "blee")).text


async def test_the_reveal_stays_until_everybody_is_ready_or_has_had_time_to_read(arcade, four, shared):
    await give_clues(arcade, shared, four)
    await arcade.press(arcade.ana, shared, "Pass")
    for user in four[:3]:
        await arcade.press(user, shared, "Next")
    await arcade.skip(20_000)
    assert ("Ana passed." in shared.text, "Ready: 3/4" in shared.text) == (True, True)
    await arcade.skip(3000)
    assert "Word 2/7" in shared.text


@pytest.mark.parametrize("place", ["channel", "thread", "user install"])
async def test_a_team_has_one_result_one_board_and_a_heart_each(arcade, place):
    discord, two = arcade.discord, [arcade.ana, arcade.ben]
    where = {
        "channel": lambda: arcade.channel,
        "thread": lambda: discord.add_thread(arcade.channel),
        "user install": lambda: discord.add_channel(discord.add_server("Far", user_installed=True), "chat"),
    }[place]()
    shared = await arcade.start("word", *two, where=where)
    first = (await thing_of(arcade, shared)).name.upper()
    await find_words(arcade, shared, two, 7)
    for part in ("Every word found!", "Score 100", "A heart each", first):
        assert part in shared.text
    assert [await arcade.hearts(user) for user in two] == [1, 1]
    assert await boards(arcade) == {"word/classic+team"}
    assert f"Ben: {STRANGE[1]}" in (await arcade.press(arcade.cam, shared, "Details")).text


async def test_an_accepted_near_guess_counts_and_the_round_is_unranked(arcade):
    three = [arcade.ana, arcade.ben, arcade.cam]
    shared = await arcade.start("word", *three)
    await say(arcade, arcade.ben, shared, "clue", "zorp")
    await arcade.press(arcade.cam, shared, "Pass")
    await guess(arcade, shared, three, "thingamajig")
    for user in (arcade.ana, arcade.cam):
        assert "gave a clue" in (await arcade.press(user, shared, "Close enough")).text
    await arcade.press(arcade.ben, shared, "Close enough")
    assert ("Accepted!" in shared.text, "Score 14" in shared.text) == (True, True)
    await go_on(arcade, shared, three)
    await find_words(arcade, shared, three, 6)
    assert "ranks on no leaderboard" in shared.text
    assert (await boards(arcade), await arcade.hearts(arcade.ana)) == (set(), 1)


@pytest.mark.slow
async def test_two_accounts_cannot_farm_past_the_cap(arcade):
    two = [arcade.ana, arcade.ben]
    async with arcade.db.transaction() as tx:
        for user, number in product(two, range(hearts.DAILY_CAP - 1)):
            await players.lock(tx, user.id)
            await hearts.earn(tx, user.id, arcade.server.id, f"round:{number}", "", arcade.clock.now())
    for _ in range(2):
        shared = await find_words(arcade, await arcade.start("word", *two), two, 7)
    assert "hearts already" in shared.text
    paid = await arcade.db.count("SELECT SUM(amount) FROM ledger WHERE key LIKE 'round:%'")
    assert paid == 2 * hearts.DAILY_CAP


async def test_alone_the_clues_come_one_at_a_time_and_it_ranks(arcade):
    solo = await arcade.start("word")
    clues = [f"**{clue}**" for clue in (await thing_of(arcade, solo)).clues]
    assert labels(solo)[:3] == ["Guess", "Another clue", "Next"]
    assert "**Score 0** · 🎯 Target 150" in solo.text
    assert [clue in solo.text for clue in clues] == [True, False, False, False, False]
    await arcade.press(arcade.ana, solo, "Another clue")
    form = await open_form(arcade, arcade.ana, solo, "Guess")
    await send(arcade, form, "thingamajig")
    assert "has moved on" in (await send(arcade, form, "thingamajig")).text
    assert [clue in solo.text for clue in clues] == [True, True, True, False, False]
    await find_words(arcade, solo, [arcade.ana], 7)
    assert ("Score 330" in solo.text, "Server rank #1" in solo.text) == (True, True)
    assert (await boards(arcade), await arcade.hearts(arcade.ana)) == ({"word/classic"}, 1)


async def test_a_form_is_in_its_readers_language_and_the_words_are_in_the_rounds(arcade):
    arcade.ben.locale = "es-419"
    shared = await arcade.start("word", arcade.ana, arcade.ben)
    shown = shown_in(await open_form(arcade, arcade.ben, shared, "Give a clue"))
    assert f"# {(await thing_of(arcade, shared)).name.upper()}" in shown
    assert "Esta partida es en inglés." in shown


async def test_a_round_survives_a_restart_in_every_stage(arcade, four, shared):
    for stage, step in zip(Stage, (give_clues, guess, go_on), strict=False):
        before = shared.text
        await arcade.restart(down_ms=5 * MINUTE)
        await arcade.press(arcade.cam, shared, "Resume")
        assert ((await state_of(arcade, shared)).stage, shared.text) == (stage, before)
        await step(arcade, shared, four)
    assert "**Score 14** · 🎯 Target 70\nWord 2/7" in shared.text


@pytest.mark.slow
async def test_a_round_survives_a_kill_in_every_stage_with_its_form_open(process):
    async def kill():
        await process.kill()
        await process.launch()
        await process.discord.until(lambda: "Resume" in labels(shared), 30)

    await process.launch()
    shared = await process.start("word", process.ana, process.ben)
    clue = await open_form(process, process.ben, shared, "Give a clue")
    name = shown_in(clue).splitlines()[0].removeprefix("# ")
    await kill()
    await send(process, clue, "zorp")
    answer = await open_form(process, process.ana, shared, "Guess")
    await kill()
    await send(process, answer, name)
    await kill()
    assert (f"✅ {name}" in shared.text, "Ben: **zorp**" in shared.text) == (True, True)
    for user, button in ((process.ana, "Resume"), (process.ana, "Next"), (process.ben, "Next")):
        await process.press(user, shared, button)
    await process.discord.until(lambda: "**Score 14** · 🎯 Target 70\nWord 2/7" in shared.text)


@pytest.mark.parametrize("how", ["erasure", "block"])
async def test_a_clue_goes_with_its_author_and_the_others_play_on(arcade, four, shared, how):
    await say(arcade, arcade.ben, shared, "clue", "kumquatish")
    if how == "block":
        await arcade.command(arcade.ana, "arcade-admin block", user=arcade.ben)
    else:
        await arcade.press(arcade.ben, await arcade.command(arcade.ben, "mydata delete"), "Erase everything")
    await arcade.skip(0)
    await give_clues(arcade, shared, four)
    assert "Somebody: **…**" in shared.text
    await guess(arcade, shared, four)
    for user in (arcade.ana, *four[2:]):
        await arcade.press(user, shared, "Exit")
    await arcade.result(shared)
    for button in ("Details", "Replay"):
        told = (await arcade.press(arcade.ana, shared, button)).text
        assert (STRANGE[2] in told, "kumquatish" in told) == (True, False)


@pytest.mark.slow
@pytest.mark.parametrize("padding", [" ", "*"])
async def test_the_story_of_ten_players_fits_a_message(arcade, padding):
    ten = [arcade.discord.add_user(f"{'Guest' * 6}{number}") for number in range(10)]
    shared = await arcade.start("word", *ten)
    for _ in range(10):
        for seat in (await state_of(arcade, shared)).awaited:
            await say(arcade, ten[seat], shared, "clue", STRANGE[seat].center(24, padding))
        await guess(arcade, shared, ten)
        await go_on(arcade, shared, ten)
    await arcade.result(shared)
    details = (await arcade.press(ten[0], shared, "Details")).text
    assert (details.count("✅"), details.count(" guessed "), details.count("Server rank")) == (10, 10, 0)
    assert (await arcade.press(ten[0], shared, "Replay")).text.count(" guessed ") == 10


@pytest.mark.slow
async def test_a_server_meets_no_word_twice_in_twenty_rounds_of_the_largest_table(arcade):
    ten, met = [arcade.discord.add_user(f"Guest {number}") for number in range(10)], []
    for _ in range(21):
        met += [word.thing for word in (await state_of(arcade, await arcade.start("word", *ten))).words]
    assert len(set(met)) == len(met) == 210


async def test_a_challenge_is_the_same_things_in_each_language_with_a_pace_and_no_spoilers(arcade):
    card = await challenges.post(arcade, game="word/classic")
    anas = await challenges.begin(arcade, arcade.ana, card)
    dealt, last = [word.thing for word in (await state_of(arcade, anas)).words], ""
    for _ in range(7):
        last = (await thing_of(arcade, anas)).name.upper()
        await find_words(arcade, anas, [arcade.ana], 1)
    replay = await arcade.press(arcade.ana, anas, "Replay")
    assert not [message for message in (anas, card, replay) if f", {last}" in message.text]
    assert "No spoilers" in replay.text

    arcade.ben.locale = "es-419"
    await arcade.press(arcade.ben, card, next(b.custom_id for b in card.buttons if ":take:" in b.custom_id))
    bens = await arcade.press(arcade.ben, arcade.channel.messages[-1], "Empezar")
    assert [word.thing for word in (await state_of(arcade, bens)).words] == dealt
    assert f"**{(await thing_of(arcade, bens)).clues[0]}**" in bens.text
    await press(arcade, arcade.ben, bens, "pass")
    pace = bens.text.splitlines()[0]
    assert ("👻" in pace, "50" in pace.split(), "350" in pace) == (True, True, True)


async def test_a_night_can_deal_it_and_tells_no_word(arcade):
    await servers.set_games_off(arcade.db, arcade.server.id, set(arcade.host.scenes) - {"word"})
    card = await nights.open_night(arcade)
    anas = await find_words(arcade, await nights.begin(arcade, arcade.ana, card), [arcade.ana], 7)
    assert ("Score 350" in anas.text, "✅" in anas.text) == (True, False)
    assert "No spoilers" in (await arcade.press(arcade.ana, anas, "Replay")).text


async def test_the_daily_can_deal_it(arcade):
    await dailies.offer(arcade.db, arcade.clock.now() // DAY, "word", "classic")
    daily = await find_words(arcade, await arcade.start("daily"), [arcade.ana], 7)
    assert ("Score 350" in daily.text, "✅" in daily.text) == (True, False)
    assert "✅" not in (await arcade.press(arcade.ana, daily, "Share")).text


async def test_its_arrival_leaves_the_daily_of_a_day_that_has_begun(arcade):
    for _ in range(2):  # On one day, the two rotations could agree by chance.
        arcade.cogs = [cog for cog in COGS if cog.name != "word"]
        await arcade.restart(down_ms=DAY)
        before = await arcade.round(await arcade.start("daily", arcade.ana))
        arcade.cogs = COGS
        await arcade.restart()
        after = await arcade.round(await arcade.start("daily", arcade.ben))
        assert (after.game, after.options, after.seed) == (before.game, before.options, before.seed)
