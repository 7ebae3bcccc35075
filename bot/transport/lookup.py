"""Finds out from its channel whether a message arrived, once Discord has forgotten its nonce.

A fetched message has no nonce, so a hash of it goes in a component's numeric id. Only ids are read.
"""

import zlib
from collections.abc import Awaitable, Callable
from typing import Any

from bot.engine.clock import MINUTE
from bot.transport.arrivals import snowflake_at, stamp_of
from bot.transport.gate import OneTry
from bot.transport.payloads import Json

_MARKS = range(1_100_000_000, 2**31)
"""Above the ids that Discord assigns, and those that stand for a language."""
_MARGIN = MINUTE
"""For a slow request, or an error in the clock."""
_PAGE = 100
_FLOOD = _PAGE // 2 - 1
"""A page reaches only this many messages to either side, so the one that is sought may lie beyond."""


def marked(payload: Json, nonce: str) -> Json:
    """A message with no components has no place for the mark."""
    match payload["components"]:
        case [{"components": [*inner, last]} as first, *rest]:
            first = first | {"components": [*inner, last | {"id": _mark_for(nonce)}]}
            return payload | {"components": [first, *rest]}
    return payload


def _mark_for(nonce: str) -> int:
    return _MARKS[zlib.crc32(nonce.encode()) % len(_MARKS)]


def _mark_on(message: Json) -> int | None:
    """An edit removes it."""
    match message.get("components"):
        case [{"components": [*_, {"id": int(mark)}]}, *_] if mark in _MARKS:
            return mark
    return None


class Lookup:
    def __init__(self, request: Callable[..., Awaitable[Any]], bot_id: Callable[[], int]) -> None:
        self._request, self._bot_id = request, bot_id

    async def find(self, channel_id: int, nonce: str, since: int, until: int, one_try: OneTry) -> int | None:
        """The message's id, 0 if it did not arrive between those times, or None if that is unknown."""
        path, first, last = "/channels/{channel_id}", since - _MARGIN, until + _MARGIN
        query = {"around": str(snowflake_at(since)), "limit": str(_PAGE)}
        page = await self._request(
            "GET", f"{path}/messages", query=query, mark=one_try, channel_id=channel_id
        )
        if not page:  # Without Read Message History, Discord gives an empty page and no error.
            channel = await self._request("GET", path, mark=one_try, channel_id=channel_id)
            return 0 if stamp_of(int(channel.get("last_message_id") or 0)) < first else None
        for message in filter(self._is_post, page):  # Whatever its time, since the clock may have been wrong.
            if _mark_on(message) == _mark_for(nonce):
                return int(message["id"])
        in_time = [message for message in page if first <= stamp_of(int(message["id"])) <= last]
        is_certain = len(in_time) < _FLOOD and all(map(_mark_on, filter(self._is_post, in_time)))
        return 0 if is_certain else None

    def _is_post(self, message: Json) -> bool:
        """Whether the bot sent it with its own token."""
        return int(message["author"]["id"]) == self._bot_id() and "interaction_metadata" not in message
