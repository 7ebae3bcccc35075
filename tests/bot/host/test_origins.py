"""Any cog can ask for rounds on terms of its own, as the daily challenge does."""

import re
from pathlib import Path

import pytest

import bot.engine
from bot.kit import Button, Cog, Origin, OriginKind, Refused, open_round, slash
from bot.store import standings
from bot.testing import labels
from tests.support.installed import COGS
from tests.support.maze.walks import win

CUP = Origin(kind="cup", number=7, seed=42, board=("cup", "all", 0))


class Cup(OriginKind):
    title, badge = "🏆 The cup", "🏆 Cup"

    async def claim(self, tx, round):
        if len(round.players) > 2:
            raise Refused("The cup is for one or two.")

    def occasion(self, round):
        return f"Heat {round.origin.number}"

    def after_result(self, round):
        return [Button("board", "Table")]


@slash("cup", "Play for the cup")
async def cup(ask):
    scene = ask.host.scenes["maze"]
    return await open_round(ask, scene, scene.rules.variants["classic"], origin=CUP)


@pytest.fixture
def cogs():
    return [*COGS, Cog(name="cup", commands=[cup], origins={"cup": Cup()})]


async def test_its_rounds_share_a_deal_and_rank_on_its_board_alone(arcade):
    lobby = await arcade.command(arcade.ana, "cup")
    assert lobby.text.startswith("## 🏆 The cup\n-# Heat 7 · Find Your Hat")
    assert (lobby.private_to, "Join" in labels(lobby)) == (None, True)
    other = await arcade.start("cup", arcade.ben)
    await arcade.press(arcade.ana, lobby, "Start")
    assert (await arcade.round(lobby)).state == (await arcade.round(other)).state
    await win(arcade, arcade.ana, lobby)
    assert labels(lobby) == ["Play again", "Table", "Replay", "Exit"]
    assert await standings.size(arcade.db, standings.Board(arcade.server.id, "cup", "all", 0)) == 1
    assert "🥇" not in (await arcade.command(arcade.ana, "leaderboard", game="maze")).text
    assert (await arcade.round(await arcade.press(arcade.ana, lobby, "Play again"))).origin is None


async def test_its_claim_can_keep_a_round_from_starting(arcade):
    refusal = await arcade.start("cup", arcade.ana, arcade.ben, arcade.cam)
    assert refusal.text == "The cup is for one or two."
    assert "Start" in labels(arcade.channel.messages[0])


async def test_without_its_cog_a_begun_round_ends_and_a_lobby_cannot_start(arcade):
    begun, lobby = await arcade.start("cup"), await arcade.command(arcade.ben, "cup")
    arcade.cogs = COGS
    await arcade.restart()
    assert "+1 heart" in (await win(arcade, arcade.ana, begun)).text
    assert "isn't here any more" in (await arcade.press(arcade.ben, lobby, "Start")).text


def test_the_engine_knows_no_daily_hat_or_streak_but_to_read_older_rounds():
    found = {
        (file.name, line.strip())
        for file in Path(bot.engine.__file__).parent.glob("*.py")
        for line in file.read_text(encoding="utf-8").splitlines()
        if re.search(r"(?i)(\b|_)(daily|dailies|hats?|streaks?|pets?)(\b|_)", line)
    }
    fields = {line.split(":")[0] for name, line in found if name != "older_rounds.py" and line[0] != '"'}
    assert fields == {"hat_chance"}


def test_a_board_that_could_not_be_read_back_is_refused_at_once():
    with pytest.raises(TypeError, match="not 'cup'"):
        Origin(kind="cup", board="cup")
