"""Everything stored about one person, as a file."""

import asyncio
import gzip
from contextlib import suppress
from typing import Any

import msgspec

from bot.kit import Broken, Download, Gone, Host, hearts, optional, tr_later
from bot.store import personal, rounds

LARGEST = 8_000_000
"""Discord takes 10 MiB."""
_ABOUT = tr_later("Everything that this Pepita stores about you. Times are milliseconds since 1970, UTC.")


async def file(host: Host, user_id: int) -> Download:
    tables = await personal.rows(host.db, user_id)
    whole = {"about": str(_ABOUT), "user_id": user_id, **tables, "rounds": await _rounds(host, user_id)}
    whole["hearts_earned_today_before_erasing"] = await hearts.erased_today(
        host.db, user_id, host.clock.now()
    )
    whole["more"] = {
        cog.name: await optional(f"The export of {cog.name}", cog.export(host, user_id))
        for cog in host.cogs
        if cog.export
    }
    return await asyncio.to_thread(_pack, whole)


def _pack(whole: dict[str, Any]) -> Download:
    content = msgspec.json.format(msgspec.json.encode(_readable(whole)))
    if len(content) > LARGEST:
        return Download("pepita-data.json.gz", gzip.compress(content))
    return Download("pepita-data.json", content)


async def _rounds(host: Host, user_id: int) -> list[dict[str, Any]]:
    """The person's own part in each: not the other players, nor cards that are still face down."""
    found = []
    for round_id in await rounds.sat_in_by(host.db, user_id):
        with suppress(Gone, Broken):
            round = await host.runner.get(round_id)
            if (seat := round.seat_of(user_id)) is not None:
                steps = map(str.split, round.log.splitlines())
                found.append(
                    {
                        "round_id": round.id,
                        "game": round.game,
                        "options": msgspec.to_builtins(round.options),
                        "guild_id": round.guild_id,
                        "channel_id": round.channel_id,
                        "opened_at": round.opened_at,
                        "name": round.players[seat].name,
                        "figure": round.players[seat].figure,
                        "moves": [f"{ms} {move}" for _, ms, mover, move in steps if int(mover) == seat],
                    }
                )
    return found


def _readable(value: Any, key: str = "") -> Any:
    """Opens stored JSON, quotes ids as Discord does, and drops seeds, which would tell the future."""
    if key == "body":
        with suppress(msgspec.DecodeError):
            value = msgspec.json.decode(value)
    if isinstance(value, dict):
        return {name: _readable(item, name) for name, item in value.items() if name != "seed"}
    if isinstance(value, list):
        return [_readable(item) for item in value]
    return str(value) if key.endswith("_id") and value is not None else value
