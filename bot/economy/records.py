"""Everything that is stored about a person, in batches, so that any amount of it fits in memory."""

import re
from collections.abc import AsyncGenerator
from contextlib import aclosing
from typing import Any

import msgspec

from bot.engine.round_store import Gone
from bot.engine.runner import Broken, Runner
from bot.store import blocks, erasures, personal, rounds
from bot.store.database import Database

Batch = tuple[str, list[dict[str, Any]]]
"""A section's name, and some of its records. The batches of one section follow each other."""
_VERDICT = re.compile(r":\d+:.*")


async def of_person(db: Database, runner: Runner, user_id: int) -> AsyncGenerator[Batch]:
    async with aclosing(personal.rows(db, user_id)) as batches:
        async for batch in batches:
            yield batch
    yield "rounds", []
    for round_id in await rounds.sat_in_by(db, user_id):
        yield "rounds", [await _part_in(runner, round_id, user_id)]
    yield "blocks", await blocks.of_person(db, user_id)
    yield "erasures", [{"times": await erasures.count_of(db, user_id)}]


async def _part_in(runner: Runner, round_id: int, user_id: int) -> dict[str, Any]:
    """The person's own part: not the other players, nor cards that are still face down."""
    try:
        round = await runner.get(round_id)
    except (Gone, Broken):
        return {"round_id": round_id, "unreadable": True}
    if (seat := round.seat_of(user_id)) is None:
        return {"round_id": round_id}
    steps = map(str.split, round.log.splitlines())
    return {
        "round_id": round.id,
        "game": round.game,
        "options": msgspec.to_builtins(round.options),
        "guild_id": round.guild_id,
        "channel_id": round.delivery.channel_id,
        "opened_at": round.opened_at,
        "name": round.players[seat].name,
        "figure": round.players[seat].figure,
        # A typed move's verdict can be a secret, such as that another player gave the same clue.
        "moves": [f"{ms} {_VERDICT.sub('', move)}" for _, ms, mover, move in steps if int(mover) == seat],
        "typed": [words.text for words in round.words if words.seat == seat],
    }
