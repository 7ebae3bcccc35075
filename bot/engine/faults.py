"""Logs an error with a reference, which the player sees and the operator can search for."""

import logging
import secrets
from collections.abc import Awaitable
from typing import TypeVar

from bot.language import tr_later
from bot.store.database import StoreError

log = logging.getLogger(__name__)

T = TypeVar("T")


def report(what: str, error: BaseException) -> str:
    """Logs an unexpected error, and returns a short reference to quote."""
    reference = secrets.token_hex(3)
    log.error("%s (reference %s)", what, reference, exc_info=error)
    return reference


def apology_for(error: BaseException) -> str:
    reference = report("A handler failed", error)
    return tr_later(
        "Sorry, something went wrong on my side. The bot's owner can look up `{reference}`.",
        reference=reference,
    )


async def optional(what: str, work: Awaitable[T]) -> T | None:
    """For a part that a screen can do without: a bug in it is logged, and the rest is shown."""
    try:
        return await work
    except StoreError:
        raise
    except Exception as error:
        report(f"{what} was left out", error)
        return None
