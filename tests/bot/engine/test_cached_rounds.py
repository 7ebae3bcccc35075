"""A press starts from the round as it was last saved, but only its row decides what counts."""

import pytest

from bot.engine import round_store
from bot.store import rounds
from bot.testing.rig import round_id

FIELD = "*░░^/░░░░"


@pytest.fixture
async def message(arcade):
    return await arcade.start("maze", field=FIELD, display="emoji")


async def moves_in(arcade, message):
    return [line.split()[3] for line in (await arcade.round(message)).log.splitlines()]


async def elsewhere(arcade, message, *controls):
    """Presses, and then leaves this process as ignorant of them as if another had served them."""
    cached = arcade.host.runner._store._cached
    before = dict(cached)
    for control in controls:
        await arcade.press(arcade.ana, message, control)
    cached.update(before)


async def test_a_move_does_not_read_its_round(arcade, message, monkeypatch):
    with monkeypatch.context() as patched:
        patched.delattr(rounds, "get")
        for control in ("⬇️", "➡️"):
            await arcade.press(arcade.ana, message, control)
    assert await moves_in(arcade, message) == ["down", "right"]


@pytest.mark.parametrize(("control", "move"), [("➡️", "right"), ("⬆️", "up")])
async def test_a_move_follows_those_of_another_process(arcade, message, control, move):
    """From the cached round, up would end it in the pond."""
    await elsewhere(arcade, message, "⬇️")
    await arcade.press(arcade.ana, message, control)
    assert await moves_in(arcade, message) == ["down", move]
    assert not (await arcade.round(message)).decided
    assert not await arcade.db.count("SELECT COUNT(*) FROM results")


async def test_a_refusal_is_decided_from_the_row(arcade):
    message = await arcade.start("four", arcade.ana, arcade.ben)
    players, cached = [arcade.ana, arcade.ben], arcade.host.runner._store._cached
    turn, before = (await arcade.round(message)).state.turn, dict(cached)
    await arcade.press(players[turn], message, "1")
    cached.update(before)
    await arcade.press(players[1 - turn], message, "2")
    assert await moves_in(arcade, message) == ["1", "2"]


@pytest.mark.parametrize("remove", [lambda db, id: rounds.delete(db, [id]), rounds.abandon])
async def test_a_deleted_or_abandoned_round_does_not_come_back(arcade, message, remove):
    await remove(arcade.db, round_id(message))
    await arcade.press(arcade.ana, message, "➡️")
    assert "That round is over" in message.text
    assert not await rounds.count_open(arcade.db, arcade.host.shards)


async def test_only_the_latest_rounds_in_play_are_kept(arcade, message, monkeypatch):
    monkeypatch.setattr(round_store, "CACHED", 2)
    later = [await arcade.start("maze", user, field=FIELD) for user in (arcade.ben, arcade.cam)]
    cached = arcade.host.runner._store._cached
    assert list(cached) == list(map(round_id, later))
    await arcade.host.erase(arcade.ben.id)
    await arcade.press(arcade.cam, later[1], "⬆️")
    assert not cached
