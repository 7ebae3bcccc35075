"""Runs rounds: the round's lock, the rules, one commit."""

import asyncio
import secrets
from collections.abc import Callable, Mapping, Set
from contextlib import suppress
from functools import partial
from typing import Any, NamedTuple, Protocol

from msgspec.structs import replace

from bot.engine import lobbies, phases, presses, sittings, tempo, timeline
from bot.engine.clock import MINUTE, Clock
from bot.engine.contract import AnyRules, Refused
from bot.engine.delivery import Delivery
from bot.engine.faults import report
from bot.engine.locks import Locks
from bot.engine.presses import Action
from bot.engine.rivals import Rivals
from bot.engine.round import Award, Ended, Origin, Phase, Press, Round
from bot.engine.round_store import Consequences, Gone, Outdated, RoundStore, unabridged
from bot.engine.scheduler import Scheduler
from bot.language import tr
from bot.store import rounds
from bot.store.database import Database, StoreError
from bot.store.shards import Shards

JOB = "rounds"
BATCH = 200
SHOWN_AGAIN = 100
MOST_PER_PLAYER = 25
MOST_PER_PROCESS = 10_000

Step = Callable[[AnyRules, Round, int], Round]
"""Its last argument is the time of day."""


class Broken(Exception):
    """A round could not be read, or its game raised. It has been closed, and the fault logged."""

    def __init__(self, stored: rounds.StoredRound, reference: str) -> None:
        self.stored, self.reference = stored, reference


class Change(NamedTuple):
    before: Round
    after: Round


class Audience(Protocol):
    """Is told of changes that no press caused, such as a timer's."""

    def changed(self, change: Change, anew: bool) -> None: ...

    def left(self, change: Change) -> None:
        """The round has moved to a newer message."""

    def broke(self, broken: Broken) -> None: ...

    def can_see(self, round: Round) -> bool:
        """False while its message cannot be edited."""


class Runner:
    def __init__(
        self,
        db: Database,
        clock: Clock,
        scheduler: Scheduler,
        games: Mapping[str, AnyRules],
        audience: Audience,
        shards: Shards,
        consequences: Consequences,
    ) -> None:
        self._db, self._clock, self._scheduler = db, clock, scheduler
        self._games, self._audience, self._shards = games, audience, shards
        self._store, self._locks = RoundStore(db, games, consequences), Locks()
        self._rivals = Rivals()
        self.hearing_since: int | None = None
        """When the gateway last connected, or None while it is down. No round times out meanwhile."""
        self.transit: Callable[[], int] = lambda: 0
        """How long presses have been taking to arrive."""
        self.blocked_in: Callable[[int], Set[int]] = lambda guild_id: frozenset()
        """A server's blocked members."""
        self.on_saved: Callable[[Round], None] = lambda round: None
        self.on_broken: Callable[[int], None] = lambda round_id: None
        scheduler.add(JOB, self._run_timers)

    def lobby(self, game: str, options: Any, press: Press, delivery: Delivery) -> Round:
        """A round that is not stored yet. It takes the press's id, so a repeated press finds the same one."""
        now = self._clock.now()
        where = {"channel_id": press.channel_id, "message_id": press.message_id}
        return Round(
            id=press.id,
            game=game,
            options=options,
            seed=secrets.randbits(63),
            players=(press.player,),
            guild_id=press.guild_id,
            delivery=replace(delivery, **where, token=press.token, token_at=now),
            opened_at=now,
            touched_at=now,
            saved_at=now,
        )

    async def open(self, lobby: Round) -> Round:
        user_id, message_id = lobby.players[0].id, lobby.delivery.message_id
        if message_id and (there := await rounds.open_on(self._db, user_id, message_id)):
            return await self.get(there)  # A double click.
        await self._check_room(lobby)
        added = await self._store.add(lobby)
        self._schedule(lobby)
        return added or await self.get(lobby.id)

    async def get(self, round_id: int) -> Round:
        """The round, with all of its log."""

        def whole(rules: AnyRules, round: Round, now: int) -> Round:
            timeline.whole_log(round)
            return round

        return (await self._change(round_id, whole)).after

    async def press(self, round_id: int, press: Press, action: Action) -> Change:
        """For a press on the round's own message, or on a newer one, which then takes its place."""

        def pressed(rules: AnyRules, round: Round, now: int) -> Round:
            presses.check_message(round, press)
            after = self._pressed(action, rules, round, press, now)
            return round if after is round else presses.on_pressed_message(after, press, now)

        change = await self._change(round_id, pressed, optimistic=True)
        if 0 < change.before.delivery.message_id < change.after.delivery.message_id:
            self._audience.left(change)
        return change

    async def press_aside(self, round_id: int, press: Press, action: Action) -> Round:
        """For a press on another message, such as a player's hand. The round's own message is edited."""
        change = await self._change(
            round_id,
            lambda rules, round, now: self._pressed(action, rules, round, press, now),
            optimistic=True,
        )
        await self._tell_audience(change)
        return change.after

    def _pressed(self, action: Action, rules: AnyRules, round: Round, press: Press, now: int) -> Round:
        """At the table no press is in a hurry, so rivals plan within it, which saves the timer's commit."""
        after = presses.applied(action, rules, round, press, now)
        plans_now = after is not round and rules.at_the_table and not after.by_post
        return self._rivals.think(rules, after, now) if plans_now else after

    async def follow(
        self, round_id: int, press: Press, lobby: Round, figures: Mapping[int, tuple[str, ...]]
    ) -> Round:
        """Opens the round after a finished one, once. A player who was alone goes straight into it."""
        async with self._locks[round_id]:
            old = await unabridged(self._db, self._store.read(await self._store.load(round_id)))
            if old.phase is Phase.OVER and not old.delivery.successor and not old.one_try:
                phases.seat_for(old, press)
                await self._check_room(lobby)
                new = sittings.carried_over(self._games[old.game], self.masked(old), lobby, self._clock.now())
                new = sittings.with_figures(new, figures, self._games[new.game].seats)
                if len(old.people) == 1:
                    new = lobbies.start(self._games[new.game], new, press)
                new = await self._store.add(new, succeeding=old) or new
                self._schedule(new)
                return new
        return await self.get(old.delivery.successor or round_id)

    async def switch_game(self, round_id: int, press: Press, lobby: Round) -> Round:
        """Closes a lobby, and moves its people to another game's, once."""
        async with self._locks[round_id]:
            old = self._store.read(await self._store.load(round_id))
            if old.phase is not Phase.LOBBY:
                return old
            if phases.seat_for(old, press) != 0:
                raise Refused(tr("Only the host can choose."))
            seated = (*lobby.players, *old.people[1:])[: self._games[lobby.game].seats]
            new = replace(lobby, players=seated, sitting=old.sitting)
            await self._store.add(new, succeeding=replace(old, phase=Phase.CLOSED))
            self._schedule(new)
            return new

    async def cancel_rematch(self, round_id: int) -> Round:
        """Gives the message back to the finished round."""
        return (await self._change(round_id, lambda _, round, now: round.with_delivery(successor=0))).after

    async def move(self, shown: Round, press: Press) -> None:
        """Sends the round's frames to a new message, which shows `shown` and which `press` can edit."""

        def moved(rules: AnyRules, round: Round, now: int) -> Round:
            return presses.moved(round, shown.delivery.message_id, press, now)

        if not (change := await self.unprompted(shown.id, moved)):
            return
        after = change.after
        if 0 < press.message_id < after.delivery.message_id:
            self._audience.left(Change(presses.on_new_message(after, press, after.saved_at), after))
        elif change.before.revision != shown.revision:  # The new message is out of date already.
            await self.unprompted(shown.id, lambda rules, round, now: round, anew=True)

    async def end(self, round_id: int, note: str) -> None:
        """For a moderator. It pays and ranks nobody."""
        await self.unprompted(round_id, partial(phases.call_off, note=note))

    async def forget(self, user_id: int, *, at_start: bool = False) -> set[int]:
        """Takes a player out of every stored round, and returns their ids. An unreadable one is deleted.

        `at_start` is for before `recover`: nothing is shown, and no clock counts the downtime.
        """

        def forgotten(rules: AnyRules, round: Round, now: int) -> Round:
            if at_start and phases.due_at(rules, round) is not None:
                round = phases.interrupt(rules, round, round.saved_at, now)
            return phases.forget(rules, round, now, user_id)

        change = self._unseen if at_start else self.unprompted
        round_ids = await rounds.sat_in_by(self._db, user_id)
        for round_id in round_ids:
            if not await change(round_id, forgotten):
                await rounds.delete(self._db, [round_id])
        return set(round_ids)

    async def eject(self, guild_id: int, user_id: int) -> None:
        """Takes a blocked member out of a server's open rounds. They get nothing, and the others play on."""

        def ejected(rules: AnyRules, round: Round, now: int) -> Round:
            if round.decided:
                return round
            if len(round.people) == 1 and round.seat_of(user_id) == 0:
                return phases.call_off(rules, round, now, Ended.MODERATOR)
            return phases.forget(rules, round, now, user_id)

        for round_id in await rounds.open_of(self._db, user_id, guild_id):
            await self.unprompted(round_id, ejected, anew=True)

    def masked(self, round: Round) -> Round:
        """The round as it is shown: a blocked member's seat has no name, figure, words or rewards."""
        if not (blocked := self.blocked_in(round.guild_id)) or blocked.isdisjoint(round.user_ids):
            return round
        hidden = {seat for seat, player in enumerate(round.players) if player.id in blocked}
        awards = tuple(Award() if seat in hidden else award for seat, award in enumerate(round.awards))
        return replace(round.without(blocked), awards=awards)

    async def pause_all(self, shards: Shards) -> None:
        """Pauses the rounds of shards that are disconnected, since no press can reach them."""
        for round_id in await rounds.all_open(self._db, shards):
            await self.unprompted(round_id, phases.pause)

    async def recover(self) -> None:
        """At a start. No round's clock counts the time since its last commit."""

        def interrupt(rules: AnyRules, round: Round, now: int) -> Round:
            return phases.interrupt(rules, round, round.saved_at, now)

        # A kill can fall between a commit and its answer, so those pressed last are shown again.
        for place, round_id in enumerate(await rounds.all_open(self._db, self._shards)):
            await self.unprompted(round_id, interrupt, anew=place < SHOWN_AGAIN)

    async def excuse(self, since: int, until: int) -> None:
        """Nobody could play in that time, so no round's clock counts it."""

        def interrupt(rules: AnyRules, round: Round, now: int) -> Round:
            return round if round.delivery.token_at >= until else phases.interrupt(rules, round, since, now)

        for round_id in await rounds.all_open(self._db, self._shards):
            await self.unprompted(round_id, interrupt)

    async def show_as(self, round_id: int, display: str) -> None:
        def switched(rules: AnyRules, round: Round, now: int) -> Round:
            return round if round.delivery.display == display else round.with_delivery(display=display)

        await self.unprompted(round_id, switched)

    async def set_origin(self, round_id: int, origin: Origin) -> None:
        """Changes the terms of an open round, such as its pace."""
        await self.unprompted(round_id, lambda _, round, now: replace(round, origin=origin), anew=True)

    async def abandon(self, round_id: int, error: Exception) -> Broken:
        """Closes a round whose game has raised, and that round alone."""
        stored = await self._store.load(round_id)
        await rounds.abandon(self._db, round_id)
        self.on_broken(round_id)
        return Broken(stored, report(f"Round {round_id} of {stored.game} broke", error))

    async def _run_timers(self) -> int | None:
        def tick(rules: AnyRules, round: Round, now: int) -> Round:
            seen = self._audience.can_see(round)
            heard = min(now, self.hearing_since or now) if seen else now
            if round.touched_at + phases.IDLE <= now < heard + phases.IDLE:
                round = replace(round, touched_at=heard)
            if not seen:
                round = phases.pause(rules, round, round.saved_at)
            return self._rivals.think(rules, phases.tick(rules, round, now, self.transit()), now)

        due = await rounds.due(self._db, self._shards, self._clock.now(), BATCH)
        # Shielded, or a stop would release a round's lock while its commit is still on the way.
        await asyncio.shield(asyncio.gather(*(self.unprompted(round_id, tick) for round_id in due)))
        return await rounds.next_due(self._db, self._shards)

    async def unprompted(self, round_id: int, step: Step, *, anew: bool = False) -> Change | None:
        """A change that no press caused. None if the round is gone or broke. `anew` forces a redraw."""
        try:
            await self._tell_audience(change := await self._change(round_id, step), anew)
            return change
        except Broken as broken:
            self._audience.broke(broken)
        except Refused as refusal:  # There is nobody to tell, and it would be refused again for ever.
            self._audience.broke(await self.abandon(round_id, refusal))
        except Gone:
            pass
        return None

    async def _tell_audience(self, change: Change, anew: bool = False) -> None:
        try:
            self._audience.changed(Change(*map(self.masked, change)), anew)
        except Exception as error:
            raise await self.abandon(change.after.id, error) from error

    async def _unseen(self, round_id: int, step: Step) -> bool:
        """Like `unprompted`, but no message is edited."""
        with suppress(Broken, Refused, Gone):
            return bool(await self._change(round_id, step))
        return False

    async def _change(self, round_id: int, step: Step, *, optimistic: bool = False) -> Change:
        """An `optimistic` step is tried on the cached round first, which spares a read.

        That counts only if it is saved. A refusal, a fault or no change is decided again from the row.
        """
        async with self._locks[round_id]:
            if optimistic and (cached := self._store.take_cached(round_id)):
                try:
                    change = await self._step_and_save(cached, step)
                    if change.after is not change.before:
                        return change
                except Exception as error:
                    if isinstance(error, StoreError) and not isinstance(error, Outdated):
                        raise
            stored = await self._store.load(round_id)
            try:
                return await self._step_and_save(self._store.read(stored), step)
            except (Refused, StoreError):
                raise
            except Exception as error:
                raise await self.abandon(round_id, error) from error

    async def _step_and_save(self, before: Round, step: Step) -> Change:
        rules, now = self._games[before.game], self._clock.now()
        try:
            after = _stepped(step, rules, before, now)
        except timeline.Abridged:
            before = await unabridged(self._db, before)
            after = _stepped(step, rules, before, now)
        if after is not before:
            after = replace(after, saved_at=now, revision=before.revision + 1)
            after, due = await self._store.save(before, after)
            self._saved(after, due)
        return Change(before, after)

    async def _check_room(self, lobby: Round) -> None:
        """Rounds by post have a limit of their own."""
        if lobby.by_post:
            return
        if await rounds.count_open_of(self._db, lobby.players[0].id) >= MOST_PER_PLAYER:
            raise Refused(
                tr(
                    "You have {most} rounds open, which is as many as I can keep for one player."
                    " Finish or **Exit** one, or wait: each closes after {minutes} quiet minutes.",
                    most=MOST_PER_PLAYER,
                    minutes=phases.IDLE // MINUTE,
                )
            )
        if await rounds.count_open(self._db, self._shards) >= MOST_PER_PROCESS:
            raise Refused(tr("The arcade is full just now. Please try again in a few minutes."))

    def _schedule(self, round: Round) -> None:
        self._saved(round, phases.due_at(self._games[round.game], round))

    def _saved(self, round: Round, due: int | None) -> None:
        self.on_saved(round)
        if due is not None:
            self._scheduler.wake(JOB, due)
        if (due := tempo.due_at(round)) is not None:
            self._scheduler.wake(tempo.JOB, due)


def _stepped(step: Step, rules: AnyRules, before: Round, now: int) -> Round:
    after = step(rules, before, now)
    if after.decided:  # Rewards and the result screen need the whole log.
        timeline.whole_log(after)
    return tempo.settled(rules, before, after, now) if after.by_post else after
