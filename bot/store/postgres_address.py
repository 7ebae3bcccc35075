"""The parts after the ? of a PostgreSQL address. Hosted databases write them for libpq, which knows more."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any
from urllib.parse import unquote

import asyncpg

from bot.store.database import StoreError

_TUNING = ("keepalives", "tcp_user_timeout", "sslcompression", "fallback_application_name")
"""Prefixes of the parameters that can safely be ignored."""
_PROTECTIONS = ("channel_binding", "gssencmode")
"""asyncpg supports neither, so an address that requires one is refused."""


def for_asyncpg(url: str, seconds: float) -> tuple[str, dict[str, Any]]:
    """The address without the parts that asyncpg would mistake for server settings, and its arguments."""
    base, _, query = url.partition("?")
    options: dict[str, Any] = {"timeout": seconds}
    kept = []
    for part in filter(None, query.split("&")):
        name, _, value = map(unquote, part.partition("="))
        if name == "connect_timeout":
            if not value.isdecimal():
                raise StoreError("In the PostgreSQL address, connect_timeout must be a number of seconds.")
            options["timeout"] = int(value) or seconds
        elif name in _PROTECTIONS and value == "require":
            raise StoreError(
                f"Pepita's PostgreSQL driver cannot do {name}=require. Take it out of the address."
                " To be sure of the server all the same, use sslmode=verify-full&sslrootcert=system."
            )
        elif (name, value) == ("sslrootcert", "system"):
            options["ssl"] = True  # Verifies the certificate and the host name, as libpq then does.
        elif name not in _PROTECTIONS and not name.startswith(_TUNING):
            kept.append(part)
    return f"{base}?{'&'.join(kept)}" if kept else base, options


@contextmanager
def explained() -> Iterator[None]:
    """For the first connection: names the part at fault, and never quotes the password."""
    try:
        yield
    except (
        asyncpg.UndefinedObjectError,
        asyncpg.CantChangeRuntimeParamError,
        asyncpg.InvalidParameterValueError,
        asyncpg.PostgresSyntaxError,
    ) as error:
        raise StoreError(
            f"PostgreSQL refused a part of the address: {_first_line(error)}. Mend it, or take it out."
        ) from None
    except asyncpg.ProtocolViolationError as error:  # PgBouncer's code for all that it refuses.
        raise StoreError(
            f"The pooler in front of PostgreSQL refused the connection: {_first_line(error)}."
            " Check the address and the pooler's log."
        ) from None
    except FileNotFoundError:
        raise StoreError(
            "A file in the PostgreSQL address is missing. Check sslrootcert, sslcert, sslkey and host."
        ) from None
    except OSError as error:  # A certificate's fault is a ValueError too, and is worded with the others.
        if "rejected SSL upgrade" in str(error):
            raise StoreError("PostgreSQL has TLS off, but the address's sslmode requires it.") from None
        raise
    except (ValueError, IndexError, OverflowError) as error:
        if str(error).startswith(("`sslmode`", "`sslnegotiation`", "root certificate")):
            raise StoreError(f"The PostgreSQL address cannot be used: {_first_line(error)}.") from None
        raise StoreError(
            "The PostgreSQL address cannot be read. Write postgresql://user:password@host:port/database,"
            " with any @ / # ? % in the password as %40 %2F %23 %3F %25."
        ) from None


def _first_line(error: Exception) -> str:
    """A password that was joined on with the wrong separator is quoted as part of another value."""
    return re.sub(r"(?i)(password|pwd)\s*=.*", r"\1=…", str(error).partition("\n")[0])
