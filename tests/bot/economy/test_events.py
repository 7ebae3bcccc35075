"""Listeners run inside the transaction that caused their event, each under a savepoint."""

import pytest

from bot.kit import Cog, Erasing, HeartsEarned, PetCared, Remark, RoundEnded, StoreError
from bot.store import facts
from tests.support.installed import COGS
from tests.support.maze.walks import way_home
from tests.support.pet.owners import adopt
from tests.support.rounds import win_a_maze

HEARD = []
TROUBLE = []


async def note_down(tx, event):
    HEARD.append(event)
    await facts.put(tx, f"heard {len(HEARD)}", type(event).__name__)
    return Remark("cheer", "three") if isinstance(event, RoundEnded) else None


async def misbehave(tx, event):
    await facts.put(tx, "half done", "yes")
    for trouble in TROUBLE:
        return await trouble(tx)
    return None


@pytest.fixture
def cogs():
    HEARD.clear()
    TROUBLE.clear()
    every = dict.fromkeys((RoundEnded, HeartsEarned, PetCared, Erasing), note_down)
    return [
        *COGS,
        Cog(name="first", listeners={RoundEnded: misbehave}),
        Cog(name="second", listeners=every, remarks={"cheer": lambda many: f"📣 {many} cheers"}),
    ]


async def test_each_event_is_told_once_and_a_remark_lasts_on_the_result(arcade):
    result = await win_a_maze(arcade, arcade.ana)
    earned, ended = HEARD
    assert (earned.user_id, earned.guild_id, earned.amount) == (arcade.ana.id, arcade.server.id, 1)
    assert (ended.counts, ended.finish.won, ended.award.hearts, ended.award.rank) == (True, True, 1, 1)
    assert "📣 three cheers" in result.text
    assert "📣" not in await arcade.db.value("SELECT body FROM rounds")

    await arcade.press(arcade.ben, await adopt(arcade, arcade.ben), "Feed")
    await arcade.press(arcade.ben, await arcade.command(arcade.ben, "mydata delete"), "Erase everything")
    assert [(type(event), event.user_id) for event in HEARD[2:]] == [
        (PetCared, arcade.ben.id),
        (Erasing, arcade.ben.id),
    ]
    assert await arcade.db.count("SELECT COUNT(*) FROM facts WHERE name LIKE 'heard%'") == 4


async def test_a_player_who_made_no_move_is_told_of_but_does_not_count(arcade):
    await arcade.press(arcade.ana, await arcade.start("maze"), "Exit")
    assert [event.counts for event in HEARD] == [False]


async def bad_sql(tx):
    await tx.execute("INSERT INTO nowhere (n) VALUES (1)")


async def bare_words(tx):
    return "A sentence"


async def a_number(tx):
    return Remark("cheer", 3)


@pytest.mark.parametrize("trouble", [bad_sql, bare_words, a_number])
async def test_a_listener_that_fails_is_undone_alone(arcade, errors, trouble):
    TROUBLE.append(trouble)
    assert "three cheers" in (await win_a_maze(arcade, arcade.ana)).text
    assert "A listener for RoundEnded failed" in errors.pop()
    assert await facts.get(arcade.db, "half done") is None
    assert await arcade.hearts(arcade.ana) == 1


async def test_when_the_commit_fails_nothing_that_a_listener_wrote_stays(arcade, errors):
    async def disk_full(tx):
        raise StoreError("The disk is full.")

    TROUBLE.append(disk_full)
    message = await arcade.start("maze")
    for arrow in way_home((await arcade.round(message)).state):
        answer = await arcade.press(arcade.ana, message, arrow)
    assert "nothing has changed" in answer.text
    assert errors.pop() == "The disk is full."
    assert [type(event) for event in HEARD] == [HeartsEarned]
    assert await facts.get(arcade.db, "heard 1") is None
    assert await arcade.hearts(arcade.ana) == 0
