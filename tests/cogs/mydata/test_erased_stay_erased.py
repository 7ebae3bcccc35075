"""No old button and no job stores an erased person again, unless they ask for that."""

import json
import re

import pytest

from bot.engine.clock import DAY, HOUR
from bot.host import pings
from bot.playground import Interaction
from bot.playground.protocol import COMPONENTS_V2, EPHEMERAL, Action
from bot.store import rounds
from bot.ui.links import NO_PINGS
from cogs.leaderboard.league import trophies
from tests.bot.ops.test_erasure_outlasts_restores import tables_naming
from tests.cogs.mydata.test_mydata import erase, exported
from tests.releases.record import RELEASES, kind_of, leave_things_going, play_everything, use
from tests.releases.test_releases import cluster_or_none, read, upgraded  # noqa: F401
from tests.support import dailies
from tests.support.pet.owners import dms, settle_in, with_a_button
from tests.support.rounds import win_a_maze

ASKS_TO_BE_STORED = re.compile(
    r"play:|challenge:(new|take)|night:card:play|pet:hatch|project:move"
    r"|pet:(remind:on|be-gentle:on|sleep-at:[02]$|zone)"
)
"""Those that begin a round, a challenge or a pet, take a room, or choose a setting that has to be kept."""


@pytest.mark.parametrize("release", RELEASES, ids=lambda release: release.name)
async def test_no_old_button_stores_them_unless_it_is_for_playing(upgraded, release):  # noqa: F811
    arcade, stored_by = upgraded, set()
    people = {user.name: user for user in arcade.discord.users.values()}
    pressed = {}
    for old in read(release, "messages"):
        for control in old["controls"]:
            if not control.get("disabled") and not ASKS_TO_BE_STORED.match(control["custom_id"]):
                pressed.setdefault(kind_of(control), (old, control))
    for name in {old["user"] for old, _ in pressed.values()}:
        await arcade.host.erase(people[name].id)
    for kind, (old, control) in pressed.items():
        user = people[old["user"]]
        channel = arcade.discord.dm(user) if old["in_dm"] else arcade.channel
        memos = [each for each in old["controls"] if each["custom_id"].startswith("memo")]
        rows = [{"type": 1, "components": [each]} for each in (control, *memos)]
        body = {
            "flags": COMPONENTS_V2 | EPHEMERAL * old["private"],
            "components": [{"type": 17, "components": rows}],
        }
        cause = Interaction(Action.COMMAND, user, channel, "an old command")
        await use(arcade, user, arcade.discord.create_message(channel, body, {}, cause), control)
        arcade.clock.offset += 2000  # Or the presses would be turned away as a flood.
        if tables := await tables_naming(arcade.database, user):
            stored_by.add((kind, *sorted(tables)))
            await arcade.host.erase(user.id)
    assert len(pressed) > 30
    assert not stored_by, "\n".join(map(str, sorted(stored_by)))


@pytest.mark.parametrize(
    "button",
    ["pet:remind:off", "pet:be-gentle:off", "pet:sleep-at:22", "pet:pings:off", "ping-switch:off"],
)
async def test_switching_something_off_stores_nobody(arcade, button):
    await settle_in(arcade.host, arcade.ana)
    old = with_a_button(arcade, arcade.ana, button, arcade.discord.dm(arcade.ana))
    await erase(arcade, arcade.ana)
    await arcade.press(arcade.ana, old, "Old")
    assert not await tables_naming(arcade.database, arcade.ana)


async def test_a_setting_without_a_pet_stores_no_name(arcade):
    await arcade.press(arcade.ana, with_a_button(arcade, arcade.ana, "pet:remind:on"), "Old")
    assert "**on**" in (await arcade.command(arcade.ana, "pet reminders")).text
    assert "Ana" not in await exported(arcade, arcade.ana)


async def test_no_pings_holds_for_somebody_who_is_not_stored(arcade):
    ana = arcade.ana
    for undo in (lambda answer: arcade.press(ana, answer, "Allow pings"), lambda answer: erase(arcade, ana)):
        answer = await arcade.press(ana, with_a_button(arcade, ana, NO_PINGS.id), "Old")
        await arcade.skip(10 * DAY)
        assert not await tables_naming(arcade.database, ana)
        assert json.loads(await exported(arcade, ana))["more"]["pings"] == {"no_pings": True}
        assert "turned those off" in (await arcade.command(arcade.ben, "challenge", user=ana)).text
        await undo(answer)
        assert not await pings.are_off(arcade.db, ana.id)


async def test_no_job_stores_them_again(arcade):
    async def deliver(method, path):
        """Or a refused reminder would be tried every minute for a week."""

    await play_everything(arcade)
    await leave_things_going(arcade)
    arcade.discord.intercept = deliver
    for user in (arcade.ana, arcade.ben, arcade.cam):
        await erase(arcade, user)
    for wait in (HOUR, 8 * DAY):
        await arcade.skip(wait)
        for user in (arcade.ana, arcade.ben, arcade.cam):
            assert not await tables_naming(arcade.database, user)


@pytest.mark.parametrize("request_ends", ["/users/@me/channels", "/messages", "/members/{id}"])
async def test_nor_does_one_that_is_waiting_for_discord_as_they_erase(arcade, request_ends):
    """A reminder, and the roll call."""
    erased = []

    async def erase_meanwhile(method, path):
        if path.endswith(request_ends.format(id=arcade.ana.id)) and not erased:
            erased.append(await arcade.host.erase(arcade.ana.id))

    await win_a_maze(arcade, arcade.ana)
    arcade.discord.intercept = erase_meanwhile
    await settle_in(arcade.host, arcade.ana, hunger=2)
    await arcade.skip(2 * DAY)
    assert erased
    assert "@me" not in request_ends or not dms(arcade)
    assert not await tables_naming(arcade.database, arcade.ana)


async def test_nor_does_a_league_week_that_closes_as_they_erase(arcade, monkeypatch):
    async def erase_meanwhile(host, guild_id, user_id):
        return await arcade.host.erase(user_id)

    await dailies.open_a_league_week(arcade)
    winners = [
        user
        for user in arcade.discord.users.values()
        if "league_results" in await tables_naming(arcade.database, user)
    ]
    monkeypatch.setattr(trophies.roll_call, "is_present", erase_meanwhile)
    await arcade.skip(9 * DAY)
    assert winners
    for user in winners:
        assert not await tables_naming(arcade.database, user)


async def test_nor_does_a_rematch_that_seats_them_as_they_erase(arcade, monkeypatch):
    race = await arcade.start("maze", arcade.ana, arcade.ben, field="*░^/░░░")
    for user in (arcade.ana, arcade.ben, arcade.ben):
        await arcade.press(user, race, "➡️")
    if not (await arcade.round(race)).decided:
        await arcade.press(arcade.ana, race, "➡️")
    await arcade.result(race)
    sat_in_by = rounds.sat_in_by

    async def rematch_meanwhile(sql, user_id):
        monkeypatch.undo()
        found = await sat_in_by(sql, user_id)
        assert "Ana" in (await arcade.press(arcade.ben, race, "Play again")).text
        return found

    monkeypatch.setattr(rounds, "sat_in_by", rematch_meanwhile)
    await arcade.host.erase(arcade.ana.id)
    assert not await tables_naming(arcade.database, arcade.ana)
