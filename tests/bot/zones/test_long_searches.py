"""One person's typing cannot hold up another's. U+FDFA is one character, and 18 once it is normalised."""

import asyncio
import threading

import pytest

from bot.engine.contract import Refused
from bot.zones import choosing, index, reading
from cogs.maze import notation, pasted

LIGATURE = "\ufdfa"


def spy(monkeypatch, module, name):
    """Returns the list of its first arguments."""
    seen, function = [], getattr(module, name)
    monkeypatch.setattr(module, name, lambda first, *rest: seen.append(first) or function(first, *rest))
    return seen


def typing(arcade, user, text):
    return asyncio.create_task(arcade.discord.autocomplete(user, arcade.channel, "pet timezone", zone=text))


@pytest.fixture
def busy_reader():
    """No search begins until this is set."""
    free = threading.Event()
    choosing._READER.submit(free.wait)
    yield free
    free.set()


@pytest.mark.parametrize("typed", [LIGATURE * 100, "a " * 50, "a," * 50, "㍿" * 100])
async def test_a_long_text_takes_few_and_short_searches(arcade, stopped_clock, monkeypatch, typed):
    searched = spy(monkeypatch, index, "meanings")
    assert (await typing(arcade, arcade.ana, typed)).choices == []
    assert 0 < len(searched) < 10
    assert max(map(len, searched)) <= reading.LONGEST


async def test_only_a_persons_newest_search_is_made(arcade, stopped_clock, monkeypatch, busy_reader):
    monkeypatch.setattr(choosing, "STALE_SECONDS", 60)
    searched = spy(monkeypatch, reading, "suggest")
    asked = [typing(arcade, arcade.ana, "madrid"[:length]) for length in range(1, 7)]
    asked.append(typing(arcade, arcade.ben, "tokyo"))
    await arcade.discord.until(lambda: arcade.ben.id in choosing._newest)
    busy_reader.set()
    firsts = [offer.choices[0]["value"] for offer in await asyncio.gather(*asked) if offer.choices]
    assert (searched, firsts) == (["madrid", "tokyo"], ["Europe/Madrid", "Asia/Tokyo"])
    assert not choosing._newest


async def test_a_search_that_has_waited_too_long_is_not_made(arcade, stopped_clock, monkeypatch):
    monkeypatch.setattr(choosing, "STALE_SECONDS", 0)
    offer = await typing(arcade, arcade.ana, "madrid")
    assert (offer.answers, offer.choices) == (1, [])


async def test_a_board_is_searched_for_by_the_start_of_a_long_text(arcade):
    offer = await arcade.discord.autocomplete(
        arcade.ana, arcade.channel, "leaderboard", game="maze " * 999 + "?x"
    )
    assert offer.choices[0]["value"].startswith("maze")


def test_a_pasted_maze_that_swells_is_refused_without_a_search(monkeypatch):
    searched = spy(monkeypatch, pasted, "_array_in")
    with pytest.raises(Refused, match="isn't a tile"):
        notation.read(f"[['*'],{'#' * 990}{LIGATURE * 990}]")
    assert not searched
