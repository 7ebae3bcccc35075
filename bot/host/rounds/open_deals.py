"""Whether a shared deal, or a try at one, can still be played."""

from contextlib import suppress

from bot.economy import deals
from bot.engine.round import Round
from bot.engine.round_store import Gone
from bot.engine.runner import Broken
from bot.host.cog import Host
from bot.ui.rounds import spoilers


async def under_way(host: Host, round_id: int) -> Round | None:
    with suppress(Gone, Broken):
        round = await host.runner.get(round_id)
        return None if round.decided else round
    return None


async def is_open(host: Host, deal: deals.Deal) -> bool:
    """Whether it has not closed, or a try is still under way."""
    if host.clock.now() < deal.closes_at:
        return True
    return any([await under_way(host, round_id) for round_id in await deals.unfinished(host.db, deal)])


async def would_spoil(host: Host, round: Round) -> bool:
    """Whether others can still play this finished round's deal. A seed with no stored deal never closes."""
    if not (round.origin and spoilers.applies(round)):
        return False
    deal = await deals.get(host.db, round.origin.kind, round.origin.number)
    return deal is None or await is_open(host, deal)
