"""The shared suite finds a leak to one seat, wherever it is planted."""

import re

import pytest
from msgspec.structs import replace

from bot.engine.contract import Refused, Rules
from bot.kit import Button, Form
from bot.testing import Flaw, check_scene
from tests.support.snap import Snap, SnapScene, View, variant_of


def next_hand(state, seat):
    return state.hands[(seat + 1) % len(state.hands)]


def shows_next_hand(self, state, seat):
    """The view then holds a secret, and each leak below lets it out in another way."""
    return View(self.visible(state).table, seat, state.hands[seat] + next_hand(state, seat)[:1])


def own(view):
    return replace(view, hand=view.hand[: len(view.table.hands[view.seat])])


def through(**leak):
    honest = {
        "own_controls": lambda self, view, table: SnapScene.own_controls(self, own(view), table),
        "form": lambda self, view, table, move: SnapScene.form(self, own(view), table, move),
    }
    return {"visible_to": shows_next_hand, "rival": Rules.rival, "most_rivals": 1} | honest | leak


def tells_in_a_refusal(self, state, seat, move, now, rng):
    if move not in self.moves(state, seat):
        raise Refused(f"Not now. {next_hand(state, seat)}")
    return Snap.play(self, state, seat, move, now, rng)


def tells_in_a_judgement(self, state, seat, typed):
    raise Refused(f"No. {next_hand(state, seat)}")


def cards(view, **changes):
    return [Button(str(card), str(card), **changes) for card in own(view).hand]


LEAKS = {
    "text": ("its own screen", through(own_text=lambda _, view, table: str(view.hand))),
    "an id": (
        "its own screen",
        through(own_controls=lambda _, v, t: [[*cards(v), Button(f"x{v.hand[-1]}", "?")]]),
    ),
    "order": ("its own screen", through(own_controls=lambda _, v, t: [cards(v)[:: v.hand[-1] % 2 or -1]])),
    "state": (
        "its own screen",
        through(own_controls=lambda _, v, t: [cards(v, disabled=v.hand[-1] % 2 > 0)]),
    ),
    "a form": ("the form of 'say'", through(form=SnapScene.form)),
    "a refusal": ("the refusal of", {"play": tells_in_a_refusal}),
    "a judgement": ("the refusal of a text", {"judge": tells_in_a_judgement}),
    "a rival": (
        "rival knows a secret",
        through(rival=lambda _, seen, *rest: ("", 300 + seen[-1][1].hand[-1]), fewest_seats=3, seats=3),
    ),
    "an idle redeal_for": (
        "redeal_for never changes",
        {"redeal_for": lambda _, s, seat, rng: s if seat >= 0 else Snap().redeal(s, rng)},
    ),
    "no redeal_for": ("must write redeal_for", {"redeal_for": Rules.redeal_for}),
    "raw words": ("typed words unescaped", {"story": lambda _, view, table: " ".join(table.typed)}),
    "one title": ("have one title", {"form": lambda *_: Form("say", "Say", "A word", 30)}),
}


def test_an_honest_game_with_hands_passes():
    check_scene(SnapScene(), rounds=1)


@pytest.mark.parametrize("where", LEAKS)
def test_a_planted_leak_is_found(where):
    words, changes = LEAKS[where]
    with pytest.raises(Flaw, match=re.escape(words)):
        check_scene(variant_of(**changes))
