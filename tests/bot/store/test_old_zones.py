"""0.1.0 kept a person's zone only with their pet."""

import json

from bot.store import migrate, zones


def body(**home):
    return json.dumps(home, separators=(",", ":"), ensure_ascii=False)


async def test_the_upgrade_takes_each_zone_from_the_pet(db):
    moved = body(pet={"zone": "Asia/Tokyo"}, owner="Ana", zone="America/Mexico_City", remark="x")
    cases = [
        (None, moved, "America/Mexico_City"),
        (None, body(zone="UTC+05:30"), "UTC+05:30"),
        (None, body(zone="Europe/Madrid", owner='~ポチ🐶"zone":"Mars"'), "Europe/Madrid"),
        (None, body(pet={"zone": ""}, owner="Ana"), None),
        (None, body(owner="Ana"), None),
        (None, '{"zone":"Europe/Mad', None),
        (None, None, None),
        ("Europe/Rome", moved, "Europe/Rome"),
    ]
    async with db.transaction() as tx:
        for user_id, (zone, home, _) in enumerate(cases):
            await tx.execute("INSERT INTO players (user_id, zone) VALUES (?, ?)", user_id, zone)
            if home:
                await tx.execute("INSERT INTO pets (user_id, format, body) VALUES (?, 1, ?)", user_id, home)
        await migrate.run(tx, migrate.scripts()[17].partition("-- A daily try")[0])
    assert [await zones.of_person(db, user_id) for user_id in range(len(cases))] == [
        zone for *_, zone in cases
    ]
