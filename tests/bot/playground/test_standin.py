import asyncio
import time
from types import SimpleNamespace

import aiohttp
import discord as library
import pytest

from bot.playground import Fault, StandIn, answers, world
from tests.bot.playground.toy import note, running


@pytest.fixture
async def at():
    clock = SimpleNamespace(ahead=0)
    async with StandIn(now=lambda: time.time() * 1000 + clock.ahead, shards=2) as discord:
        ana, ben = discord.add_user("Ana"), discord.add_user("Ben")
        server = discord.add_server("Home")
        channel = discord.add_channel(server, "arcade")
        async with running(discord) as toy:
            yield SimpleNamespace(
                discord=discord, toy=toy, ana=ana, ben=ben, server=server, channel=channel, clock=clock
            )


async def open_board(at):
    return (await at.discord.command(at.ana, at.channel, "arcade")).message


async def refusal(request):
    with pytest.raises(library.HTTPException) as caught:
        await request
    return caught.value.code


async def test_a_press_edits_the_live_message_and_leaves_snapshots_alone(at):
    message = await open_board(at)
    before = message.snapshot()
    press = await at.discord.press(at.ben, message, "⬅")
    assert (press.callback, press.answers, press.message) == (7, 1, message)
    assert "**Score 1** after left" in message.text
    assert "Score 0" in before.text
    assert (before.revision, message.revision) == (0, 1)
    assert message.files["board.png"].startswith(b"\x89PNG")
    assert message.files != before.files
    assert at.discord.requests["POST /interactions/{id}/{token}/callback"] == 2
    assert at.discord.faults == []


async def test_commands_work_in_every_kind_of_place(at):
    discord = at.discord
    places = [discord.add_thread(at.channel), discord.dm(at.ana)]
    places += [discord.add_channel(discord.add_server(f"S{n}", user_installed=n == 0), "x") for n in range(5)]
    for place in places:
        assert (await discord.command(at.ana, place, "pet show", user=at.ben)).message.text == "Pet of Ben"
        assert at.toy.seen[-1].channel.id == place.id
        assert at.toy.seen[-1].is_user_integration() == (place is places[2])
    assert {guild.shard_id for guild in at.toy.guilds} == {0, 1}
    assert len(at.toy.guilds) == 5
    assert await refusal(at.toy.get_partial_messageable(places[2].id).send("hi")) == 50001
    discord.remove_server(at.server)
    await discord.until(lambda: len(at.toy.guilds) == 4)


@pytest.mark.parametrize(
    ("name", "options", "reason"),
    [
        ("maze", {"width": 14}, "width must be at most 13"),
        ("maze", {"width": "wide"}, "width must be a whole number"),
        ("maze", {"mode": "easy"}, "mode must be one of: Classic, Hard"),
        ("maze", {"depth": 1}, "no option called depth"),
        ("pet", {}, "needs one of: show, timezone"),
        ("pet timezone", {}, "needs the option zone"),
        ("pet show", {"user": "Zed"}, "no @Zed"),
        ("chess", {}, "no command /chess"),
    ],
)
async def test_input_that_a_client_would_stop_never_reaches_the_bot(at, name, options, reason):
    with pytest.raises(ValueError, match=reason):
        await at.discord.command(at.ana, at.channel, name, **options)
    assert at.toy.seen == []


async def test_autocomplete_selects_and_modals(at):
    discord, message = at.discord, await open_board(at)
    typed = await discord.autocomplete(at.ana, at.channel, "pet timezone", zone="mad")
    assert [choice["value"] for choice in typed.choices] == ["Europe/Madrid"]
    await discord.press(at.ana, message, "Colour", ["Blue"])
    assert "colour blue" in message.text
    await discord.press(at.ana, message, "friends", [at.ben])
    assert f"friends {at.ben.id}" in message.text
    await discord.submit(await discord.press(at.ana, message, "Name"), {"name": "Pip", "motto": "Hi"})
    assert "Pip/Small/Hi" in message.text
    assert discord.faults == []


async def test_a_button_that_has_gone_is_stale(at):
    message = await open_board(at)
    old = message.snapshot()
    await at.discord.press(at.ana, message, "Exit")
    press = await at.discord.press(at.ana, old, "Add")
    assert (press.stale, press.callback, at.toy.score, message.files) == (True, None, 0, {})


async def test_a_second_answer_is_refused(at):
    message = await open_board(at)
    press = await at.discord.press(at.ana, message, "Add", twice=True)
    await at.discord.until(lambda: press.answers == 2)
    assert (message.revision, at.discord.faults) == (1, ["A second answer to [Add]"])


async def test_a_late_answer_is_refused(at, monkeypatch):
    message = await open_board(at)
    monkeypatch.setattr(answers, "ANSWER_SECONDS", 0.2)
    press = await at.discord.press(at.ana, message, "Ignore")
    assert (press.callback, at.discord.faults) == (None, ["No answer in 3 s to [Ignore]"])
    await at.discord.until(lambda: len(at.toy.seen) == 2)
    assert await refusal(at.toy.seen[-1].response.defer()) == 10062


async def test_a_private_deferred_reply_lives_by_its_token(at):
    held = await at.discord.command(at.ana, at.channel, "hold", private=True)
    interaction, message = at.toy.seen[-1], held.message
    assert (held.callback, message.loading, message.private_to) == (5, True, at.ana)
    await interaction.edit_original_response(view=note("Done"))
    await interaction.followup.send(view=note("More"))
    assert (message.text, message.loading, [m.text for m in held.followups]) == ("Done", False, ["More"])
    by_channel = at.toy.get_partial_messageable(at.channel.id).get_partial_message(message.id)
    assert await refusal(by_channel.edit(view=note("No"))) == 10008
    assert await refusal(interaction.edit_original_response(view=note("x" * 4001))) == 50035
    assert message.text == "Done"
    await interaction.delete_original_response()
    assert at.channel.messages == held.followups
    at.clock.ahead = 15 * 60_000 + 1
    assert await refusal(interaction.followup.send(view=note("Late"))) == 50027


async def test_rate_limits_answer_429_and_the_library_waits_them_out(at):
    held = await at.discord.command(at.ana, at.channel, "hold")
    api, token = at.discord.api_url, f"webhooks/1/{held.token}/messages/@original"
    async with aiohttp.ClientSession(headers={"Authorization": f"Bot {at.discord.token}"}) as http:
        for method, path in (("POST", f"channels/{at.channel.id}/messages"), ("PATCH", token)):
            replies = [await http.request(method, f"{api}/{path}", json={"content": "x"}) for _ in range(6)]
            assert [reply.status for reply in replies] == [200] * 5 + [429]
            assert "".join(reply.headers["X-RateLimit-Remaining"] for reply in replies) == "432100"
        await at.toy.seen[-1].edit_original_response(content="patient")
        assert held.message.text == "patient"
        replies = await asyncio.gather(*(http.get(f"{api}/users/@me") for _ in range(120)))
        assert "global" in {reply.headers.get("X-RateLimit-Scope") for reply in replies}
    assert all(fault.startswith("429") for fault in at.discord.faults)


async def test_dms_nonces_and_members(at):
    dm = await at.toy.create_dm(library.Object(at.ana.id))
    for _ in range(2):
        await dm.send("Feed me", nonce="once")
    assert [message.text for message in at.discord.dm(at.ana).messages] == ["Feed me"]
    at.ana.dms_closed = True
    assert await refusal(dm.send("Please")) == 50007
    guild = at.toy.get_guild(at.server.id)
    assert (await guild.fetch_member(at.ben.id)).display_name == "Ben"
    at.discord.remove_member(at.server, at.ben)
    assert await refusal(guild.fetch_member(at.ben.id)) == 10007
    at.discord.delete_channel(at.channel)
    assert await refusal(at.toy.fetch_channel(at.channel.id)) == 10003
    assert at.discord.faults == []


async def test_open_mentions_are_a_fault(at):
    await at.toy.get_channel(at.channel.id).send("@everyone", allowed_mentions=library.AllowedMentions.all())
    assert at.discord.faults == ["Text with an @ was sent with mentions open: '@everyone'"]


@pytest.mark.parametrize(
    ("fault", "error", "sent"),
    [
        (Fault(403, 50013), library.Forbidden, 0),
        (Fault(403, 50013, after=True), library.Forbidden, 1),
        (Fault(reset=True, after=True), aiohttp.ClientError, 1),
    ],
)
async def test_injected_faults_strike_before_or_after(at, fault, error, sent):
    async def intercept(method, path):
        return fault if (method, path) == ("POST", f"/channels/{at.channel.id}/messages") else None

    at.discord.intercept = intercept
    with pytest.raises(error):
        await at.toy.get_channel(at.channel.id).send("hi")
    assert len(at.channel.messages) == sent


async def test_events_missed_in_a_drop_are_replayed_once(at):
    message = await open_board(at)
    at.discord.drop_gateway()
    press = await at.discord.press(at.ana, message, "Add")
    await at.discord.ready()
    assert (press.callback, len(at.toy.seen), at.discord.faults) == (7, 2, [])


async def test_lag_delays_the_stamp_and_the_frames(at):
    message, frames = await open_board(at), []
    at.discord.watch(frames.append)
    at.discord.lag_ms = 200
    began = time.time()
    press = await at.discord.press(at.ana, message, "Add")
    assert library.utils.snowflake_time(press.id).timestamp() - began >= 0.045
    assert press.seconds >= 0.095
    at.discord.delete_message(message)
    await at.discord.until(lambda: len(frames) == 2)
    assert [(frame.revision, frame.deleted) for frame in frames] == [(1, False), (1, True)]


async def test_memory_is_bounded_but_a_quiet_message_keeps_its_token(at, monkeypatch):
    monkeypatch.setattr(answers, "TOKENS_KEPT", 4)
    monkeypatch.setattr(world, "MESSAGES_KEPT", 2)
    quiet, busy = await open_board(at), await open_board(at)
    for _ in range(8):
        await at.discord.press(at.ana, busy, "Add")
    assert await refusal(at.toy.seen[2].edit_original_response(view=note("Old"))) == 10015
    await at.toy.seen[0].edit_original_response(view=note("Closed"))
    newest = await open_board(at)
    assert at.channel.messages == [quiet, newest]


async def test_a_restarted_bot_finds_its_commands_and_a_wrong_token_is_refused():
    async with StandIn() as discord:
        async with running(discord) as toy:
            assert len(await toy.tree.fetch_commands()) == 6
        with pytest.raises(TimeoutError, match="did not connect"):
            await discord.ready(timeout=0.1)
        async with running(discord, intents=library.Intents(guilds=True, message_content=True)):
            assert discord.faults == ["The bot asked for a privileged intent"]
        async with aiohttp.ClientSession(headers={"Authorization": "Bot wrong"}) as http:
            assert (await http.get(f"{discord.api_url}/users/@me")).status == 401
    by_name = {command["name"]: command for command in discord.commands}
    assert by_name["manage"]["default_member_permissions"] == "32"
    assert "options" not in by_name["arcade"]
    assert "required" not in by_name["maze"]["options"][0]


def test_ids_outlive_the_stand_in_so_that_a_database_still_fits():
    first, second = StandIn(), StandIn()
    second.add_user("Ben")
    assert first.add_user("Ana").id == second.add_user("Ana").id != second.add_user("Ana").id
