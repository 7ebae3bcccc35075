"""The host's parts, put together and kept running."""

from collections.abc import AsyncGenerator, Awaitable, Callable, Iterator, Sequence
from functools import partial
from pathlib import Path

from bot.economy import boards, chores, records, rewards
from bot.economy.erasing import SCRUB_JOB, Eraser
from bot.economy.records import Batch
from bot.engine import uptime
from bot.engine.clock import DAY, HOUR, SECOND, Clock
from bot.engine.contract import AnyRules
from bot.engine.faults import optional
from bot.engine.round import Award, Round
from bot.engine.round_store import Consequences
from bot.engine.runner import Runner
from bot.engine.scheduler import Scheduler
from bot.engine.tasks import Tasks
from bot.host import cards, roll_call
from bot.host.blocks import Blocks
from bot.host.by_post.cog import BY_POST
from bot.host.card_keeper import CardKeeper
from bot.host.cog import Ask, Cog, Companion, Handler, Host, Leaderboard
from bot.host.pings import PINGS
from bot.host.quiet import Quiet
from bot.host.rounds import controls, tries
from bot.host.sound.sittings import Sound
from bot.language import CHOICE, tr, tr_later, tr_later_as
from bot.store import blocks, servers
from bot.store.database import Database, Sql
from bot.store.shards import Shards
from bot.transport import letters
from bot.transport.api import DiscordApi, flagged
from bot.transport.arrivals import DiscordClock
from bot.transport.audience import MessageAudience, switchable_round
from bot.transport.emoji_keeper import EmojiKeeper
from bot.transport.emoji_swap import EmojiSwap
from bot.transport.hands import Hands
from bot.transport.outbox import Sender
from bot.transport.pace import Pace
from bot.transport.painter import Painter
from bot.transport.writer import Writer
from bot.ui.extras import Extras
from bot.ui.links import MENU
from bot.ui.scene import AnyScene
from bot.ui.screen import Answer, Notice, Screen, note

STOP_SECONDS = 4
YEAR = 365 * DAY
LIMITS, EMOJI = "rate limits", "application emoji"


class RunningHost:
    def __init__(
        self,
        db: Database,
        clock: Clock,
        api: DiscordApi,
        cogs: Sequence[Cog],
        shards: Shards,
        emoji_art: bool = False,
        erasure_list: Path | None = None,
    ) -> None:
        self.db, self.api, self.shards = db, api, shards
        cogs = [BY_POST, PINGS, *cogs]
        self.cogs: Sequence[Cog] = cogs
        self.clock = api.gate.clock = DiscordClock(clock, lambda: self.scheduler.rouse())
        """Discord's time, whatever this machine's is."""
        self.message_of, self.member_name = api.message_of, api.member_name
        self.online = False
        self.roles = api.roles
        self._banned_at: int | None = None
        self.scenes = {cog.scene.rules.key: cog.scene for cog in cogs if cog.scene}
        self.leaderboards = {board.name: board for cog in cogs for board in _leaderboards(cog)}
        self.tasks = Tasks()
        api.swap = EmojiSwap(self.scenes.values() if emoji_art else ())
        api.pace = Pace(shards)
        self.painter = Painter(api.swap)
        self.writer = Writer(api, self.painter, self.tasks)
        self.scheduler = Scheduler(self.clock)
        games = {key: scene.rules for key, scene in self.scenes.items()}
        self.extras = Extras(
            {kind: origin for cog in cogs for kind, origin in cog.origins.items()},
            {code: words for cog in cogs for code, words in cog.remarks.items()},
            [cog.result_button for cog in cogs if cog.result_button],
            scenes=self.scenes,
            sound=lambda lobby: self.sound.is_on(lobby),
        )
        kinds = {kind for cog in cogs for kind in cog.listeners}
        db.listeners = {
            kind: [cog.listeners[kind] for cog in cogs if kind in cog.listeners] for kind in kinds
        }
        self.hands = Hands(self.writer, self.extras)
        audience = MessageAudience(self.scenes, self.writer, self.extras, self.hands)
        consequences = Consequences(self.extras.claim, self.extras.first_move, self._settle)
        self.runner = Runner(db, self.clock, self.scheduler, games, audience, shards, consequences)
        self.runner.transit = self.clock.transit
        self.sound: Sound = Sound(api, self.tasks, self.scheduler, self.runner, audience, self.scenes)
        self.quiet = Quiet(db)
        self.blocks = Blocks(db, self.clock, self.scheduler, self.runner, shards, self._on_block)
        self.runner.blocked_in = self.blocks.of
        self._eraser = Eraser(db, self.clock, self.runner, erasure_list)
        api.gate.on_ban = self._on_ban
        self.writer.on_withheld = partial(self.scheduler.wake, LIMITS)
        self.writer.on_picture_refused = self._switch_to_emoji
        self.scheduler.add(LIMITS, self._catch_up)
        self.scheduler.add("heartbeat", self._beat)
        self.scheduler.add("chores", self._tidy)
        self.scheduler.add(SCRUB_JOB, self._eraser.scrub)
        self.scheduler.add(cards.JOB, partial(self._run_job, CardKeeper(api, self.painter).run))
        self._letter_kinds = {kind: each for cog in cogs for kind, each in cog.letters.items()}
        self.sender = Sender(db, self.clock, api, self.painter, self.tasks, self._write, self._settle_letter)
        self.scheduler.add(letters.JOB, partial(self._run_job, lambda host: self.sender.run()))
        self.scheduler.add(roll_call.JOB, partial(self._run_job, roll_call.run))
        if emoji_art:
            keeper = EmojiKeeper(db, self.clock, api, api.swap, shards)
            self.scheduler.add(EMOJI, keeper.run)
            api.swap.on_refusal = lambda: self.scheduler.wake(EMOJI, keeper.doubt())
        self._routes: dict[str, Handler] = dict(controls.ROUTES)
        for cog in cogs:
            self._routes |= cog.routes
            for name, job in cog.jobs.items():
                self.scheduler.add(name, partial(self._run_job, job))

    async def start(self) -> None:
        await self.api.start()
        await self.blocks.load()
        await self._eraser.repeat_missed()
        await self.runner.recover()
        self.scheduler.start()

    async def stop(self) -> None:
        """Pauses the rounds that run on a clock, and lets the last frames go out."""
        await self.scheduler.stop()
        self.sound.stop()
        try:
            await self.runner.pause_all(self.shards)
        finally:
            self.writer.hurry()
            await self.tasks.finish(STOP_SECONDS)
            self.tasks.close()
            self.painter.close()
            await self.api.close()

    def set_online(self, online: bool) -> None:
        """Whether every shard of this process is connected."""
        if online and not self.online:  # The machine may have been asleep, and its clock with it.
            self.tasks.spawn(self.api.ask_the_time())
        self.online = online
        self.runner.hearing_since = max(self.clock.now(), self.api.gate.banned_until) if online else None
        self.scheduler.wake("heartbeat", 0)

    async def skip(self, ms: int) -> None:
        """Advances the clock and runs all that falls due, for the playground and the tests."""
        if self.api.gate.banned:  # It counts as an outage.
            barred = min(ms, self.api.gate.banned_until - self.clock.now())
            await self.scheduler.skip(barred, self.writer.catch_up)
            ms -= barred
        if not self.api.gate.banned:
            await uptime.beat(self.db, self.shards, self.clock.now(), ahead=ms)
        # Frames are sent on the way, or their tokens would expire first.
        await self.scheduler.skip(ms, self.writer.catch_up)

    def _on_ban(self) -> None:
        """Under a global rate limit no frame can be sent, so each round pauses at its next timer."""
        self._banned_at = self._banned_at or self.clock.now()
        self.set_online(self.online)
        self.scheduler.wake(LIMITS, self.api.gate.banned_until)

    async def _catch_up(self) -> int | None:
        """After a long rate limit, makes up the time that rounds lost and sends the withheld frames."""
        gate, since = self.api.gate, self._banned_at
        if since and not gate.banned:
            self._banned_at = None  # Cleared first, so that a failure cannot credit the lost time twice.
            self.scheduler.wake("heartbeat", 0)
            await self.runner.excuse(since, gate.banned_until)
        return gate.banned_until if gate.banned else self.writer.release()

    async def _run_job(self, job: Callable[[Host], Awaitable[int | None]]) -> int | None:
        due = self.api.gate.banned_until if self.api.gate.banned else await job(self)
        if due is not None and due < YEAR:  # It would run again at once, for ever.
            raise ValueError(
                f"A job returns a time of day, as host.clock.now() does. {due} looks like a delay."
            )
        return due

    async def _settle(self, tx: Sql, rules: AnyRules, round: Round, now: int) -> tuple[Award, ...]:
        awards = await rewards.settle(tx, rules, round, now)
        if round.origin:  # A listener may have scheduled a redraw. The delay lets that commit first.
            self.scheduler.wake(cards.JOB, self.clock.now() + SECOND)
        return awards

    async def _on_block(self, guild_id: int) -> None:
        self.scheduler.wake(cards.JOB, self.clock.now())
        await tries.refresh_paces(self, guild_id)

    async def _write(self, letter: letters.Letter) -> letters.Draft:
        if kind := self._letter_kinds.get(letter.kind):
            draft = await kind.write(self, letter)
            if isinstance(notice := draft.screen, Notice) and notice.pings and letter.guild_id:
                notice.spare(
                    await blocks.in_server(self.db, letter.guild_id)
                )  # It may be another process's server.
            return draft
        return letters.Draft(not_before=self.clock.now() + HOUR)  # Its cog may be installed again.

    async def _settle_letter(self, tx: Sql, receipt: letters.Receipt) -> None:
        if (kind := self._letter_kinds.get(receipt.letter.kind)) and kind.settle:
            await kind.settle(tx, receipt)

    def _switch_to_emoji(self, screen: Screen) -> None:
        """Discord has refused a round's picture, and nobody can play from its alt text."""
        if round_id := switchable_round(screen):
            self.tasks.spawn(self.runner.show_as(round_id, "emoji"))

    async def _beat(self) -> None:
        if self.online and not self.api.gate.banned:
            await uptime.beat(self.db, self.shards, self.clock.now())

    async def _tidy(self) -> None:
        await self._eraser.save_list()
        if self.online:  # Offline, it might delete a server that has added the bot again.
            await chores.tidy(self.db, self.clock.now())

    def drawings_waiting(self, *, slow: bool) -> int:
        return (self.painter.slow if slow else self.painter.quick).waiting

    async def post(self, channel_id: int, screen: Screen, nonce: str) -> int:
        return await self.api.send(channel_id, await self.painter.render(screen), nonce)

    async def follow_up(self, token: str, screen: Screen) -> None:
        message = flagged(await self.painter.render(screen), private=True)
        async with self.api.turn_to_upload():
            await self.api.follow_up(token, message)

    async def follow_up_in_public(self, token: str, screen: Screen) -> str:
        return (await self.api.follow_up(token, await self.painter.render(screen), is_answer=False))[0]

    async def erase(self, user_id: int, guild_id: int = 0) -> bool:
        is_listed = await self._eraser.erase(user_id, guild_id)
        self.scheduler.wake(SCRUB_JOB, 0)
        return is_listed

    def records(self, user_id: int) -> AsyncGenerator[Batch]:
        return records.of_person(self.db, self.runner, user_id)

    async def games_on(self, guild_id: int) -> dict[str, AnyScene]:
        off = await servers.games_off(self.db, guild_id)
        return {key: scene for key, scene in self.scenes.items() if key not in off}

    async def companion(self, user_id: int) -> Companion | None:
        find = next((cog.companion for cog in self.cogs if cog.companion), None)
        return await optional(f"The pet of user {user_id}", find(self, user_id)) if find else None

    async def route(self, ask: Ask, button_id: str) -> Answer:
        route, *arguments = button_id.split(":")
        if route not in self._routes:
            return note(tr("That button belongs to something that isn't here any more."), MENU)
        return await self._routes[route](ask, *arguments)


def _leaderboards(cog: Cog) -> Iterator[Leaderboard]:
    if scene := cog.scene:
        unit = "win" if scene.rules.ranks_by == "wins" else ""
        for variant in scene.rules.variants:
            both = tr_later("{game}: {variant}", game=scene.title, variant=tr_later_as(CHOICE, variant))
            title = both if len(scene.rules.variants) > 1 else scene.title
            name = boards.of_variant(scene.rules, variant)
            yield Leaderboard(name, title, scene.icon, unit)
            if scene.rules.team_board:
                title = tr_later("{game}: together", game=title)
                yield Leaderboard(boards.of_teams(name), title, scene.icon, unit)
    yield from cog.leaderboards
