"""Ties what a player is told about a fault to what the operator finds in the log."""

import logging
import secrets

log = logging.getLogger(__name__)


def report(what: str, error: BaseException) -> str:
    """Logs an unexpected error, and returns a short reference to quote."""
    reference = secrets.token_hex(3)
    log.error("%s (reference %s)", what, reference, exc_info=error)
    return reference
