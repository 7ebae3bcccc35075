"""When each shard was last connected, and the long gaps."""

from bot.store.database import Sql


async def beat(tx: Sql, shard: int, at: int) -> int | None:
    """Returns the beat before this one."""
    last: int | None = await tx.value("SELECT at FROM heartbeats WHERE shard = ?", shard)
    await tx.execute(
        "INSERT INTO heartbeats (shard, at) VALUES (?, ?)"
        " ON CONFLICT (shard) DO UPDATE SET at = excluded.at WHERE heartbeats.at < excluded.at",
        shard,
        at,
    )
    return last


async def forget_beyond(tx: Sql, shard_count: int) -> None:
    await tx.execute("DELETE FROM heartbeats WHERE shard >= ?", shard_count)


async def add_gap(tx: Sql, began: int, ended: int) -> None:
    await tx.execute("INSERT INTO outages (ended, began) VALUES (?, ?) ON CONFLICT DO NOTHING", ended, began)


async def gaps(sql: Sql, since: int, now: int, silent_since: int) -> list[tuple[int, int]]:
    """Those that ended after `since`, and one up to `now` for each shard that is still silent."""
    rows = await sql.rows(
        "SELECT began, ended FROM outages WHERE ended > ?"
        " UNION SELECT at, CAST(? AS BIGINT) FROM heartbeats WHERE at < ? ORDER BY 1",
        since,
        now,
        silent_since,
    )
    return [(began, ended) for began, ended in rows]
