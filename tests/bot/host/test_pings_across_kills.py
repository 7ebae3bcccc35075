"""A turn by post pings at most once, whenever a real process is killed."""

from contextlib import aclosing

import pytest

from bot.store import location
from tests.support.killed_pings import KILLS, pings_across_a_kill

pytestmark = pytest.mark.slow


@pytest.mark.parametrize("moment", KILLS)
async def test_a_turn_pings_at_most_once(process, moment):
    async def restart(meanwhile):
        await process.kill()
        meanwhile()
        await process.launch()

    await process.launch()
    async with aclosing(await location.connect(process.database, upgrade=False)) as db:
        assert await pings_across_a_kill(process, process.channel, db, moment, restart) in KILLS[moment]
    assert "Traceback" not in process.log
