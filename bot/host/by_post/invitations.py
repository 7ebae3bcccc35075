"""Invitations, and the limits on their pings, which stop one person from pestering another.

The counts are stored under a hash (store/traces.py), so erasing one's data does not reset them.
"""

import dataclasses

import discord

from bot.engine.clock import DAY
from bot.engine.round import Player, Round
from bot.host import cards, pings
from bot.host.by_post import games
from bot.host.cog import Ask
from bot.host.friends import check_friend
from bot.language import speaking, tr
from bot.store import players, traces
from bot.store.database import Sql
from bot.ui.rounds import by_post
from bot.ui.screen import Reply

REMEMBERED = 7 * DAY
"""After an invitation that was ignored, its sender cannot ping the same person for this long."""
MOST_A_DAY = 3
"""The daily limit on pings from people whose invitations they have not accepted lately."""
_FROM_ANYBODY = "invitations"


def guest(ask: Ask, friend: discord.User) -> Player:
    cards.check_public(ask)
    check_friend(ask, friend)
    return Player(friend.id, "")


async def pinging(ask: Ask, round: Round, reply: Reply) -> Reply:
    """The reply that shows a new lobby, with a ping for each guest who may have one."""
    if not round.invited or round.id != ask.id:
        return reply
    async with ask.host.db.transaction() as tx:
        guests = sorted(player.id for player in round.invited)
        pinged = [each for each in guests if await _take_ping(tx, ask.player.id, each, ask.at)]
    if pinged:
        notice = by_post.pinging(ask.host.scenes[round.game], round, reply.screen, pinged)
        return dataclasses.replace(reply, screen=notice)
    with speaking(reply.screen.language):  # The reason is private to the guest, so it is not given.
        reply.screen.parts.append(f"-# {tr('No ping went out, so tell them yourself.')}")
    return reply


async def note_acceptance(ask: Ask, lobby: Round) -> None:
    if games.is_invited(lobby, ask.player.id):
        async with ask.host.db.transaction() as tx:
            await _count(tx, ask.player.id, f"accepted {lobby.players[0].id}", ask.at + REMEMBERED)


async def _take_ping(tx: Sql, opener_id: int, guest_id: int, now: int) -> bool:
    await players.lock_without_storing(tx, guest_id)
    sent = await traces.total(tx, guest_id, f"invited by {opener_id}", now)
    accepted = await traces.total(tx, guest_id, f"accepted {opener_id}", now)
    if sent > accepted or await pings.are_off(tx, guest_id):
        return False
    if not accepted:
        if await traces.total(tx, guest_id, _FROM_ANYBODY, now) >= MOST_A_DAY:
            return False
        await _count(tx, guest_id, _FROM_ANYBODY, now + DAY)
    await _count(tx, guest_id, f"invited by {opener_id}", now + REMEMBERED)
    return True


async def _count(tx: Sql, user_id: int, fact: str, until: int) -> None:
    until = traces.rounded(until)
    await traces.leave(tx, user_id, {fact: await traces.amount(tx, user_id, fact, until) + 1}, until)
