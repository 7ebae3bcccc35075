import io
from collections import Counter
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st
from msgspec.structs import replace
from PIL import Image, ImageChops, ImageSequence, ImageStat

from bot.engine.contract import Refused
from bot.paint import encode
from bot.paint.animals import SPECIES
from bot.ui.scene import Table
from cogs.match import picture
from cogs.match.cog import SCENE
from cogs.match.rules import ANIMALS, LEVELS, Options
from cogs.match.scene import FACES, MATCH, MISS
from tests.cogs.match.flip_colours import playfields
from tests.support.match.deals import pairs, solution, strangers

RULES = SCENE.rules
seeds, levels = st.integers(0, 2**32), st.sampled_from(list(LEVELS))


def deal(level=1, seats=1, seed=0):
    return RULES.start(Options(level), seats, Random(seed))


def turn_up(state, *cards, gap=100):
    for card in cards:
        state = RULES.play(state, state.turn, str(card), state.clock + gap, Random())
    return state


def wait(state):
    return RULES.advance(state, RULES.wake_at(state), Random())


def faces(state):
    return [[button.label or button.emoji for button in row] for row in SCENE.controls(RULES.visible(state))]


def showing(state):
    return {card for card, face in enumerate(face for row in faces(state) for face in row) if face in FACES}


def test_level_1_is_three_rows_of_four_numbers():
    assert faces(deal()) == [["1", "2", "3", "4"], ["5", "6", "7", "8"], ["9", "10", "11", "12"]]


def test_the_levels_grow_and_lead_on_to_each_other():
    assert [list(map(len, faces(deal(level)))) for level in LEVELS] == [[4] * 3, [4] * 4, [5] * 4]
    assert [RULES.next_level(Options(level)) for level in LEVELS] == [Options(2), Options(3), None]


@given(seeds, levels)
def test_a_deal_has_exactly_two_of_each_animal(seed, level):
    assert set(Counter(deal(level, seed=seed).cards).values()) == {2}


def test_any_animal_can_be_under_any_card_and_each_has_its_own_emoji():
    dealt = {placed for seed in range(300) for placed in enumerate(deal(seed=seed).cards)}
    assert len(dealt) == 12 * ANIMALS
    assert len(set(FACES)) == len(SPECIES) == ANIMALS


def test_it_starts_with_no_points_and_two_minutes_beside_their_icons():
    status = SCENE.status(RULES.visible(deal()), Table(["Ana"], 0, 0))
    assert "⭐ **Score 0**" in status
    assert "⏱️ 2:00 left of 2:00" in status


def test_a_pair_stays_up_for_10_points():
    pair = pairs(deal())[0]
    state = turn_up(deal(), *pair)
    assert state.finders[0].score == 10
    assert showing(wait(state)) == set(pair)


def test_a_mismatch_turns_back_after_a_moment_or_at_the_next_press():
    first, second, third, *_ = strangers(deal())
    state = turn_up(deal(), first, second)
    assert showing(state) == {first, second}
    assert RULES.wake_at(state) == state.clock + 1500
    assert showing(wait(state)) == set()
    hurried = turn_up(state, third)
    assert showing(hurried) == {third}
    assert RULES.wake_at(hurried) == 120_000


def test_the_grid_puts_a_sign_beside_the_rows_of_a_match_or_a_miss():
    for cards, sign in ((pairs(deal())[0], MATCH), (strangers(deal())[:2], MISS)):
        state = turn_up(deal(), *cards)
        rows = SCENE.emoji(RULES.visible(state)).splitlines()
        assert {at for at, row in enumerate(rows) if row.endswith(sign)} == {card // 4 for card in cards}
        assert sign not in SCENE.emoji(RULES.visible(turn_up(state, strangers(state)[3])))


def test_a_card_that_is_up_does_nothing():
    (one, twin), (first, _), (second, _), *_ = pairs(deal())
    state = deal()
    for card in (one, twin, first):
        state = turn_up(state, card)
        assert all(turn_up(state, up, gap=900) is state for up in showing(state))
    state = turn_up(state, second)
    assert turn_up(state, one, gap=900) is state


@pytest.mark.parametrize("seats", [1, 2])
@pytest.mark.parametrize("which", [0, 1])
def test_a_card_of_a_showing_mismatch_is_the_next_first_card(seats, which):
    both = pairs(deal())[:2]
    (card, twin), (other, _) = both[which], both[1 - which]
    state = turn_up(deal(seats=seats), both[0][0], both[1][0])
    assert str(card) in RULES.moves(state, state.turn)
    state = turn_up(state, card, gap=500)
    assert (showing(state), state.flipped) == ({card}, (other,))
    assert turn_up(state, twin).finders[seats - 1].pairs == 1


@pytest.mark.parametrize("seats", [1, 2])
@pytest.mark.parametrize("gap", [0, 150, 400, 499])
def test_a_double_tap_that_makes_a_mismatch_spends_nothing(seats, gap):
    first, second, third, *_ = strangers(deal())
    state = turn_up(deal(seats=seats), first, second)
    tapped = state.clock + gap
    # It may reach the bot at once, after the cards have turned back, or after the next pick.
    for found in (state, wait(state), turn_up(state, third, gap=600)):
        for seat in range(seats):
            assert RULES.play(found, seat, str(second), tapped, Random()) is found


def test_a_mismatch_is_not_picked_from_out_of_turn():
    first, second, *_ = strangers(deal())
    state = turn_up(deal(seats=2), first, second)
    assert RULES.play(state, 0, str(first), state.clock + 900, Random()) is state


def test_a_slow_press_on_a_mismatch_that_has_just_turned_back_counts():
    first, second, *_ = strangers(deal())
    state = wait(turn_up(deal(), first, second))
    assert showing(RULES.play(state, 0, str(second), state.clock - 1, Random())) == {second}


@given(seeds, levels, st.integers(1, 4), st.lists(st.none() | st.integers(0, 11), max_size=40))
def test_no_order_of_presses_and_waits_leaves_a_card_stuck(seed, level, seats, deeds):
    state = deal(level, seats, seed)
    for card in deeds:
        after = wait(state) if card is None else turn_up(state, card)
        if RULES.outcome(after):
            return
        state = after
        assert len(showing(state) - set(state.matched)) <= 2
        assert sum(finder.score for finder in state.finders) == 5 * len(set(state.matched))
    first = next(pair for pair in pairs(state) if pair[0] not in state.matched)
    if state.clock < state.limit - 1500:
        state = wait(state) if len(state.up) == 2 else state
        open_pair = next((pair for pair in pairs(state) if set(pair) & set(state.up)), first)
        state = turn_up(state, *open_pair, *solution(state), gap=0)
        assert RULES.outcome(state).headline == "Level completed"


def test_the_last_pair_completes_the_level():
    outcome = RULES.outcome(turn_up(deal(), *solution(deal()), gap=2000))
    [finish] = outcome.finishes
    assert outcome.headline == "Level completed"
    assert (finish.score, finish.ms, finish.won, finish.heart) == (60, 24_000, True, True)


def test_time_or_leaving_fails_the_level_and_keeps_the_points():
    state = turn_up(deal(), *solution(deal())[:3])
    for ended, ms in ((wait(state), 120_000), (RULES.leave(state, 0, 5000), 5000)):
        outcome = RULES.outcome(ended)
        [finish] = outcome.finishes
        assert outcome.headline == "Level failed"
        assert (finish.score, finish.ms, finish.won, finish.heart) == (10, ms, False, False)


def test_in_a_duel_a_pair_earns_another_turn_and_a_mismatch_passes_it():
    state = turn_up(deal(seats=2), *pairs(deal())[0])
    _, second, third, fourth, *_ = strangers(state)
    assert state.turn == 0
    with pytest.raises(Refused, match="not your turn"):
        RULES.play(state, 1, str(second), 300, Random())
    state = turn_up(state, second, third)
    assert state.turn == 1
    assert RULES.play(state, 0, str(third), 500, Random()) is state
    assert turn_up(state, fourth, second).turn == 0


def test_a_turn_not_taken_in_20_seconds_passes_and_its_card_turns_back():
    state = wait(turn_up(deal(seats=3), 0))
    assert (state.clock, state.turn, showing(state)) == (20_000, 1, set())
    assert (wait(state).clock, wait(state).turn) == (40_000, 2)


def test_the_limit_grows_with_the_players():
    assert [deal(seats=seats).limit for seats in (1, 2, 3, 4)] == [120_000, 180_000, 240_000, 300_000]


def test_turns_skip_whoever_has_left_and_the_last_player_is_not_hurried():
    state = RULES.leave(turn_up(deal(seats=3), 0), 0, 200)
    assert (state.turn, showing(state)) == (1, set())
    assert wait(wait(state)).turn == 1
    assert RULES.wake_at(RULES.leave(state, 2, 300)) == state.limit


def test_the_most_pairs_win_a_duel_and_all_who_complete_it_earn_a_heart():
    state = RULES.leave(deal(seats=3), 2, 0)
    state = turn_up(state, *pairs(state)[0], *strangers(state)[1:3])
    finishes = RULES.outcome(turn_up(wait(state), *solution(state))).finishes
    expected = [(10, False, True), (50, True, True), (0, False, False)]
    assert [(finish.score, finish.won, finish.heart) for finish in finishes] == expected


def duel(*found, leaving=()):
    """Each seat finds so many pairs. Then some leave, a second apart, and any time that is left runs out."""
    state = deal(seats=len(found))
    unfound = iter(pairs(state))
    for seat, count in enumerate(found):
        while count and state.turn != seat:
            state = wait(state)
        for _ in range(count):
            state = turn_up(state, *next(unfound))
    for seat in leaving:
        state = RULES.leave(state, seat, state.clock + 1000)
    while not RULES.outcome(state):
        state = wait(state)
    return RULES.outcome(state)


@pytest.mark.parametrize(
    ("found", "leaving", "headline", "winners", "hearts", "first_line"),
    [
        ((4, 0), (), "Time is up", [0], [0], "Won with 4 of 6 pairs."),
        ((2, 1), (), "Time is up", [0], [], "Won with 2 of 6 pairs."),
        ((2, 2, 1), (), "Time is up", [0, 1], [], "Tied for first with 2 of 6 pairs."),
        ((0, 0), (), "Time is up", [], [], "Found 0 of 6 pairs."),
        ((6, 0), (), "Level completed", [0], [0], "Won with all 6 pairs."),
        ((3, 3), (), "Level completed", [0, 1], [0, 1], "Tied for first with 3 of 6 pairs."),
        ((1, 4), (1,), "Time is up", [0], [], "Won by staying, with 1 of 6 pairs."),
        ((4, 0), (0,), "Time is up", [], [], "Left with 4 of 6 pairs."),
        ((4, 1), (1, 0), "The duel is over", [0], [], "Won with 4 of 6 pairs."),
        ((0, 0), (1, 0), "The duel is over", [], [], "Left with 0 of 6 pairs."),
    ],
)
def test_who_wins_a_duel_and_who_has_earned_a_heart(found, leaving, headline, winners, hearts, first_line):
    outcome = duel(*found, leaving=leaving)
    assert (outcome.headline, outcome.finishes[0].reason) == (headline, first_line)
    assert [seat for seat, finish in enumerate(outcome.finishes) if finish.won] == winners
    assert [seat for seat, finish in enumerate(outcome.finishes) if finish.heart] == hearts


@pytest.mark.parametrize("order", [(0, 1), (1, 0)])
def test_when_a_duel_is_closed_for_everybody_the_order_of_seats_decides_nothing(order):
    state = turn_up(deal(seats=2), *pairs(deal())[0])
    for seat in order:
        state = RULES.leave(state, seat, 5000)
    assert [finish.won for finish in RULES.outcome(state).finishes] == [True, False]


def test_a_turn_is_never_promised_more_time_than_the_round_has():
    state = wait(turn_up(deal(seats=2), *strangers(deal())[:2]))
    while state.clock < 160_000:
        state = wait(state)
    table = Table(["Ana", "Ben"], 0, 0, 173_000)
    view = RULES.visible(replace(state, turn_at=170_000))
    assert SCENE.caption(view, table) == "👉 Ben · **7 s**"


def test_the_picture_shows_no_time_until_there_is_a_time_taken():
    view = RULES.visible(deal())
    assert SCENE.picture(view) == SCENE.picture(replace(view, limit=7000))
    assert SCENE.picture(replace(view, took=7000)) != SCENE.picture(replace(view, took=8000))


@given(seeds, levels)
def test_a_redeal_moves_the_secrets_and_no_view_can_tell(seed, level):
    state = deal(level, seed=seed)
    state = turn_up(state, *pairs(state)[0], *strangers(state)[1:4])
    twins = [RULES.redeal(state, Random(seed + other)) for other in range(3)]
    assert any(twin.cards != state.cards for twin in twins)
    for twin in twins:
        assert set(Counter(twin.cards).values()) == {2}
        assert RULES.visible(twin) == RULES.visible(state)


def worst_spot(image, other):
    """How far apart they are, of 255, in the 4 × 4 pixels that differ most."""
    return ImageChops.difference(image.convert("L"), other.convert("L")).reduce(4).getextrema()[1]


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("seats", [1, 2])
def test_every_flip_opens_on_the_true_board_and_every_picture_is_light(level, seats):
    state = deal(level, seats)
    assert not SCENE.motion(RULES.visible(state))
    for card in [*strangers(state)[1:3], *solution(state)]:
        state = turn_up(state, card)
        view = RULES.visible(state)
        reel, board = SCENE.motion(view), SCENE.picture(view)
        film = Image.open(io.BytesIO(content := encode.animation(reel)))
        first, turning, *_, last = (frame.convert("RGB") for frame in ImageSequence.Iterator(film))
        assert max(worst_spot(first, board), worst_spot(last, board)) < 30 < worst_spot(turning, board)
        assert max(len(content), len(encode.still(board))) < 60_000
    assert Image.open(io.BytesIO(encode.still(SCENE.cover()))).size == (640, 320)


def test_the_palette_of_the_flip_suits_the_art():
    """If the art has changed, run python -m tests.cogs.match.flip_colours."""
    for board in playfields():
        piece = encode.patch(board, (0, 0, *board.size), palette=picture.PALETTE)
        shown = Image.open(io.BytesIO(encode.animation([(piece, 20)]))).convert("RGB")
        assert max(ImageStat.Stat(ImageChops.difference(shown, board)).rms) < 3
        assert worst_spot(shown, board) < 10
