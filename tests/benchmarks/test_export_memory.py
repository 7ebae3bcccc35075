"""No export needs more memory than the manual asks of a host."""

import asyncio
import re
import sys
from contextlib import aclosing

import pytest

from benchmarks.speed import peak
from benchmarks.speed.plan import QUICK
from benchmarks.speed.report import MB
from benchmarks.speed.rig import running
from bot.store import location
from tests.benchmarks.test_memory import MANUAL
from tests.cogs.mydata.test_large_exports import download, give_history


@pytest.mark.sqlite
@pytest.mark.skipif(sys.platform != "linux", reason="It needs Linux's count of a process's memory")
@pytest.mark.slow
@pytest.mark.parametrize(("people", "results"), [(1, 100_000), (5, 10_000)])
async def test_exports_fit_in_what_the_manual_states(people, results):
    cap = int(re.search(r"Pepita needs (\d+) MB", MANUAL)[1]) * MB
    async with running(QUICK) as rig:
        users = [rig.discord.add_user(f"Player {number}") for number in range(people)]
        async with aclosing(await location.connect(rig.database)) as db:
            for user in users:
                await give_history(db, user, results)
        before = peak.most(rig)
        for names, data in await asyncio.gather(*(download(rig, user) for user in users)):
            assert len(data["results"]) == len(data["ledger"]) == results, names
        print(f"The peak went from {before / MB:.0f} to {peak.most(rig) / MB:.0f} MB, with {names}")
        assert peak.most(rig) <= min(cap, before + 15 * MB)
        assert not rig.troubles()
