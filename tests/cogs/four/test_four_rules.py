from random import Random

import pytest

from bot.engine.contract import Skill
from bot.kit import Refused
from cogs.four.cog import SCENE
from cogs.four.rules import State


def after(moves):
    state = State(turn=0)
    for move in moves:
        state = SCENE.rules.play(state, state.turn, move, 0, Random(0))
    return state


@pytest.mark.parametrize(
    ("moves", "four"),
    [
        ("1212121", {(0, 0), (0, 1), (0, 2), (0, 3)}),
        ("1122443", {(0, 0), (1, 0), (2, 0), (3, 0)}),
        ("12233434474", {(0, 0), (1, 1), (2, 2), (3, 3)}),
        ("76655454414", {(6, 0), (5, 1), (4, 2), (3, 3)}),
        ("6677221", set()),  # A line does not go round the edge.
    ],
)
def test_four_in_any_direction_win(moves, four):
    assert (after(moves).four(), after(moves).winner) == (four, 0 if four else None)


def test_either_player_may_start():
    assert {SCENE.rules.start(None, 2, Random(seed)).turn for seed in range(10)} == {0, 1}


def test_a_full_column_is_refused():
    with pytest.raises(Refused, match="Column 4 is full"):
        after("4444444")


@pytest.mark.parametrize(("moves", "answer"), [("12121", "1"), ("1212327", "2")], ids=["blocks", "wins"])
def test_tesla_sees_a_four_coming(moves, answer):
    choices = (SCENE.rules.rival([(0, after(moves))], 1, Skill.FIERCE, 0, Random(n)) for n in range(20))
    assert {move for move, _ in choices} == {answer}
