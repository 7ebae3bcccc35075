"""`pepita doctor --channel`, against the stand-in."""

import asyncio
import json
import os
import signal
from itertools import pairwise
from types import SimpleNamespace
from unittest import TestCase

import pytest

from bot.app import doctor
from bot.host import loading
from bot.host.cog import Cog
from bot.host.slash import slash
from bot.ops.contact import channel, kinds, sound, stage, tour, trial
from bot.ops.errors import SetupError
from bot.playground import Fault, StandIn
from bot.playground.protocol import COMPONENTS_V2, Refusal
from bot.playground.rates import RateLimit
from bot.playground.routes import Routes
from bot.playground.voice import SPEAK
from bot.testing import Place
from bot.testing.rig import is_setting
from bot.ui.screen import Button, Notice, Reply, Screen, Update
from tests.support.installed import COGS

pytestmark = pytest.mark.slow
NUMBER = 1234567890123456789


@pytest.fixture(scope="module")
def toured():
    with TestCase().assertNoLogs(level="ERROR"):
        return asyncio.run(tour.everything_shown(COGS, NUMBER, NUMBER))


@pytest.fixture
async def visit(tmp_path, monkeypatch, capsys, errors):
    """Runs the doctor in this process, in a channel whose limit is a hundred times as generous."""
    monkeypatch.setattr(channel, "WINDOW_SECONDS", 0.05)
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(doctor, "_assets", lambda: asyncio.sleep(0, "not looked at"))
    async with StandIn() as discord:
        discord._rest._per_channel = RateLimit("channel", 5, 0.05)
        discord._rest._global = RateLimit("global", 5000, 1)
        place = Place(discord)
        for name in list(filter(is_setting, os.environ)):
            monkeypatch.delenv(name)
        monkeypatch.setenv("DISCORD_TOKEN", discord.token)
        monkeypatch.setenv("DISCORD_API_URL", discord.api_url)
        writes, call = [], Routes.call

        def watched(routes, method, path, body, files):
            if path[0] == "channels":
                visit.refuse(method, body, files)
                if method in ("POST", "PATCH"):
                    writes.append((method, body, files))
            return call(routes, method, path, body, files)

        async def run(number=place.channel.id):
            return await doctor.examine(number), capsys.readouterr().out

        monkeypatch.setattr(Routes, "call", watched)
        visit = SimpleNamespace(**vars(place), run=run, writes=writes, refuse=lambda *_: None)
        yield visit
        assert not discord.faults
        assert not list(tmp_path.iterdir())


@pytest.fixture
def _toured_already(toured, monkeypatch):
    monkeypatch.setattr(tour, "everything_shown", lambda *_: asyncio.sleep(0, toured))


@pytest.fixture
def _one_small_cog(monkeypatch):
    @slash("post", "A letter")
    async def post(ask):
        return Reply(Notice(f"<@{ask.player.id}>, a letter", [Button("mail", "Open")], ping=ask.player.id))

    async def opened(ask):
        return Update(Screen("Dear friend"))

    cogs = [Cog(commands=[post], routes={"mail": opened})]
    monkeypatch.setattr(loading, "find", lambda: loading.Found(cogs, {}))


def failures(said):
    return [line for line in said.splitlines() if line.startswith("FAIL")]


def test_the_tour_fills_in_the_forms_of_a_game(toured):
    frames = [frame for shown in toured for frame in shown.frames if frame.topic == "word"]
    assert any(stage.TYPED in json.dumps(frame.message.payload) for frame in frames)


def test_every_game_and_every_sort_of_part_is_chosen(toured):
    frames = [frame for frames in kinds.one_of_each(toured) for frame in frames]
    looks = {part for frame in frames for part in kinds.describe(frame.message)}
    assert looks >= {
        "picture",
        "animation",
        "emoji grid",
        "thumbnail",
        "select",
        "channel picker",
        "download",
    }
    causes = {frame.cause for frame in frames}
    assert causes >= {"/arcade", "/leaderboard", "/hearts shop", "/pet show", "/pet playdate"}
    assert causes >= {"a reminder", "a scheduled post", "a timer"}
    changes = {
        (stage.is_classic(before.message), stage.is_classic(after.message))
        for frames in kinds.one_of_each(toured)
        for before, after in pairwise(frames)
    }
    assert changes == {(True, True), (True, False), (False, False)}
    for game in (cog.scene.rules.key for cog in COGS if cog.scene):
        mine = [frame for frame in frames if frame.topic == game]
        ids = " ".join(control["custom_id"] for frame in mine for control in stage.controls(frame.message))
        assert all(step in ids for step in (":start", ":move:", ":replay"))
        assert any("Replay" in frame.cause and "animation" in kinds.describe(frame.message) for frame in mine)


@pytest.mark.usefixtures("_toured_already")
async def test_everything_is_posted_edited_and_deleted_and_nobody_is_pinged(visit):
    well, said = await visit.run()
    assert well, said
    assert f"refused 0 of {len(visit.writes) - 1} posts and edits" in said
    assert trial.UNCHECKED in said
    assert not visit.channel.messages
    assert any(method == "PATCH" and files for method, _, files in visit.writes)
    assert all(body["allowed_mentions"] == {"parse": []} for _, body, _ in visit.writes)
    ids = [
        node["custom_id"] for _, body, _ in visit.writes for node in stage.nodes(body) if "custom_id" in node
    ]
    assert "~mydata:erase" in ids
    assert all(name.startswith("~") for name in ids)


@pytest.mark.usefixtures("_toured_already")
@pytest.mark.parametrize(
    ("planted", "refusal", "named"),
    [
        (lambda method, body, files: method == "PATCH" and files, (400, 50035), "the edit was refused"),
        (lambda method, body, files: b"ANIM" in b"".join(files.values()), (400, 50035), "animation"),
        (lambda method, body, files: '"type": 8' in json.dumps(body), (400, 50035), "channel picker"),
        (lambda method, body, files: files, (403, 400001), "was refused"),
        (lambda method, body, files: files, (403, 50013), "Attach Files"),
    ],
)
async def test_a_planted_refusal_is_reported_in_discords_words(visit, planted, refusal, named):
    refused = []

    def refuse(*request):
        if planted(*request):
            refused.append(request)
            raise Refusal(*refusal, "Not\ntoday")

    visit.refuse = refuse
    well, said = await visit.run()
    assert not well
    assert len(failures(said)) == len(refused) > 0
    words = "Not today (HTTP {}, code {})".format(*refusal)
    assert all(named in line and words in line for line in failures(said))
    assert f"refused {len(refused)} of" in said
    assert not visit.channel.messages


@pytest.mark.usefixtures("_one_small_cog")
async def test_a_new_cog_is_covered_and_its_classic_message_becomes_v2(visit):
    assert (await visit.run())[0]
    (_, letter, _), (method, edit, _) = visit.writes[1:3]
    assert ("a letter" in letter["content"], letter["allowed_mentions"]) == (True, {"parse": []})
    assert (method, edit["content"], edit["flags"]) == ("PATCH", None, COMPONENTS_V2)


async def test_a_cog_that_fails_is_named_and_the_rest_goes_on(errors):
    @slash("bad", "Fails")
    async def bad(ask):
        raise KeyError("oops")

    @slash("good", "Works")
    async def good(ask):
        return Reply(Screen("Hello"))

    shown = await tour.everything_shown([Cog(commands=[bad, good])], NUMBER, NUMBER)
    assert {message.frames[0].cause for message in shown} == {"/good"}
    assert set(errors) == {"/bad could not be played, so its screen was not tried: KeyError('oops')"}
    errors.clear()


@pytest.mark.usefixtures("_one_small_cog")
async def test_a_post_whose_answer_is_lost_is_still_deleted(visit):
    faults = [Fault(reset=True, after=True)]

    async def intercept(method, path):
        return faults.pop() if faults and method == "POST" else None

    visit.discord.intercept = intercept
    assert (await visit.run())[0]
    assert not faults
    assert not visit.channel.messages


@pytest.mark.usefixtures("_one_small_cog")
@pytest.mark.parametrize(
    ("method", "code", "cause"),
    [("GET", 50001, "View Channel"), ("POST", 50013, "Send Messages there"), ("DELETE", 50013, "by hand")],
)
async def test_a_missing_permission_is_named(visit, method, code, cause):
    def refuse(asked, *_):
        if asked == method:
            raise Refusal(403, code, "Missing something")

    visit.refuse = refuse
    well, said = await visit.run()
    assert not well
    assert cause in failures(said)[0]


async def test_an_unknown_channel_is_named(visit):
    well, said = await visit.run(visit.server.id)
    assert not well
    assert "no such channel" in failures(said)[0]


@pytest.mark.parametrize(
    "pasted",
    [
        f" {NUMBER} ",
        f"<#{NUMBER}>",
        f"https://discord.com/channels/111111111111111111/{NUMBER}",
        f"<https://ptb.discord.com/channels/111111111111111111/{NUMBER}/222222222222222222>",
        f"discordapp.com/channels/111111111111111111/{NUMBER}/",
    ],
)
def test_a_channel_is_taken_as_people_paste_it(pasted):
    assert channel.channel_id(pasted) == NUMBER


@pytest.mark.parametrize("pasted", ["", "#arcade", "12", "9" * 20, f"https://discord.com/channels/{NUMBER}"])
def test_what_is_no_channel_is_refused(pasted):
    with pytest.raises(SetupError, match="Copy Link"):
        channel.channel_id(pasted)


@pytest.mark.sqlite
async def test_beside_a_running_bot_it_keeps_the_pace_and_tidies_up_after_ctrl_c(process, tmp_path):
    await process.launch()
    bot, discord, posts = process.process, process.discord, []

    async def intercept(method, path):
        posts.extend([path] * (method == "POST" and path.endswith("/messages")))
        if len(posts) == 5 and method == "POST":  # It has arrived, and the doctor does not know yet.
            process.process.send_signal(signal.SIGINT)
            return Fault(stall=1, after=True)
        return None

    try:
        discord.intercept = intercept
        arguments = "doctor", "--channel", f"<#{process.channel.id}>"
        running = await process.spawn(*arguments, PEPITA_DATABASE=str(tmp_path / "unused/pepita.db"))
        assert await asyncio.wait_for(running.wait(), 180) == 1
    finally:
        await process.kill()
        process.process, discord.intercept = bot, None
    assert process.log.endswith("Stopped before the end.\n")
    assert (len(posts), process.channel.messages, discord.faults) == (5, [], [])
    assert not (tmp_path / "unused").exists()
    assert "Find Your Hat" in (await process.command(process.ana, "maze")).text


async def test_in_a_voice_channel_it_plays_each_cue_and_leaves(visit, monkeypatch):
    monkeypatch.setattr(sound, "PAUSE_SECONDS", 0.45)
    voice, bot = visit.discord.voice, visit.discord.bot
    den = visit.discord.add_channel(visit.server, "Den", voice=True)
    passed, said = await visit.run(den.id)
    assert passed, said
    assert "Discord took 4 of 4 sounds.\nNot checked: whether anybody heard them" in said
    assert [each.name for each in voice.played] == ["quack", "sad horn", "ba dum tss", "golf clap"]
    assert not voice.channel_of(visit.server, bot)
    assert not den.messages

    visit.server.muted.add(bot.id)
    passed, said = await visit.run(den.id)
    assert not passed
    assert "FAIL  hit (quack): refused (HTTP 400, code 50167). A moderator has muted the bot" in said

    den.denied = SPEAK
    passed, said = await visit.run(den.id)
    assert not passed
    assert "I need Speak in #Den." in said

    voice.join(bot, den)  # As for a round of a bot that is running.
    passed, said = await visit.run(den.id)
    assert not passed
    assert "in a voice channel of that server now" in said
    assert voice.channel_of(visit.server, bot) is den


@pytest.mark.parametrize("words", ["invites you to", "Your turn in", "Time runs out", "Another game"])
def test_the_messages_of_play_by_post_and_of_an_evening_are_tried(toured, words):
    assert any(
        words in str(frame.message.payload) for frames in kinds.one_of_each(toured) for frame in frames
    )
