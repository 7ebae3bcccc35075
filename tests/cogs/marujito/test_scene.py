from random import Random

import pytest
from msgspec.structs import replace

from bot.engine.round import Award, Phase, Player
from bot.language import speaking, tr
from bot.paint import encode
from bot.playground.limits import message_faults
from bot.testing import LONGEST_NAME
from bot.transport.payloads import render
from bot.ui.rounds.screens import screen_of
from bot.ui.scene import Table
from cogs.marujito import grid, tips
from cogs.marujito.bird import Bird, Fate
from cogs.marujito.cog import SCENE
from cogs.marujito.rules import TIP_EVERY
from cogs.marujito.sky import LAST_ROW, Kind, Thing
from cogs.marujito.state import Options
from tests.support.marujito.connection import RULES, Connection
from tests.support.marujito.situations import press, under, wait

TABLE = Table(["Ana", "Ben"], 0, 0)
MOST_TIPS = LAST_ROW * 100 // TIP_EVERY["classic"]


def words(view):
    return SCENE.status(view, TABLE).replace("*\n*", " ")


def test_there_are_sixty_tips_of_about_one_length():
    assert len(set(tips.TIPS)) == len(tips.TIPS) >= 60
    assert all(48 <= len(tip) <= 60 for tip in (*tips.TIPS, tips.greeting(300)))


def test_the_spanish_tips_are_all_its_own_and_no_longer():
    with speaking("es"):
        spanish = {tr(tip) for tip in tips.TIPS}
        assert set(tips.told(1, MOST_TIPS)) <= spanish
    assert len(spanish - set(tips.TIPS)) == len(tips.TIPS)
    assert max(map(len, spanish)) <= 60


def test_every_emoji_of_the_board_and_its_buttons_has_a_drawing():
    faces = {button.emoji for button in SCENE.controls(RULES.visible(under(".", 0)))[0]}
    cells = {grid.AIR, grid.STREAK, grid.GRASS, grid.THE_REST, *grid.BIRDS}
    cells |= {*grid.THINGS.values(), *grid.MARKS.values(), *grid.TIMES.values()}
    assert faces | cells <= set(SCENE.emoji_art)


def test_no_round_repeats_a_tip_and_rounds_differ():
    assert all(len(set(tips.told(order, MOST_TIPS))) == MOST_TIPS for order in range(50))
    assert tips.told(1, 3) != tips.told(2, 3)


def test_a_tip_stays_until_the_next_and_the_result_lists_them_all():
    first, second = tips.told(1, 2)
    hungry = RULES.visible(under("s", 0))
    assert tips.greeting(300) in words(hungry)
    assert not SCENE.epilogue(hungry)
    tipped = wait(under("s", 0, score=200))
    for state in (tipped, wait(tipped)):
        assert first in words(RULES.visible(state))
    later = RULES.visible(replace(tipped, tips=2))
    assert second in words(later)
    assert SCENE.epilogue(later).endswith(f"- {first}\n- {second}")


def test_the_longest_result_fits_in_a_message(monkeypatch):
    monkeypatch.setattr(tips, "told", lambda _, count: sorted(tips.TIPS, key=len)[-count:])
    round = Connection("live", 1, 0, seats=4).round
    birds = (Bird(0, LAST_ROW * 100, fate=Fate.CAUGHT, last_row=LAST_ROW, ms=179_000),) * 4
    round = replace(
        round,
        phase=Phase.OVER,
        players=tuple(Player(seat, LONGEST_NAME) for seat in range(4)),
        state=replace(round.state, birds=birds, row=LAST_ROW, tips=MOST_TIPS),
        awards=(Award(best=12_000, rank=10**5, new_record=True, capped=True),) * 4,
        note="Closed: nobody pressed a button for 10 minutes.",
    )
    assert not message_faults(render(screen_of(SCENE, round)).payload)


def test_the_emoji_board_shows_speeds_and_birds_that_share_a_lane():
    view = RULES.visible(wait(under("s...", 0, 0, 3)))
    things = (Thing(Kind.CAT, 1, 1, True), Thing(Kind.SEED, 1, 3, False), Thing(Kind.DONUT, 6, 6, False))
    assert SCENE.emoji(replace(view, things=things, birds=view.birds)).split() == [
        "🔹🔹🔹🔹🔹🔹🍩",
        "🔹🔹🔹🔹🔹🔹🔹",
        "🔹🔹🔹🔹🔹🔹🔹",
        "🔹🌱🔹🔹🔹🔹🔹",
        "🔹⬇️🔹🔹🔹🔹🔹",
        "🔹😼🔹🔹🔹🔹🔹",
        "🐤🔹🔹🦜🔹🔹🔹",
        "🐦🟩🟩🟩🟩🟩🟩",
        "😋🟩🟩🟩🟩🟩🟩",
    ]
    assert "Landing next: cat in 2. Then: nothing. Then: seed in 2." in SCENE.describe(
        replace(view, things=things)
    )


def test_a_whole_flock_in_one_lane_is_a_queue_of_three():
    rows = SCENE.emoji(RULES.visible(under(".", 0, 0, 0, 0))).split()
    assert [row[0] for row in rows[-3:]] == ["🐤", "🐦", "➕"]


@pytest.mark.parametrize("show", [SCENE.emoji, lambda view: SCENE.picture(view).convert("L").tobytes()])
def test_every_reaction_and_speed_looks_different_without_colour(show):
    states = [wait(under(letter, 0)) for letter in ".sdc"]
    states += [wait(states[-1]), press(wait(under(".c", 1)), "left")]
    views = [replace(RULES.visible(state), things=()) for state in states]
    views += [replace(views[0], things=(Thing(Kind.CAT, 3, 3, fast),)) for fast in (False, True)]
    assert len({show(view) for view in views}) == len(views)


@pytest.mark.parametrize(("mode", "rows"), [("classic", range(50, LAST_ROW, 3)), ("feast", range(30, 46, 3))])
def test_a_crowded_frame_stays_under_60_kb(mode, rows):
    birds = tuple(Bird(2 * seat, bite=bite) for seat, bite in enumerate([Kind.SEED, Kind.DONUT] * 2))
    state = replace(RULES.start(Options(mode=mode), 4, Random(1)), birds=birds, tips=1)
    for row in rows:
        view = RULES.visible(replace(state, row=row, tip_row=row))
        assert len(encode.still(SCENE.picture(view))) < 60_000
