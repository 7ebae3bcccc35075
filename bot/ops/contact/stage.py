"""A host on a scratch database, whose messages are recorded instead of sent."""

import itertools
import logging
import re
import tempfile
from collections.abc import AsyncIterator, Iterator, Sequence
from contextlib import aclosing, asynccontextmanager
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple

import discord

from bot.engine.clock import DAY, HOUR, SECOND, Clock
from bot.engine.contract import Refused
from bot.engine.round import Player
from bot.host import loading
from bot.host.cog import Ask, Cog, Handler
from bot.host.running import RunningHost
from bot.store import location, servers
from bot.store.database import Database
from bot.store.shards import WHOLE
from bot.transport import library
from bot.transport.api import DiscordApi, Sent
from bot.transport.arrivals import snowflake_at
from bot.transport.payloads import COMPONENTS_V2, Json, Message
from bot.transport.roles import Role, Roles
from bot.ui.screen import MEMO, Form, Note, Reply, Update

log = logging.getLogger(__name__)

TYPED = "Madrid"
"""For every form and text option. It passes as a name and as a place."""
CHANNEL_PICKER = 8


class Frame(NamedTuple):
    cause: str
    """What was done to see it, for the report."""
    topic: str
    """The game, command or route that it belongs to."""
    message: Message


@dataclass(eq=False)
class Shown:
    """One message, with all that it has shown."""

    id: int
    reader: Player | None
    """Whom it answered, or was sent to."""
    private: bool = False
    in_dm: bool = False
    frames: list[Frame] = field(default_factory=list)


def nodes(tree: Any) -> Iterator[Json]:
    """Every object in a payload, in reading order."""
    if isinstance(tree, dict):
        yield tree
    if isinstance(tree, dict | list):
        for branch in tree.values() if isinstance(tree, dict) else tree:
            yield from nodes(branch)


def controls(message: Message) -> list[Json]:
    return [node for node in nodes(message.payload) if "custom_id" in node]


def kind_of(control: Json) -> str:
    """The control's id, without the user ids, round ids and times in it."""
    return re.sub(r"[0-9a-f]*[0-9][0-9a-f]*", "", control["custom_id"])


def is_classic(message: Message) -> bool:
    return not message.payload["flags"] & COMPONENTS_V2


class _StillClock(Clock):
    """It stands at noon until it is moved, so that the same things happen at any hour, on any machine."""

    def __init__(self) -> None:
        super().__init__()
        self._noon = super().now() // DAY * DAY + 12 * HOUR

    def now(self) -> int:
        return self._noon + self.offset


class _NoRoles(Roles):
    """A server in which the bot lacks Manage Roles, so that no job goes on to change a role."""

    async def of_server(self, guild_id: int) -> list[Role]:
        return []

    async def of_member(self, guild_id: int, user_id: int) -> set[int]:
        return set()


class _Notebook(DiscordApi):
    """Records what timers and jobs would send. Its client never logs in."""

    def __init__(self, stage: "Stage") -> None:
        super().__init__(discord.Client(intents=discord.Intents(guilds=True)))
        self._stage = stage
        self.roles = _NoRoles(self._as_bot, lambda: 0)

    async def edit(self, token: str, message: Message) -> None:
        if shown := self._stage.by_token.get(token):
            shown.frames.append(Frame("a timer", shown.frames[-1].topic, message))

    async def send(self, channel_id: int, message: Message, nonce: str, one_try: object = None) -> int:
        reader = self._stage.people.get(channel_id)
        cause = "a reminder" if reader else "a scheduled post"
        self._stage.add(reader, in_dm=bool(reader)).frames.append(Frame(cause, cause, message))
        return self._stage.messages[-1].id

    async def follow_up(self, token: str, message: Message, *, is_answer: bool = True) -> tuple[str, int]:
        shown = self._stage.add(None)
        shown.frames.append(Frame("a follow-up", "a follow-up", message))
        self._stage.by_token[path := f"{token}/messages/{shown.id}"] = shown
        return path, shown.id

    async def message_of(self, token: str) -> Sent:
        shown = self._stage.by_token[token]
        return Sent(shown.id, shown.private)

    async def edit_as_bot(self, channel_id: int, message_id: int, message: Message) -> bool:
        for shown in self._stage.messages:
            if shown.id == message_id:
                shown.frames.append(Frame("a timer", shown.frames[-1].topic, message))
        return True

    async def open_dm(self, user_id: int) -> int:
        return user_id

    async def member_name(self, guild_id: int, user_id: int) -> str | None:
        return self._stage.people[user_id].name


class Stage:
    def __init__(self, db: Database, cogs: Sequence[Cog], guild_id: int, channel_id: int) -> None:
        """The ids are real, since Discord may check those in a channel picker. The people are made up."""
        library.do_without_voice()
        self.host = RunningHost(db, _StillClock(), _Notebook(self), cogs, WHOLE)
        self.guild_id, self.channel_id = guild_id, channel_id
        self.messages: list[Shown] = []
        self.by_token: dict[str, Shown] = {}
        self.people: dict[int, Player] = {}
        self._serial = itertools.count(1)

    def person(self, name: str) -> Player:
        player = Player(self._snowflake(), name)
        self.people[player.id] = player
        return player

    def add(self, reader: Player | None, private: bool = False, in_dm: bool = False) -> Shown:
        self.messages.append(Shown(self._snowflake(), reader, private, in_dm))
        return self.messages[-1]

    async def wait(self, ms: int) -> None:
        await self.host.skip(ms)
        await self.host.tasks.finish(30)
        await self.host.writer.catch_up(30)

    async def run(self, who: Player, handler: Handler, cause: str, topic: str) -> Shown | None:
        """Answers a command. Returns the message that shows the answer."""
        return await self._serve(self._ask(who), handler, None, cause, topic)

    async def press(self, who: Player, shown: Shown, frame: Frame, control: Json) -> Shown | None:
        """Uses a control as it was in that frame. Of a select, it takes the last choice."""
        memos = [node["custom_id"].split(":") for node in controls(frame.message)]
        values = [str(self.channel_id)] if control["type"] == CHANNEL_PICKER else []
        ask = self._ask(
            who,
            shown,
            on_notice=is_classic(frame.message),
            values=tuple(values or [choice["value"] for choice in control.get("options", ())[-1:]]),
            memo=next((tuple(state) for route, *state in memos if route == MEMO), ()),
        )
        route, _, rest = control["custom_id"].partition(":")
        topic = rest.partition(":")[0] if rest.partition(":")[0] in self.host.scenes else route
        name = control.get("label") or control.get("placeholder") or control["custom_id"].rpartition(":")[2]
        handler = partial(self.host.route, button_id=control["custom_id"])
        return await self._serve(ask, handler, shown, f"[{name}]", topic)

    async def _serve(
        self, ask: Ask, handler: Handler, pressed: Shown | None, cause: str, topic: str
    ) -> Shown | None:
        try:
            answer = await handler(ask)
            if isinstance(answer, Form):
                ask = self._ask(ask.player, pressed, values=(TYPED,), on_notice=ask.on_notice)
                answer = await self.host.route(ask, answer.id)
        except Refused:
            return None
        except Exception as error:  # One cog's failure must not keep the others from being tried.
            log.error("%s could not be played, so its screen was not tried: %r", cause, error)
            return None
        if isinstance(answer, Reply):
            shown = self.add(ask.player, answer.private, ask.in_bot_dm)
            cause = f"{pressed.frames[0].cause} {cause}" if pressed else cause
        elif isinstance(answer, Update) and pressed:
            shown = pressed
        else:
            return None
        message = await self.host.painter.render(answer.screen)
        shown.frames.append(Frame(cause, "note" if isinstance(answer, Note) else topic, message))
        self.by_token[ask.token] = shown
        return shown

    def _ask(self, who: Player, on: Shown | None = None, **details: Any) -> Ask:
        self.host.clock.offset += SECOND // 10
        self.host.quiet.forget()  # The tour is quicker than any person.
        number, in_dm = self._snowflake(), bool(on and on.in_dm)
        return Ask(
            id=number,
            player=who,
            at=self.host.clock.now(),
            guild_id=0 if in_dm else self.guild_id,
            channel_id=who.id if in_dm else self.channel_id,
            message_id=on.id if on else 0,
            token=str(number),
            host=self.host,
            on_private_message=bool(on and on.private),
            can_manage=True,
            in_bot_dm=in_dm,
            **details,
        )

    def _snowflake(self) -> int:
        return snowflake_at(self.host.clock.now()) | next(self._serial)


@asynccontextmanager
async def stage(cogs: Sequence[Cog], guild_id: int, channel_id: int) -> AsyncIterator[Stage]:
    with tempfile.TemporaryDirectory(prefix="pepita-doctor-") as folder:
        async with aclosing(await location.connect(Path(folder, "scratch.db"))) as db:
            await servers.join(db, guild_id)
            made = Stage(db, await loading.with_tables(db, cogs), guild_id, channel_id)
            made.host.set_online(True)
            try:
                yield made
            finally:
                await made.host.stop()
