"""The champion's role. Each test begins on a Monday, with a bot that has Manage Roles."""

import asyncio
import json
from copy import copy

import pytest

from bot.kit import DAY, HOUR, MINUTE, Shards
from bot.playground import Fault
from bot.playground.model import ADMINISTRATOR, MANAGE_ROLES, Role
from bot.testing import labels
from cogs.leaderboard.champion import job, store
from cogs.leaderboard.champion.topic import GOLD
from tests.releases.record import contents
from tests.support.browser import PHONE, expect
from tests.support.dailies import daily, switch_mornings_on, to_monday_noon
from tests.support.installed import COGS
from tests.support.managers import topic

NAME = "👑 League champion"
CREATE, GIVE = "POST /guilds/{id}/roles", "PUT /guilds/{id}/members/{id}/roles/{id}"


@pytest.fixture
def cogs():
    return [cog for cog in COGS if not cog.scene]


@pytest.fixture(autouse=True)
async def monday(arcade, stopped_clock):
    arcade.server.bot_role.permissions = MANAGE_ROLES
    await to_monday_noon(arcade)


async def look(arcade):
    """Opens setup, which has the role checked, and then the role's screen."""
    summary = await arcade.command(arcade.ana, "arcade-admin setup")
    await arcade.skip(0)
    return await arcade.press(arcade.ana, summary, "admin:topic:champion")


async def press(arcade, label):
    await arcade.press(arcade.ana, await look(arcade), label)
    await arcade.skip(0)


async def win(arcade, *best_first):
    await daily(arcade, *best_first)
    await arcade.restart(down_ms=7 * DAY)
    await arcade.skip(MINUTE)


def holders(arcade):
    """For each role, its holders' names."""
    users = arcade.discord.users
    return [sorted(users[each].name for each in role.holders) for role in arcade.server.roles.values()]


def the_role(arcade):
    [role] = arcade.server.roles.values()
    return role


@pytest.fixture
async def ben_has_it(arcade):
    await press(arcade, "Switch on")
    await win(arcade, arcade.ben, arcade.cam)
    assert holders(arcade) == [["Ben"]]


async def test_it_is_off_until_switched_on_and_then_goes_to_the_latest_winner(arcade):
    await win(arcade, arcade.ben, arcade.cam)
    assert "It is off" in (await look(arcade)).text
    assert not [request for request in arcade.discord.requests if "roles" in request]
    assert not int(arcade.bot.invite_link.partition("permissions=")[2].partition("&")[0]) & MANAGE_ROLES
    await press(arcade, "Switch on")
    role = the_role(arcade)
    assert (role.name, role.permissions, holders(arcade)) == (NAME, 0, [["Ben"]])
    assert f"<@{arcade.ben.id}> has <@&{role.id}>" in (await look(arcade)).text


async def test_it_moves_once_for_each_new_winner(arcade, ben_has_it):
    await win(arcade, arcade.cam, arcade.ben)
    assert holders(arcade) == [["Cam"]]
    await win(arcade, arcade.cam, arcade.ben)
    await win(arcade)  # A week with no winner.
    assert holders(arcade) == [["Cam"]]
    assert (arcade.discord.requests[CREATE], arcade.discord.requests[GIVE]) == (1, 2)


async def test_switching_off_deletes_the_role_and_its_rows(arcade, ben_has_it):
    arcade.server.bot_role.permissions = 0
    await press(arcade, "Switch off")
    text = (await look(arcade)).text
    assert ("still have to delete" in text, "**Manage Roles**" in text) == (True, True)
    arcade.server.bot_role.permissions = ADMINISTRATOR
    await arcade.skip(HOUR)
    rows = await contents(arcade.database)
    assert (holders(arcade), rows["champion_roles"], rows["champion_holders"]) == ([], [], [])


async def test_without_manage_roles_setup_asks_for_it_and_the_post_still_goes(arcade):
    arcade.server.bot_role.permissions = 0
    news = await switch_mornings_on(arcade)
    await press(arcade, "Switch on")
    await win(arcade, arcade.ben, arcade.cam)
    assert "**Ben** wins the league" in news.messages[-1].text
    assert "⚠️" in (await arcade.command(arcade.ana, "arcade-admin setup")).text
    screen = await look(arcade)
    assert "I need the **Manage Roles** permission" in screen.text
    assert not arcade.discord.requests[CREATE]
    arcade.server.bot_role.permissions = MANAGE_ROLES
    await arcade.press(arcade.ana, screen, "Try again")
    await arcade.skip(0)
    assert holders(arcade) == [["Ben"]]


async def test_a_deleted_role_is_made_again_only_when_a_manager_asks(arcade, ben_has_it):
    arcade.server.roles.clear()
    await win(arcade, arcade.cam, arcade.ben)
    first, second = await look(arcade), await look(arcade)
    assert ("Somebody deleted the role" in first.text, holders(arcade)) == (True, [])
    for screen in (first, second):
        await arcade.press(arcade.ana, screen, "Make it again")
        await arcade.skip(0)
    assert (holders(arcade), arcade.discord.requests[CREATE]) == ([["Cam"]], 2)


async def test_a_role_above_the_bots_waits_until_it_is_dragged_back(arcade, ben_has_it):
    the_role(arcade).position = 2
    await win(arcade, arcade.cam, arcade.ben)
    assert ("drag mine above it" in (await look(arcade)).text, holders(arcade)) == (True, [["Ben"]])
    arcade.server.bot_role.position = 3
    await arcade.skip(HOUR)
    assert holders(arcade) == [["Cam"]]


async def test_a_winner_who_has_left_is_reported_and_the_next_one_gets_it(arcade, ben_has_it):
    arcade.discord.remove_member(arcade.server, arcade.ben)
    assert "The winner has left" in (await look(arcade)).text
    await win(arcade, arcade.cam, arcade.ana)
    assert ("⚠️" in (await look(arcade)).text, holders(arcade)) == (False, [["Cam"]])


async def test_a_full_list_of_roles_and_any_other_refusal_are_reported(arcade):
    arcade.server.roles.update({number: Role(number, "Other") for number in range(1, 249)})
    await press(arcade, "Switch on")
    assert "as many roles as Discord allows" in (await look(arcade)).text

    async def refuse(method, path):
        return Fault(status=403, code=60003) if (method, path[-6:]) == ("POST", "/roles") else None

    arcade.discord.intercept = refuse
    assert "two-factor" in (await look(arcade)).text


async def test_removing_the_holders_scores_takes_it_and_gives_it_to_nobody(arcade, ben_has_it):
    await win(arcade, arcade.cam, arcade.ben)
    asked = await arcade.command(arcade.ana, "arcade-admin remove", user=arcade.cam)
    await arcade.press(arcade.ana, asked, "Remove the scores")
    await arcade.skip(MINUTE)
    assert holders(arcade) == [[]]
    await arcade.skip(job.IN_FLIGHT)
    assert "waiting for the next winner" in (await look(arcade)).text


async def test_a_blocked_holder_loses_it_until_the_block_is_lifted_in_setup(arcade, ben_has_it):
    await arcade.command(arcade.ana, "arcade-admin block", user=arcade.ben)
    await arcade.skip(MINUTE)
    assert holders(arcade) == [[]]
    assert "1 member blocked" in (await arcade.command(arcade.ana, "arcade-admin setup")).text
    await arcade.press(arcade.ana, await topic(arcade, "blocked"), "Unblock")
    await arcade.skip(MINUTE)
    assert holders(arcade) == [["Ben"]]


async def test_the_holder_is_exported_and_an_erasure_takes_the_role_with_no_id_kept(arcade, ben_has_it):
    ben, old = arcade.ben, the_role(arcade)
    old.name, old.colour, old.position = "Top dog", 0x123456, 2
    export = json.loads((await arcade.command(ben, "mydata export")).files["pepita-data.json"])
    assert len(export["champion_holders"]) == 1
    await arcade.press(ben, await arcade.command(ben, "mydata delete"), "Erase everything")
    await arcade.restart()
    assert str(ben.id) not in str(await contents(arcade.database))
    old.position = 1
    await arcade.skip(HOUR)
    assert (the_role(arcade).name, the_role(arcade).colour, holders(arcade)) == ("Top dog", 0x123456, [[]])


async def test_a_retried_creation_leaves_one_role_and_spares_a_managers_lookalike(arcade):
    lookalike = Role(arcade.discord.snowflake(), NAME, colour=GOLD)
    arcade.server.roles[lookalike.id] = lookalike
    faults = [Fault(status=502, after=True)]

    async def fail_once(method, path):
        return faults.pop() if faults and (method, path[-6:]) == ("POST", "/roles") else None

    await win(arcade, arcade.ben, arcade.cam)
    arcade.discord.intercept = fail_once
    await press(arcade, "Switch on")
    assert (arcade.discord.requests[CREATE], holders(arcade)) == (2, [[], ["Ben"]])
    await press(arcade, "Switch off")
    assert the_role(arcade) is lookalike


@pytest.mark.parametrize("stay_on", [True, False])
@pytest.mark.parametrize("method", ["POST", "PUT", "DELETE"])
async def test_a_stop_just_after_discord_has_acted_repeats_nothing(arcade, method, stay_on):
    """The job is cancelled while it waits for the answer, so it records nothing, as in a kill."""
    acted = asyncio.Event()

    async def withhold_the_answer(verb, path):
        if verb == method and "/roles" in path and not acted.is_set():
            acted.set()
            return Fault(stall=0.5, reset=True, after=True)
        return None

    await win(arcade, arcade.ben, arcade.cam)
    if method == "DELETE":
        await press(arcade, "Switch on")
        arcade.discord.intercept = withhold_the_answer
        await daily(arcade, arcade.cam, arcade.ben)
        arcade.clock.offset += 7 * DAY
        skipping = asyncio.create_task(arcade.skip(MINUTE))
        await acted.wait()
        skipping.cancel()
    else:
        arcade.discord.intercept = withhold_the_answer
        await arcade.press(arcade.ana, await topic(arcade, "champion"), "Switch on")
        await acted.wait()
    await arcade.restart()
    if not stay_on:
        await arcade.press(arcade.ana, await topic(arcade, "champion"), "Switch off")
    await arcade.skip(job.RETRY)
    assert arcade.discord.requests[CREATE] == 1
    assert holders(arcade) == [["Cam" if method == "DELETE" else "Ben"]] * stay_on
    assert not stay_on or arcade.discord.requests[GIVE] == 1 + (method == "DELETE")


async def test_a_request_that_arrives_after_the_role_has_moved_on_makes_no_second_champion(arcade):
    sent, arrives = asyncio.Event(), asyncio.Event()

    async def hold_up_the_first(verb, path):
        if verb == "PUT" and "/roles" in path and not sent.is_set():
            sent.set()
            await arrives.wait()

    await win(arcade, arcade.ben, arcade.cam)
    arcade.discord.intercept = hold_up_the_first
    await arcade.press(arcade.ana, await topic(arcade, "champion"), "Switch on")
    await sent.wait()
    await arcade.restart()
    await arcade.command(arcade.ana, "arcade-admin block", user=arcade.ben)
    await arcade.skip(2 * MINUTE)
    arrives.set()
    await arcade.discord.until(lambda: holders(arcade) == [["Ben"]])
    await win(arcade, arcade.cam, arcade.ana)
    assert holders(arcade) == [["Cam"]]


async def test_of_two_processes_only_the_one_with_the_servers_shard_acts(arcade):
    await win(arcade, arcade.ben, arcade.cam)
    await arcade.host.scheduler.stop()
    await store.switch_on(arcade.db, arcade.server.id, NAME, GOLD)
    halves = [copy(arcade.host) for _ in range(2)]
    for number, half in enumerate(halves):
        half.shards = Shards((number,), 2)
    await asyncio.gather(*map(job.run, halves))
    assert (arcade.discord.requests[CREATE], holders(arcade)) == (1, [["Ben"]])


@pytest.mark.sqlite
@pytest.mark.parametrize("locale", ["en-US", "es-ES"])
async def test_the_playground_shows_it_and_every_state_fits_a_phone(arcade, ben_has_it, tabs, locale):
    arcade.ana.locale = locale
    tab = await tabs.open("Ana", PHONE)
    await expect(tab.page.locator(".player", has_text="Ben")).to_contain_text(NAME)
    assert f"@{NAME}" in await (await tab.drawn(await look(arcade))).inner_text()
    for is_on in (1, 0):
        for status in job.Status:
            screen = await arcade.press(arcade.ana, await look(arcade), "admin:setup")
            await arcade.skip(0)
            await arcade.db.execute("UPDATE champion_roles SET status = ?, is_on = ?", status.value, is_on)
            await arcade.press(arcade.ana, screen, "admin:topic:champion")
            await arcade.db.execute("UPDATE champion_roles SET is_on = 1")
            assert await tab.misfits(await tab.drawn(screen)) == [], labels(screen)
    await tab.page.locator("#open-panel").click()
    await tab.page.locator("#manage-roles").uncheck()
    await arcade.discord.until(lambda: not arcade.server.bot_role.permissions)


async def test_renaming_is_offered_only_while_there_is_a_role(arcade):
    arcade.server.bot_role.permissions = 0
    await press(arcade, "Switch on")
    assert "change its name" not in (await look(arcade)).text
    arcade.server.bot_role.permissions = MANAGE_ROLES
    assert "change its name" in (await look(arcade)).text
    arcade.server.roles.clear()
    assert "change its name" not in (await look(arcade)).text
