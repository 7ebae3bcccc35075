"""Two real processes, a shard each, on one PostgreSQL."""

import asyncio
import copy
import itertools
from contextlib import aclosing
from types import SimpleNamespace

import pytest

from bot.engine.clock import HOUR, Clock
from bot.playground import Fault, StandIn
from bot.store import ledger, location, outbox
from bot.testing import BotProcess, labels
from tests.support.killed_pings import KILLS, pings_across_a_kill
from tests.support.pet.owners import adopt, dms, make, pet_of, settle_in
from tests.support.postgres import running_cluster
from tests.support.rounds import fund, unbalanced

pytestmark = pytest.mark.postgres


class Pair(BotProcess):
    """`rooms[n]` is a channel that shard n serves. `host` is enough of one to look at pets."""

    async def launch_both(self):
        servers = (self.discord.add_server(f"Server {number}") for number in itertools.count())
        self.rooms, self.halves = [], []
        for shard in range(2):
            server = next(server for server in servers if (server.id >> 22) % 2 == shard)
            self.rooms.append(self.discord.add_channel(server, "games"))
            half = copy.copy(self)
            half.folder = self.folder / str(shard)
            half.folder.mkdir()
            self.halves.append(half)
        for shard, half in enumerate(self.halves):
            await half.spawn("run", "--shards", str(shard), "--shard-count", "2")
        await self.discord.ready(60)


@pytest.fixture
def cluster():
    """One that no other test minds being restarted."""
    with running_cluster() as running:
        yield running


@pytest.fixture
def database(cluster):
    return cluster.new_database()


@pytest.fixture
async def pair(tmp_path, database):
    async with StandIn(shards=2) as discord:
        pair = Pair(discord, tmp_path, database=database)
        try:
            await pair.launch_both()
            async with aclosing(await location.connect(database)) as pair.db:
                pair.host = SimpleNamespace(
                    db=pair.db, clock=Clock(), scheduler=SimpleNamespace(wake=lambda *_: None)
                )
                yield pair
        finally:
            for half in pair.halves:
                await half.kill()
        assert not any("Traceback" in half.log for half in pair.halves)


async def test_they_start_together_once_and_nobody_else_gets_their_shards(pair):
    assert pair.discord.requests["PUT /applications/{id}/commands"] == 1
    assert "already running shard 1" in (await pair.run("run", "--shards", "1", "--shard-count", "2"))[1]
    assert "different --shard-count" in (await pair.run("run"))[1]


async def test_a_rounds_timers_belong_to_the_process_with_its_shard(pair):
    kept, orphaned = [await pair.start("whack", where=room) for room in pair.rooms]
    await pair.halves[1].kill()
    await asyncio.sleep(0.5)
    frames = kept.revision, orphaned.revision
    await pair.discord.until(lambda: kept.revision >= frames[0] + 2, 20)
    assert orphaned.revision == frames[1]
    await pair.halves[1].spawn("run", "--shards", "1", "--shard-count", "2")
    await pair.discord.until(lambda: "Resume" in labels(orphaned), 60)
    assert "Resume" not in labels(kept)


async def test_one_player_cares_and_spends_through_both_at_once(pair):
    await adopt(pair)
    await make(pair, hunger=1)
    await fund(pair.db, pair.ana.id, 11)
    cards = [await pair.command(pair.ana, "pet show", where=room) for room in pair.rooms]
    await pair.press(pair.ana, cards[0], "Feed")
    meal = (await pet_of(pair)).hunger - 1
    await make(pair, hunger=1)

    gifts = [
        pair.command(pair.ana, "hearts give", where=room, user=pair.ben, amount=2) for room in pair.rooms * 6
    ]
    answers = await asyncio.gather(*gifts, *(pair.press(pair.ana, card, "Feed") for card in cards))
    assert sum("A gift!" in answer.text for answer in answers) == 5
    assert await ledger.balance(pair.db, pair.ben.id) == 10
    assert not await unbalanced(pair.db)
    assert meal < (await pet_of(pair)).hunger - 1 == min(9, 2 * meal)
    assert not pair.discord.faults


async def test_the_survivor_sends_a_killed_processs_reminders_once_each(pair):
    owners = [pair.discord.add_user(f"Owner {number}") for number in range(12)]
    for owner in owners:
        await settle_in(pair.host, owner, hunger=2)
    sent = itertools.count(1)

    async def kill_in_mid_batch(method, path):
        """The fourth DM arrives, and its sender never learns so."""
        if path.endswith("/messages") and next(sent) == 4:
            await pair.halves[0].kill()
            return Fault(reset=True, after=True)
        return None

    # A start looks at the outbox at once. The other process looks once a minute.
    pair.discord.intercept = kill_in_mid_batch
    await pair.halves[0].kill()
    await pair.halves[0].spawn("run", "--shards", "0", "--shard-count", "2")
    await pair.discord.until(lambda: pair.halves[0].process.returncode is not None, 60)
    await pair.db.execute("UPDATE outbox SET due_at = 0")  # As when the lease runs out.
    await pair.discord.until(lambda: all(dms(pair, owner) for owner in owners), 150)
    async with asyncio.timeout(30):
        while await outbox.dms_due(pair.db, pair.host.clock.now() + HOUR):  # noqa: ASYNC110
            await asyncio.sleep(0.1)
    assert [len(dms(pair, owner)) for owner in owners] == [1] * len(owners)


async def test_both_recover_from_a_restart_of_postgresql(pair, cluster):
    rounds = [await pair.start("maze", where=room, field="*░░░^/OOOOO") for room in pair.rooms]
    await asyncio.to_thread(cluster.stop)
    for message in rounds:
        answer = await pair.press(pair.ana, message, "➡️")
        assert "nothing has changed" in answer.text
    await asyncio.to_thread(cluster.start)
    for message in rounds:
        await pair.press(pair.ana, message, "➡️")
        await pair.discord.until(lambda message=message: "Steps 1" in message.text)
    async with asyncio.timeout(30):
        while await pair.db.count("SELECT COUNT(*) FROM pg_locks WHERE locktype = 'advisory'") < 2:  # noqa: ASYNC110
            await asyncio.sleep(0.1)
    assert "already running shard 0" in (await pair.run("run", "--shards", "0", "--shard-count", "2"))[1]


@pytest.mark.parametrize("moment", KILLS)
async def test_a_turn_by_post_pings_at_most_once(pair, moment):
    async def restart(meanwhile):
        await pair.halves[1].kill()
        meanwhile()
        await pair.command(pair.cam, "arcade", where=pair.rooms[0])  # The survivor learns the time.
        await pair.halves[1].spawn("run", "--shards", "1", "--shard-count", "2")
        await pair.discord.ready(60)

    assert await pings_across_a_kill(pair, pair.rooms[1], pair.db, moment, restart) in KILLS[moment]
