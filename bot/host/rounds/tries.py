"""Opens a person's one try at a shared deal."""

import asyncio
from contextlib import suppress

from msgspec.structs import replace

from bot.economy import deals
from bot.economy.deals import Deal
from bot.economy.rewards import UNFINISHED
from bot.engine.contract import Refused
from bot.engine.faults import optional
from bot.engine.round import Origin, Pace, Round
from bot.engine.round_store import Gone
from bot.engine.runner import Broken
from bot.host.cog import Ask, Host
from bot.host.rounds.open_deals import under_way
from bot.host.rounds.opening import in_new_message, open_round
from bot.language import tr
from bot.store import rounds
from bot.store.database import Sql
from bot.ui.extras import OriginKind
from bot.ui.rounds import pace
from bot.ui.screen import Answer


class SharedDeal(OriginKind):
    async def claim(self, tx: Sql, round: Round) -> None:
        await deals.claim(tx, round)


async def refresh_paces(host: Host, guild_id: int) -> None:
    """After scores are removed: gives each open try that was racing a removed run the best remaining one."""
    for round_id in await rounds.open_in(host.db, guild_id):
        round = await under_way(host, round_id)
        if not (round and (origin := round.origin) and (old := origin.pace)):
            continue
        deal = await deals.get(host.db, origin.kind, origin.number)
        if deal and not any(_is_run_of(old, placing) for placing in await deals.table(host.db, deal)):
            await host.runner.set_origin(round_id, replace(origin, pace=(await paced(host, deal)).pace))


def _is_run_of(pace: Pace, placing: deals.Placing) -> bool:
    return placing.score == pace.score and placing.ms in (pace.ms, UNFINISHED)


async def paced(host: Host, deal: Deal) -> Origin:
    """The deal's origin, with the best run so far as a pace to beat."""
    return replace(deals.origin(deal), pace=await optional("The pace to beat", _best_pace(host, deal)))


async def _best_pace(host: Host, deal: Deal) -> Pace | None:
    table = await deals.table(host.db, deal)
    if table and table[0].score > 0:
        with suppress(Gone, Broken):
            best = await host.runner.get(table[0].round_id)
            return await asyncio.to_thread(pace.of, host.scenes[best.game], best)
    return None


async def open_try(ask: Ask, deal: Deal, origin: Origin | None = None, *, in_place: bool = False) -> Answer:
    """The start screen of their try, or the try that they have under way. None if they have had it."""
    host = ask.host
    if attempt := await deals.try_of(host.db, deal, ask.player.id):
        if (round := await under_way(host, attempt.round_id)) is None:
            return None
        if not host.shards.has(round.guild_id):  # Another process runs that round's timers.
            channel = f"<#{round.delivery.channel_id}>"
            raise Refused(tr("Your try is under way in {channel}. Go on there.", channel=channel))
        return in_new_message(ask, round)  # Shown again, since a private message is easily lost.
    if await deals.was_erased(host.db, deal, ask.player.id):
        return None
    if host.clock.now() >= deal.closes_at:
        raise Refused(tr("The time for this one is up."))
    scene = host.scenes.get(deal.game)
    if scene is None or deal.variant not in scene.rules.variants:
        raise Refused(tr("That game isn't in this arcade any more. `/arcade` shows the ones that are."))
    options = scene.rules.variants[deal.variant]
    return await open_round(
        ask, scene, options, origin=origin or deals.origin(deal, ask.guild_id), in_place=in_place
    )
