"""One deal that many people play in private, once each, as in the daily, a challenge or a game night."""

import hmac
import secrets
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from bot.engine.contract import AnyRules, Refused
from bot.engine.round import Origin, Round
from bot.language import tr
from bot.store import deals, players, traces
from bot.store.database import Sql
from bot.store.deals import Deal as Deal
from bot.store.deals import Try as Try
from bot.store.deals import get as get
from bot.store.deals import tries as tries
from bot.store.deals import tries_of as tries_of
from bot.store.deals import try_of as try_of
from bot.store.deals import unfinished as unfinished
from bot.store.deals import unscored as unscored
from bot.store.deals import withdraw as withdraw

EASIEST = 3
"""How many of a game's first variants are used, if it names no `shared_variants`."""


class Placing(NamedTuple):
    place: int
    """Counted from 1. Tries with the same score and time share a place."""
    user_id: int
    name: str
    round_id: int
    score: int
    ms: int


def can_deal(rules: AnyRules) -> bool:
    return rules.shared_deals and rules.fewest_seats == 1 and rules.scored


def variants_of(rules: AnyRules) -> Sequence[str]:
    """The variants that suit a shared deal, the best first."""
    return rules.shared_variants or list(rules.variants)[:EASIEST]


async def offer(
    sql: Sql, kind: str, number: int, game: str, variant: str, closes_at: int, *, per_server: bool = False
) -> Deal:
    """Creates the deal, or returns the existing one. The seed is random, so nobody can predict it."""
    while (deal := await get(sql, kind, number)) is None:
        seed = secrets.randbits(63)
        await deals.insert(sql, Deal(kind, number, game, variant, seed, closes_at, int(per_server)))
    return deal


def origin(deal: Deal, guild_id: int = 0) -> Origin:
    seed = deal.seed
    if deal.per_server:  # A keyed hash, so that one server's deal tells nothing about another's.
        seed = int.from_bytes(hmac.digest(seed.to_bytes(8), guild_id.to_bytes(8), "sha256")[:8]) >> 1
    return Origin(kind=deal.kind, number=deal.number, seed=seed, private=True, one_try=True, ranked=False)


async def claim(tx: Sql, round: Round) -> Deal:
    """Uses up the player's try, in the commit that first shows them the deal."""
    assert round.origin
    player = round.players[0]
    await players.lock(tx, player.id)
    deal = await get(tx, round.origin.kind, round.origin.number)
    if deal is None or round.saved_at >= deal.closes_at:
        raise Refused(tr("The time for this one is up."))
    if await try_of(tx, deal, player.id) or await was_erased(tx, deal, player.id):
        raise Refused(tr("You have had your try at this one already."))
    await deals.begin(
        tx, deal, Try(player.id, player.name, round.id, guild_id=round.guild_id, began_at=round.saved_at)
    )
    return deal


async def table(sql: Sql, deal: Deal) -> list[Placing]:
    return placings(await tries(sql, deal))


def placings(attempts: Iterable[Try]) -> list[Placing]:
    """Ranks the finished tries by score, and then by time."""
    ended = [
        Placing(0, *each[:3], each.score, each.ms or 0)
        for each in attempts
        if each.score is not None and not each.void
    ]
    first_with: dict[tuple[int, int], int] = {}
    return [
        each._replace(place=first_with.setdefault((each.score, each.ms), place))
        for place, each in enumerate(sorted(ended, key=lambda each: (-each.score, each.ms)), 1)
    ]


async def leave_trace(tx: Sql, user_id: int, now: int) -> None:
    """Call before an erasure, so that erasing gives no second try."""
    for kind, number, closes_at in await deals.tried_by(tx, user_id, now):
        await traces.leave(tx, user_id, {f"tried {kind} {number}": 1}, traces.rounded(closes_at))


async def was_erased(sql: Sql, deal: Deal, user_id: int) -> bool:
    fact = f"tried {deal.kind} {deal.number}"
    return bool(await traces.amount(sql, user_id, fact, traces.rounded(deal.closes_at)))
