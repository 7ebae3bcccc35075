"""Each reward was paid once, and every balance equals its ledger."""

from collections import Counter, defaultdict

from bot.economy import boards
from bot.economy.goods import GOODS
from bot.economy.rewards import is_against_rivals
from bot.engine import dates, timeline
from bot.engine.round_store import decode, unabridged
from bot.playground.protocol import Callback
from tests.soak.launcher import SCENES

GRANT = "test"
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
    for breach in (*_gifts(soak, paid), *_purchases(soak, paid), *await _rounds(db, paid, played)):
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


def _beat_the_rival(rules, round, seat):
    """Pepita or Tesla, with neither side cut short."""
    won = [finish.won for finish in rules.outcome(round.state).finishes]
    cut_short = round.note or any(f" {at} {timeline.LEAVE}" in round.log for at in (seat, len(won) - 1))
    return won[seat] and not won[-1] and round.rival.id < -1 and not cut_short


async def _rounds(db, paid, played):
    breaches, tries = [], Counter()
    for game, body in await db.rows("SELECT game, body FROM rounds WHERE format > 0"):
        rules = SCENES[game].rules
        round = await unabridged(db, decode(rules, body))
        key, due = f"round:{round.id}", {}
        if round.one_try and round.step:
            tries[round.players[0].id, round.origin.number] += 1
        movers = {int(line.split()[2]) for line in round.log.splitlines() if timeline.LEAVE not in line}
        counted = round.decided and not round.void
        if counted:
            ranked = round.origin or boards.name_of(rules, round.options)
            against, opposed = is_against_rivals(rules, round), rules.fewest_seats == 1 or len(movers) > 1
            played_out = round.origin and round.origin.pays_for_finishing and not (round.left or round.note)
            for seat, finish in enumerate(rules.outcome(round.state).finishes):
                earned = _beat_the_rival(rules, round, seat) if against else finish.heart or played_out
                if ranked and earned and opposed and seat in movers.difference(round.rival_seats):
                    due |= {} if round.awards[seat].capped else {round.players[seat].id: 1}
        if paid.get(key, {}) != due:
            breaches.append(f"{key} earned {due}, and paid {paid.get(key)}")
        recorded = {seat for seat, player in enumerate(round.players) if (player.id, key) in played}
        if recorded != (movers.difference(round.rival_seats) | {0} if counted else set()):
            breaches.append(f"{key} is {round.phase}, and its results do not agree")
    again = [tried for tried, times in tries.items() if times > 1]
    return breaches + [f"User {user_id} had two tries on day {day}" for user_id, day in again]
