"""The memory that the manual asks of a host is enough."""

import re
import sys
from pathlib import Path

import pytest

from benchmarks.speed import peak, servers
from benchmarks.speed.plan import QUICK
from benchmarks.speed.report import MB
from benchmarks.speed.rig import running

MANUAL = (Path(__file__).parents[2] / "docs" / "hosting.md").read_text(encoding="utf-8")


@pytest.mark.sqlite
@pytest.mark.skipif(sys.platform != "linux", reason="It needs Linux's count of a process's memory")
@pytest.mark.slow
async def test_many_pets_and_every_game_and_replay_fit_in_what_the_manual_states():
    cap = int(re.search(r"Pepita needs (\d+) MB", MANUAL)[1]) * MB

    async def capped(rig):
        """Past the cap an allocation fails. Threads' stacks count even if unused, so they are kept down."""
        limits = f"ulimit -s 1024 && ulimit -d {cap // 1024} && export UV_THREADPOOL_SIZE=1"
        rig.program = ("sh", "-c", f'{limits} && exec "$@"', "sh", *rig.program)

    async with running(QUICK, prepare=capped, overloaded=True) as rig:
        async for done in peak.workload(rig):
            assert peak.most(rig) <= cap, done  # This also counts the code of its libraries.
        assert "Traceback" not in rig.log, rig.log


@pytest.mark.sqlite
@pytest.mark.skipif(sys.platform != "linux", reason="It needs Linux's count of a process's memory")
@pytest.mark.slow
async def test_2500_servers_add_20_mb_at_most_even_while_they_all_arrive():
    few, many = await servers.measure(QUICK, 0), await servers.measure(QUICK, servers.SERVERS)
    assert many.resident - few.resident <= 20 * MB
    assert many.most - few.most <= 20 * MB
