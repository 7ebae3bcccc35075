"""Three made-up people use every command and every kind of button. No game or feature is named here."""

import re
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from random import Random

from discord import AppCommandOptionType, Member, Permissions, app_commands

from bot.economy import hearts
from bot.economy.events import Joined, announce
from bot.engine.clock import DAY, HOUR, SECOND
from bot.engine.round import Player
from bot.engine.tempo import AWAY
from bot.host.cog import Cog
from bot.host.slash import Command
from bot.language import ENGLISH
from bot.ops.contact.stage import TYPED, Shown, Stage, controls, kind_of, stage
from bot.store import members, players
from bot.transport.payloads import Json
from bot.ui.scene import OWN_SCREEN
from bot.ui.screen import Style

_NUMBERS = (AppCommandOptionType.integer, AppCommandOptionType.number, AppCommandOptionType.boolean)
MOVES = 4
DAYS = 8
"""Long enough for a week to end, and for a neglected pet to send its last reminder."""


async def everything_shown(cogs: Sequence[Cog], guild_id: int, channel_id: int) -> list[Shown]:
    async with stage(cogs, guild_id, channel_id) as scratch:
        await _Tour(scratch).walk()
        return scratch.messages


def _invites(control: Json) -> bool:
    of_a_round = control["custom_id"].startswith(("round:", "play:"))
    return control.get("style") in (Style.GREEN, Style.BLUE) and not of_a_round


def _is_harmless(control: Json) -> bool:
    return control.get("style") != Style.RED and not re.search(":(move|own):", control["custom_id"])


def _commands(cog: Cog) -> Iterator[Command]:
    for top in cog.commands:
        for command in top.walk_commands() if isinstance(top, app_commands.Group) else [top]:
            if isinstance(command, app_commands.Command) and hasattr(command.callback, "__wrapped__"):
                yield command


class _Friend(Member):
    """As much of a server's member as a command's option needs."""

    id, name, display_name, bot = 0, "", "", False
    resolved_permissions = Permissions(manage_guild=True)  # Everybody on the stage is a manager.

    def __init__(self, player: Player) -> None:
        self.id, self.name, self.display_name = player.id, player.name, player.name


class _Tour:
    def __init__(self, scratch: Stage) -> None:
        self._stage, self._host, self._luck = scratch, scratch.host, Random(0)
        self._people = [scratch.person(name) for name in ("Ana", "Ben", "Cam")]
        self._tried: set[str] = set()

    async def walk(self) -> None:
        ana, ben, cam = self._people
        await self._arrive()
        await self._settle_in()
        for game, scene in self._host.scenes.items():
            await self._play(game, [ana], "picture")
            await self._play(game, [ben], "emoji")
            await self._play(game, self._people[: max(2, scene.rules.fewest_seats)], "picture")
        for cog in self._host.cogs:
            if cog.scene and cog.scene.rules.by_post and (command := next(_commands(cog), None)):
                await self._play_by_post(command, ana, ben)
        await self._run_every_command(ana, ben)
        await self._explore(self._stage.messages, _is_harmless)
        for _ in range(DAYS * DAY // (6 * HOUR)):
            known = len(self._stage.messages)
            await self._stage.wait(6 * HOUR)
            # Cam never answers, and so gets every later reminder too.
            for shown in self._stage.messages[known:]:
                if shown.reader != cam:
                    await self._explore([shown], _is_harmless, set() if shown.in_dm else None)
        known = len(self._stage.messages)
        await self._run_every_command(cam, ana)
        await self._explore(self._stage.messages[known:], lambda control: True)

    async def _arrive(self) -> None:
        """As if the bot had just been added to the server."""
        joined = Joined(
            user_id=0,
            guild_id=self._stage.guild_id,
            at=self._host.clock.now(),
            language=ENGLISH,
            channel_id=self._stage.channel_id,
            can_attach=True,
        )
        async with self._host.db.transaction() as tx:
            await announce(tx, joined)

    async def _settle_in(self) -> None:
        """Each person earns a heart, runs each feature's first command and presses its main buttons."""
        for person in self._people:
            now, guild_id = self._host.clock.now(), self._stage.guild_id
            async with self._host.db.transaction() as tx:
                await members.see(tx, guild_id, person.id, person.name, now)
                await hearts.earn(tx, person.id, guild_id, "welcome", "Welcome", now)
            for cog in self._host.cogs:
                if not cog.scene and (first := next(_commands(cog), None)):
                    await self._explore(await self._run(first, person, None), _invites, set())

    async def _play(self, game: str, seated: list[Player], display: str) -> None:
        await players.set_display(self._host.db, seated[0].id, display)
        rules, opening = self._host.scenes[game].rules, partial(self._host.route, button_id=f"play:{game}")
        shown = len(seated) <= rules.seats and await self._stage.run(seated[0], opening, f"/{game}", game)
        if not shown:
            return
        for guest in seated[1:]:
            await self._press(guest, shown, ":join$")
        await self._press(seated[0], shown, ":start$")
        hands = {person.id: await self._open_hand(game, person, shown) for person in seated}
        for person in seated * MOVES:
            await self._stage.wait(SECOND)
            if hand := hands[person.id]:
                await self._press(person, hand, ":hand:refresh$")
                await self._press(person, hand, ":own:")
            else:
                await self._press(person, shown, ":move:")
        for person in seated:
            if await self._press(person, shown, ":exit$", only_in_play=True):
                await self._press(person, shown, ":quit$")
        await self._stage.wait(2 * SECOND)
        await self._press(seated[0], shown, ":replay$")

    async def _open_hand(self, game: str, who: Player, shown: Shown) -> Shown | None:
        frame = shown.frames[-1]
        for control in controls(frame.message) if self._host.scenes[game].has_hands else ():
            if control["custom_id"].endswith(f":move:{OWN_SCREEN}"):
                return await self._stage.press(who, shown, frame, control)
        return None

    async def _play_by_post(self, command: Command, opener: Player, friend: Player) -> None:
        """Plays until the first turn ping. The tour's later days bring the reminder and the timeout."""
        for lobby in await self._run(command, opener, friend):
            await self._press(friend, lobby, ":join$")
        for person in (opener, friend):
            await self._stage.wait(AWAY)
            await self._press(person, self._stage.messages[-1], ":move:")

    async def _press(self, who: Player, shown: Shown, pattern: str, only_in_play: bool = False) -> bool:
        frame = shown.frames[-1]
        usable = [control for control in controls(frame.message) if not control.get("disabled")]
        if only_in_play and any(control["custom_id"].endswith(":replay") for control in usable):
            return False
        if found := [control for control in usable if re.search(pattern, control["custom_id"])]:
            await self._stage.press(who, shown, frame, self._luck.choice(found))
        return bool(found)

    async def _run_every_command(self, who: Player, friend: Player) -> None:
        for command in (command for cog in self._host.cogs for command in _commands(cog)):
            people = [option for option in command.parameters if option.type is AppCommandOptionType.user]
            if not any(option.required for option in people):
                await self._run(command, who, None)
            for shown in await self._run(command, who, friend) if people else ():
                if not shown.private:  # It may be an invitation, which only the friend can take up.
                    shown.reader = friend
                    await self._explore([shown], _invites, set())
                    shown.reader = who

    async def _run(self, command: Command, who: Player, friend: Player | None) -> list[Shown]:
        options: dict[str, object] = {}
        for option in command.parameters:
            if option.type is AppCommandOptionType.user and friend:
                options[option.name] = _Friend(friend)
            elif option.required and option.choices:
                options[option.name] = option.choices[0].value
            elif option.required and option.type is AppCommandOptionType.string:
                options[option.name] = TYPED
            elif option.required and option.type in _NUMBERS:
                options[option.name] = option.min_value or 1
            elif option.required:
                return []
        name, handler = command.qualified_name, vars(command.callback)["__wrapped__"]
        shown = await self._stage.run(who, partial(handler, **options), f"/{name}", name)
        return [shown] if shown else []

    async def _explore(
        self, start: list[Shown], wanted: Callable[[Json], bool], tried: set[str] | None = None
    ) -> None:
        """Uses one control of each kind, here and on whatever that brings up."""
        tried = self._tried if tried is None else tried
        waiting = [(shown, frame) for shown in reversed(start) for frame in shown.frames[-1:]]
        for shown, frame in waiting:
            for control in controls(frame.message):
                if control.get("disabled") or not wanted(control) or kind_of(control) in tried:
                    continue
                tried.add(kind_of(control))
                if answer := await self._stage.press(shown.reader or self._people[0], shown, frame, control):
                    waiting.append((answer, answer.frames[-1]))
