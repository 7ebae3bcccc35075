"""Applies the rules on public messages and blocks to ordinary discord.py commands and views."""

import json
import re
from collections.abc import Set

from bot.host.quiet import Cause, Quiet
from bot.transport.api import PRIVATE
from bot.transport.payloads import Json
from bot.transport.responder import NEW_MESSAGE, THINKING

_MENTION = re.compile(r"<@!?(\d+)>")
_MOST_PINGS = 100


class PlainAnswers:
    """For one interaction."""

    def __init__(self, quiet: Quiet, cause: Cause, blocked: Set[int]) -> None:
        self._quiet, self._cause, self._blocked = quiet, cause, blocked
        self._messages, self._thinking = 0, False

    async def amend(self, method: str, body: Json) -> None:
        """Changes a first answer or a follow-up, before it is sent."""
        # The first follow-up after "thinking…" replaces that placeholder, unless an edit already has.
        fills_in, self._thinking = self._thinking, body.get("type") == THINKING
        if method != "POST" or body.get("type", NEW_MESSAGE) not in (NEW_MESSAGE, THINKING):
            return
        message = body.setdefault("data", {}) if "type" in body else body
        self._spare_the_blocked(message)
        if fills_in or message.get("flags", 0) & PRIVATE:
            return
        self._messages += 1
        if await self._quiet.claim(self._cause._replace(key=(self._cause.key, self._messages))):
            message["flags"] = message.get("flags", 0) | PRIVATE

    def _spare_the_blocked(self, message: Json) -> None:
        if not self._blocked or not (allowed := message.get("allowed_mentions")):
            return
        kinds = allowed.get("parse", [])
        users = _MENTION.findall(json.dumps(message)) if "users" in kinds else allowed.get("users", [])
        allowed["parse"] = [kind for kind in kinds if kind != "users"]
        allowed["users"] = [user for user in dict.fromkeys(users) if int(user) not in self._blocked][
            :_MOST_PINGS
        ]
