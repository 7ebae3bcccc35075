"""Each reward was paid once, and every balance equals its ledger."""

from collections import Counter, defaultdict

from bot.economy.goods import GOODS
from bot.engine import dates
from bot.playground.protocol import Callback

GRANT = "test"
DAILY_LIMIT = 30
_CHECKED_APART = ("gift:", "project:", "garden:")
_PRICES = {f"shop:{good.key}": good.price for good in GOODS.values()}


async def balances(soak, db):
    held = dict(await db.rows("SELECT user_id, hearts FROM players"))
    summed = dict(await db.rows("SELECT user_id, SUM(amount) FROM ledger GROUP BY user_id"))
    for user_id in held.keys() | summed.keys():
        if held.get(user_id, 0) != summed.get(user_id, 0):
            yield f"User {user_id} has {held.get(user_id)} hearts, and a ledger of {summed.get(user_id)}"


async def rewards(soak, db):
    """Every line of the ledger needs an occasion of its own, and every occasion its line."""
    lines = await db.rows("SELECT user_id, key, amount, reason, at, day FROM ledger")
    played = {(user, f"round:{id}") for user, id in await db.rows("SELECT user_id, round_id FROM results")}
    showings = {_showing(deed) for deed in soak.discord.deeds if deed.control == "shop:take"}
    hirings = {f"sitter:{deed.interaction.id}" for deed in soak.discord.deeds if "pet:hire" in deed.control}
    hirings |= {f"outing:{deed.interaction.id}" for deed in soak.discord.deeds if "pet:go:" in deed.control}
    played_or_won = played | {
        (user, f"night:{id}") for user, id in await db.rows("SELECT user_id, night_id FROM night_trophies")
    }
    paid = defaultdict(dict)
    for user_id, key, amount, reason, at, day in lines:
        paid[key][user_id] = amount
        if reason == "stamp":  # The stamps' check has these.
            continue
        dated = amount == 1 and day in dates.days_on_earth(at)
        earned = dated and ((user_id, key) in played_or_won or key == f"pet-care:{day}")
        bought = key in showings and amount == -_PRICES.get(reason, 0)
        if not (
            earned
            or bought
            or (key in hirings and amount < 0)
            or key == GRANT
            or key.startswith(_CHECKED_APART)
        ):
            yield f"User {user_id} got {amount:+} for {key}, which is no occasion for it"
    kinds = Counter(key.partition(":")[0] for key in paid)
    for name, kind in {"gift": "gift", "purchase": "shop", "paid rounds": "round"}.items():
        soak.counts[name] = kinds[kind]
    for breach in (*_gifts(soak, paid), *_purchases(soak, paid), *_rounds(soak, paid, played)):
        yield breach
    bought = Counter((user_id, reason) for user_id, _, _, reason, *_ in lines)
    for user_id, item, count in await db.rows("SELECT user_id, item, count FROM belongings"):
        good = GOODS[item]
        times = bought[user_id, f"shop:{item}"]
        if count > times if good.kind == "treat" else max(count, times) > 1:
            yield f"User {user_id} has {count} of {item}, and has paid {times} times"


def _gifts(soak, paid):
    gifts = [deed for deed in soak.discord.deeds if deed.interaction.what == "/hearts give"]
    asked = {f"gift:{deed.interaction.id}": deed for deed in gifts}
    for key in {key for key in paid if key.startswith("gift:")} - asked.keys():
        yield f"Nobody asked for {key}"
    for key, deed in asked.items():
        options = {option["name"]: int(option["value"]) for option in deed.data["options"][0]["options"]}
        gift, friend, amount = deed.interaction, options["user"], options["amount"]
        told = "".join(message.text for message in [gift.message, *gift.followups] if message)
        if (paid.get(key) or "A gift!" in told) and paid.get(key) != {gift.user.id: -amount, friend: amount}:
            yield f"{key} of {amount} hearts moved {paid.get(key)}"


def _purchases(soak, paid):
    for deed in soak.discord.deeds:
        bought = deed.control == "shop:take" and deed.interaction.callback == Callback.UPDATE
        if bought and GOODS[_memo(deed)[1]].kind == "treat" and not paid.get(_showing(deed)):
            yield f"{_showing(deed)} was shown as bought, and never paid for"


def _memo(deed):
    return next(button for button in deed.buttons if button.startswith("memo:")).split(":")


def _showing(deed):
    return f"shop:{_memo(deed)[2]}"


def _rounds(soak, paid, played):
    results, tries = defaultdict(set), Counter()
    for user_id, key in played:
        results[key].add(user_id)
    earnings = Counter(user_id for line in paid.values() for user_id, amount in line.items() if amount == 1)
    for recount in soak.rounds:
        round, key = recount.round, f"round:{recount.round.id}"
        if round.one_try and round.step and round.players[0].id:
            tries[round.players[0].id, round.origin.kind, round.origin.number] += 1
        due = {
            user_id: 1
            for seat, user_id in recount.earners.items()
            if not (round.awards[seat].capped and earnings[user_id] >= DAILY_LIMIT)
        }
        if paid.get(key, {}) != due:
            yield f"{key} of {round.game} earned {due}, and paid {paid.get(key)}"
        if results[key] != recount.recorded:
            yield f"{key} of {round.game} has results for {results[key]}, and not for {recount.recorded}"
    for (user_id, kind, number), times in tries.items():
        if times > 1:
            yield f"User {user_id} had two tries at {kind} {number}"
