from types import SimpleNamespace

import pytest

from bot.engine.clock import SECOND, Clock
from bot.playground import Playground, StandIn
from tests.bot.playground.parts import body
from tests.bot.playground.toy import running


@pytest.fixture
async def site(errors):
    """The playground as it seeds itself, with the toy bot."""
    clock = Clock()

    async def skip(seconds):
        clock.offset += seconds * SECOND

    async with StandIn(now=clock.now) as discord:
        Playground(discord, skip)
        ana, ben, *_ = discord.users.values()
        [server] = discord.servers.values()
        async with running(discord) as toy:
            yield SimpleNamespace(
                discord=discord, toy=toy, clock=clock, ana=ana, ben=ben, channel=server.channels[0]
            )


@pytest.fixture
def toy_tabs(site, chromium):
    chromium.url = site.discord.page_url
    return chromium


@pytest.fixture
def post(site):
    return lambda *parts, files=None: site.discord.create_message(site.channel, body(*parts), files or {})
