"""Everything stored about one person, as a JSON file. It is written in batches to a temporary file."""

import asyncio
import gzip
from collections.abc import Mapping
from contextlib import aclosing, suppress
from tempfile import SpooledTemporaryFile
from typing import Any
from weakref import WeakKeyDictionary, finalize

import msgspec

from bot.kit import Download, Host, hearts, optional, tr

NAME = "pepita-data.json"
LARGEST_PLAIN = 1_000_000
"""Bytes. A larger export is compressed."""
LARGEST_PART = 2_000_000
"""Bytes. Discord takes 10 MiB, but an upload holds several copies of its file in memory."""
_TURNS: WeakKeyDictionary[Host, asyncio.Lock] = WeakKeyDictionary()


class Export:
    """One JSON object, compressed as it is written. Its methods block, so they run on a thread."""

    def __init__(self) -> None:
        self._file = SpooledTemporaryFile(LARGEST_PLAIN)  # noqa: SIM115
        finalize(self, self._file.close)  # The reply may fail, and then nothing else would close it.
        self._gzip = gzip.GzipFile(NAME, "wb", compresslevel=6, fileobj=self._file)
        self._section: str | None = None
        self._plain_size = self.parts = 0
        self._comma = b""

    def begin(self, fields: Mapping[str, Any]) -> None:
        self._gzip.write(msgspec.json.format(msgspec.json.encode(_readable(fields))).removesuffix(b"\n}"))

    def add(self, section: str, records: list[dict[str, Any]]) -> None:
        """A section is a list, with one record on each line."""
        if section != self._section:
            self._end_section()
            self._gzip.write(b",\n  %b: [" % msgspec.json.encode(section))
            self._section, self._comma = section, b""
        if records:
            lines = (msgspec.json.format(msgspec.json.encode(_readable(each)), indent=0) for each in records)
            self._gzip.write(self._comma + b"\n    " + b",\n    ".join(lines))
            self._comma = b","

    def finish(self) -> None:
        self._end_section()
        self._gzip.write(b"\n}\n")
        self._plain_size = self._gzip.tell()
        self._gzip.close()
        self.parts = -(-self._file.tell() // LARGEST_PART)

    def part(self, number: int) -> Download:
        """Parts count from 1. Several, joined in order, make one .gz file."""
        self._file.seek((number - 1) * LARGEST_PART)
        content = self._file.read(LARGEST_PART)
        if self.parts > 1:
            return Download(f"{NAME}.gz.{number:03}", content)
        if self._plain_size > LARGEST_PLAIN:
            return Download(f"{NAME}.gz", content)
        return Download(NAME, gzip.decompress(content))

    def _end_section(self) -> None:
        if self._section:
            self._gzip.write(b"\n  ]" if self._comma else b"]")


async def write(host: Host, user_id: int) -> Export:
    """One at a time, so that many requests take no more memory than one."""
    async with _TURNS.setdefault(host, asyncio.Lock()):
        export = Export()
        await asyncio.to_thread(export.begin, await _outside_tables(host, user_id))
        async with aclosing(host.records(user_id)) as batches:
            async for section, records in batches:
                await asyncio.to_thread(export.add, section, records)
        await asyncio.to_thread(export.finish)
    return export


async def _outside_tables(host: Host, user_id: int) -> dict[str, Any]:
    more = {}
    for cog in host.cogs:
        if cog.export:
            known = await optional(f"The export of {cog.name}", cog.export(host, user_id))
            more[cog.name] = {"unreadable": True} if known is None else known
    return {
        "about": tr("Everything that this Pepita stores about you. Times are milliseconds since 1970, UTC."),
        "user_id": user_id,
        "hearts_earned_today_before_erasing": await hearts.erased_today(host.db, user_id, host.clock.now()),
        "hearts_earned_this_week_before_erasing": await hearts.erased_in_week(
            host.db, user_id, host.clock.now()
        ),
        "more": more,
    }


def _readable(value: Any, key: str = "") -> Any:
    """Decodes stored JSON, quotes ids as Discord does, and drops seeds, which would reveal deals."""
    if key == "body" and isinstance(value, str):
        with suppress(msgspec.DecodeError):
            value = msgspec.json.decode(value)
    if isinstance(value, dict):
        return {name: _readable(item, name) for name, item in value.items() if name != "seed"}
    if isinstance(value, list):
        return [_readable(item) for item in value]
    return str(value) if key.endswith("_id") and value is not None else value
