"""The sharp mode: its dealer, what a slip is, how scripted players fare, and a round through the real bot."""

import io
import re
from collections import Counter
from itertools import pairwise
from random import Random
from statistics import mean

import pytest
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image

from bot.language import speaking
from bot.testing import labels
from bot.ui.scene import Table
from cogs.match.cog import SCENE
from cogs.match.state import MOST_SLIPS, News, Options
from tests.support.match import players
from tests.support.match.players import BLIND, CASUAL, EXPERT, NOVICE, PERFECT, RULES, SHARP, SKILLS, Player

seeds = st.integers(0, 2**32)


def deal(seats=1, seed=0):
    return RULES.start(SHARP, seats, Random(seed))


def turn_up(state, *cards):
    for card in cards:
        state = RULES.play(state, state.turn, str(card), state.clock + 600, Random())
    return state


def wait(state):
    return RULES.advance(state, RULES.wake_at(state), Random())


def at_the_first_twin(seats=1):
    """Cards 0 to 5 have been seen, and card 6 is up. With it, its twin and a seen card that is not."""
    state = turn_up(deal(seats), *range(7))
    twin = state.cards.index(state.cards[6])
    assert twin < 6
    return state, twin, (twin + 1) % 6


@given(seeds, st.integers(1, 4), st.randoms(use_true_random=False))
def test_however_it_is_played_a_seen_card_keeps_its_animal_and_no_pair_is_luck(seed, seats, rng):
    state = deal(seats, seed)
    for _ in range(60):
        if RULES.outcome(state):
            break
        card = int(rng.choice(RULES.moves(state, state.turn)))
        before, state = state, turn_up(state, card)
        assert set(Counter(state.cards).values()) == {2}
        assert all(state.cards[seen] == before.cards[seen] for seen in before.seen)
        if card in state.matched and card not in before.seen:
            assert len(state.seen) == 24


@given(seeds)
def test_every_deal_takes_a_perfect_memory_the_same_presses_for_the_same_score(seed):
    state, player, presses = deal(seed=seed), Player(PERFECT, Random(0)), 0
    while not RULES.outcome(state):
        state, presses = turn_up(state, player.pick(RULES.visible(state))), presses + 1
        player.watch(RULES.visible(state), 0)
    [finish] = RULES.outcome(state).finishes
    assert (presses, finish.score, finish.reason) == (36, 120, "Not one slip. What a memory!")


def test_one_deal_shows_the_same_babies_in_turn_whichever_cards_are_pressed():
    def shown(seed, cards):
        state = turn_up(deal(seed=seed), *cards)
        return [state.cards[card] for card in cards]

    assert shown(1, range(7)) == shown(1, range(23, 16, -1)) != shown(2, range(7))


def test_any_of_the_waiting_babies_can_be_the_first_twin():
    states = (turn_up(deal(seed=seed), *range(7)) for seed in range(60))
    assert {state.cards.index(state.cards[6]) for state in states} == set(range(6))


def test_a_miss_is_a_slip_only_if_memory_could_have_avoided_it():
    state, twin, stranger = at_the_first_twin()
    assert state.finders[0].slips == 0
    assert turn_up(state, twin).finders[0].score == 10
    for second in (stranger, 20):
        assert turn_up(state, second).news is News.SLIP
    again = turn_up(state, twin, stranger)
    assert (turn_up(again, 20).news, turn_up(again, 20).finders[0].score) == (News.MISMATCH, 10)
    other = next(card for card in range(6) if card not in (twin, stranger))
    assert (turn_up(again, other).news, turn_up(again, other).finders[0].score) == (News.SLIP, 7)


def test_the_last_slip_ends_a_solo_round_but_no_duel():
    cards = [0, 1] * (MOST_SLIPS + 1)
    assert not RULES.outcome(turn_up(deal(), *cards[:-1]))
    [finish] = RULES.outcome(turn_up(deal(), *cards)).finishes
    assert (finish.score, finish.heart, finish.reason) == (0, False, "Too many slips, at 0 of 12 pairs.")
    assert not RULES.outcome(turn_up(deal(2), *cards * 3))


def test_in_a_duel_waiting_out_a_turn_does_not_dodge_a_slip():
    state, _, _ = at_the_first_twin(2)
    waited = wait(state)
    assert (waited.finders[state.turn].slips, waited.turn, waited.up) == (1, 1 - state.turn, ())
    innocent = turn_up(deal(2), 0)
    assert wait(innocent).finders == innocent.finders


def test_a_duel_is_won_on_points_and_anybody_may_begin():
    state, twin, stranger = at_the_first_twin(2)
    sloppy = state.turn
    state = turn_up(state, stranger, 6, twin, *range(7, 11))  # A slip, and the rival takes that pair.
    state = turn_up(wait(wait(state)), 11)  # The rival lets a turn pass.
    state = turn_up(state, state.cards.index(state.cards[11]))
    assert [finder.pairs for finder in state.finders] == [1, 1]
    finishes = RULES.outcome(RULES.advance(state, state.limit, Random())).finishes
    assert (finishes[sloppy].won, finishes[sloppy].reason) == (False, "Found 1 of 12 pairs. 1 slip.")
    assert finishes[1 - sloppy].reason == "Won with 1 of 12 pairs. 0 slips."
    assert {deal(3, seed).turn for seed in range(20)} == {0, 1, 2}


def test_no_level_leads_to_sharp_or_from_it():
    assert (RULES.next_level(Options(3)), RULES.next_level(SHARP)) == (None, None)
    assert list(RULES.variants) == ["level 1", "level 2", "level 3", "sharp"]


def test_the_bedtime_picture_is_lettered_in_each_language():
    view = RULES.visible(RULES.leave(deal(), 0, 0))
    english = SCENE.picture(view)
    with speaking("es"):
        assert SCENE.picture(view) != english


def test_memory_decides_a_round_and_blind_play_earns_nothing():
    rounds = {skill: players.alone(skill, 60) for skill in SKILLS.values()}
    for worse, better in pairwise(rounds.values()):
        assert mean(map(players.beats, better, worse)) >= 0.75
        assert all(30_000 <= finish.ms <= 180_000 for finish in better)
    assert not any(finish.heart for finish in rounds[BLIND])
    assert mean(blind.heart for _, blind in players.together([(NOVICE, 400), (BLIND, 400)], 60)) < 0.05
    assert mean(finish.score == 120 for finish in rounds[EXPERT]) < 1 / 3


@pytest.mark.parametrize("duel", [False, True])
def test_a_slow_connection_wins_its_share(duel):
    assert players.slower_wins(CASUAL, 150, duel=duel) >= 0.4


def test_a_lucky_deal_saves_time_at_level_3_and_none_in_sharp():
    assert players.reroll_gain(PERFECT, 30, 3, Options(3))[1] < -1000
    assert players.reroll_gain(PERFECT, 30, 3) == [0, pytest.approx(0, abs=500)]


@pytest.mark.usefixtures("stopped_clock")
async def test_a_round_outlives_a_restart_ranks_by_slips_before_time_and_replays(arcade, emoji_art):
    async def press(user, message, card):
        await arcade.skip(600)
        [button] = (button for button in message.buttons if button.custom_id.endswith(f":move:{card}"))
        await arcade.press(user, message, button.custom_id)

    async def finish(user, message):
        """With a perfect memory, for which the cards seen so far are put back in it."""
        player, state = Player(PERFECT, Random(0)), (await arcade.round(message)).state
        for card in state.seen:
            player.look(card, state.cards[card], 0)
        while not RULES.outcome(state):
            await press(user, message, player.pick(RULES.visible(state)))
            state = (await arcade.round(message)).state
            player.watch(RULES.visible(state), 0)
        await arcade.result(message)

    assert "no levels" in (await arcade.command(arcade.ana, "match", mode="sharp", level=2)).text
    quick = await arcade.start("match", arcade.ana, mode="sharp", display="emoji")
    grid = [line for line in quick.text.splitlines() if line.startswith("## ")]
    assert [bool(re.fullmatch(r"##( <:\w+:\d+>){5}", line)) for line in grid] == [True] * 5
    for card in (0, 1, 0, 1):
        await press(arcade.ana, quick, card)
    assert "Slips 1/15" in quick.text
    await arcade.restart(down_ms=5 * 60_000)
    await arcade.press(arcade.ana, quick, "Resume")
    await finish(arcade.ana, quick)
    assert "All 12 pairs, with just 1 slip.\n**Score 117**" in quick.text
    assert "Next level" not in labels(quick)

    slow = await arcade.start("match", arcade.ben, mode="sharp", display="emoji")
    await arcade.skip(100_000)
    await finish(arcade.ben, slow)
    assert ("-# Server rank #1" in slow.text, "Best 120" in slow.text) == (True, False)
    assert [await arcade.hearts(user) for user in (arcade.ana, arcade.ben)] == [1, 1]
    assert await arcade.db.rows("SELECT DISTINCT board FROM results") == [("match/sharp",)]
    [film] = (await arcade.press(arcade.cam, slow, "Replay")).files.values()
    assert Image.open(io.BytesIO(film)).n_frames > 30


@given(seeds, st.randoms(use_true_random=False))
def test_the_points_in_the_news_are_the_points_that_the_score_moves_by(seed, rng):
    state = deal(seed=seed)
    while not RULES.outcome(state):
        before, state = state.finders[0], turn_up(state, rng.choice(RULES.moves(state, 0)))
        news, after = SCENE.caption(RULES.visible(state), Table(["Ana"], 0, 0)), state.finders[0]
        if points := re.search(r"[+−]\d+", news):
            assert int(points[0].replace("−", "-")) == after.score - before.score
        elif state.news in (News.PAIR, News.SLIP):
            assert (after.score, news.endswith(f"You owe {-after.balance}")) == (0, True)


@pytest.mark.usefixtures("stopped_clock")
@pytest.mark.parametrize(("slips", "news", "score"), [(1, "Debt paid! +7", 7), (4, "A pair! You owe 2", 0)])
async def test_slips_at_0_are_owed_and_the_next_pair_says_so(arcade, slips, news, score):
    message = await arcade.start("match", mode="sharp", display="emoji")

    async def press(*cards):
        for card in cards:
            await arcade.skip(600)
            [button] = (button for button in message.buttons if button.custom_id.endswith(f":move:{card}"))
            await arcade.press(arcade.ana, message, button.custom_id)

    await press(*(0, 1) * (slips + 1))
    assert f"A slip! You owe {3 * slips}" in message.text
    for card in range(2, 24):
        await press(card)
        state = (await arcade.round(message)).state
        if len(state.up) == 1 and (twin := state.cards.index(state.cards[card])) < card:
            break
    await press(twin)
    assert news in message.text
    assert f"**Score {score}**" in message.text


def test_a_duel_shows_the_debt_that_can_decide_it():
    state = turn_up(deal(seats=2), 0, 1, 0, 1)
    assert SCENE.status(RULES.visible(state), Table(["Ana", "Ben"], 0, 0)).count("**Score 0** (−3)") == 1
