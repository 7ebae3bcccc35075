"""`--seed`, on tests that fail in order to show what they were dealt."""

import json
import os
import re
import secrets
import subprocess
import sys
from contextlib import aclosing
from pathlib import Path
from random import Random

from bot.store import location
from tests.support import luck

DEALING = """
import random, pytest
from tests.conftest import *

@pytest.mark.parametrize("name", ["first", "second"])
async def test_deal(arcade, name):
    round = await arcade.round(await arcade.command(arcade.ana, "maze"))
    pytest.fail(f"dealt {name} {round.seed} {random.random()}.", pytrace=False)
"""


def test_a_printed_seed_repeats_a_tests_deal_alone_or_among_workers(tmp_path):
    (tmp_path / "test_deal.py").write_text(DEALING)
    (tmp_path / "pytest.ini").write_text(
        "[pytest]\nasyncio_mode = auto\naddopts = -p tests.support.seeding -p tests.support.postgres"
    )
    env = os.environ | {"PYTHONPATH": str(Path(__file__).parents[2])}

    def run(*options):
        command = [sys.executable, "-m", "pytest", "-q", *options]
        said = subprocess.run(command, cwd=tmp_path, env=env, capture_output=True, text=True).stdout
        return re.search(r"add --seed (\d+)", said)[1], dict(re.findall(r"^dealt (\w+) (.+)", said, re.M))

    seed, deals = run("-n", "1")
    assert deals["first"] != deals["second"]
    assert run("--seed", seed, "-k", "second") == (seed, {"second": deals["second"]})


def test_each_kind_of_draw_follows_the_seed(monkeypatch):
    def draws(seed):
        luck.follow(seed, monkeypatch.setattr)
        return secrets.randbits(63), secrets.choice(range(10**18)), secrets.randbelow(10**18)

    assert draws("a") == draws("a")
    assert not set(draws("a")) & set(draws("b"))


async def test_a_bot_in_its_own_process_is_dealt_by_the_seed(process, luck_seed):
    await process.launch()
    await process.command(process.ana, "maze")
    await process.kill()
    async with aclosing(await location.connect(process.database)) as db:
        body = await db.value("SELECT body FROM rounds")
    assert json.loads(body)["seed"] == Random(f"{luck_seed} bot.engine.runner").getrandbits(63)


async def test_a_stopped_clock_stands_where_the_arcade_began(arcade, stopped_clock, begins_at):
    assert 0 <= arcade.clock.now() - begins_at < 10 * 60_000
