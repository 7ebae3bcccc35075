"""Each gift to the project was asked for and charged once, and every heart of it is in its room."""

from collections import Counter, defaultdict

from bot.economy import goods


async def check(soak, db):
    asked = defaultdict(int)
    for deed in soak.discord.deeds:
        if deed.control.startswith("project:give:"):
            _, room, showing = next(name for name in deed.buttons if name.startswith("memo:")).split(":")
            occasion = deed.interaction.user.id, f"project:{showing}", f"project:{room}"
            asked[occasion] = max(asked[occasion], int(deed.control.split(":")[2]))
    lines = await db.rows("SELECT user_id, key, reason, amount FROM ledger WHERE key LIKE 'project:%'")
    soak.counts["project"], paid = len(lines), Counter()
    for user_id, key, reason, amount in lines:
        paid[reason] -= amount
        if not 0 < -amount <= asked[user_id, key, reason]:
            yield f"User {user_id} paid {-amount} for {key}, and offered {asked[user_id, key, reason]}"

    given = Counter(dict(await db.rows("SELECT room, given FROM projects")))
    thanked = Counter(dict(await db.rows("SELECT room, SUM(hearts) FROM project_givers GROUP BY room")))
    owned = {item for (item,) in await db.rows("SELECT DISTINCT item FROM belongings")}
    soak.counts["rooms built"] = sum(given[room.key] == room.price for room in goods.PROJECTS)
    for room in goods.PROJECTS:
        has, charged = given[room.key], paid[f"project:{room.key}"]
        if not has == thanked[room.key] == charged <= room.price:
            yield f"The {room.key} has {has}, thanks for {thanked[room.key]}; {charged} were paid for it"
        if room.key in owned and has < room.price:
            yield f"Somebody owns the {room.key}, which is not built"
