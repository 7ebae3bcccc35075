"""A slip that shows only at run time costs an apology and a line of the log, and nothing else."""

import json

import pytest

from bot.kit import Button, Cog, Reply, Screen, Update, note, slash
from tests.support.installed import COGS

ANSWERS = {
    "text": "hello",
    "screen": Screen("hello"),
    "reply": Reply("hello"),
    "part": Reply(Screen(object())),
    "update": Update("done"),
}
RUNS = []


@slash("slips", "Buttons that go wrong")
async def slips(ask):
    return note("Choose", *(Button(f"slip:{name}", name) for name in ANSWERS))


async def slip(ask, name):
    return ANSWERS[name]


async def broken_export(host, user_id):
    raise RuntimeError("Oops")


async def returns_a_delay(host):
    return 60_000 if RUNS and RUNS.pop() else None


@pytest.fixture
def cogs():
    jobs = {"hasty": returns_a_delay}
    return [
        *COGS,
        Cog(name="slips", commands=[slips], routes={"slip": slip}, export=broken_export, jobs=jobs),
    ]


@pytest.mark.parametrize("name", ANSWERS)
async def test_an_answer_that_cannot_be_shown_gets_an_apology(arcade, errors, name):
    told = await arcade.press(arcade.ana, await arcade.command(arcade.ana, "slips"), name)
    assert told.text.split("`")[1] in errors.pop()


async def test_one_cogs_broken_export_leaves_the_rest_whole(arcade, errors):
    export = json.loads((await arcade.command(arcade.ana, "mydata export")).files["pepita-data.json"])
    assert export["more"] == {
        "pings": {"no_pings": False},
        "daily": {"tried_today_before_erasing": False},
        "slips": {"unreadable": True},
    }
    assert "The export of slips was left out" in errors.pop()


async def test_a_job_that_returns_a_delay_is_named_and_does_not_spin(arcade, errors):
    RUNS.append(True)
    await arcade.skip(61_000)
    assert "The hasty job failed: A job returns a time of day" in errors.pop()
