"""Every screen, in a browser as wide as a small phone: it fits, and a second tap on any control does no harm.

The screens are found by pressing every control of the ones known so far, so a new one is covered at once.
"""

from collections import deque
from functools import partial
from itertools import filterfalse

import pytest

from bot import language
from bot.engine.clock import HOUR
from bot.kit import OWN_SCREEN, Milestone, announce
from bot.language import speaking, tr
from bot.ops.copy import data_tables
from bot.playground.protocol import walk
from bot.store import personal, wardrobe
from cogs.pet.store import stays
from tests.cogs.project import building
from tests.releases.record import kind_of
from tests.support import luck
from tests.support.browser import PHONE
from tests.support.installed import COGS
from tests.support.pet.outings import bring_a_postcard
from tests.support.pet.owners import dms, make, settle_in
from tests.support.rounds import fund, score, to_tomorrow
from tests.support.table import control_for, make_move

pytestmark = [pytest.mark.slow, pytest.mark.sqlite, pytest.mark.usefixtures("stopped_clock")]
GAMES = [cog.scene.rules.key for cog in COGS if cog.scene]
WITH_HANDS = [cog.scene.rules.key for cog in COGS if cog.scene and cog.scene.has_hands]
LONG_WORD = "Wolfeschlegelsteinha"
LONG_NAME = "Maximiliana Wolfeschlegelsteinha"


def command(name, **options):
    return lambda arcade: arcade.command(arcade.ana, name, **options)


def with_ben(name, **options):
    return lambda arcade: arcade.command(arcade.ana, name, user=arcade.ben, **options)


def said(arcade, label):
    with speaking(language.of_locale(arcade.ana.locale)):
        return tr(label)


async def a_block(arcade):
    await arcade.host.blocks.lift(arcade.server.id, arcade.ben.id)  # Or every second visit would lift it.
    return await arcade.command(arcade.ana, "arcade-admin block", user=arcade.ben)


async def full_lobby(game, arcade):
    rules = arcade.host.scenes[game].rules
    lobby = await arcade.command(arcade.ana, game)
    if len(rules.variants) > 1:
        await arcade.press(arcade.ana, lobby, said(arcade, "Choose how to play"), [list(rules.variants)[-1]])
    for guest in arcade.guests[: rules.seats - 1]:
        await arcade.press(guest, lobby, said(arcade, "Join"))
    return lobby


async def shared_result(game, arcade):
    message = await arcade.press(arcade.ana, await full_lobby(game, arcade), said(arcade, "Start"))
    rules, people = arcade.host.scenes[game].rules, [arcade.ana, *arcade.guests]
    for seat in range(rules.seats):
        round = await arcade.round(message)
        for move in rules.moves(round.state, seat)[:1] if not round.decided else ():
            await make_move(arcade, people[seat], message, move)
    await arcade.skip(11 * 60_000)
    return message


async def hand(game, arcade):
    message = await arcade.press(arcade.ana, await full_lobby(game, arcade), said(arcade, "Start"))
    return await arcade.press(arcade.ana, message, *control_for(message, OWN_SCREEN))


async def reminder(arcade):
    await settle_in(arcade.host, arcade.ana, hunger=3)
    await arcade.command(arcade.ana, "pet show")  # So that her language is known.
    await arcade.skip(2000)
    return dms(arcade)[-1]


async def on_the_board(arcade):
    await score(arcade, arcade.ana, 500)
    return await arcade.command(arcade.ana, "leaderboard", game="maze")


async def egg(arcade):
    await personal.erase(arcade.db, arcade.ana.id)
    return await arcade.command(arcade.ana, "pet adopt")


async def a_pet_with_tricks(arcade):
    async with stays.enter(arcade.host, arcade.ben.id) as stay:
        stay.change(tricks=2)
    return await arcade.command(arcade.ana, "pet show", user=arcade.ben)


async def at_pepitas(arcade):
    await make(arcade, gentle=True, with_pepita=True)
    return await arcade.command(arcade.ana, "pet show")


async def invitation(arcade):
    return await arcade.command(arcade.ben, "pet playdate", user=arcade.ana)


async def challenge(arcade):
    await arcade.db.execute("DELETE FROM challenges")  # Or the channel would reach its limit.
    await personal.erase(arcade.db, arcade.cam.id)
    return await arcade.command(arcade.cam, "challenge", game="match", user=arcade.ana)


async def night(arcade):
    for table in ("nights", "weekly_nights"):  # Or the last one would still be on.
        await arcade.db.execute(f"DELETE FROM {table}")
    return await arcade.command(arcade.ana, "night")


async def project(given, arcade):
    await arcade.db.execute("DELETE FROM projects")  # Or the crawl's own gifts would finish it.
    await building.begin(arcade, given, arcade.guests)
    return await building.visit(arcade, arcade.ana)


async def new_stamps(arcade):
    async with arcade.db.transaction() as tx:
        await announce(tx, Milestone(user_id=arcade.ana.id, guild_id=0, at=1, what="streak", count=7))
    return await arcade.command(arcade.ana, "profile")


DOORS = {
    **{game: [command(game)] for game in GAMES},
    **{f"{game} together": [partial(full_lobby, game), partial(shared_result, game)] for game in GAMES},
    **{f"{game} hand": [partial(hand, game)] for game in WITH_HANDS},
    "daily": [command("daily")],
    "challenge": [challenge],
    "night": [night],
    "pet": [command("pet show"), egg, with_ben("pet show"), invitation, command("pet timezone", zone="IST")],
    "outing": [command("pet outing"), bring_a_postcard],
    "tricks and Pepita": [a_pet_with_tricks, at_pepitas],
    "reminder": [reminder],
    "menu": [command("arcade"), on_the_board, command("leaderboard", game="league"), command("profile")],
    "hearts": [command("hearts show"), with_ben("hearts give", amount=1)],
    "project": [partial(project, 12), partial(project, 50)],
    "stamps": [new_stamps],
    "garden": [command("garden")],
    "data": [command("mydata delete"), command("mydata export")],
    "admin": [
        *(command(f"arcade-admin {name}") for name in ("setup", "channels", "end")),
        with_ben("arcade-admin remove"),
        a_block,
        command("arcade-admin reset", game="maze"),
    ],
}
OWN_ROUTES = {
    "pet": ("pet",),
    "outing": ("pet:go", "pet:album", "pet:reopen", "pet:share"),
    "tricks and Pepita": (),
    "reminder": (),
    "challenge": ("challenge:take", "challenge:table", "ping-switch"),
    "night": ("night:card", "night:repeat"),
    "menu": ("help", "board"),
    "hearts": ("shop",),
    "project": ("project",),
    "stamps": ("stamps",),
    "garden": ("garden",),
    **{game: (f"round:{game}", f"how:{game}") for game in GAMES},
    **{f"{game} together": (f"round:{game}:N:start", f"round:{game}:N:replay") for game in GAMES},
    **{f"{game} hand": (f"round:{game}:N:own",) for game in WITH_HANDS},
}
"""Whose screens each crawl goes on into. The rest have doors of their own."""
OTHER_ROUTES = ("round", "daily:share", "admin", "mydata")
_MIDDLE = """button => {
    button.scrollIntoView({ block: "nearest" });
    const box = button.getBoundingClientRect();
    return [box.x + box.width / 2, box.y + box.height / 2];
}"""


def controls(message):
    return [node for node in walk(message.components) if node.get("custom_id") and not node.get("disabled")]


def kinds(message):
    return tuple(map(kind_of, controls(message)))


class Crawl:
    """Presses without the browser, which only measures."""

    def __init__(self, arcade, tab, routes, rewind_luck):
        self.arcade, self.tab, self.routes, self.faults, self.taps = arcade, tab, routes, [], 0
        self.rewind_luck, self.channel, self.pauses = rewind_luck, arcade.channel, 0

    async def run(self, doors):
        waiting, seen = deque((door, ()) for door in doors), set()
        while waiting:
            door, path = waiting.popleft()
            message = await self.reach(door, path)
            screen, title = kinds(message), message.text[:30]
            self.faults += [
                f"{title!r}: {misfit}" for misfit in await self.tab.misfits(await self.show(message))
            ]
            seen.add(screen)
            for kind in screen:
                if kinds(message) != screen or message is not message.channel.messages[-1]:
                    message = await self.reach(door, path)
                await self.use(message, self.control(message, kind))
                await self.arcade.look()
                shown = message.channel.messages[-1]
                found = kinds(shown) or shown.text[:20]
                if kind.startswith(self.routes) and found not in seen and "profile" not in found:  # The menu.
                    seen.add(found)
                    waiting.append((door, (*path, kind)))

    async def reach(self, door, path):
        """From the same beginning every time: savings, treats, a pet and the deal."""
        arcade = self.arcade
        self.rewind_luck()  # A deal can decide which buttons a result has.
        await arcade.host.runner.forget(arcade.ana.id)
        await personal.erase(arcade.db, arcade.ana.id)
        for table in ("game_channels", "champion_roles"):
            await arcade.db.execute(f"DELETE FROM {table}")
        await arcade.db.execute("UPDATE servers SET games_off = '', language = NULL")
        for message in list(arcade.discord.messages.values()):
            arcade.discord.delete_message(message)
        await fund(arcade.db, arcade.ana.id, 100)
        for treat in ("snack", "cake"):
            await wardrobe.add(arcade.db, arcade.ana.id, treat)
        for owner in (arcade.ana, arcade.ben):
            await settle_in(arcade.host, owner, hunger=5, happiness=5)
        message = await door(arcade)
        for kind in path:
            control = self.control(message, kind)
            arcade.rest()
            answer = await self.press(message, control)
            message = answer.followups[0] if answer.followups else answer.message
            await arcade.look()
            await arcade.skip(0)  # A screen can depend on a job that the press has started.
        return message

    def control(self, message, kind):
        return next(control for control in controls(message) if kind_of(control) == kind)

    async def show(self, message):
        """Where the page shows it, once it has caught up."""
        if message.channel is not self.channel:
            self.channel = message.channel
            await self.tab.go("Pepita" if message.channel.recipient else message.channel.name)
        return await self.tab.drawn(message)

    async def press(self, message, control):
        self.taps += 1
        values = [control["options"][-1]["value"]] if "options" in control else [self.arcade.channel]
        answer = await self.arcade.discord.press(self.arcade.ana, message, control["custom_id"], values)
        if answer.modal and control["custom_id"].startswith("round:"):
            answer = await self.arcade.discord.submit(answer, {"text": LONG_WORD})
        await self.arcade.settle()
        return answer

    async def use(self, message, control):
        await self.press(message, control)
        await self.arcade.skip(400)  # Or it would be a flood.


class DoubleTapCrawl(Crawl):
    """After a quick button another counts, so only the page can tell whether a second tap does harm."""

    def is_quick(self, control):
        return self.arcade.bot.router.taps.is_quick(control["custom_id"])

    async def use(self, message, control):
        title = message.text[:30]
        tap_twice = self.with_a_finger if self.is_quick(control) else self.wherever_it_may_land
        if hit := await tap_twice(message, control):
            self.faults.append(
                f"{title!r}: a second tap on {kind_of(control)} hit {hit}, and changed something"
            )

    async def wherever_it_may_land(self, message, control):
        """Tries both sorts of button: a quick one first, since two of those in a row would count."""
        await self.press(message, control)
        await self.pause()
        answer, before = message.channel.messages[-1], await self.world()
        buttons = [each for each in controls(answer) if each["type"] == 2]
        for sort in (filter, filterfalse):
            for button in list(sort(self.is_quick, buttons))[-1:]:
                await self.press(answer, button)
                if await self.world() != before:
                    return button["custom_id"]
        return None

    async def with_a_finger(self, message, control):
        target = (await self.show(message)).locator(f'[data-control="{control["custom_id"]}"]')
        point = await target.evaluate(_MIDDLE)
        assert await self.under(point) == control["custom_id"]
        await self.tap(point)
        await self.pause()
        await self.show(message.channel.messages[-1])
        if (hit := await self.under(point)) == control["custom_id"] and self.is_quick(control):
            return None  # It is meant to be pressed again and again.
        before = await self.world()
        await self.tap(point)
        await self.tab.page.keyboard.press("Escape")
        return hit if await self.world() != before else None

    async def pause(self):
        self.pauses += 1
        await self.arcade.skip((150, 400)[self.pauses % 2])

    async def under(self, point):
        under = "([x, y]) => document.elementFromPoint(x, y).closest('[data-control]')?.dataset.control"
        return await self.tab.page.evaluate(under, point)

    async def tap(self, point):
        self.taps += 1
        await self.tab.page.mouse.click(*point)
        await self.tab.answered()
        await self.arcade.settle()

    async def world(self):
        db, messages = self.arcade.db, self.arcade.discord.messages
        stored = {table: list(await db.rows(f"SELECT * FROM {table}")) for table in await data_tables(db)}
        return stored, {number: message.revision for number, message in messages.items()}


@pytest.fixture
async def crawl(arcade, tabs, luck_seed, monkeypatch):
    await to_tomorrow(arcade)
    await arcade.skip(8 * HOUR)
    arcade.guests = [arcade.discord.add_user(f"{LONG_NAME[:-1]}{number}") for number in range(11)]
    for number, guest in enumerate(arcade.guests):
        await score(arcade, guest, 1000 + number)
    tab = await tabs.open("Ana", PHONE)
    rewind_luck = partial(luck.follow, luck_seed, monkeypatch.setattr)
    return lambda routes, kind: kind(arcade, tab, routes, rewind_luck)


@pytest.mark.parametrize("name", DOORS)
async def test_every_screen_fits_a_phone_and_no_second_tap_does_harm(crawl, name):
    crawler = crawl(OWN_ROUTES.get(name, OTHER_ROUTES), DoubleTapCrawl)
    await crawler.run(DOORS[name])
    assert crawler.taps
    assert not crawler.faults, "\n".join(crawler.faults)


@pytest.mark.parametrize("name", DOORS)
async def test_every_screen_fits_a_phone_in_spanish(arcade, crawl, name):
    arcade.ana.locale = arcade.ben.locale = "es-419"
    crawler = crawl(OWN_ROUTES.get(name, OTHER_ROUTES), Crawl)
    await crawler.run(DOORS[name])
    assert crawler.taps
    assert not crawler.faults, "\n".join(crawler.faults)


@pytest.mark.parametrize("way", ["with_a_finger", "wherever_it_may_land"])
async def test_without_the_hosts_rule_a_second_tap_does_do_harm(crawl, monkeypatch, way):
    crawler = crawl((), DoubleTapCrawl)

    async def harm():
        lobby = await crawler.reach(command("whack"), ())
        return await getattr(crawler, way)(lobby, crawler.control(lobby, "round:whack:N:start"))

    assert not await harm()
    await crawler.arcade.look()
    monkeypatch.setattr("bot.transport.taps.DOUBLE_TAP", 0)
    assert await harm()
