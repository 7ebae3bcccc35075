"""Moves from a form or a list, a team's outcome and fresh deals, through the real bot."""

import pytest
from msgspec.structs import replace

from bot.engine import timeline
from bot.engine.clock import MINUTE
from bot.engine.contract import Finish, Outcome, Rules
from bot.ui.text import plain
from tests.support.installed import COGS
from tests.support.snap import TURN_MS, Snap, SnapScene, cog_of, variant_of
from tests.support.table import open_form, send, type_in

pytestmark = pytest.mark.usefixtures("stopped_clock")


@pytest.fixture
def scene():
    return SnapScene()


@pytest.fixture
def cogs(scene):
    return [*COGS, cog_of(scene)]


@pytest.fixture
async def shared(arcade):
    return await arcade.start("snap", arcade.ana, arcade.ben, arcade.cam)


async def stored(arcade):
    rows = await arcade.db.rows("SELECT body FROM rounds UNION ALL SELECT moves FROM round_logs")
    return "".join(text for (text,) in rows)


@pytest.mark.parametrize(
    "text", ["yellow bird", "**@everyone** <@1>", "one\ntwo", "ねこ", "قطة", "a:1:b", ":leave", "nul\0", "\\"]
)
async def test_any_text_stays_text_and_replays(arcade, shared, text):
    await type_in(arcade, arcade.ana, shared, "Say", f" {text} ")
    await type_in(arcade, arcade.ben, shared, "Say", text)
    assert f"Ana: {plain(text)} (new)\nBen: {plain(text)} (again)" in shared.text
    round = await arcade.round(shared)
    assert [words.text for words in round.words] == [text, text]
    assert [*timeline.replay(Snap(), round)][-1][1] == round.state


@pytest.mark.parametrize(
    ("text", "why"),
    [("   ", "nothing in the form"), ("\u200b\u3164", "nothing in the form"), ("snap", "Not counted: snap")],
)
async def test_a_refused_text_says_why_and_can_be_typed_again(arcade, shared, text, why):
    for _ in range(2):
        assert why in (await type_in(arcade, arcade.ana, shared, "Say", text)).text
    await type_in(arcade, arcade.ana, shared, "Say", "fine")
    assert "Ana: fine" in shared.text


async def test_only_the_player_whose_turn_it_is_gets_the_form(arcade, shared):
    assert "Wait for your turn" in (await arcade.press(arcade.ben, shared, "Say")).text


async def test_a_form_that_is_sent_twice_or_late_never_counts_for_the_next_turn(arcade, shared):
    first, second, third = [await open_form(arcade, arcade.ana, shared, "Say") for _ in range(3)]
    await send(arcade, first, "one")
    assert "Wait for your turn" in (await send(arcade, second, "two")).text
    await arcade.skip(2 * TURN_MS + 2000)
    assert "Ana to play" in shared.text
    late = await send(arcade, third, "three")
    assert ("has moved on" in late.text, "Not counted: three" in late.text) == (True, True)
    assert [words.text for words in (await arcade.round(shared)).words] == ["one"]


async def test_a_form_that_was_open_through_a_restart_counts(arcade, shared):
    form = await open_form(arcade, arcade.ana, shared, "Say")
    await arcade.restart(down_ms=5 * MINUTE)
    await send(arcade, form, "patient")
    assert ("Ana: patient" in shared.text, "Paused" in shared.text) == (True, False)


async def test_a_form_after_the_end_says_so(arcade, shared):
    form = await open_form(arcade, arcade.ana, shared, "Say")
    for user in (arcade.ben, arcade.cam):
        await arcade.press(user, shared, "Exit")
    assert "This round is over" in (await send(arcade, form, "late")).text


async def test_words_are_in_their_authors_export_alone_and_go_with_their_erasure(arcade, shared):
    await type_in(arcade, arcade.ana, shared, "Say", "marmalade")
    await type_in(arcade, arcade.ben, shared, "Say", "kumquat")
    export = (await arcade.command(arcade.ben, "mydata export")).files["pepita-data.json"].decode()
    assert ("kumquat" in export, "marmalade" in export, "new" in export) == (True, False, False)
    await arcade.press(arcade.ben, await arcade.command(arcade.ben, "mydata delete"), "Erase everything")
    await arcade.skip(0)
    assert "Ana: marmalade (new)\nSomebody: … (new)" in shared.text
    assert "kumquat" not in await stored(arcade)
    round = await arcade.round(shared)
    assert [*timeline.replay(Snap(), round)][-1][1] == round.state


async def test_a_block_hides_the_words_of_a_finished_round(arcade, shared):
    await type_in(arcade, arcade.ana, shared, "Say", "marmalade")
    await type_in(arcade, arcade.ben, shared, "Say", "kumquat")
    for user in (arcade.ana, arcade.ben):
        await arcade.press(user, shared, "Exit")
    await arcade.result(shared)
    assert "kumquat" in (await arcade.press(arcade.cam, shared, "More")).text
    await arcade.host.blocks.block(arcade.server.id, arcade.ben.id)
    told = (await arcade.press(arcade.cam, shared, "More")).text
    assert ("marmalade" in told, "kumquat" in told) == (True, False)


async def test_a_choice_from_a_list_is_a_move(arcade, shared):
    await arcade.press(arcade.ana, shared, "Cheer", ["2"])
    assert (await arcade.round(shared)).log.split()[-2:] == ["0", "cheer:2"]


def together(*, ranked):
    def outcome(self, state):
        if Snap.outcome(self, state) or len(state.said) == 2:
            finish = Finish(7, True, "Said.", 1, heart=True)
            return Outcome("Well done, all!", (finish,) * len(state.hands), team=True, ranked=ranked)
        return None

    return variant_of(outcome=outcome, scored=True, ranks_by="score", team_board=True, rival=Rules.rival)


@pytest.mark.parametrize("scene", [together(ranked=True), together(ranked=False)])
async def test_a_team_has_one_result_and_whoever_took_part_is_paid(arcade, shared, scene):
    await type_in(arcade, arcade.ana, shared, "Say", "one")
    await type_in(arcade, arcade.ben, shared, "Say", "two")
    await arcade.result(shared)
    assert "Well done, all!" in shared.text
    assert ("win" in shared.text, shared.text.count("Score 7")) == (False, 1)
    assert [await arcade.hearts(user) for user in (arcade.ana, arcade.ben, arcade.cam)] == [1, 1, 0]
    boards = {name for (name,) in await arcade.db.rows("SELECT board FROM standings")} - {"hearts"}
    ranked = scene.rules.outcome((await arcade.round(shared)).state).ranked
    assert boards == ({"snap/classic+team"} if ranked else set())
    assert ("ranks on no leaderboard" in shared.text) != ranked


def by_theme(self, options, seats, rng):
    return replace(Snap.start(self, options, seats, rng), turns=rng.randrange(6))


@pytest.mark.parametrize("scene", [variant_of(start=by_theme, fresh_for=5, dealt=lambda _, s: [s.turns])])
async def test_a_server_is_dealt_nothing_twice_for_as_many_rounds_as_the_game_asks(arcade, scene):
    themes, shared = [], await arcade.start("snap")
    for number in range(12):
        round = await arcade.round(shared)
        themes.append(round.state.turns)
        assert next(timeline.replay(scene.rules, round))[1] == round.state
        await arcade.press(arcade.ana, shared, "Exit")
        if number == 5:
            await arcade.restart()
        shared = await (
            arcade.press(arcade.ana, shared, "Play again") if number % 2 else arcade.start("snap")
        )
    assert sorted(themes[:6]) == [*range(6)]
    assert themes[6:] == themes[:6]
