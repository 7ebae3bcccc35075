"""The log: short lines, with no secret in them."""

import logging
from collections.abc import Iterable

import aiohttp
import discord

from bot.app.refusals import about_connection

_NETWORK_TROUBLE = (OSError, aiohttp.ClientError, discord.ConnectionClosed)


class Formatter(logging.Formatter):
    def __init__(self, secrets: Iterable[str]) -> None:
        super().__init__("%(asctime)s %(levelname)-7s %(message)s", "%Y-%m-%d %H:%M:%S")
        self._secrets = [secret for secret in secrets if secret]

    def format(self, record: logging.LogRecord) -> str:
        error = record.exc_info[1] if record.exc_info else None
        if record.name.startswith("discord.") and isinstance(error, _NETWORK_TROUBLE):
            # The library reconnects by itself, and its traceback tells an operator nothing.
            record.exc_info = None
            line = f"{super().format(record)} ({about_connection(error) or type(error).__name__})"
        else:
            line = super().format(record)
        for secret in self._secrets:
            line = line.replace(secret, "[secret]")
        return line


def start(*secrets: str) -> None:
    handler = logging.StreamHandler()
    handler.setFormatter(Formatter(secrets))
    logging.basicConfig(level=logging.INFO, handlers=[handler], force=True)
    logging.getLogger("discord").setLevel(logging.WARNING)
