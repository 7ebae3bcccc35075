"""Records a release's fixtures: `python -m tests.releases.record VERSION`. Those of a release never change.

It plays everything once, and keeps the database, the commands, one message for each set of controls,
and the hands and forms that were open.
"""

import asyncio
import json
import re
import sqlite3
import sys
import tempfile
from contextlib import aclosing, closing
from pathlib import Path
from unittest.mock import patch

from bot.engine.clock import DAY, HOUR, Clock
from bot.kit import OWN_SCREEN
from bot.ops.copy import data_tables
from bot.playground import Fault, StandIn
from bot.playground.model import MANAGE_ROLES
from bot.playground.protocol import walk
from bot.store import facts, location
from bot.testing import Arcade
from cogs.maze.rules import Maze
from tests.cogs.challenge import playing as challenges
from tests.cogs.garden import gardening
from tests.cogs.night import nights
from tests.cogs.project import building
from tests.cogs.stamps import collecting as stamps
from tests.releases import company
from tests.support import dailies
from tests.support.four.duels import beat
from tests.support.managers import topic
from tests.support.pet.outings import bring_a_postcard
from tests.support.pet.owners import adopt, behind, dms, make, settle_in
from tests.support.rounds import fund, win_a_maze
from tests.support.shopping import shop_at
from tests.support.table import control_for, make_move

FOLDER = Path(__file__).parent
RELEASES = sorted(folder for folder in FOLDER.iterdir() if (folder / "pepita.sql").exists())
_LEFT_ALONE = re.compile(
    r"mydata:erase|admin:(remove|reset|end|language|games|garden|champion-off)|night:stop"
    r"|:exit$|:quit$|:move:|:own:"
)


def restore(release, path):
    with closing(sqlite3.connect(path)) as file:
        file.executescript((release / "pepita.sql").read_text(encoding="utf-8"))
    return path


async def newest_database(path):
    await (await location.connect(restore(RELEASES[-1], path))).aclose()
    return path


async def contents(where):
    """Every row, but for the one fact that a backup leaves out on purpose."""
    async with aclosing(await location.connect(where, upgrade=False)) as db:
        tables = {table: await db.rows(f"SELECT * FROM {table}") for table in await data_tables(db)}
    return {
        table: sorted((tuple(row) for row in rows if row[0] != facts.JOININGS_SINCE), key=repr)
        for table, rows in tables.items()
    }


def controls(components):
    return [node for node in walk(components) if node.get("custom_id")]


def described(message, owner):
    return {
        "user": owner.name,
        "in_dm": bool(message.channel.recipient),
        "private": bool(message.private_to),
        "controls": controls(message.components),
    }


def kind_of(control):
    """Its id, with the numbers of people, rounds and moments left out."""
    return re.sub(r"[0-9a-f]{5,}", "N", control["custom_id"])


async def use(arcade, user, message, control):
    """Presses a button, picks a select's last option, and fills in any form that opens."""
    values = [control["options"][-1]["value"]] if "options" in control else [arcade.channel]
    answer = await arcade.discord.press(user, message, control["custom_id"], values)
    if answer.modal:
        answer = await arcade.discord.submit(answer, {"text": "Madrid"})
    await arcade.settle()
    await arcade.look()
    return answer


async def take_turns(arcade, message, players, times):
    for player in players * times:
        round = await arcade.round(message)
        rules = arcade.host.scenes[round.game].rules
        for move in () if round.decided else rules.moves(round.state, round.seat_of(player.id))[:1]:
            await make_move(arcade, player, message, move)


async def play_everything(arcade):
    ana, ben, cam = arcade.ana, arcade.ben, arcade.cam
    await dailies.open_a_league_week(arcade)
    arcade.server.bot_role.permissions = MANAGE_ROLES
    await arcade.press(ana, await topic(arcade, "champion"), "Switch on")
    await fund(arcade.db, ana.id, 200)
    await adopt(arcade, ana, "First", remind=True)
    card = await adopt(arcade, busy := arcade.discord.add_user("Flo"), "Away", remind=True)
    settings = await behind(arcade, card, "pet:more", user=busy)
    for door, choice in (("pet:bedtime", "pet:sleep-at:0"), ("pet:gentle", "pet:be-gentle:on")):
        for control in (door, choice, "pet:more"):
            await arcade.press(busy, settings, control)
    await arcade.skip(6 * DAY)  # Both are warned. One dies, and one goes to Pepita's.
    await arcade.command(ana, "pet memorial")
    for owner, name in ((ana, "Mochi"), (ben, "ポチ🐶"), (cam, "Away")):
        await adopt(arcade, owner, name, remind=owner is not ana)
    await arcade.skip(26 * HOUR)
    assert dms(arcade)

    for key in ("cake", "snack", "garden", "beret"):
        await arcade.press(ana, await shop_at(arcade, key), "shop:take")
    await building.build_one_and_begin_the_next(arcade)
    await make(arcade, ana, age=8, form="cosy")
    await arcade.press(ana, await bring_a_postcard(arcade, "moon"), "Share")
    await arcade.press(ana, await arcade.command(ana, "pet album"), "pet:album-page", ["moon"])
    await arcade.command(ben, "pet outing")
    await make(arcade, cam, age=10, discipline=4, hunger=9, happiness=9)
    for _ in range(2):  # It has a form to tell of, and a trick.
        await behind(arcade, await arcade.command(cam, "pet show"), f"pet:game:{cam.id}", user=cam)
    await arcade.command(ben, "pet show", user=cam)
    await make(arcade, ana, waste=6, health=5)
    for game in arcade.host.scenes:
        rules = arcade.host.scenes[game].rules
        for players in ([ana], [ben, cam, ana][: max(2, rules.fewest_seats)]):
            if len(players) < rules.fewest_seats:
                continue
            message = await arcade.start(game, *players)
            await take_turns(arcade, message, players, max(2, len(players)))
            await arcade.skip(4000)
            for player in players:
                if not (await arcade.round(await arcade.result(message))).decided:
                    await arcade.press(player, message, "Exit")
            await arcade.skip(2000)  # For the result. With no score, a solo Exit has led to the menu.
    arcade.discord.voice.join(cam, arcade.discord.add_channel(arcade.server, "Den", voice=True))
    await arcade.press(cam, await arcade.command(cam, "whack"), "Sound")
    match = await arcade.start("match", cam)
    deck = (await arcade.round(match)).state.cards
    for card in sorted(range(len(deck)), key=deck.__getitem__):
        await arcade.press(cam, match, str(card + 1))
    await arcade.result(match)
    for _ in range(2):  # The second win makes a run.
        await arcade.result(await beat(arcade, ana, ben))
    with patch.object(Maze, "hat_chance", 1):
        await win_a_maze(arcade, ana)
    daily = await arcade.start("daily", ben)
    await take_turns(arcade, daily, [ben], 1)  # The first move begins a streak.
    if not (await arcade.round(daily)).decided:
        await arcade.press(ben, await arcade.press(ben, daily, "Exit"), "Give up")
    await company.play_in_company(arcade)
    await challenges.play_one_through(arcade)
    await nights.play_one_through(arcade)
    await gardening.bring_in_a_harvest_and_dig_on(arcade)
    await stamps.leaf_through(arcade, ana)
    await win_a_maze(arcade, leaver := arcade.discord.add_user("Eli"))
    await arcade.press(leaver, await arcade.command(leaver, "mydata delete"), "Erase everything")
    await arcade.press(ana, await arcade.command(ana, "arcade-admin reset", game="oldest"), "Reset the board")
    await arcade.press(ana, await arcade.command(ana, "maze"), "Exit")

    for command, options in [
        *(
            (name, {})
            for name in ("arcade", "daily", "profile", "leaderboard", "hearts show", "mydata delete")
        ),
        *((f"pet {name}", {}) for name in ("show", "reminders", "sitter", "memorial")),
        *((f"arcade-admin {name}", {}) for name in ("setup", "channels", "end")),
        ("hearts give", {"user": cam, "amount": 20}),
        ("pet show", {"user": ben}),
        ("pet playdate", {"user": ben}),
        ("pet timezone", {"zone": "IST"}),
        ("arcade-admin remove", {"user": cam}),
        ("arcade-admin reset", {"game": "whack"}),
    ]:
        await arcade.command(ana, command, **options)


async def explore(arcade):
    """Presses one control of each kind, to reach the messages behind them."""
    tried = set()
    while fresh := [
        (message, control)
        for message in arcade.discord.messages.values()
        for control in controls(message.components)
        if kind_of(control) not in tried
        and not control.get("disabled")
        and not _LEFT_ALONE.search(kind_of(control))
    ]:
        message, control = fresh[-1]
        tried.add(kind_of(control))
        await use(arcade, message.private_to or message.channel.recipient or arcade.ana, message, control)
        await arcade.skip(100)


async def leave_a_table_in_play(arcade, message, players, left_open):
    """With a move made, everybody's hand open, and a form open for whoever may type."""
    rules = arcade.host.scenes[(await arcade.round(message)).game].rules
    for player in players:
        if not (await arcade.round(message)).log:
            await take_turns(arcade, message, [player], 1)
    state = (await arcade.round(message)).state
    for seat, player in enumerate(players):
        typed = [move for move in rules.moves(state, seat) if move in rules.typed_moves]
        for control in filter(None, (control_for(message, move) for move in (OWN_SCREEN, *typed))):
            pressed = message.snapshot()
            shown = await arcade.discord.press(player, message, *control)
            await arcade.settle()
            await arcade.look()
            if shown.modal:
                left_open["forms"].append(described(pressed, player) | {"form": shown.modal})
            elif (hand := [shown.message, *shown.followups][-1]).buttons:
                left_open["hands"].append(described(hand, player))


async def leave_things_going(arcade):
    """Returns the hands and the hands and forms that are open."""
    left_open = {"hands": [], "forms": []}
    await arcade.press(arcade.ana, await topic(arcade, "garden"), "Switch off")
    await dailies.daily(arcade, arcade.cam, arcade.ana)  # So that a league week is open on any date.
    await company.leave_a_game_by_post_going(arcade)
    await arcade.press(arcade.ana, await topic(arcade, "channels"), "admin:channels", [arcade.channel])
    await arcade.command(arcade.ana, "arcade-admin block", user=arcade.discord.add_user("Gus"))
    for game, scene in arcade.host.scenes.items():
        await arcade.command(arcade.ben, game)
        players = [arcade.ben, arcade.cam, arcade.ana][: max(2, scene.rules.fewest_seats)]
        message = await arcade.start(game, *players)
        if scene.rules.at_the_table:
            await leave_a_table_in_play(arcade, message, players, left_open)
    long_round = await arcade.start("maze", field="*░^/OOO")
    for control in ["➡️", "⬅️"] * 30:  # More moves than its row holds.
        await arcade.press(arcade.ana, long_round, control)
    await arcade.restart(down_ms=5 * 60_000)

    async def refuse(method, path):
        return Fault(status=403, code=40003) if path.endswith("/messages") else None

    arcade.discord.intercept = refuse  # So that a reminder stays in the outbox.
    await settle_in(arcade.host, arcade.discord.add_user("Dee"), hunger=2)
    await arcade.skip(2000)
    return left_open


async def record(release, database):
    clock, kept = Clock(), {}
    clock.offset = (12 * HOUR - clock.now()) % DAY  # From noon, so that it never ends just before a post.

    def keep(message):
        owner = message.private_to or message.channel.recipient or (message.cause and message.cause.user)
        found = controls(message.components)
        if found and not message.deleted:
            kinds = tuple(kind_of(control) for control in found if not control.get("disabled"))
            kept[kinds] = described(message, owner or arcade.ana)

    async with StandIn(now=clock.now) as discord:
        arcade = Arcade(discord, clock, database)
        await arcade.launch()
        discord.watch(keep)
        try:
            await play_everything(arcade)
            await explore(arcade)
            left_open = await leave_things_going(arcade)
        finally:
            await arcade.stop()
    empty = [table for table, rows in (await contents(database)).items() if not rows]
    assert not empty, f"Nothing was stored in {empty}"

    release.mkdir(exist_ok=True)
    with closing(sqlite3.connect(database)) as file:
        (release / "pepita.sql").write_text("\n".join(file.iterdump()) + "\n", encoding="utf-8")
    files = {"messages": kept.values(), "commands": discord.commands, **left_open}
    for name, items in files.items():
        lines = (json.dumps(item, ensure_ascii=False) + "\n" for item in items)
        (release / f"{name}.jsonl").write_text("".join(lines), encoding="utf-8")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        asyncio.run(record(FOLDER / sys.argv[1], Path(scratch) / "pepita.db"))
