"""The Docker image's health check: asks /healthz wherever PEPITA_METRICS puts it, and never by a proxy."""

import sys
from contextlib import closing
from http.client import HTTPConnection

from bot.app import settings

SECONDS = 10
_LOOPBACK = {"0.0.0.0": "127.0.0.1", "::": "::1"}


def is_healthy() -> bool:
    """With metrics off there is nothing to ask, and a container that runs counts as healthy."""
    if not (address := settings.load().metrics):
        return True
    host, port = address
    with closing(HTTPConnection(_LOOPBACK.get(host, host), port, timeout=SECONDS)) as connection:
        connection.request("GET", "/healthz")
        return connection.getresponse().status == 200


if __name__ == "__main__":
    try:
        sys.exit(0 if is_healthy() else "/healthz reports a fault. See the log.")
    except OSError as error:
        sys.exit(f"/healthz does not answer: {error}")
