"""Bugs to plant in the bot's process, which show that the soak's checks can fail."""

import asyncio
import secrets

from bot.economy import hearts, rewards
from bot.engine import sittings
from bot.engine.faults import report
from bot.engine.runner import Runner
from bot.host.router import Router
from bot.host.running import RunningHost
from bot.store import ledger, rounds, sqlite, standings
from bot.store.database import Database
from bot.transport import outbox
from bot.transport.api import DiscordApi
from bot.transport.gate import Gate
from bot.transport.roles import Roles
from bot.transport.voice import Voice
from cogs.garden import store as garden_store
from cogs.pet.store.stays import REMINDER
from cogs.project import store as project_store
from cogs.stamps.book import Book


def answer_before_commit():
    """A move stays in memory, to be written with the round's next transaction or timer."""
    get, update, due, unwritten = rounds.get, rounds.update, rounds.due, {}

    async def write(tx, stored):
        statement = "UPDATE rounds SET revision = ? WHERE id = ? AND revision < ?"
        await tx.execute(statement, stored.revision - 1, stored.id, stored.revision)
        return await update(tx, stored)

    async def get_newest(sql, round_id):
        return unwritten.get(round_id) or await get(sql, round_id)

    async def update_later(sql, stored):
        if isinstance(sql, Database):
            unwritten[stored.id] = stored
            return True
        unwritten.pop(stored.id, None)
        return await write(sql, stored)

    async def write_those_due(db, *arguments):
        """Or a row would stay overdue for ever, and the timers' job would never rest."""
        round_ids = await due(db, *arguments)
        for stored in filter(None, map(unwritten.get, round_ids)):
            async with db.transaction() as tx:
                await write(tx, stored)
        return round_ids

    rounds.get, rounds.update, rounds.due = get_newest, update_later, write_those_due


def leave_the_blocked_seated():
    async def eject_nobody(*_):
        pass

    Runner.eject = eject_nobody


def ping_twice():
    follow_up = RunningHost.follow_up_in_public

    async def twice(host, token, screen):
        await follow_up(host, token, screen)
        return await follow_up(host, token, screen)

    RunningHost.follow_up_in_public = twice


def tally_the_losers_too():
    sittings.winners = lambda round, outcome: list(round.people)


def skip_syncs():
    sqlite._SETTINGS += "PRAGMA synchronous = NORMAL;"


def pay_twice():
    earn = hearts.earn

    async def earn_twice(tx, user_id, guild_id, key, reason, now, **more):
        await earn(tx, user_id, guild_id, f"{key}:again", reason, now, **more)
        return await earn(tx, user_id, guild_id, key, reason, now, **more)

    hearts.earn = earn_twice


def miscount_hearts():
    write = ledger.write

    async def write_and_add_one(tx, user_id, line):
        await write(tx, user_id, line)
        await tx.execute("UPDATE players SET hearts = hearts + 1 WHERE user_id = ?", user_id)

    ledger.write = write_and_add_one


def overcharge_outings():
    spend = hearts.spend

    async def spend_twice(tx, user_id, price, key, reason, now):
        return await spend(tx, user_id, price * (1 + (reason == "pet:outing")), key, reason, now)

    hearts.spend = spend_twice


def count_digs_twice():
    save = garden_store.save_gardener

    async def save_one_more(tx, garden, gardener):
        await save(tx, garden, gardener._replace(beds=gardener.beds + 1))

    garden_store.save_gardener = save_one_more


def lose_project_gifts():
    async def add_nothing(*_):
        pass

    project_store.add = add_nothing


def keep_old_champions():
    async def take_nothing(*_):
        pass

    Roles.take = take_nothing


def rank_rivals():
    run = rewards._Settlement.run

    async def run_and_rank(settlement):
        if rival := settlement.round.rival:
            board = standings.Board(settlement.round.guild_id, "maze/classic", "all", 0)
            await standings.keep_best(settlement.tx, [board], rival.id, 1, 1, settlement.now)
        return await run(settlement)

    rewards._Settlement.run = run_and_rank


def count_rounds_twice():
    add_one = Book.add_one
    Book.add_one = lambda book, tally: [add_one(book, tally) for _ in range(2)]


def remind_twice():
    async def send_twice(send, api, channel_id, message, nonce, *more):
        await send(api, channel_id, message, secrets.token_hex(10) + nonce[-2:], *more)
        return await send(api, channel_id, message, nonce, *more)

    _send_reminders_with(send_twice)


def lose_reminders():
    async def send_nothing(*_):
        pass

    _send_reminders_with(send_nothing)


def _send_reminders_with(faulty_send):
    """Other messages go as usual, since they have checks of their own."""
    send_letter, send, nonces = outbox.Sender._send, DiscordApi.send, set()

    async def note_reminders(sender, letter, screen):
        if letter.kind == REMINDER:
            nonces.add(outbox._nonce(letter))
        return await send_letter(sender, letter, screen)

    async def choose(api, channel_id, message, nonce, *more):
        arguments = api, channel_id, message, nonce, *more
        return await (faulty_send(send, *arguments) if nonce in nonces else send(*arguments))

    outbox.Sender._send, DiscordApi.send = note_reminders, choose


def stay_in_voice():
    async def send_nothing(*_):
        pass

    Voice._send_leave = send_nothing


def hang_with_a_lock():
    start = RunningHost.start

    async def hang():
        async with asyncio.Lock():
            await asyncio.Event().wait()

    async def start_and_hang(host):
        await start(host)
        host.tasks.spawn(hang())

    RunningHost.start = start_and_hang


def log_a_traceback():
    start = RunningHost.start

    async def start_and_fail(host):
        await start(host)
        try:
            raise KeyError("planted")
        except KeyError as error:
            report("A handler failed", error)

    RunningHost.start = start_and_fail


def ignore_bans():
    Gate.refused = lambda *_: None


def ignore_presses():
    async def ignore(*_):
        pass

    Router.press = ignore
