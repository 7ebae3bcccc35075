"""Results on a phone, with long names and all that a round can earn."""

import pytest
from msgspec.structs import replace

from bot.engine.round import Award, Remark
from bot.testing import played_at_random
from bot.ui.rounds.parts import headline
from bot.ui.rounds.screens import screen_of
from tests.support.browser import PHONE

pytestmark = [pytest.mark.sqlite, pytest.mark.usefixtures("stopped_clock")]
NAMES = [
    "Maximiliana Wolfeschlegelsteinh",
    "Ben",
    "WWWWWWWWWWWWWWWW",
    "Dolores",
    "Eva 🌸",
    "Fernando José",
    "Gus",
    "Hana",
]
AWARDS = [
    Award(
        hearts=1,
        best=1099,
        new_best=True,
        new_record=True,
        rank=1,
        remarks=(Remark("stamps", "streak-3 streak-30"),),
    ),
    Award(hearts=1, best=1099, new_best=True, rank=12),
    Award(best=990, rank=130, capped=True),
    Award(best=75, rank=14),
]


@pytest.mark.parametrize("language", ["en", "es"])
async def test_results_fit_and_no_line_of_a_ranking_wraps(arcade, tabs, language):
    tab, faults = await tabs.open("Ana", PHONE), []
    for game, seats in (
        ("match", 1),
        ("marujito", 2),
        ("match", 3),
        ("marujito", 4),
        ("maze", 4),
        ("whack", 8),
    ):
        scene, name = arcade.host.scenes[game], f"{game}-{seats}-{language}"
        options = list(scene.rules.variants.values())[-1 if game == "maze" else 0]
        round = played_at_random(scene, options, seats, "", 1, language)[-1]
        players = tuple(
            replace(player, name=name) for player, name in zip(round.players, NAMES, strict=False)
        )
        round = replace(round, players=players, awards=tuple(AWARDS * 2)[:seats])
        screen = screen_of(scene, round, extras=arcade.host.extras)
        message = arcade.discord.messages[await arcade.host.post(arcade.channel.id, screen, name)]
        faults += [f"{name}: {fault}" for fault in await tab.misfits(message)]
        faults += [line for line in await tab.wrapped(message) if "…" in line and " · " in line]
    assert not faults, "\n".join(faults)


@pytest.mark.parametrize(("name", "expected"), [("Gus", "Gus and Ben win!"), ("Fernanda", "2 winners!")])
async def test_a_headline_counts_two_winners_rather_than_cut_a_name(arcade, name, expected):
    scene = arcade.host.scenes["match"]
    round = played_at_random(scene, scene.rules.variants["level 1"], 2, "", 1)[-1]
    players = tuple(replace(each, name=new) for each, new in zip(round.players, (name, "Ben"), strict=True))
    outcome = scene.rules.outcome(round.state)
    tie = replace(outcome, finishes=tuple(replace(finish, won=True) for finish in outcome.finishes))
    assert headline(replace(round, players=players), tie) == expected
