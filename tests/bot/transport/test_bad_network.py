"""Slow requests, long rate limits, a narrow uplink, refused pictures and unreadable events."""

import asyncio
import logging
from itertools import count

import pytest

from bot.engine.clock import HOUR, MINUTE, SECOND
from bot.engine.round import Phase
from bot.host import asks, router
from bot.host.cog import Cog
from bot.host.slash import slash
from bot.playground import Fault
from bot.playground.rest import _error
from bot.testing import labels
from bot.transport import api, payloads, responder
from bot.transport.api import ApiError
from bot.ui.screen import Button, Download, Form, Picture, Reply, Screen, note
from tests.support.installed import COGS

FIELD = "*░░░░/░░░░░/░░░░^"
CLOUDFLARE = Fault(429, retry_after=3600, html=True)
GLOBAL = Fault(429, retry_after=60, is_global=True)


async def _file(ask):
    return Reply(Screen("Here it is", Download("big.bin", bytes(150_000))), private=True)


async def _form(ask):
    return Form("filled", "Choose", "Name", 20)


async def _filled(ask):
    return note(" and ".join(ask.values))


async def _desk(ask):
    return Reply(Screen("A desk", [Button("file", "File"), Button("form", "Form")]))


@pytest.fixture
def cogs():
    commands = [slash("desk", "A desk")(_desk), slash("file", "A file")(_file)]
    return [*COGS, Cog(commands=commands, routes={"file": _file, "form": _form, "filled": _filled})]


def fail(arcade, fault, path_holds="", times=1):
    """Returns the list of all the requests from then on."""
    asked, failed = [], count()

    async def intercept(method, path):
        asked.append(path)
        return fault if path_holds in path and next(failed) < times else None

    arcade.discord.intercept = intercept
    return asked


def warnings(caplog):
    return [record.getMessage() for record in caplog.records if record.levelno >= logging.WARNING]


# The rush


async def test_answers_that_are_on_their_way_make_no_rush(arcade, monkeypatch):
    people = [arcade.discord.add_user(f"Player {number}") for number in range(13)]
    *crowd, last = [(user, await arcade.start("maze", user, field=FIELD, display="emoji")) for user in people]
    monkeypatch.setattr("bot.transport.rush.CROWD", 4)
    responses = asyncio.Event()

    async def slow(method, path):
        return Fault(stall=5, after=True) if not responses.is_set() else None

    arcade.discord.intercept = slow
    await asyncio.gather(*(arcade.discord.press(*player, "➡️") for player in crowd))
    responses.set()
    await arcade.discord.until(lambda: not arcade.bot.router._rush.is_on, timeout=4)
    assert (await arcade.discord.press(*last, "➡️")).callback == 7
    await arcade.settle()
    assert all("Steps 1" in message.text for _, message in crowd)


async def test_a_rush_that_never_ends_plays_a_messages_presses_together(arcade, monkeypatch):
    message = await arcade.start("maze", field=FIELD, display="emoji")
    monkeypatch.setattr("bot.transport.rush.CROWD", -2)
    for arrow in ("➡️", "➡️", "➡️", "⬇️"):
        assert (await arcade.discord.press(arcade.ana, message, arrow)).callback == 6
    await arcade.discord.until(lambda: "Steps 4" in message.text, timeout=7)  # One by one would take 8.
    monkeypatch.setattr("bot.transport.rush.CROWD", 150)
    await arcade.discord.until(lambda: not arcade.bot.router._rush.is_on)


# Rate limits


@pytest.mark.usefixtures("stopped_clock")
@pytest.mark.parametrize("fault", [CLOUDFLARE, GLOBAL], ids=["Cloudflare", "global"])
@pytest.mark.parametrize("met_by", ["/webhooks", "/interactions", "/users"])
async def test_a_ban_stops_every_request_and_pauses_the_rounds(arcade, caplog, monkeypatch, fault, met_by):
    timed, walk = await arcade.start("whack"), await arcade.start("maze", arcade.ben, field="*░^/OOO")
    monkeypatch.setattr("bot.playground.answers.ANSWER_SECONDS", 0.3)
    asked = fail(arcade, fault, met_by)
    if met_by == "/users":
        with pytest.raises(ApiError):
            await arcade.host.api.open_dm(arcade.cam.id)
    elif met_by == "/interactions":
        await arcade.discord.command(arcade.cam, arcade.channel, "hearts show")
        await arcade.discord.until(lambda: asked)
        await arcade.settle()
    else:
        await arcade.skip(2200)
    left = arcade.host.api.gate.banned_until - arcade.host.clock.now()
    assert fault.retry_after * SECOND - left < 2500
    await arcade.skip(left - SECOND)
    assert not (await arcade.discord.press(arcade.ben, walk, "➡️")).callback
    with pytest.raises(ApiError):
        await arcade.host.api.member_name(arcade.server.id, arcade.ana.id)
    assert len(asked) == 1
    assert (await arcade.round(timed)).phase is Phase.PAUSED
    assert all("No answer" in fault for fault in arcade.discord.faults)
    arcade.discord.faults.clear()
    monkeypatch.setattr("bot.playground.answers.ANSWER_SECONDS", 3)

    await arcade.skip(MINUTE)
    assert len(warnings(caplog)) == 1
    if fault is CLOUDFLARE:  # Its tokens have expired, so it takes a press.
        assert not [path for path in asked[1:] if path.startswith("/webhooks")]
        await arcade.press(arcade.ana, timed, "🐷")
    timed = await arcade.press(arcade.ana, timed, "Resume")
    assert "Score 5" in (await arcade.press(arcade.ana, timed, "🐷")).text
    assert "Steps 1" in (await arcade.press(arcade.ben, walk, "➡️")).text
    await arcade.press(arcade.ben, walk, "➡️")
    assert await arcade.db.count("SELECT ms FROM results") < MINUTE + 5 * SECOND


@pytest.mark.usefixtures("stopped_clock")
async def test_a_limit_on_one_token_pauses_its_round_alone(arcade, caplog):
    limited, other = await arcade.start("whack"), await arcade.start("whack", arcade.ben)
    token = limited.newest_token
    asked = fail(arcade, Fault(429, retry_after=60), token)
    await arcade.skip(2200)
    await arcade.skip(55 * SECOND)
    assert sum(token in path for path in asked) == 1
    assert (await arcade.round(other)).phase is Phase.OVER
    assert "Resume" not in labels(limited)
    await arcade.skip(6 * SECOND)
    await arcade.press(arcade.ana, limited, "Resume")
    assert "Score 5" in (await arcade.press(arcade.ana, limited, "🐷")).text
    assert warnings(caplog) == ["A message is being rate limited, for 60.00 s."]


async def test_a_long_limit_on_a_channel_holds_for_that_channel_alone(arcade):
    hello, send = payloads.render(Screen("Hello")), arcade.host.api.send
    asked = fail(arcade, Fault(429, retry_after=3600), "/channels")
    for _ in range(2):
        with pytest.raises(ApiError):
            await send(arcade.channel.id, hello, "a")
    await send(arcade.discord.dm(arcade.ana).id, hello, "b")
    assert len(asked) == 2
    await arcade.skip(HOUR + SECOND)
    await send(arcade.channel.id, hello, "a")
    assert arcade.channel.messages[-1].text == "Hello"


# Uploads


@pytest.mark.parametrize("pressed", [False, True])
async def test_a_large_upload_is_deferred_and_gets_the_time_that_it_needs(arcade, monkeypatch, pressed):
    desk = await arcade.command(arcade.ana, "desk")
    arcade.discord.uplink_bps = 350_000
    monkeypatch.setattr(api, "WRITE_SECONDS", 3)
    asked = await (
        arcade.discord.press(arcade.ana, desk, "File")
        if pressed
        else arcade.discord.command(arcade.ana, arcade.channel, "file")
    )
    assert asked.callback == 5
    await arcade.settle()
    assert (len(asked.message.files["big.bin"]), asked.message.private_to) == (150_000, arcade.ana)
    assert desk.text == "A desk"


async def test_a_large_upload_that_fails_says_so(arcade):
    fail(arcade, Fault(reset=True), "@original")
    assert (await arcade.command(arcade.ana, "file")).text == responder._TOO_BIG


def refuse_uploads(arcade, monkeypatch):
    """Returns the list of the uploads that were refused."""
    refused, rest = [], arcade.discord._rest
    respond = rest._respond

    def fussy(request, parts, body, files):
        if files:
            refused.append(parts)
            return _error(400, 50035, "Invalid Form Body")
        return respond(request, parts, body, files)

    monkeypatch.setattr(rest, "_respond", fussy)
    return refused


@pytest.mark.usefixtures("stopped_clock")
async def test_a_game_whose_pictures_are_refused_goes_on_in_emoji_to_its_result(arcade, monkeypatch):
    message = await arcade.start("maze", field="*░░^/OOOO", display="picture")
    refused = refuse_uploads(arcade, monkeypatch)
    await arcade.press(arcade.ana, message, "➡️")
    assert "Picture view" in labels(message)
    await arcade.press(arcade.ana, message, "➡️")
    assert "Steps 2" in message.text
    await arcade.result(await arcade.press(arcade.ana, message, "➡️"))
    assert "Play again" in labels(message)
    assert len(refused) == 1


async def test_a_result_screen_shows_without_its_refused_picture(arcade, monkeypatch):
    message = await arcade.start("maze", field="*^/OO", display="picture")
    await arcade.press(arcade.ana, message, "➡️")
    refused = refuse_uploads(arcade, monkeypatch)
    assert "Play again" in labels(await arcade.result(message))
    assert refused
    assert not message.files


@pytest.mark.parametrize("way", ["a first answer", "a follow-up", "a channel"])
async def test_any_new_message_shows_without_its_refused_picture(arcade, monkeypatch, way):
    token = (await arcade.command(arcade.ana, "desk")).newest_token
    refused = refuse_uploads(arcade, monkeypatch)
    pictured = payloads.render(Screen(Picture("A hat", lambda: b"jpeg")))
    if way == "a first answer":
        assert "Start" in labels(await arcade.command(arcade.ana, "maze"))
    else:
        send = arcade.host.api
        await (
            send.send(arcade.channel.id, pictured, "n")
            if "channel" in way
            else send.follow_up(token, pictured)
        )
        assert arcade.channel.messages[-1].text == "A hat"
    assert len(refused) == 1


# What cannot be read


async def test_a_form_with_a_select_is_read(arcade, monkeypatch):
    modal = payloads.modal

    def with_a_select(form):
        select = {"type": 3, "custom_id": "hat", "options": [{"label": "Beanie", "value": "beanie"}]}
        more = [{"type": 10, "content": "And a hat"}, {"type": 18, "label": "Hat", "component": select}]
        return modal(form) | {"components": modal(form)["components"] + more}

    monkeypatch.setattr(payloads, "modal", with_a_select)
    shown = await arcade.discord.press(arcade.ana, await arcade.command(arcade.ana, "desk"), "Form")
    filled = await arcade.discord.submit(shown, {"text": "Bea", "hat": "beanie"})
    assert filled.message.text == "Bea and beanie"


@pytest.mark.parametrize("unread_by", ["us", "the library"])
async def test_a_command_that_cannot_be_read_gets_an_answer(arcade, monkeypatch, errors, unread_by):
    def unreadable(*_):
        raise KeyError("new field")

    ours = unread_by == "us"
    monkeypatch.setattr(
        *((asks, "read") if ours else (arcade.bot._connection, "parse_interaction_create")), unreadable
    )
    answer = (await arcade.discord.command(arcade.ana, arcade.channel, "maze")).message
    assert (answer.text, answer.private_to) == (router._UNREADABLE, arcade.ana)
    assert "new field" in errors.pop()
