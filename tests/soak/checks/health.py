"""The database is whole, the log holds no surprise, nothing is stuck, and every message answers."""

import asyncio
import re
from random import Random

from bot.engine.clock import MINUTE
from bot.store.sqlite import Sqlite
from tests.soak.players import any_values, controls

_STORE = (
    r"(The database \S+ (is locked by another program|could not be read or written|cannot grow)"
    r"|The (backup|list of erasures) \S+ could not be written|The connection to PostgreSQL was lost"
    r"|PostgreSQL (cannot be reached|rolled a change back|is waiting for a lock))"
)
_EXPECTED_LINE = re.compile(
    rf"Invite Pepita|pepita: {_STORE}|\S+ \S+ (INFO|(WARNING|ERROR) +([^:]+: )?{_STORE}"
    r"|WARNING +(A frame failed|An answer did not reach Discord|An interaction could not be acknowledged"
    r"|Webhook ID \d+ is rate limited|We are being rate limited|Discord asks for fewer DMs"
    r"|(A message|The bot|/\S+) is being rate limited|Discord has rate limited the whole bot"
    r"|The application's emoji could not be|The emoji \S+ was not uploaded"
    r"|A card was not redrawn|A ping was not sent|A [a-z ]+ was not sent to channel \d+"
    r")|ERROR +Attempting a reconnect)"
)
_EXPECTED_FAULT = re.compile(
    "No answer in 3 s|A late answer|A second answer|The token of unanswered|The expired token|429 for"
)
_APOLOGY = re.compile("Sorry|couldn't save|faster than I can follow")


async def integrity(soak, db):
    """PostgreSQL has no such check built in. There, the other checks' reading has to do."""
    if isinstance(db, Sqlite):
        for (verdict,) in await db.rows("PRAGMA integrity_check"):
            if verdict != "ok":
                yield verdict


def log(text):
    for record in re.split(r"\n(?=\d{4}-\d\d-\d\d |pepita: |Invite )", text.strip()):
        if record and ("\n" in record or not _EXPECTED_LINE.match(record)):
            yield record


def objections(discord):
    """Troubles make a bot late, and make it ask twice. Nothing excuses a malformed request."""
    yield from (fault for fault in discord.faults if not _EXPECTED_FAULT.match(fault))
    discord.faults.clear()


async def stuck(soak, seconds):
    """Whatever is held at every look. The bot's own timers take a lock now and then, and let it go."""
    loop, held = asyncio.get_running_loop(), None
    end = loop.time() + seconds
    while held is None or (held and loop.time() < end):
        now = await soak.life.ask("holdings")
        if now is None:
            return
        held = set(now) if held is None else held.intersection(now)
        await asyncio.sleep(0.3 * bool(held))
    for thing in sorted(held):
        yield f"After {seconds} quiet seconds the bot still has {thing}"


async def overdue(soak, db):
    """After a calm, no timer is behind, and no reminder is left waiting."""
    for table in ("rounds", "pets", "outbox"):
        query = f"SELECT COUNT(*) FROM {table} WHERE due_at < ?"
        if late := await db.count(query, soak.discord.now() - 5 * MINUTE):
            yield f"{late} {table} are overdue"
    query = "SELECT COUNT(*) FROM rounds WHERE waits_until < ?"
    if late := await db.count(query, soak.discord.now() - 5 * MINUTE):
        yield f"{late} rounds by post are overdue"


async def answers(soak):
    """Each person goes through their own share of the messages, at a pace that is no flood."""
    rng, shares = Random(soak.seed), {user: [] for user in (*soak.users, soak.manager, soak.pest)}
    for message in soak.discord.messages.values():
        reader = message.cause.user if message.cause else message.channel.recipient
        shares[reader or rng.choice(soak.users)].append(message)
    breaches = []

    async def go_through(user, messages):
        for message in messages:
            if not breaches and (breach := await _press(soak, user, message, rng)):
                breaches.append(breach)

    await asyncio.gather(*(go_through(*share) for share in shares.items()))
    for breach in breaches:
        yield breach


async def _press(soak, user, message, rng):
    """A slow machine's late answer earns another try. Silence does not."""
    for _ in range(3):
        await asyncio.sleep(0.06)
        if message.deleted or not controls(message):
            return None
        seen = message.snapshot()
        control = rng.choice(controls(seen))
        press = await soak.discord.press(user, seen, control, any_values(seen, control, rng))
        if press.callback:
            soak.counts["last presses answered"] += 1
            replies = [reply for reply in [press.message, *press.followups] if reply]
            sorry = [reply.text for reply in replies if _APOLOGY.search(reply.text)]
            return f"{control} was answered with {sorry[0]!r}" if sorry else None
        for _ in range(soak.plan.patience * 10):
            if press.answers or press.stale:
                break
            await asyncio.sleep(0.1)
        else:
            break
    return f"{control} on {message.text!r} got no answer"
