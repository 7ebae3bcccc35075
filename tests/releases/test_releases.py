"""What any release stored still opens, and the commands and buttons that it showed still work."""

import json
import sqlite3
import subprocess
import sys
from contextlib import aclosing, closing
from pathlib import Path

import pytest

from bot.economy import days, deals
from bot.engine.clock import DAY, HOUR, MINUTE
from bot.ops.copy import copy
from bot.playground import Interaction
from bot.playground.protocol import COMPONENTS_V2, EPHEMERAL, Action
from bot.store import location, results
from bot.testing import labels
from bot.ui.rounds import replay
from cogs.pet.life import forms
from cogs.pet.store import pets
from tests.releases.record import FOLDER, RELEASES, contents, restore, use
from tests.support.managers import topic
from tests.support.pet.owners import pet_of
from tests.support.rounds import unbalanced
from tests.support.table import send

REMOVED = {("arcade-admin", "weekly")}
"""Subcommands that were removed on purpose. Each has an upgrade step in the changelog."""
from_the_first = pytest.mark.parametrize("release", RELEASES[:1], ids=lambda release: release.name)


UNRELEASED = pytest.param(None, id="unreleased", marks=pytest.mark.slow)


@pytest.fixture(scope="session")
def unreleased(tmp_path_factory):
    """What today's code would record, so that the recorder works on the day of a release."""
    folder = tmp_path_factory.mktemp("recording")
    command = [sys.executable, "-m", "tests.releases.record", folder / "unreleased"]
    subprocess.run(command, cwd=FOLDER.parents[1], check=True)
    return folder / "unreleased"


@pytest.fixture(params=[*(pytest.param(each, id=each.name) for each in RELEASES), UNRELEASED])
def release(request):
    return request.param or request.getfixturevalue("unreleased")


since_tables = pytest.mark.parametrize(
    "release", [*RELEASES[2:], UNRELEASED], indirect=True, ids=lambda r: r.name
)


def read(release, name):
    return list(map(json.loads, (release / f"{name}.jsonl").read_text(encoding="utf-8").splitlines()))


@pytest.fixture
async def upgraded(arcade, release, tmp_path, cluster_or_none):
    """Today's bot on the release's database, an hour after it stopped."""
    await arcade.stop()
    arcade.database = restore(release, tmp_path / "old.db")
    async with aclosing(await location.connect(arcade.database)) as old:
        arcade.clock.offset += await old.count("SELECT MAX(at) FROM heartbeats") + HOUR - arcade.clock.now()
        if cluster_or_none:
            arcade.database = cluster_or_none.new_database()
            async with aclosing(await location.connect(arcade.database)) as target:
                await copy(old, target, lambda news: None)
    for name in ("Dee", "Eli", "Flo", "Gus"):
        arcade.discord.add_user(name)
    await arcade.launch()
    return arcade


@pytest.fixture
def cluster_or_none(database, request):
    return None if isinstance(database, Path) else request.getfixturevalue("cluster")


async def test_no_row_is_lost_in_the_upgrade(release, tmp_path):
    before = await contents(restore(release, tmp_path / "old.db"))
    await (await location.connect(tmp_path / "old.db")).aclose()
    after = await contents(tmp_path / "old.db")
    if release in RELEASES[:2]:
        after["reminders"] = after["outbox"]  # The outbox has taken over the reminders, and needs no turn.
        before["facts"] = [fact for fact in before["facts"] if fact[0] != "reminders_from"]
        after["facts"].remove(("unscrubbed", "upgrade"))
        after["daily_deals"] = [deal[1:5] for deal in after["deals"] if deal[0] == "daily"]
    assert all(rows and len(after[table]) == len(rows) for table, rows in before.items())


@pytest.mark.sqlite
async def test_what_was_owed_at_the_upgrade_goes_out_once(arcade, stopped_clock, tmp_path):
    await arcade.stop()
    arcade.database = restore(RELEASES[1], tmp_path / "old.db")
    with closing(sqlite3.connect(arcade.database, isolation_level=None)) as old:
        [(stopped_at,)] = old.execute("SELECT MAX(at) FROM heartbeats")
        old.executescript(f"""
            UPDATE welcomes SET due_at = {stopped_at};
            UPDATE nights SET stage = 'podium due', due_at = {stopped_at} WHERE stage = 'podium posted';
            UPDATE nights SET stage = 'unposted', weekly = 1, due_at = {stopped_at} WHERE stage = 'open';
            UPDATE cards SET message_id = 0 WHERE number IN (SELECT id FROM nights WHERE weekly = 1);
        """)
    arcade.clock.offset += stopped_at + 1000 - arcade.clock.now()
    await arcade.launch()
    await arcade.restart()
    await arcade.skip(10 * MINUTE)
    posted = [message.text for message in arcade.channel.messages]
    assert [sum(words in text for text in posted) for words in ("I'm Pepita", "Five deals", "🥇")] == [
        1,
        1,
        1,
    ]
    assert len(posted) == 3


async def test_a_servers_posts_go_on_when_they_were_due(upgraded, release, tmp_path):
    with closing(sqlite3.connect(restore(release, tmp_path / "before.db"))) as old:
        column = "weekly_due_at FROM servers" if release in RELEASES[:2] else "due_at FROM post_settings"
        [(due,)] = old.execute(f"SELECT {column}")
    if release.name == "0.1.0":  # Its post was on Mondays only, which has moved from midnight to 09:00.
        due += 9 * 60 * MINUTE
    setup = await topic(upgraded, "posts")
    assert f"<t:{due // 1000}:R>" in setup.text
    await upgraded.press(upgraded.ana, setup, "admin:post-in", [upgraded.channel])
    assert f"<t:{due // 1000}:R>" in setup.text
    await upgraded.skip(due + 20 * MINUTE - upgraded.clock.now())
    heading = "Last week's winners" if release.name == "0.1.0" else "Good morning"
    assert sum(heading in message.text for message in upgraded.channel.messages) == 1


async def test_pets_hearts_scores_and_rounds_are_as_they_were(upgraded):
    arcade = upgraded
    assert "ポチ🐶" in (await arcade.command(arcade.ben, "pet show")).text
    assert "First" in (await arcade.command(arcade.ana, "pet memorial")).text
    assert "🥇 Cam · 60 points" in (await arcade.command(arcade.ana, "leaderboard", game="match")).text
    assert "Streak: 1 day" in (await arcade.command(arcade.ben, "profile")).text
    assert await arcade.hearts(arcade.cam) > 20
    assert not await unbalanced(arcade.db)
    rounds = [
        await arcade.host.runner.get(round_id)
        for (round_id,) in await arcade.db.rows("SELECT id FROM rounds")
    ]
    begun = [round for round in rounds if round.step]
    assert len({(round.game, round.decided) for round in begun}) >= 8
    for round in begun:  # Raises if the rules would now play its moves differently.
        replay.moments(arcade.host.scenes[round.game], round)


async def test_old_results_are_in_the_running_totals(upgraded):
    totals = await results.tallies(upgraded.db, upgraded.ana.id, None)
    query = "SELECT game, board, COUNT(*), SUM(won), MAX(score) FROM results WHERE user_id = ? GROUP BY 1, 2"
    assert set(totals) == set(map(tuple, await upgraded.db.rows(query, upgraded.ana.id))) != set()


@pytest.mark.parametrize("release", RELEASES[:2], ids=lambda release: release.name)
async def test_the_memorial_and_the_living_pet_fill_the_album(upgraded, release):
    album = await upgraded.command(upgraded.ana, "pet album")
    assert "🐣 2/12" in album.text
    assert release.name != "0.1.0" or "Hatched: rat and tiger" in json.dumps(album.components)


@from_the_first
async def test_adults_and_elders_from_before_forms_take_one_and_are_otherwise_the_same(upgraded):
    arcade = upgraded
    old = json.loads((await pets.get(arcade.db, arcade.ben.id)).body)
    for age in (8, 20, 27):
        old["pet"] |= {"age": age, "lived": age * DAY, "good_days": age - 1, "at": arcade.clock.now() - 1}
        await pets.put(arcade.db, arcade.ben.id, pets.Stored(1, json.dumps(old)), None)
        pet = await pet_of(arcade, arcade.ben)
        assert (pet.form in forms.FORMS, pet.bedtime, pet.ranked) == (True, 22, True)
        for field in ("name", "species", "age", "good_days", "hunger", "happiness", "health", "died_of"):
            assert getattr(pet, field) == old["pet"][field]


@from_the_first
async def test_the_dailys_deals_and_tries_carry_over_as_shared_deals(upgraded, release, tmp_path):
    arcade, old = upgraded, await contents(restore(release, tmp_path / "first.db"))
    [(day, game, variant, seed)] = old["daily_deals"]
    deal = await deals.get(arcade.db, "daily", day)
    assert deal == ("daily", day, game, variant, seed, days.over_everywhere(day), False)
    kept = {(each.user_id, each.round_id) for each in await deals.tries(arcade.db, deal)}
    assert kept == {(user_id, round_id) for user_id, _, round_id, *_ in old["daily_tries"]}
    assert (await arcade.round(await arcade.command(arcade.cam, "daily"))).seed == seed
    await arcade.press(arcade.ben, await arcade.command(arcade.ben, "mydata delete"), "Erase everything")
    assert "before you erased" in (await arcade.command(arcade.ben, "daily")).text


@pytest.mark.parametrize("release", RELEASES[1:2], ids=lambda release: release.name)
async def test_a_challenge_that_both_had_played_has_an_outcome_and_a_return_match(upgraded):
    number = await upgraded.db.value("SELECT number FROM challenge_parts WHERE part = 'friend'")
    row = [{"type": 2, "style": 1, "label": "Table", "custom_id": f"challenge:table:{number}"}]
    cause = Interaction(Action.COMMAND, upgraded.ana, upgraded.channel, "an old command")
    body = {"content": "An old card", "components": [{"type": 1, "components": row}]}
    old = upgraded.discord.create_message(upgraded.channel, body, {}, cause)
    table = await upgraded.press(upgraded.ben, old, "Table")
    assert "**Ana** beat **Ben**!" in table.text
    assert "Ben challenges you!" in (await upgraded.press(upgraded.ben, table, "Return match")).text


@pytest.mark.parametrize("release", RELEASES[1:2], ids=lambda release: release.name)
async def test_no_pings_on_a_challenge_carries_over_and_its_old_buttons_switch_it(upgraded):
    arcade, cam = upgraded, upgraded.cam

    async def is_pinged_by(sender):
        sent = [await arcade.command(sender, command, user=cam) for command in ("challenge", "four")]
        return [cam.id in message.pinged for message in sent]

    dee, eli = (user for user in arcade.discord.users.values() if user.name in ("Dee", "Eli"))
    assert await is_pinged_by(dee) == [False, False]
    for to, sender in (("on", dee), ("off", eli)):
        button = {"type": 2, "style": 2, "label": "Old", "custom_id": f"challenge:pings:{to}"}
        old = {"user": "Cam", "in_dm": False, "private": True, "controls": [button]}
        await arcade.press(*shown_again(arcade, old), "Old")
        assert await is_pinged_by(sender) == [to == "on"] * 2


async def test_old_tries_count_and_know_their_server(upgraded):
    tries = await upgraded.db.rows("SELECT DISTINCT guild_id, void FROM tries")
    assert [tuple(row) for row in tries] == [(upgraded.server.id, 0)]
    assert not await upgraded.db.rows("SELECT 1 FROM night_trophies WHERE guild_id = 0")


def shown_again(arcade, old):
    """A recorded message, and whose it was."""
    [user] = (user for user in arcade.discord.users.values() if user.name == old["user"])
    channel = arcade.discord.dm(user) if old["in_dm"] else arcade.channel
    buttons = [control for control in old["controls"] if control["type"] == 2]
    rows = [buttons[at : at + 5] for at in range(0, len(buttons), 5)]
    rows += [[control] for control in old["controls"] if control["type"] != 2]
    body = {
        "flags": COMPONENTS_V2 | EPHEMERAL * old["private"],
        "components": [{"type": 17, "components": [{"type": 1, "components": row} for row in rows]}],
    }
    cause = Interaction(Action.COMMAND, user, channel, "an old command")
    return user, arcade.discord.create_message(channel, body, {}, cause)


async def resume(arcade, user, round):
    button = {"type": 2, "style": 1, "label": "Resume", "custom_id": f"round:{round.game}:{round.id}:resume"}
    old = {"user": user.name, "in_dm": False, "private": False, "controls": [button]}
    return await arcade.press(*shown_again(arcade, old), "Resume")


@since_tables
async def test_a_form_that_was_open_takes_its_answer(upgraded, release):
    arcade, games = upgraded, set()
    for old in read(release, "forms"):
        user, message = shown_again(arcade, old)
        before = await arcade.round(message)
        message = await resume(arcade, user, before)
        form = Interaction(Action.PRESS, user, arcade.channel, "an old press", message, modal=old["form"])
        await send(arcade, form, "zorp")
        assert [words.text for words in (await arcade.round(message)).words] == [
            *(words.text for words in before.words),
            "zorp",
        ]
        assert before.words
        games.add(before.game)
    assert games >= {"word", "cake"}


@since_tables
async def test_a_hand_that_was_open_makes_its_move(upgraded, release):
    arcade, moves = upgraded, 0
    for old in read(release, "hands"):
        user, hand = shown_again(arcade, old)
        before = await arcade.round(hand)
        own = [each for each in old["controls"] if ":own:" in each["custom_id"] and not each.get("disabled")]
        if own and not moves:
            await resume(arcade, user, before)
            await use(arcade, user, hand, own[-1])
            moves += (await arcade.round(hand)).step - before.step
    assert moves == 1


async def test_every_old_button_is_understood(upgraded, release):
    arcade, pressed = upgraded, 0
    for old in sorted(read(release, "messages"), key=lambda old: "mydata:erase" in json.dumps(old)):
        for control in (control for control in old["controls"] if not control.get("disabled")):
            answer = await use(arcade, *shown_again(arcade, old), control)
            said = "".join(message.text for message in [answer.message, *answer.followups])
            assert answer.callback, control
            assert "any more" not in said, control
            arcade.clock.offset += 60
            pressed += 1
    assert pressed > 100


async def test_the_removed_weekly_commands_picker_still_starts_posts_on_mondays(arcade):
    picker = {"type": 8, "custom_id": "admin:weekly", "min_values": 0, "max_values": 1}
    body = {"flags": COMPONENTS_V2 | EPHEMERAL, "components": [{"type": 1, "components": [picker]}]}
    cause = Interaction(Action.COMMAND, arcade.ana, arcade.channel, "an old command")
    old = arcade.discord.create_message(arcade.channel, body, {}, cause)
    assert "✓ Mondays" in labels(await arcade.press(arcade.ana, old, "admin:weekly", [arcade.channel]))


async def test_every_old_command_takes_what_it_took(arcade, release):
    def check(old, new):
        assert new["type"] == old["type"]
        assert new.get("required", False) <= old.get("required", False)
        if "choices" in new:
            assert {choice["value"] for choice in old["choices"]} <= {
                choice["value"] for choice in new["choices"]
            }
        now = {option["name"]: option for option in new.get("options", ())}
        for option in old.get("options", ()):
            if (old.get("name"), option["name"]) in REMOVED:
                assert option["name"] not in now
                assert f"`/{old['name']} {option['name']}`" in (FOLDER.parents[1] / "CHANGELOG.md").read_text(
                    "utf-8"
                )
            else:
                check(option, now.pop(option["name"]))
        assert not any(option.get("required") for option in now.values())

    check({"type": 0, "options": read(release, "commands")}, {"type": 0, "options": arcade.discord.commands})
