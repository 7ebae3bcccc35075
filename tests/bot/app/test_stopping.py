import asyncio

from discord.gateway import DiscordWebSocket


async def test_a_stop_that_comes_just_as_the_gateway_connects_is_not_lost(arcade, monkeypatch):
    await arcade.stop()
    connect = DiscordWebSocket.from_client

    async def connect_and_stop(*arguments, **options):
        socket = await connect(*arguments, **options)
        asyncio.get_running_loop().call_soon(arcade._serving.cancel)
        return socket

    monkeypatch.setattr(DiscordWebSocket, "from_client", connect_and_stop)
    launching = asyncio.create_task(arcade.launch())
    await asyncio.wait([launching])
    await asyncio.wait([arcade._serving], timeout=10)
    assert arcade._serving.cancelled()
