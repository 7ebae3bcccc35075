"""The short soak, and the proof that its checks can fail. `python -m tests.soak` is the long one."""

import asyncio
import sys

import pytest

from bot.engine.clock import HOUR
from tests.soak.soak import AUDITS, SPARE_INTERACTIONS, SPARE_LIVES, START_SECONDS, Plan, Soak

pytestmark = [pytest.mark.slow, pytest.mark.skipif(sys.platform != "linux", reason="The soak needs prlimit.")]


def verdict(soak):
    return "\n".join(f"{check}: {breach}" for check in soak.breaches for breach in soak.breaches[check])


async def test_nothing_is_lost_under_faults(tmp_path, database):
    soak = Soak(Plan(kills=4, trouble_every=0.4, long_life=2), tmp_path, database)
    await soak.run()
    assert not soak.breaches, verdict(soak)


# Each bug, with the check that must catch it and what that check must say.
CAUGHT = {
    "answer_before_commit": ("moves", "showed a state that is not stored"),
    "skip_syncs": ("moves", "is not stored"),
    "pay_twice": ("rewards", "which is no occasion for it"),
    "miscount_hearts": ("balances", "and a ledger of"),
    "lose_project_gifts": ("projects", "were paid for it"),
    "count_digs_twice": ("gardens", "was charged"),
    "keep_old_champions": ("champion", "the bot does not know"),
    "rank_rivals": ("rivals", "A rival is in standings"),
    "overcharge_outings": ("outings", "for outings that cost"),
    "count_rounds_twice": ("stamps", "rounds in their book"),
    "leave_the_blocked_seated": ("blocks", "still in round"),
    "ping_twice": ("pings", "was pinged twice"),
    "tally_the_losers_too": ("tallies", "a recount gives"),
    "remind_twice": ("reminders", "came again"),
    "lose_reminders": ("reminders", "never arrived"),
    "hang_with_a_lock": ("stuck", "still has the lock"),
    "stay_in_voice": ("sound", "still in a voice channel"),
    "log_a_traceback": ("log", "KeyError: 'planted'"),
    "ignore_presses": ("answers", "got no answer"),
    "ignore_bans": ("bans", "was sent during a ban"),
}


def with_bugs(folder, database, planted):
    """With no trouble but the kills, so that whatever is caught is what was planted."""
    return Soak(Plan(kills=0, trouble_every=0, long_life=0.1, patience=1, planted=planted), folder, database)


def uncaught(soak):
    said = {check: "".join(breaches) for check, breaches in soak.breaches.items()}
    return [bug for bug in soak.plan.planted if CAUGHT[bug][1] not in said.get(CAUGHT[bug][0], "")]


async def live_until_caught(soak):
    # The lives of a stuck bot take minutes each, and would add up to hours.
    async with soak.open(), asyncio.timeout(10 * 60):
        while uncaught(soak) and soak.counts["kills"] < SPARE_LIVES:
            await soak.live_and_die()


@pytest.mark.parametrize(
    "planted",
    [
        ("answer_before_commit",),
        ("ping_twice", "tally_the_losers_too"),
        ("keep_old_champions", "count_digs_twice"),
        ("leave_the_blocked_seated",),
        ("miscount_hearts", "lose_reminders", "overcharge_outings", "lose_project_gifts"),
        ("pay_twice", "remind_twice", "rank_rivals", "count_rounds_twice"),
    ],
    ids=" and ".join,
)
async def test_a_planted_bug_is_caught_by_its_own_check_and_no_other(tmp_path, database, planted):
    soak = with_bugs(tmp_path, database, planted)
    await live_until_caught(soak)
    assert not uncaught(soak)
    assert soak.breaches.keys() == {CAUGHT[bug][0] for bug in planted}, verdict(soak)


async def test_late_commits_leave_no_timer_stuck(tmp_path, database):
    soak = with_bugs(tmp_path, database, ("answer_before_commit",))
    async with soak.open():
        await soak._begin()
        await soak._online()
        await soak.discord.until(lambda: len(soak.discord.deeds) >= SPARE_INTERACTIONS, START_SECONDS)
        soak.playing.clear()
        assert await asyncio.wait_for(soak.life.ask("skip", HOUR), START_SECONDS)


@pytest.mark.sqlite
async def test_a_bot_that_does_not_sync_is_caught_by_a_power_cut(tmp_path, database):
    soak = with_bugs(tmp_path, database, ("skip_syncs",))
    await live_until_caught(soak)
    assert not uncaught(soak)


async def test_a_bot_that_hangs_or_stays_in_voice_or_ignores_presses_or_bans_is_caught(tmp_path, database):
    planted = ("hang_with_a_lock", "stay_in_voice", "log_a_traceback", "ignore_presses", "ignore_bans")
    soak = with_bugs(tmp_path, database, planted)
    async with soak.open():
        soak.discord.voice.join(soak.discord.bot, soak.server.channels[-1])
        await soak.last_life()
    assert not uncaught(soak), verdict(soak)
    assert "<locals>.hang" in verdict(soak)


@pytest.mark.sqlite
async def test_a_damaged_database_is_caught(tmp_path, database):
    soak = with_bugs(tmp_path, database, ())
    async with soak.open():
        await soak.audit(AUDITS)
        assert not soak.breaches
        # The row's key changes and its index does not, which SQLite's quick check lets through.
        database.write_bytes(database.read_bytes().replace(b"testdA head start", b"tastdA head start", 1))
        await soak.audit({"integrity": AUDITS["integrity"]})
    assert "missing from index" in verdict(soak)
