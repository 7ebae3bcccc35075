"""An event that an earlier process answered can come again, and be answered differently this time."""

import pytest

from bot.engine.clock import HOUR
from bot.store.database import StoreError
from bot.testing import labels
from tests.cogs.challenge.playing import post


def fail(*_):
    raise StoreError("The disk is full.")


def record_events(arcade):
    """Returns the list that they go in, and a function that sends one again."""
    events, dispatch = [], arcade.discord._gateway.dispatch
    arcade.discord._gateway.dispatch = lambda *event: (events.append(event), dispatch(*event))
    return events, dispatch


@pytest.mark.parametrize("late_ms", [0, 2000], ids=["at once", "deferred"])
@pytest.mark.parametrize("first", ["lobby", "challenge", "press"])
async def test_the_second_answer_never_replaces_what_is_shown(arcade, monkeypatch, errors, first, late_ms):
    events, dispatch = record_events(arcade)
    if first == "challenge":
        message = await post(arcade)
    else:
        message = await arcade.command(arcade.ana, "maze")
    if first == "press":
        await arcade.press(arcade.ben, message, "Join")
    event = [event for event in events if event[1] == "INTERACTION_CREATE"][-1]
    await arcade.restart(down_ms=late_ms)
    await arcade.settle()
    shown = message.text
    monkeypatch.setattr(arcade.host.db, "rows", fail)
    dispatch(*event)
    await arcade.discord.until(lambda: "The disk is full." in errors, 20)
    await arcade.settle()
    monkeypatch.undo()
    assert (message.text, message.deleted) == (shown, False)
    assert all(error.endswith("The disk is full.") for error in errors)  # A job can meet it too.
    errors.clear()
    assert all(fault.startswith(("A second answer", "A late answer")) for fault in arcade.discord.faults)
    arcade.discord.faults.clear()


@pytest.mark.parametrize("late_ms", [0, 2000], ids=["at once", "deferred"])
@pytest.mark.parametrize("pressed", ["lobby", "challenge"])
async def test_a_press_that_got_a_note_never_edits_that_note(arcade, monkeypatch, errors, pressed, late_ms):
    message = await (post(arcade) if pressed == "challenge" else arcade.command(arcade.ana, "maze"))
    events, dispatch = record_events(arcade)
    with monkeypatch.context() as patch:
        patch.setattr(arcade.host, "route", fail)
        note = await arcade.press(arcade.ben, message, "Join" if pressed == "lobby" else labels(message)[0])
    [event] = events
    await arcade.restart(down_ms=late_ms)
    dispatch(*event)
    await arcade.discord.until(lambda: arcade.discord.faults, 20)
    await arcade.skip(HOUR)
    assert "couldn't save that" in note.text
    assert errors == ["The disk is full."]
    errors.clear()
    assert all(fault.startswith("A second answer") for fault in arcade.discord.faults)
    arcade.discord.faults.clear()
