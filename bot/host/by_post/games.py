"""A person's rounds by post, and their limit."""

from contextlib import suppress

from msgspec.structs import replace

from bot.engine import phases, tempo
from bot.engine.contract import AnyRules, Refused
from bot.engine.round import ByPost, Press, Round
from bot.engine.round_store import Gone
from bot.engine.runner import Broken
from bot.host import cards
from bot.host.cog import Ask, Host
from bot.language import tr
from bot.store import rounds, servers

MOST = 10


async def of_person(host: Host, user_id: int) -> list[Round]:
    """The waiting rounds that they sit in or are invited to, the earliest deadline first."""
    found = []
    for round_id in await rounds.waiting_for(host.db, user_id):
        with suppress(Gone, Broken):
            round = host.runner.masked(await host.runner.get(round_id))
            seat = round.seat_of(user_id)
            if round.is_waiting and (is_invited(round, user_id) if seat is None else seat not in round.left):
                found.append(round)
    return sorted(found, key=tempo.ends_at)


def is_invited(round: Round, user_id: int) -> bool:
    return any(player.id == user_id for player in round.invited)


async def check_room(ask: Ask) -> None:
    """Enforces the limit. Invitations do not count, or anybody could use up somebody else's allowance."""
    if sum(not is_invited(each, ask.player.id) for each in await of_person(ask.host, ask.player.id)) >= MOST:
        raise Refused(
            tr("You have {most} games by post, which is the limit. `/arcade` lists them.", most=MOST)
        )


async def new_tempo(ask: Ask) -> ByPost:
    cards.check_public(ask)
    await check_room(ask)
    can_post = bool(ask.guild_id) and not ask.why_not_post()
    return ByPost(can_post=can_post, parent_channel_id=ask.parent_channel_id)


async def is_in_a_game_channel(host: Host, round: Round) -> bool:
    """A manager may have chosen other channels since it began."""
    assert round.by_post
    where = round.guild_id, round.delivery.channel_id, round.by_post.parent_channel_id
    return await servers.allows_games(host.db, *where)


def claim_message(rules: AnyRules, round: Round, press: Press) -> Round:
    """An action that changes nothing but forces a save, so that the round adopts the press's message."""
    if not is_invited(round, press.player.id):
        phases.seat_for(round, press)
    return replace(round)
