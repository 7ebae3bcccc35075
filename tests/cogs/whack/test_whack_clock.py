"""The clock counts down second by second, and holds up no piggy."""

import re
from itertools import groupby, pairwise
from random import Random

import pytest

from cogs.whack.rules import Options
from tests.support.whack import sitting
from tests.support.whack.players import CASUAL, NOVICE, RULES

every_variant = pytest.mark.parametrize("options", RULES.variants.values(), ids=RULES.variants)


def untouched(state):
    """Each frame's time and view."""
    frames = [(0, RULES.visible(state))]
    while not RULES.outcome(state):
        now = RULES.wake_at(state)
        state = RULES.advance(state, now, None)
        frames.append((now, RULES.visible(state)))
    return frames


def counted(seconds):
    return [second for second, _ in groupby(seconds)]


@every_variant
@pytest.mark.parametrize("seats", [1, 2])
def test_every_second_is_shown_and_no_piggy_waits_for_the_clock(options, seats):
    frames = untouched(RULES.start(options, seats, Random(0)))
    length = frames[0][1].length
    assert counted(view.seconds for _, view in frames) == list(range(length // 1000, -1, -1))
    for (before, old), (at, new) in pairwise(frames):
        assert at - before >= (500 if new.holes == old.holes else 700)
        if new.seconds:  # A party's last piggy has its whole stay, so 0 can come later.
            assert at <= length - old.seconds * 1000 + 1700


@every_variant
@pytest.mark.parametrize("players", [(NOVICE,), (CASUAL,), (CASUAL, NOVICE)], ids=len)
def test_presses_make_it_skip_no_second(options, players):
    for deal in range(5):
        seconds = counted(view.seconds for view in sitting.views(options, *players, deal=deal))
        assert seconds == list(range(seconds[0], -1, -1))


@pytest.mark.parametrize("seats", [1, 2])
def test_a_round_of_revision_2_keeps_its_steps(seats):
    frames = untouched(RULES.start_under(2, Options(1), seats, Random(0)))
    assert [at for at, _ in frames[:16]] == list(range(0, 30_001, 2000))


@pytest.mark.parametrize("seats", [1, 8])
@pytest.mark.real_waits
async def test_at_the_quickest_level_every_second_reaches_the_message_with_no_429(arcade, seats):
    players = [arcade.discord.add_user(f"Player {number}") for number in range(seats)]
    seconds = []
    arcade.discord.watch(lambda frame: seconds.extend(map(int, re.findall(r"\*\*(\d+) s\*\*", frame.text))))
    await arcade.start("whack", *players, level=5)
    await arcade.discord.until(lambda: seconds and seconds[-1] <= 23, timeout=60)
    assert counted(seconds)[:8] == list(range(30, 22, -1))
    assert not arcade.discord.faults
