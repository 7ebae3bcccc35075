"""Loads and saves rounds. A change and its consequences, such as rewards, share one commit."""

from collections.abc import Awaitable, Callable, Mapping
from functools import cache
from typing import Any, NamedTuple

import msgspec
from msgspec.structs import replace

from bot.engine import fresh_deals, older_rounds, phases, tempo, timeline
from bot.engine.contract import AnyRules
from bot.engine.delivery import UNSHOWN, Delivery
from bot.engine.round import Award, Phase, Round
from bot.language import ENGLISH
from bot.store import rounds
from bot.store.database import Database, Sql, StoreError
from bot.store.rounds import StoredRound

MOVES_IN_ROW = 512
"""Characters of its log that a round's row may hold: some 30 moves. More are filed in `round_logs`."""
CACHED = 200
"""How many rounds in play are kept in memory as they were last saved."""


class Consequences(NamedTuple):
    """What else happens in the commit that begins or ends a round."""

    claim: Callable[[Sql, Round], Awaitable[None]]
    """For a round with an origin. It may refuse."""
    first_move: Callable[[Sql, Round], Awaitable[None]]
    """For a round with an origin."""
    settle: Callable[[Sql, AnyRules, Round, int], Awaitable[tuple[Award, ...]]]


class Gone(Exception):
    """There is no such round any more."""


class Outdated(StoreError):
    """The round's row has changed since it was read, so nothing was saved."""


def encode(round: Round) -> str:
    return msgspec.json.encode(round).decode()


def decode(rules: AnyRules, body: str) -> Round:
    round = Round(**msgspec.structs.asdict(_decoder(rules).decode(body)))
    return older_rounds.upgraded(round, body) if round.delivery is UNSHOWN else round


@cache
def _decoder(rules: AnyRules) -> msgspec.json.Decoder[Any]:
    """Decodes by the game's own types: plain JSON would turn its tuples into lists."""
    fields: list[Any] = [("options", rules.options_type), ("state", rules.state_type | None, None)]
    return msgspec.json.Decoder(msgspec.defstruct("Typed", fields, bases=(Round,), kw_only=True))


def language_of(body: str) -> str:
    """The language of a stored round that its game may be unable to read."""
    try:
        fields = msgspec.json.decode(body, type=dict[str, Any])
        return msgspec.convert(fields.get("delivery", fields), Delivery).language
    except msgspec.DecodeError:
        return ENGLISH


async def unabridged(sql: Sql, round: Round) -> Round:
    """The round with the filed part of its log loaded."""
    if not round.abridged:
        return round
    older = await rounds.filed_moves(sql, round.id, round.filed)
    if len(older) != round.filed:
        raise ValueError(f"{round.filed - len(older)} characters of its log are missing")
    return replace(round, log=older + round.log, abridged=False)


def _unfiled(round: Round) -> str:
    return round.log if round.abridged else round.log[round.filed :]


def _abridged(round: Round) -> Round:
    """The round as its row holds it."""
    return replace(round, log=_unfiled(round), abridged=True) if round.filed and not round.abridged else round


async def _set_wait(tx: Sql, round: Round) -> None:
    if round.by_post:
        await rounds.set_wait(tx, round.id, tempo.due_at(round), round.saved_at)


class RoundStore:
    def __init__(self, db: Database, games: Mapping[str, AnyRules], consequences: Consequences) -> None:
        self._db, self._games, self._consequences = db, games, consequences
        self._cached: dict[int, Round] = {}
        """The one that was saved longest ago is first."""

    def take_cached(self, round_id: int) -> Round | None:
        """The round as this process last saved it. Only another save shows that its row is the same."""
        return self._cached.pop(round_id, None)

    async def load(self, round_id: int) -> StoredRound:
        stored = await rounds.get(self._db, round_id)
        if stored is None or not stored.format:
            raise Gone
        if stored.game not in self._games:  # It is kept as it is, in case its game is installed again.
            await rounds.stop_timers(self._db, round_id)
            raise Gone
        return stored

    def read(self, stored: StoredRound) -> Round:
        rules = self._games[stored.game]
        if stored.format != rules.format:
            raise ValueError(f"it is stored in format {stored.format}, and the game reads {rules.format}")
        return decode(rules, stored.body)

    async def add(self, round: Round, succeeding: Round | None = None) -> Round | None:
        """Returns the round as stored, or None if it was stored already."""
        rules = self._games[round.game]
        async with self._db.transaction() as tx:
            if round.step and fresh_deals.is_due(rules, round):
                round = await fresh_deals.freshened(tx, rules, round)
            if old := succeeding:
                old = old.with_delivery(successor=round.id)
                await self._update(tx, replace(old, revision=old.revision + 1))
                await _set_wait(tx, old)
            if not await rounds.insert(tx, self._stored(round)):
                return None
            await rounds.seat(tx, round.id, round.user_ids)
            await _set_wait(tx, round)
            return round

    async def save(self, before: Round, after: Round) -> tuple[Round, int | None]:
        """Returns the saved round, with its awards if it has just ended, and when its timer is due."""
        self._cached.pop(after.id, None)
        saved, due = await self._save(before, after)
        if saved.phase is Phase.PLAYING and not saved.by_post:
            self._cached[saved.id] = _abridged(saved)
            if len(self._cached) > CACHED:
                del self._cached[next(iter(self._cached))]
        return saved, due

    async def _save(self, before: Round, after: Round) -> tuple[Round, int | None]:
        rules, ended = self._games[after.game], after.decided and not before.decided
        dealt = after.step and not before.step
        first_move = after.origin and not (before.log or before.filed) and timeline.last_moves(after)
        moves = _unfiled(after)
        in_lobby = before.phase is Phase.LOBBY
        if not (ended or in_lobby or first_move or after.by_post or len(moves) > MOVES_IN_ROW):
            return after, await self._update(self._db, after)
        async with self._db.transaction() as tx:
            if dealt and fresh_deals.is_due(rules, after):
                after = await fresh_deals.freshened(tx, rules, after)
            if dealt and after.origin:
                await self._consequences.claim(tx, after)
            if first_move:
                await self._consequences.first_move(tx, after)
            if ended:
                awards = await self._consequences.settle(tx, rules, after, after.saved_at)
                after = replace(after, awards=awards)
            if in_lobby and after.phase is not Phase.CLOSED:
                await rounds.seat(tx, after.id, after.user_ids - before.user_ids)
                await rounds.unseat(tx, after.id, before.user_ids - after.user_ids)
            await _set_wait(tx, after)
            if len(moves) > MOVES_IN_ROW:
                await rounds.file_moves(tx, after.id, after.filed, moves)
                after = replace(
                    after, filed=after.filed + len(moves), log="" if after.abridged else after.log
                )
            return after, await self._update(tx, after)

    async def _update(self, sql: Sql, round: Round) -> int | None:
        """Returns when its timer is due."""
        if not await rounds.update(sql, stored := self._stored(round)):
            raise Outdated(f"Round {round.id} was changed by another process.")
        return stored.due_at

    def _stored(self, round: Round) -> StoredRound:
        rules = self._games[round.game]
        due = phases.due_at(rules, round)
        if due is None and tempo.due_at(round) is None:  # It is never edited again, so it keeps no token.
            round = round.with_delivery(token="", spare=("", 0))
            round = tempo.with_post(round, token="") if round.by_post else round
        return StoredRound(
            round.id,
            round.game,
            rules.format,
            round.guild_id,
            round.opened_at,
            round.delivery.message_id,
            "" if due is None else round.delivery.token,  # For an apology. By post it will have expired.
            due,
            round.revision,
            encode(_abridged(round)),
        )
