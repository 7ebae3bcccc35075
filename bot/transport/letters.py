"""What passes between the outbox and a cog. `kit.outbox` is this module."""

from enum import Enum, auto
from typing import NamedTuple

from bot.store.outbox import Letter, cancel, put
from bot.ui.screen import Screen

__all__ = ["JOB", "Draft", "Fate", "Letter", "Receipt", "cancel", "put"]

JOB = "outbox"


class Draft(NamedTuple):
    """A letter's content, written just before each try."""

    screen: Screen | None = None
    """With none, there is nothing to send any more."""
    note: str | None = None
    """Replaces the letter's, such as to remember what this screen says."""
    not_before: int = 0
    """Puts the letter off until then."""
    once: bool = False
    """For a ping, which is better lost than doubled. It is given up if an earlier try may have arrived."""


class Fate(Enum):
    ARRIVED = auto()
    IN_DOUBT = auto()
    """It probably arrived, but the answer was lost, and the channel does not tell."""
    WITHDRAWN = auto()
    """Its draft had no screen."""
    TOO_LATE = auto()
    REFUSED = auto()
    DMS_CLOSED = auto()
    BOT_LEFT = auto()


class Receipt(NamedTuple):
    letter: Letter
    """With a DM's channel, if that was opened."""
    fate: Fate
    at: int
    message_id: int = 0
