"""Rounds into the database and out of it. Whatever a change brings about is in the same commit."""

from collections.abc import Awaitable, Callable, Mapping
from typing import NamedTuple

from msgspec.structs import replace

from bot.engine import older_rounds, phases
from bot.engine.contract import AnyRules
from bot.engine.round import NOBODY, Award, Phase, Round, decode, encode
from bot.store import rounds
from bot.store.database import Database, Sql, StoreError
from bot.store.rounds import StoredRound

MOVES_IN_ROW = 512
"""Characters of its log that a round's row may hold: some 30 moves. More are filed in `round_logs`."""


class Consequences(NamedTuple):
    """What else happens in the commit that begins or ends a round."""

    claim: Callable[[Sql, Round], Awaitable[None]]
    """For a round with an origin. It may refuse."""
    settle: Callable[[Sql, AnyRules, Round, int], Awaitable[tuple[Award, ...]]]


class Gone(Exception):
    """There is no such round any more."""


async def unabridged(sql: Sql, round: Round) -> Round:
    """With all of its log."""
    if not round.abridged:
        return round
    older = await rounds.filed_moves(sql, round.id, round.filed)
    if len(older) != round.filed:
        raise ValueError(f"{round.filed - len(older)} characters of its log are missing")
    return replace(round, log=older + round.log, abridged=False)


def _unfiled(round: Round) -> str:
    return round.log if round.abridged else round.log[round.filed :]


class RoundStore:
    def __init__(self, db: Database, games: Mapping[str, AnyRules], consequences: Consequences) -> None:
        self._db, self._games, self._consequences = db, games, consequences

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
        return older_rounds.upgraded(decode(rules, stored.body))

    async def add(self, round: Round, succeeding: Round | None = None) -> bool:
        """False if it is there already."""
        async with self._db.transaction() as tx:
            if old := succeeding:
                await self._update(tx, replace(old, successor=round.id, revision=old.revision + 1))
            await rounds.seat(tx, round.id, (player.id for player in round.people))
            return await rounds.insert(tx, self._stored(round))

    async def save(self, before: Round, after: Round) -> Round:
        """Returns it with its awards, if it has just ended."""
        ended = after.decided and not before.decided
        claimed = after.origin and after.step and not before.step
        moves = _unfiled(after)
        if not (ended or claimed or len(moves) > MOVES_IN_ROW or after.people != before.people):
            await self._update(self._db, after)
            return after
        was, now = ({player.id for player in round.people} - {NOBODY.id} for round in (before, after))
        async with self._db.transaction() as tx:
            if claimed:
                await self._consequences.claim(tx, after)
            if ended:
                awards = await self._consequences.settle(tx, self._games[after.game], after, after.saved_at)
                after = replace(after, awards=awards)
            if after.phase is Phase.LOBBY:
                await rounds.seat(tx, after.id, now - was)
                await rounds.unseat(tx, after.id, was - now)
            if len(moves) > MOVES_IN_ROW:
                await rounds.file_moves(tx, after.id, after.filed, moves)
                after = replace(
                    after, filed=after.filed + len(moves), log="" if after.abridged else after.log
                )
            await self._update(tx, after)
        return after

    async def _update(self, sql: Sql, round: Round) -> None:
        if not await rounds.update(sql, self._stored(round)):
            raise StoreError(f"Round {round.id} was changed by another process.")

    def _stored(self, round: Round) -> StoredRound:
        rules = self._games[round.game]
        due = phases.due_at(rules, round)
        if due is None:  # A closed round has nothing more to say.
            round = replace(round, token="", spare=("", 0))
        if round.filed and not round.abridged:
            round = replace(round, log=_unfiled(round), abridged=True)
        return StoredRound(
            round.id,
            round.game,
            rules.format,
            round.guild_id,
            round.opened_at,
            round.message_id,
            round.token,
            due,
            round.revision,
            encode(round),
        )
