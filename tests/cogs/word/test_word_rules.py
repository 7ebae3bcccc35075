"""The rules by themselves: turns, deadlines, scores and secrets."""

from itertools import product
from random import Random

import pytest
from msgspec.structs import replace

from bot.engine.contract import Said, Typed
from bot.testing import Flaw, check_game
from cogs.word import things
from cogs.word.rules import CLUE_MS, GUESS_MS, LostWord, prepared_text
from cogs.word.scene import WordScene
from cogs.word.state import PIGGY, TESLA, End, Stage

RULES = LostWord()


def deal(seats, seed=1):
    return RULES.start(None, seats, Random(seed))


def act(state, seat, right=True):
    """The seat's obvious next step, made at once."""
    move = RULES.moves(state, seat)[0]
    if move == "next":
        return RULES.play(state, seat, move, state.since, None)
    verdict = "" if move == "clue" else "right" if right else "wrong"
    return RULES.play_typed(state, seat, Said(move, 0, verdict), state.since, None)


def played_out(state, idle=(), finds=lambda state: True):
    while not RULES.outcome(state):
        due = [seat for seat in state.awaited if seat not in idle]
        state = act(state, due[0], finds(state)) if due else RULES.advance(state, RULES.wake_at(state), None)
    return state


@pytest.mark.parametrize("seats", range(2, 11))
def test_everybody_guesses_in_turn_and_a_perfect_round_scores_the_same_at_any_table(seats):
    end = played_out(deal(seats))
    assert [word.guesser for word in end.words] == [at % seats for at in range(max(7, seats))]
    assert {(finish.score, finish.heart) for finish in RULES.outcome(end).finishes} == {(100, True)}


@pytest.mark.parametrize(("seats", "needed"), [(2, 5), (7, 5), (8, 6), (9, 7), (10, 7)])
def test_a_heart_takes_most_of_the_words(seats, needed):
    for found, heart in ((needed, True), (needed - 1, False)):
        end = played_out(deal(seats), finds=lambda state, found=found: state.at < found)
        assert RULES.outcome(end).finishes[0].heart == heart


@pytest.mark.parametrize(("misses", "score"), [(0, 350), (2, 210), (3, 140), (4, 70), (5, 0)])
def test_alone_fewer_clues_score_more(misses, score):
    end = played_out(deal(1), finds=lambda state: len(state.word.guesses) == misses)
    [finish] = RULES.outcome(end).finishes
    assert (finish.score, finish.heart) == (score, score >= 150)


@pytest.mark.parametrize("seats", [2, 3, 4, 10])
def test_the_rivals_give_clues_to_fewer_than_four(seats):
    assert [clue.author for clue in deal(seats).word.clues] == ([TESLA, PIGGY] if seats < 4 else [])


def test_the_rivals_step_in_when_a_table_shrinks():
    end = played_out(RULES.leave(deal(4), 3, 0))
    assert [word.clues[0].author == TESLA for word in end.words] == [False] + [True] * 6


@pytest.mark.parametrize("language", things.LANGUAGES)
def test_a_clue_cancels_a_rivals_like_anybodys(language):
    state = deal(2)
    text = prepared_text(state.word.clues[1], language).upper()
    verdict = RULES.judge(state, 1, Typed("clue", text, [], language))
    state = RULES.play_typed(state, 1, Said("clue", 0, verdict), 0, None)
    assert [clue.author for clue in RULES.visible_to(state, 0).word.clues] == [TESLA]


def test_a_quiet_player_is_waited_for_once_in_full_once_briefly_and_never_guesses():
    end = played_out(deal(5), idle={2})
    assert (end.since, end.score) == (CLUE_MS[0] + CLUE_MS[1], 100)


def test_a_quiet_guesser_costs_one_word():
    end = played_out(deal(2), idle={0})
    assert (end.since, end.found, end.words[0].end) == (GUESS_MS + CLUE_MS[1], 6, End.LATE)


def test_a_quiet_player_comes_back_with_one_press():
    state = replace(deal(3), missed=(0, 0, 5))
    state = act(act(state, 1), 0)
    for seat in (2, 0, 1):
        state = act(state, seat)
    state = act(state, 0)
    assert (state.stage, state.awaited) == (Stage.CLUES, [2])
    assert RULES.wake_at(state) == CLUE_MS[0]


@pytest.mark.parametrize("seats", [2, 3, 4])
def test_a_round_ends_whoever_is_idle_or_leaves(seats):
    for habits in product(("plays", "idles", "leaves"), repeat=seats):
        state = deal(seats)
        for seat in (seat for seat, habit in enumerate(habits) if habit == "leaves"):
            state = RULES.leave(state, seat, 0)
        end = played_out(state, idle={seat for seat, habit in enumerate(habits) if habit == "idles"})
        absent = seats - habits.count("plays")
        assert end.found == 0 if absent == seats else end.found >= 7 - absent, "Each costs a word at most"
        assert end.since < 10 * 60_000


def test_whoever_leaves_keeps_the_score_so_far_and_no_more():
    state = deal(3)
    while state.at < 2:
        state = act(state, state.awaited[0])
    finishes = RULES.outcome(played_out(RULES.leave(state, 0, 0))).finishes
    assert [(finish.score, finish.heart) for finish in finishes] == [(29, False), (100, True), (100, True)]


LEAKS = {
    "the word": lambda state, view: view.with_word(thing=state.word.thing),
    "a cancelled clue": lambda state, view: view.with_word(clues=state.word.clues),
    "an early verdict": lambda state, view: view.with_word(
        thing=sum(clue.cancelled for clue in state.word.clues if state.stage is Stage.CLUES)
    ),
    "the next word": lambda state, view: view.with_word(thing=state.words[-1].thing),
}


@pytest.mark.parametrize("leak", LEAKS)
def test_the_shared_suite_finds_a_planted_leak(leak):
    class Leaky(LostWord):
        def visible(self, state):
            return LEAKS[leak](state, super().visible(state))

    class Telling(WordScene):
        rules = Leaky()

        def status(self, view, table):
            return f"{super().status(view, table)} {view.word.thing}"

    with pytest.raises(Flaw, match="gives a secret away"):
        check_game(Telling(), None, 10, "picture", 1)
