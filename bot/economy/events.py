"""Events. Listeners run inside the transaction that caused the event.

So whatever a listener writes is committed with its cause, exactly once, or not at all.
"""

from collections.abc import Awaitable, Callable
from typing import Any

from msgspec import Struct

from bot.engine import timeline
from bot.engine.contract import AnyRules, Finish
from bot.engine.faults import report
from bot.engine.round import Award, Remark, Round
from bot.store.database import Sql, StoreError


class Event(Struct, frozen=True, kw_only=True):
    user_id: int
    """Whom it is about. Their player row is locked until the transaction ends."""
    guild_id: int
    """0 outside a server."""
    at: int


class RoundEnded(Event, frozen=True, kw_only=True):
    """One for each player, once they have been ranked and paid."""

    round: Round
    rules: AnyRules
    finish: Finish
    award: Award

    @property
    def counts(self) -> bool:
        """False if a moderator ended it, or the player or all their opponents made no move."""
        return not (self.round.void or self.award.idle or self.award.unopposed)

    @property
    def walked_out(self) -> bool:
        """Whether they left, or let the round lapse, while they were still in the game."""
        return self.round.seat_of(self.user_id) in timeline.quitters(self.round)


class HeartsEarned(Event, frozen=True, kw_only=True):
    amount: int
    key: str
    """The ledger key, which identifies what was paid for."""


class PetCared(Event, frozen=True, kw_only=True):
    deed: str
    reaction: str


class Milestone(Event, frozen=True, kw_only=True):
    """A person's tally of something, such as postcards, now stands at `count`."""

    what: str
    count: int


class Recalling(Event, frozen=True, kw_only=True):
    """A cog asks for the milestones that a person has reached so far. Listeners only read, and add theirs."""

    counts: dict[str, int]
    """By `Milestone.what`."""


class Erasing(Event, frozen=True, kw_only=True):
    """Everything about this person is about to be deleted."""


class Joined(Event, frozen=True, kw_only=True):
    """The bot has been added to a server. `user_id` is 0. A listening cog's jobs run straight afterwards."""

    language: str
    """The server's own, from Discord."""
    channel_id: int
    """One in which the bot may post, or 0."""
    can_attach: bool


class ChannelDeleted(Event, frozen=True, kw_only=True):
    """`user_id` is 0. After downtime, it is announced only for channels that the bot has stored."""

    channel_id: int


Listener = Callable[[Sql, Any], Awaitable[Remark | None]]
"""Takes the transaction and the event. A remark on RoundEnded becomes a line of the result screen."""


async def announce(tx: Sql, event: Event) -> tuple[Remark, ...]:
    """If a listener raises, it is logged and only its own writes are rolled back."""
    remarks = []
    for listener in tx.listeners.get(type(event), ()):
        await tx.execute("SAVEPOINT listener")
        try:
            remark = await listener(tx, event)
            if not isinstance(remark, Remark | None):
                raise TypeError(f"It returned {remark!r}, where a Remark or None is needed")
            remarks += [remark] if remark else []
        except StoreError:
            raise
        except Exception as error:
            await tx.execute("ROLLBACK TO SAVEPOINT listener")
            report(f"A listener for {type(event).__name__} failed, and was undone", error)
        await tx.execute("RELEASE SAVEPOINT listener")
    return tuple(remarks)


async def milestones(sql: Sql, user_id: int, now: int) -> dict[str, int]:
    """Collects the cogs' answers to `Recalling`. It needs no transaction."""
    recalling = Recalling(user_id=user_id, guild_id=0, at=now, counts={})
    for listener in sql.listeners.get(Recalling, ()):
        await listener(sql, recalling)
    return recalling.counts
