from itertools import chain, product
from random import Random

import pytest

from bot.engine.contract import Refused, Skill
from cogs.cards.deck import DECK, IDS
from cogs.cards.rules import MOST_SHUFFLES, TURN_MS
from cogs.cards.state import Step, View
from tests.cogs.cards.situations import cards, table
from tests.support.cards import players
from tests.support.cards.players import RULES, casual, hoarder, idle

OTHERS = "drop-rat drop-ox", "clover-rat clover-ox"


def after(state, *moves):
    for move in moves:
        state = RULES.play(state, state.public.turn, move, 1000, Random(0))
    return state


def timed_out(state):
    return RULES.advance(state, RULES.wake_at(state), Random(0))


def test_a_card_must_share_the_animal_or_the_suit_unless_it_is_pepita():
    state = table("star-rat drop-dog drop-ox any-pepita", "drop-rat")
    assert RULES.moves(state, 0) == ["star-rat-1", "drop-dog-1", "any-pepita-1", "draw"]
    assert RULES.moves(state, 1) == []
    for seat, move, why in [(0, "drop-ox-1", "match"), (0, "star-ox-1", "passed"), (1, "draw", "your turn")]:
        with pytest.raises(Refused, match=why):
            RULES.play(state, seat, move, 0, Random(0))


@pytest.mark.parametrize(
    ("card", "turn", "direction", "counts"),
    [
        ("rat", 1, 1, (1, 2, 2)),
        ("siesta", 2, 1, (1, 2, 2)),
        ("turnabout", 2, -1, (1, 2, 2)),
        ("tesla", 1, 1, (1, 4, 2)),
    ],
)
def test_what_each_card_does(card, turn, direction, counts):
    public = after(table(f"star-{card} drop-dog", *OTHERS), f"star-{card}-1").public
    assert (public.turn, public.direction, public.counts) == (turn, direction, counts)


def test_pepita_names_the_suit_and_with_no_answer_it_stays():
    naming = after(table("any-pepita drop-dog", *OTHERS), "any-pepita-1")
    assert RULES.moves(naming, 0) == ["berry", "star", "clover", "drop"]
    assert RULES.moves(after(naming, "drop"), 1) == ["drop-rat-1", "drop-ox-1", "draw"]
    late = timed_out(naming).public
    assert (late.suit, late.turn, late.missed[0]) == ("star", 1, 0)


def test_only_the_drawn_card_may_be_played_and_nobody_else_can_tell_whether_it_could():
    lucky, unlucky = (
        after(table("star-rat", *OTHERS, pile=f"{top} berry-rat"), "draw") for top in ("star-ox", "berry-ox")
    )
    assert (RULES.moves(lucky, 0), RULES.moves(unlucky, 0)) == (["star-ox-1", "pass"], ["pass"])
    for ending in (lambda state: state, lambda state: after(state, "pass"), timed_out):
        assert ending(lucky).public == ending(unlucky).public
    for move in ("star-rat-1", "draw"):
        with pytest.raises(Refused, match="drawn already"):
            after(lucky, move)


@pytest.mark.parametrize("skill", Skill)
def test_a_rival_takes_as_long_whatever_it_holds_and_long_enough_to_be_followed(skill):
    def pause(hand, *moves):
        view = RULES.visible_to(after(table(hand, *OTHERS, pile=f"{hand}-2 berry-rat"), *moves), 0)
        return RULES.rival([(0, view)], 0, skill, 0, Random(1))[1]

    assert pause("star-ox") == pause("berry-ox") >= 1800
    assert pause("star-ox", "draw") == pause("berry-ox", "draw") >= 1200


def test_a_missed_turn_draws_and_the_third_puts_you_out():
    state = timed_out(table("star-rat", *OTHERS))
    assert (state.public.counts[0], state.public.turn, state.public.deadline) == (2, 1, 2 * TURN_MS)
    out = timed_out(table("star-rat", *OTHERS, missed=(2, 0, 0)))
    assert (out.public.present, out.public.turn, RULES.outcome(out)) == ((1, 2), 1, None)
    assert RULES.leave(out, 0, 0) is out


def test_an_empty_pile_is_refilled_and_when_it_runs_out_for_good_the_fewest_cards_win():
    refilled = after(table("star-rat", *OTHERS, pile="berry-ox"), "draw")
    assert sorted([*refilled.pile, refilled.top, *chain(*refilled.hands)]) == list(range(len(DECK)))
    for hand, won in [("star-rat", [False, False]), ("star-rat star-ox", [False, True])]:
        outcome = RULES.outcome(
            after(table(hand, OTHERS[0], pile="berry-ox", shuffles=MOST_SHUFFLES), "draw")
        )
        assert (outcome.headline, [finish.won for finish in outcome.finishes]) == ("The pile ran out", won)


@pytest.mark.parametrize(("turns", "heart"), [(1, False), (8, True)])
def test_a_walkover_pays_only_after_some_play(turns, heart):
    winner, _ = RULES.outcome(RULES.leave(table(*OTHERS, turns=turns), 1, 0)).finishes
    assert (winner.won, winner.heart) == (True, heart)


def test_the_largest_hand_fits_a_list():
    view = View(table(*OTHERS).public, 0, tuple(range(len(DECK))))
    assert len(view.playable()) == 17
    assert f"card:{IDS[cards('drop-dog-2')[0]]}" in view.moves()


@pytest.mark.parametrize("seats", [2, 4, 8])
def test_every_round_ends_and_no_card_is_doubled(seats):
    for seed, (pair, leaving) in enumerate(product(product((casual, hoarder, idle), repeat=2), (0, 0.03))):
        states = players.play_out(list(pair) * (seats // 2), seed, leaving)
        assert states[-1].public.step is Step.OVER
        for state in states:
            seen = [state.top, *state.pile, *chain(*state.hands)]
            assert len(seen) == len(set(seen))
            assert state.public.counts == tuple(map(len, state.hands))


@pytest.mark.slow
def test_the_rivals_are_in_order_of_strength():
    assert min(players.rivals_duels(400).values()) > 0.55
