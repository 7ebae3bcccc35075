"""Redraws the cards that are due: with a press's token while that lasts, and then with the bot's own."""

import logging

from cachetools import FIFOCache

from bot.engine.clock import MINUTE, SECOND
from bot.engine.delivery import TOKEN_LIFE
from bot.engine.faults import optional
from bot.host import cards as drawing
from bot.host.cog import Host
from bot.host.permissions import Permission
from bot.store import cards, servers
from bot.store.cards import Card
from bot.transport.api import NO_ACCESS, ApiError, DiscordApi
from bot.transport.painter import Painter

log = logging.getLogger(__name__)

LEASE = MINUTE
BETWEEN_CARDS = SECOND // 5
IN_ONE_CHANNEL = 2500
"""Discord takes about three edits of old messages in six seconds."""


class CardKeeper:
    def __init__(self, api: DiscordApi, painter: Painter) -> None:
        self._api, self._painter = api, painter
        self._free_at: FIFOCache[int, int] = FIFOCache(1000)
        """When each channel may next be edited."""

    async def run(self, host: Host) -> int | None:
        if (first := await cards.first_due(host.db, host.shards)) is None:
            return None
        (due, card), now = first, host.clock.now()
        if due > now:
            return due
        if (free_at := self._free_at.get(card.channel_id, 0)) > now:
            await cards.put_off(host.db, card, due, free_at)
            return now
        await cards.lease(host.db, card, now, now + LEASE)
        self._free_at[card.channel_id] = now + IN_ONE_CHANNEL
        again = card.closes_at if now < card.closes_at else None
        try:
            await self._show(host, card, now)
        except ApiError as error:
            log.log(error.level if error.passing else logging.DEBUG, "A card was not redrawn: %s", error)
            again = now + max(LEASE, error.wait) if error.passing else again
            if error.code == NO_ACCESS:
                await cards.note_refusal(host.db, card, Permission.VIEW)
        await cards.put_off(host.db, card, now + LEASE, again)
        return host.clock.now() + BETWEEN_CARDS

    async def _show(self, host: Host, card: Card, now: int) -> None:
        has_token = bool(card.token) and now - card.token_at < TOKEN_LIFE
        # A request for a channel that the bot cannot see counts towards Discord's limit of invalid ones.
        in_view = bool(card.message_id) and not card.lacks & Permission.VIEW
        can_edit = in_view and await servers.has_bot(host.db, card.guild_id)
        if not (has_token or can_edit) or not any(card.kind in cog.cards for cog in host.cogs):
            return None
        if (screen := await optional(f"A card of {card.kind}", drawing.screen(host, card))) is None:
            return None
        message = await self._painter.render(screen)
        if has_token:
            try:
                return await self._api.edit(card.token, message)
            except ApiError:
                if not can_edit:
                    raise
        if not await self._api.edit_as_bot(card.channel_id, card.message_id, message):
            await cards.note_refusal(host.db, card, Permission.ATTACH)
        return None
