"""A round's older moves leave its row, and are still there for whatever needs them."""

import json
from contextlib import aclosing

import pytest

from bot.engine import round_store, timeline
from bot.engine.clock import DAY, MINUTE
from bot.engine.round_store import encode
from bot.ops.copy import copy
from bot.store import location, rounds
from bot.testing.rig import round_id
from bot.ui.rounds import replay

pytestmark = pytest.mark.usefixtures("stopped_clock")
FIELD = "*░░░^/OOOOO"


@pytest.fixture(autouse=True)
def few_moves_in_a_row(monkeypatch):
    monkeypatch.setattr(round_store, "MOVES_IN_ROW", 30)


async def pace(arcade, message, times, user=None):
    for control in ["➡️", "⬅️"] * times:
        await arcade.press(user or arcade.ana, message, control)


async def in_row(arcade, message):
    return json.loads((await rounds.get(arcade.db, round_id(message))).body).get("log", "")


async def pieces(arcade):
    return await arcade.db.count("SELECT COUNT(*) FROM round_logs")


def moves_of(round):
    return [line.split()[3] for line in round.log.splitlines()]


async def test_a_long_round_keeps_its_row_short_and_replays_whole(arcade, tmp_path):
    message = await arcade.start("maze", field=FIELD, display="emoji")
    for _ in range(5):
        await pace(arcade, message, 1)
        assert len(await in_row(arcade, message)) <= 30
    await arcade.restart()
    for _ in range(4):
        await arcade.press(arcade.ana, message, "➡️")
    round = await arcade.round(message)
    assert round.decided
    assert moves_of(round) == ["right", "left"] * 5 + ["right"] * 4
    assert len(replay.moments(arcade.host.scenes["maze"], round)) == 15

    [file] = (await arcade.command(arcade.ana, "mydata export")).files.values()
    assert [move.split()[1] for move in json.loads(file)["rounds"][0]["moves"]] == moves_of(round)
    async with aclosing(await location.connect(tmp_path / "copy.db")) as target:
        await copy(arcade.db, target, lambda news: None)
        assert await rounds.filed_moves(target, round.id, round.filed) == round.log[: round.filed] != ""

    await arcade.skip(7 * DAY + 2 * MINUTE)
    assert not await pieces(arcade)


async def test_a_press_does_not_read_the_older_moves(arcade, monkeypatch):
    message = await arcade.start("maze", field=FIELD, display="emoji")
    await pace(arcade, message, 2)
    with monkeypatch.context() as patched:
        patched.delattr(rounds, "filed_moves")
        await pace(arcade, message, 2)
    assert len(moves_of(await arcade.round(message))) == 8


async def test_a_row_with_its_whole_log_as_the_first_release_left_it_goes_on(arcade):
    message = await arcade.start("maze", field=FIELD, display="emoji")
    await pace(arcade, message, 4)
    old = json.loads(encode(await arcade.round(message)))
    del old["filed"]
    await arcade.db.execute("UPDATE rounds SET body = ?", json.dumps(old))
    await arcade.db.execute("DELETE FROM round_logs")
    await arcade.restart()
    await pace(arcade, message, 1)
    assert len(await in_row(arcade, message)) <= 30
    assert moves_of(await arcade.round(message)) == ["right", "left"] * 5


async def test_an_end_counts_a_player_whose_moves_have_all_been_filed(arcade):
    message = await arcade.start("maze", arcade.ana, arcade.ben, field=FIELD, display="emoji")
    await pace(arcade, message, 1, arcade.ben)
    await pace(arcade, message, 3)
    await arcade.skip(11 * MINUTE)
    round = await arcade.round(message)
    assert [award.idle for award in round.awards] == [False, False]
    assert next(line.split()[2] for line in round.log.splitlines() if timeline.LEAVE in line) == "1"


async def test_a_rival_plays_on_from_filed_moves_after_a_restart(arcade):
    message = await arcade.command(arcade.ana, "whack")
    await arcade.press(arcade.ana, message, f"round:whack:{round_id(message)}:rival", ["Tesla"])
    await arcade.press(arcade.ana, message, "Start")
    await arcade.skip(15_000)
    assert await pieces(arcade)
    await arcade.restart()
    await arcade.press(arcade.ana, message, "Resume")
    before = await arcade.round(message)
    await arcade.skip(8000)
    after = await arcade.round(message)
    assert len(after.log) > len(before.log)
    assert list(timeline.replay(arcade.host.scenes["whack"].rules, after))[-1][1] == after.state


async def test_erasure_takes_the_moves_of_a_solo_round_and_leaves_a_shared_one_whole(arcade):
    solo = await arcade.start("maze", field=FIELD, display="emoji")
    shared = await arcade.start("maze", arcade.ana, arcade.ben, field=FIELD, display="emoji")
    for message in (solo, shared):
        await pace(arcade, message, 2)
    kept = round_id(shared)
    await arcade.press(arcade.ana, await arcade.command(arcade.ana, "mydata delete"), "Erase everything")
    assert {number for (number,) in await arcade.db.rows("SELECT round_id FROM round_logs")} == {kept}
    assert moves_of(await arcade.host.runner.get(kept))[:4] == ["right", "left"] * 2
