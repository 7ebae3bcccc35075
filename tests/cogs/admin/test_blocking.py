"""A blocked member cannot play or post in that server, and nobody else there can bring up their names."""

import asyncio
import json
import re
from dataclasses import replace

import discord
import pytest
from discord import app_commands

from bot.engine.clock import DAY, MINUTE
from bot.engine.round import Phase
from bot.kit import Cog, LetterKind, Notice, Reply, outbox, plain_command, servers, slash
from bot.ops import backups
from bot.playground.protocol import walk
from bot.store import blocks
from bot.store import servers as servers_store
from tests.bot.host.test_views import count
from tests.bot.ops import test_erasure_outlasts_restores as restoring
from tests.cogs.admin.test_decisions import daily, pick, play_everything, scores
from tests.cogs.challenge.playing import begin, erase, post
from tests.cogs.night import nights, toy
from tests.cogs.night.nights import public
from tests.support.dailies import league, switch_mornings_on, to_monday_noon
from tests.support.installed import COGS
from tests.support.maze.walks import win
from tests.support.pet.owners import adopt, grant, pet_of, with_a_button

lose_and_restore = restoring.lose_and_restore
INSULT, BLOCKED, ABSENT = "AnaStinks", "has blocked you", "isn't playing in this server"


@app_commands.command(description="An ordinary command that pings")
async def poke(interaction: discord.Interaction, who: str):
    await interaction.response.send_message(who, allowed_mentions=discord.AllowedMentions(users=True))


@slash("nudge", "A command that pings")
async def nudge(ask, who: str):
    return Reply(Notice(f"<@{who}>", ping=int(who)))


async def write_ping(host, letter):
    return outbox.Draft(Notice(f"<@{letter.subject}>", ping=letter.subject))


OTHER_PACKAGE = Cog(name="other", commands=[count, poke, nudge], letters={"ping": LetterKind(write_ping)})
TOY_ONLY = [
    *(
        replace(cog, commands=[plain_command(cog.scene)]) if cog.scene else cog
        for cog in toy.with_only_this_game()
    ),
    *(Cog(name=cog.name, migrations=cog.migrations) for cog in COGS if cog.scene),
]
with_the_toy = pytest.mark.parametrize("cogs", [TOY_ONLY], ids=["toy"])


@pytest.fixture
def cogs():
    return [*COGS, OTHER_PACKAGE]


async def switch(arcade, user=None):
    told = await arcade.command(arcade.ana, "arcade-admin block", user=user or arcade.ben)
    await arcade.settle()
    assert told.private_to is arcade.ana
    return told


async def is_refused(arcade, user=None, where=None):
    return BLOCKED in (await arcade.command(user or arcade.ben, "profile", where=where)).text


def commands(arcade):
    return [each for each in arcade.bot.tree.walk_commands() if isinstance(each, app_commands.Command)]


async def test_an_insulting_pet_name_is_stopped_here_and_nothing_else_changes(arcade):
    ben, cam = arcade.ben, arcade.cam
    await adopt(arcade, cam)
    own = await adopt(arcade, ben, INSULT)
    await grant(arcade, ben, 7)
    visit = await arcade.command(cam, "pet show", user=ben)
    invitation = await arcade.command(ben, "pet playdate", user=cam)
    assert INSULT in visit.text
    hearts, posted = await arcade.hearts(ben), len(public(arcade.channel))
    assert "Ben is blocked" in (await switch(arcade)).text

    given = {"user": cam, "amount": 1, "name": "Bun", "zone": "Madrid", "game": "hearts", "who": "1"}
    for command in commands(arcade):
        if not command.qualified_name.startswith(("mydata", "arcade-admin")):
            options = {option.name: given[option.name] for option in command.parameters if option.required}
            assert BLOCKED in (await arcade.command(ben, command.qualified_name, **options)).text
    for button in own.buttons:
        if not button.disabled:
            assert BLOCKED in (await arcade.press(ben, own, button.custom_id)).text
    for name in ("pet show", "profile", "pet playdate", "challenge"):
        assert ABSENT in (await arcade.command(cam, name, user=ben)).text
    assert ABSENT in (await arcade.press(cam, visit, visit.buttons[0].custom_id)).text
    assert ABSENT in (await arcade.press(cam, invitation, "Accept")).text
    assert len(public(arcade.channel)) == posted

    elsewhere = arcade.discord.add_channel(arcade.discord.add_server("Other"), "games")
    for where in (elsewhere, arcade.discord.dm(ben)):
        assert INSULT in (await arcade.command(ben, "pet show", where=where)).text
    assert ((await pet_of(arcade, ben)).name, await arcade.hearts(ben)) == (INSULT, hearts)
    assert "can play here again" in (await switch(arcade)).text
    assert not await is_refused(arcade)


async def test_forms_suggestions_and_ordinary_views_are_stopped_too(arcade):
    ben = arcade.ben
    hatched = await arcade.press(ben, await arcade.command(ben, "pet adopt"), "Hatch")
    form = await arcade.discord.press(ben, hatched, "Name")
    view = await arcade.command(ben, "count")
    await arcade.discord.until(lambda: arcade.bot._connection._view_store._views)
    modal = await arcade.discord.press(ben, view, "Sign")
    assert (await arcade.discord.autocomplete(ben, arcade.channel, "leaderboard", game="")).choices
    await switch(arcade)
    assert BLOCKED in (await arcade.discord.submit(form, {"text": INSULT})).message.text
    assert BLOCKED in (await arcade.discord.submit(modal, {"name": INSULT})).message.text
    assert BLOCKED in (await arcade.press(ben, view, "More")).text
    assert (await pet_of(arcade, ben)).name != INSULT
    assert view.text == "Count 0"
    suggested = await arcade.discord.autocomplete(ben, arcade.channel, "leaderboard", game="")
    assert (suggested.answers, suggested.choices) == (1, [])


async def test_no_cog_can_ping_them(arcade):
    ben, cam = arcade.ben, arcade.cam
    await switch(arcade)
    assert (await arcade.command(arcade.ana, "poke", who=f"<@{ben.id}> <@{cam.id}>")).pinged == {cam.id}
    for user, pinged in ((ben, set()), (cam, {cam.id})):
        assert (await arcade.command(arcade.ana, "nudge", who=str(user.id))).pinged == pinged
        now = arcade.clock.now()
        letter = outbox.Letter("ping", user.id, now, None, arcade.server.id, arcade.channel.id)
        await outbox.put(arcade.db, letter)
        await arcade.skip(MINUTE)
        assert (arcade.channel.messages[-1].cause, arcade.channel.messages[-1].pinged) == (None, pinged)


def everything_on(message):
    return json.dumps([message.content, message.components, message.attachments], ensure_ascii=False)


async def crawl(arcade, user, target):
    """Runs every command, and uses each kind of control on every message. Returns what was drawn anew."""
    drawn, tried = [], set()
    waiting = [each for each in arcade.channel.messages if each.private_to in (None, user)]
    before = {each: everything_on(each) for each in waiting}
    for command in commands(arcade):
        names = {option.name: option.required for option in command.parameters}
        if command.qualified_name.startswith(("mydata", "arcade-admin", "pet rename", "pet timezone")):
            continue
        runs = [] if any(names.values()) else [{}]
        if "user" in names:
            runs += [{"user": each} | {"amount": 1} for each in (target, arcade.ana)]
        if command.name == "leaderboard":
            runs += [{"game": board} for board in arcade.host.leaderboards]
        for options in runs:
            options = {name: value for name, value in options.items() if name in names}
            waiting.append(await arcade.command(user, command.qualified_name, **options))
            drawn.append(everything_on(waiting[-1]))
    for message in waiting:
        for node in list(walk(message.components)):
            control = node.get("custom_id", "")
            for value in [option["value"] for option in node.get("options", ())] or [None]:
                # Every control of the messages that were there before, and one of each kind after that.
                kind = (control if message in before else re.sub(r"\d{9,}", "", control), value)
                if kind in tried or not message.accepts(control) or control.startswith(("admin", "shop")):
                    continue
                if value and value not in [option["value"] for option in message.control(control)["options"]]:
                    continue
                tried.add(kind)
                arcade.rest()
                was, pressed = (
                    everything_on(message),
                    await arcade.discord.press(user, message, control, value and [value]),
                )
                await arcade.settle()
                await arcade.look()
                for shown in filter(None, [pressed.message, *pressed.followups]):
                    if shown is not message or everything_on(shown) != was:
                        drawn.append(everything_on(shown))
                    if shown not in waiting:
                        waiting.append(shown)
    return drawn


@with_the_toy
@pytest.mark.parametrize("blocked", [True, False])
async def test_no_screen_that_another_member_can_reach_has_their_names(arcade, stopped_clock, blocked):
    """Without the block, the same crawl finds the names in many places."""
    await to_monday_noon(arcade)
    ben, cam = arcade.ben, arcade.cam
    ben.name = "Zebedee"
    await adopt(arcade, cam)
    await adopt(arcade, ben, INSULT)
    await grant(arcade, ben, 7)
    await arcade.press(
        ben, await arcade.press(ben, with_a_button(arcade, ben, "project"), "project"), "project:give:1"
    )
    await arcade.command(ben, "pet playdate", user=cam)
    await arcade.command(cam, "profile", user=ben)
    await arcade.command(cam, "pet show", user=ben)
    await pick(arcade, ben, await arcade.start("pick", ben), 9)
    own_challenge = await post(arcade, ben, friend=cam, game="pick")
    cards = [own_challenge, *(await play_everything(arcade))[:2]]
    await arcade.command(ben, "pick")
    if blocked:
        await switch(arcade)
    await arcade.skip(MINUTE)
    found = [each for each in await crawl(arcade, cam, ben) if "Zebedee" in each or INSULT in each]
    news = await switch_mornings_on(arcade)
    await arcade.skip(8 * DAY)
    later = [*cards, *news.messages, *nights.podiums(arcade.channel)]
    assert news.messages
    assert nights.podiums(arcade.channel)
    found += [each for each in map(everything_on, later) if "Zebedee" in each or INSULT in each]
    assert found == [] if blocked else len(found) > 15


@with_the_toy
async def test_those_behind_move_up_and_lifting_brings_every_score_back(arcade, stopped_clock):
    await to_monday_noon(arcade)
    challenge, night, _ = await play_everything(arcade)
    before, table = await scores(arcade, arcade.ben), await league(arcade)
    await switch(arcade)
    await arcade.skip(MINUTE)
    assert await league(arcade) == [("Cam", 10), ("Ana", 7)]
    for card in (challenge, night):
        assert card.text.index("Cam") < card.text.index("Ana")
        assert "Ben" not in card.text
    await switch(arcade)
    await arcade.skip(MINUTE)
    assert (await scores(arcade, arcade.ben), await league(arcade)) == (before, table)
    assert all(card.text.index("Ben") < card.text.rindex("Cam") for card in (challenge, night))


@with_the_toy
async def test_a_second_account_wins_no_trophy_and_does_not_make_up_the_numbers(arcade, stopped_clock):
    await to_monday_noon(arcade)
    await daily(arcade, arcade.ben, 9)
    await daily(arcade, arcade.cam, 5)
    await switch(arcade)
    await arcade.skip(8 * DAY)
    assert not await arcade.db.rows("SELECT user_id FROM league_trophies")


@with_the_toy
async def test_play_elsewhere_puts_them_on_no_board_here(arcade, stopped_clock):
    await daily(arcade, arcade.ben, 9)
    await switch(arcade)
    await arcade.skip(DAY)
    await daily(
        arcade, arcade.ben, 9, arcade.discord.add_channel(arcade.discord.add_server("Other"), "games")
    )
    query = "SELECT COUNT(*) FROM standings WHERE user_id = ? AND away = 0 AND guild_id = ?"
    assert not await arcade.db.count(query, arcade.ben.id, arcade.server.id)


async def test_the_others_play_on_and_a_rematch_does_not_seat_them(arcade):
    ben, cam = arcade.ben, arcade.cam
    finished = await win(arcade, cam, await arcade.start("maze", cam, ben))
    playing, alone = await arcade.start("maze", ben, cam), await arcade.start("maze", ben)
    lobby = await arcade.command(ben, "maze")
    await arcade.press(cam, lobby, "Join")
    away = await arcade.start("maze", ben, where=arcade.discord.dm(ben))
    results = await arcade.db.count("SELECT COUNT(*) FROM results WHERE user_id = ?", ben.id)
    await switch(arcade)
    await arcade.skip(2000)
    assert all("Ben" not in everything_on(each) for each in (playing, alone, lobby))
    assert (await arcade.round(away)).phase is Phase.PLAYING
    assert (await arcade.round(await arcade.press(cam, lobby, "Start"))).phase is Phase.PLAYING
    await win(arcade, cam, playing, seat=1)
    assert (await arcade.round(playing)).awards[1].hearts == 1
    assert await arcade.db.count("SELECT COUNT(*) FROM results WHERE user_id = ?", ben.id) == results
    assert "Ben" not in everything_on(await arcade.press(cam, finished, "Replay"))
    again = next(button.custom_id for button in finished.buttons if button.custom_id.endswith(":again"))
    assert (await arcade.round(await arcade.press(cam, finished, again))).seat_of(ben.id) is None


@with_the_toy
async def test_a_try_that_is_under_way_holds_up_no_challenge(arcade):
    card = await post(arcade, arcade.cam, game="pick")
    await begin(arcade, arcade.ben, card)
    await switch(arcade)
    assert not await arcade.db.count("SELECT COUNT(*) FROM tries WHERE score IS NULL")


async def test_a_press_that_was_on_its_way_seats_nobody(arcade, monkeypatch):
    lobby, route, blocked = await arcade.command(arcade.cam, "maze"), arcade.host.route, asyncio.Event()

    async def late(ask, button_id):
        await arcade.host.blocks.block(arcade.server.id, arcade.ben.id)
        blocked.set()
        return await route(ask, button_id)

    monkeypatch.setattr(arcade.host, "route", late)
    await arcade.press(arcade.ben, lobby, "Join")
    await arcade.skip(2000)
    assert "Ben" not in lobby.text
    assert blocked.is_set()
    assert [player.name for player in (await arcade.round(lobby)).players] == ["Cam"]


async def test_a_start_finishes_a_block_that_a_crash_cut_short(arcade):
    await win(arcade, arcade.ben, await arcade.start("maze", arcade.ben))
    await arcade.command(arcade.ben, "maze")
    await blocks.add(arcade.db, arcade.server.id, arcade.ben.id, arcade.clock.now())
    await arcade.restart()
    assert await is_refused(arcade)
    assert not await servers.open_rounds(arcade.db, arcade.server.id)
    assert "Ben" not in (await arcade.command(arcade.cam, "leaderboard")).text


async def test_it_outlasts_an_erasure_and_a_restore_and_is_in_their_export(
    arcade,
    lose_and_restore,
    tmp_path,
    monkeypatch,
):
    monkeypatch.chdir(tmp_path)
    arcade.erasure_list = backups.erasure_list(arcade.database)
    await arcade.restart()
    await adopt(arcade, arcade.ben)
    await switch(arcade)
    saved = await backups.back_up(arcade.db, None)
    await erase(arcade, arcade.ben)
    assert await is_refused(arcade)
    await lose_and_restore(saved)
    assert await pet_of(arcade, arcade.ben) is None
    assert await is_refused(arcade)
    (file,) = (await arcade.command(arcade.ben, "mydata export")).files.values()
    assert [block["guild_id"] for block in json.loads(file)["blocks"]] == [str(arcade.server.id)]


async def test_it_goes_with_the_servers_data(arcade):
    await switch(arcade)
    await servers_store.leave(arcade.db, arcade.server.id, arcade.clock.now() - 31 * DAY)
    for _ in range(2):  # The server is erased, and then the blocks are read again.
        await arcade.skip(MINUTE)
    assert await servers.blocked(arcade.db, arcade.server.id) == []
    assert not await is_refused(arcade)


async def test_no_manager_is_left_without_a_way_back(arcade):
    dee = arcade.discord.add_user("Dee", admin=True)
    for user, why in ((arcade.ana, "yourself"), (arcade.discord.bot, "Bots"), (dee, "Manage Server")):
        assert why in (await switch(arcade, user)).text
    assert await servers.blocked(arcade.db, arcade.server.id) == []
    await switch(arcade)
    forged = with_a_button(arcade, arcade.ben, f"admin:lift:{arcade.ben.id}")
    assert "Manage Server" in (await arcade.press(arcade.ben, forged, f"admin:lift:{arcade.ben.id}")).text
    arcade.ben.admin = True
    listed = await arcade.press(arcade.ben, await arcade.command(arcade.ben, "arcade"), "Blocked members")
    assert "Nobody is blocked" in (await arcade.press(arcade.ben, listed, "Unblock")).text
    assert not await is_refused(arcade)


async def test_the_list_has_pages_and_lifts_each(arcade):
    people = [arcade.discord.add_user(f"Troll {number}") for number in range(8)]
    for person in people:
        told = await switch(arcade, person)
        await arcade.skip(1000)
    assert await servers.blocked(arcade.db, arcade.server.id) == [each.id for each in reversed(people)]
    listed = await arcade.press(arcade.ana, await arcade.press(arcade.ana, told, "Blocked members"), "▶️")
    await arcade.press(arcade.ana, listed, f"admin:lift:{people[0].id}")
    assert listed.accepts(f"admin:lift:{people[1].id}")
    assert [await is_refused(arcade, each) for each in people[:2]] == [False, True]


async def test_a_command_that_discord_repeats_after_a_restart_does_not_lift_it(arcade, monkeypatch):
    events, receive = [], arcade.bot.router.receive
    monkeypatch.setattr(
        arcade.bot.router, "receive", lambda *given: events.append(given[0]) or receive(*given)
    )
    await switch(arcade)
    await arcade.restart()
    arcade.bot._on_interaction(events[0])
    await arcade.discord.until(lambda: not arcade.bot.router._commands)
    await arcade.settle()
    arcade.discord.faults.clear()  # It was answered twice.
    assert await is_refused(arcade)
