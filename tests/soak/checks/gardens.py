"""Each dig was asked for and charged once, and a harvest paid those who dug well, and no others."""

from collections import Counter

from bot.economy.hearts import DAILY_CAP
from cogs.garden import seasons, store
from tests.support.gardens import Ground, name_of


async def check(soak, db):
    guild_id, paid = soak.server.id, {}
    for user_id, key in await db.rows("SELECT user_id, key FROM ledger WHERE key LIKE 'garden:%'"):
        paid.setdefault(key, set()).add(user_id)
    for (number,) in await db.rows("SELECT number FROM gardens WHERE guild_id = ? AND beds <> ''", guild_id):
        garden = await store.get(db, guild_id, number)
        ground, gardeners = Ground(garden.beds), await store.gardeners(db, garden)
        soak.counts["garden"] += bool(gardeners)
        soak.safe_beds |= {f"{number}:{name_of(bed)}" for bed in ground.near.keys() - ground.piggies}
        for breach in _digs(soak, number, ground, gardeners):
            yield breach
        if ground.is_finished != garden.is_harvested:
            yield f"Garden {number} and its harvest do not agree"
        if garden.is_harvested:
            soak.harvests[seasons.heart_key(garden)] = {u for u, each in gardeners.items() if each.dug_well}
    soak.counts["harvests"] = len(soak.harvests)
    for key in paid.keys() | soak.harvests.keys():
        if (got := paid.get(key, set())) - (due := soak.harvests.get(key, set())):
            yield f"{key} paid {got}, and {due} had dug well"
        for user_id in due - got:
            query = "SELECT COUNT(*) FROM ledger WHERE user_id = ? AND earned > 0"
            if await db.count(query, user_id) < DAILY_CAP:
                yield f"{key} did not pay user {user_id}"


def _digs(soak, number, ground, gardeners):
    asked = {
        (deed.interaction.user.id, value.partition(":")[2])
        for deed in soak.discord.deeds
        if deed.control.startswith("garden:dig:")
        and (value := deed.data["values"][0]).startswith(f"{number}:")
    }
    opened = {name_of(bed) for bed in (*ground.numbers, *ground.found)}
    could = Counter(user_id for user_id, name in asked if name in opened)
    for user_id, each in gardeners.items():
        if not each.used or each.beds + each.piggies > could[user_id]:
            yield f"User {user_id} was charged as {each}, for {could[user_id]} digs in garden {number}"
    if len(ground.found) != sum(each.piggies for each in gardeners.values()):
        yield f"Garden {number}'s piggies were not each found once"
    if len({name for _, name in asked} & opened) < sum(
        each.beds + each.piggies for each in gardeners.values()
    ):
        yield f"A bed of garden {number} was charged twice"
