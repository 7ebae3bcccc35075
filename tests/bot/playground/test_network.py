"""The stand-in's bad network. A busy machine only adds to a delay, so each is checked from below."""

import asyncio
import io
import time
from email.utils import parsedate_to_datetime

import aiohttp
import discord as library
import pytest

from bot.playground import Fault, StandIn, answers, gateway
from tests.bot.playground.toy import Toy, note


@pytest.fixture
async def api(site):
    headers = {"Authorization": f"Bot {site.discord.token}"}
    async with aiohttp.ClientSession(site.discord.api_url + "/", headers=headers) as session:
        yield session


async def test_half_of_a_requests_time_passes_before_it_takes_effect(site, api):
    site.discord.request_ms = 400
    began = site.clock.now()
    response = await api.post(f"channels/{site.channel.id}/messages", json={"content": "hi"})
    made = library.utils.snowflake_time(int((await response.json())["id"])).timestamp() * 1000
    assert made - began >= 195
    assert site.clock.now() - made >= 195


@pytest.mark.parametrize("delay", [200, (200, 500)])
async def test_late_events_keep_their_order_and_their_true_time(site, delay):
    site.discord.event_delay_ms = delay
    began = site.clock.now()
    site.discord.now = lambda: began
    said = await asyncio.gather(
        *(site.discord.command(site.ana, site.channel, "say", text=str(n)) for n in range(12))
    )
    assert [seen.id for seen in site.toy.seen] == [interaction.id for interaction in said]
    assert min(interaction.seconds for interaction in said) >= 0.195
    assert {round(seen.created_at.timestamp() * 1000) for seen in site.toy.seen} == {began}


async def test_uploads_share_the_uplink_and_a_small_request_slips_between_them(site):
    site.discord.uplink_bps = 800_000
    channel, began = site.toy.get_channel(site.channel.id), time.monotonic()
    await asyncio.gather(
        *(channel.send("big", file=library.File(io.BytesIO(bytes(50_000)), "a.bin")) for _ in range(2)),
        site.toy.get_channel(site.channel.server.channels[1].id).send("small"),
    )
    assert time.monotonic() - began >= 1
    assert [message.text for message in site.discord.messages.values()] == ["small", "big", "big"]


async def test_an_upload_counts_against_the_time_to_answer(site, monkeypatch):
    message = (await site.discord.command(site.ana, site.channel, "arcade")).message
    monkeypatch.setattr(answers, "ANSWER_SECONDS", 0.5)
    site.discord.uplink_bps = 8 * len(message.files["board.png"])
    assert (await site.discord.press(site.ana, message, "Add")).callback is None
    await site.discord.until(lambda: "A late answer to [Add]" in site.discord.faults[-1])


async def test_the_three_kinds_of_429(site, api):
    async def get(fault):
        site.discord.intercept = lambda *_: asyncio.sleep(0, fault)
        response = await api.get("users/@me")
        assert response.status == 429
        return response

    ban = await get(Fault(429, retry_after=3600, html=True))
    assert (ban.content_type, ban.headers["Retry-After"], ban.headers.get("Via")) == (
        "text/html",
        "3600",
        None,
    )
    for is_global in (True, False):
        limited = await get(Fault(429, retry_after=60, is_global=is_global))
        body = await limited.json()
        assert (body["global"], body["retry_after"], limited.headers["Retry-After"]) == (is_global, 60, "60")
        assert ("X-RateLimit-Global" in limited.headers) == is_global


async def test_every_response_is_dated_by_the_stand_ins_clock(site, api):
    site.discord.now = lambda: 1_700_000_000_900
    for path, status in (("users/@me", 200), ("channels/1", 404)):
        response = await api.get(path)
        assert response.status == status
        assert parsedate_to_datetime(response.headers["Date"]).timestamp() == 1_700_000_000


async def test_a_sync_must_keep_the_entry_point_command(site, api):
    site.discord.entry_point = True
    with pytest.raises(library.HTTPException) as refused:
        await site.toy.tree.sync()
    assert (refused.value.status, refused.value.code) == (400, 50240)
    listed = await (await api.get("applications/1/commands")).json()
    assert [command["type"] for command in listed] == [1] * 6 + [4]
    assert (await api.put("applications/1/commands", json=listed[-2:])).status == 200
    listed = await (await api.get("applications/1/commands")).json()
    assert [command["type"] for command in listed] == [1, 4]


async def test_the_gateway_refuses_with_a_chosen_code(monkeypatch):
    async with StandIn() as discord, Toy() as toy:
        monkeypatch.setattr(library.http.Route, "BASE", discord.api_url)
        discord.gateway_refusal = 4014
        await toy.login(discord.token)
        with pytest.raises(library.PrivilegedIntentsRequired):
            await toy.connect()


async def test_a_heartbeat_is_not_answered_before_the_library_has_noted_it(site, api):
    async with api.ws_connect(f"{site.discord.origin}/gateway") as socket:
        await socket.receive_json()
        began = time.monotonic()
        await socket.send_json({"op": gateway.HEARTBEAT, "d": None})
        assert (await socket.receive_json())["op"] == gateway.HEARTBEAT_ACK
        assert time.monotonic() - began >= 0.05


async def test_a_follow_up_is_edited_by_its_id(site):
    said = await site.discord.command(site.ana, site.channel, "say", text="First")
    sent = await site.toy.seen[-1].followup.send(view=note("Second"), ephemeral=True, wait=True)
    await sent.edit(view=note("Edited"))
    assert [message.text for message in (said.message, *said.followups)] == ["First", "Edited"]
    assert site.discord.requests["PATCH /webhooks/{id}/{token}/messages/{id}"] == 1


async def test_the_gateway_closes_with_a_chosen_code(site, api):
    async with api.ws_connect(f"{site.discord.origin}/gateway") as socket:
        await socket.send_json({"op": gateway.IDENTIFY, "d": {"token": site.discord.token}})
        await socket.receive_json()
        assert (await socket.receive_json())["t"] == "READY"
        site.discord.drop_gateway(4014)
        async for _ in socket:
            pass
        assert socket.close_code == 4014
