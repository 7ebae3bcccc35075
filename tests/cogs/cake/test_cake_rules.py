from collections import Counter
from random import Random

import pytest
from msgspec.structs import replace

from bot import language
from bot.engine import phases
from bot.engine.contract import Refused, Said, Typed
from bot.kit import Figure, lettering, speaking
from cogs.cake.cog import SCENE
from cogs.cake.state import SECRET_STAGES, Stage
from cogs.cake.suspects import figures
from cogs.cake.themes import THEMES, THINGS, names

RULES = SCENE.rules
PLACES, HATS, FOOD = 0, 1, 3


def dealt(seats=4, **changes):
    """They speak in the order of their seats, and the last is the thief."""
    state = RULES.start(None, seats, Random(0))
    return replace(state, **{"order": tuple(range(seats)), "thief": seats - 1, "thing": 5} | changes)


def played(script, seats=4):
    """Starts at the vote. "0>3" is a vote, "3?5" a guess, "3x" leaves, and "." lets the time run out."""
    state = dealt(seats, stage=Stage.VOTE)
    for step in script.split():
        if step == ".":
            state = RULES.advance(state, state.deadline, None)
        elif step[1] == "x":
            state = RULES.leave(state, int(step[0]), 0)
        else:
            state = RULES.play(
                state, int(step[0]), f"{'vote' if step[1] == '>' else 'guess'}:{step[2]}", 0, None
            )
    return state


@pytest.mark.parametrize(
    ("script", "winners"),
    [
        pytest.param("0>3 1>3 2>0 3>1 3?4", [0, 1, 2], id="caught, and a wrong voter wins with the others"),
        pytest.param("0>3 1>3 2>3 3>1 3?5", [3], id="caught, but names it"),
        pytest.param("0>3 1>3 2>3 3>1 .", [0, 1, 2], id="caught, and silent"),
        pytest.param("0>1 1>3 2>1 3>1", [3], id="another is blamed"),
        pytest.param("0>3 1>3 2>1 3>1", [3], id="a tie"),
        pytest.param("0>1 0>3 1>3 2>3 3>1 .", [0, 1, 2], id="a changed vote counts once"),
        pytest.param("0>3 1>3 . .", [0, 1, 2], id="idle voters are not waited for"),
        pytest.param(".", [], id="nobody votes"),
        pytest.param("3>0 .", [], id="one vote decides nothing"),
        pytest.param("0>3 1>3 2>3 3>1 3x", [0, 1, 2], id="a caught thief leaves"),
        pytest.param("3x 0>3 1>3 2>3", [0, 1, 2], id="a thief who left can be caught"),
        pytest.param("3x 0>1 1>2 2>1", [], id="a thief who left hands nobody a win"),
        pytest.param("0>3 0x 1>3 2>1 3>2 3?4", [1, 2], id="a leaver's vote stands, and wins them nothing"),
        pytest.param("0x 1x 2x", [], id="the thief is left alone"),
        pytest.param("1x 2x 3x", [], id="an innocent is left alone"),
    ],
)
def test_who_wins(script, winners):
    finishes = RULES.outcome(played(script)).finishes
    assert [seat for seat, finish in enumerate(finishes) if finish.won] == winners
    assert all(finish.heart == finish.won for finish in finishes)


def test_the_thief_is_anybody_but_the_first_and_the_thing_is_any():
    states = [RULES.start(None, 4, Random(seed)) for seed in range(3000)]
    places = Counter(state.order.index(state.thief) for state in states)
    assert sorted(places) == [1, 2, 3]
    assert min(places.values()) > 900
    assert min(Counter(state.thief for state in states).values()) > 675
    assert len({(state.theme, state.thing) for state in states}) == len(THEMES) * THINGS


def step(state, rng, idle):
    """One thing that a scripted player does, or a deadline. Only `rng` and what is public decide which."""
    present = [seat for seat in sorted(state.order) if seat not in state.left]
    active = [seat for seat in present if seat not in idle and RULES.moves(state, seat)]
    if rng.random() < 0.08:
        return RULES.leave(state, rng.choice(present), state.deadline - 1)
    if not active or rng.random() < 0.1:
        return RULES.advance(state, state.deadline, None)
    seat = rng.choice(active)
    move = rng.choice(RULES.moves(state, seat))
    if move == "alibi":
        return RULES.play_typed(state, seat, Said(move, seat, ""), state.deadline - 1, None)
    return RULES.play(state, seat, move, state.deadline - 1, None)


@pytest.mark.parametrize("seats", range(3, 11))
def test_every_round_ends_and_goes_the_same_way_whoever_the_thief_is(seats):
    for seed in range(40):
        rng = Random(seed)
        state, idle = RULES.start(None, seats, rng), rng.sample(range(seats), rng.randint(0, seats))
        twin = RULES.redeal(state, rng)
        assert (twin.thief != state.thief, twin.thing != state.thing) == (True, True)
        one, other = Random(seed), Random(seed)
        while state.stage in SECRET_STAGES:
            assert RULES.visible(state) == RULES.visible(twin)
            for seat in range(seats):
                assert RULES.visible_to(RULES.redeal_for(state, seat, rng), seat) == RULES.visible_to(
                    state, seat
                )
            state, twin = step(state, one, idle), step(twin, other, idle)
        assert twin.stage not in SECRET_STAGES
        assert RULES.outcome(state if state.is_over else RULES.advance(state, state.deadline, None))


def test_a_full_table_that_stays_silent_ends_before_the_host_closes_it():
    state = dealt(10)
    while not state.is_over:
        state = RULES.advance(state, state.deadline, None)
    assert (state.stage, state.ms < phases.IDLE) == (Stage.CALLED_OFF, True)


def test_redeal_for_changes_all_that_a_seat_may_not_know():
    state = played("0>3 1>3 3>0", seats=5)
    innocent, thief = (RULES.redeal_for(state, seat, Random(0)) for seat in (1, 4))
    assert (innocent.thing, innocent.votes[1], thief.thief) == (state.thing, 3, 4)
    assert (innocent.thief in (2, 3), innocent.votes[0] != 3, thief.thing != state.thing) == (True,) * 3


def refusal(state, text):
    try:
        RULES.judge(state, 0, Typed("alibi", text, ["Wet!", "🌊", ""], "en"))
    except Refused as why:
        return str(why)
    return ""


@pytest.mark.parametrize(
    ("theme", "text", "why"),
    [
        *((PLACES, text, "picture") for text in ("castle", "CASTLES.", "montana", "seas", "c-i-r-c-u-s")),
        *((FOOD, text, "picture") for text in ("icecream", "grape", "Maíz")),
        (HATS, "copa", "picture"),
        (FOOD, "pan", ""),
        (PLACES, "Mars", ""),
        (PLACES, "two words", "one word"),
        (PLACES, "two\nlines", "one word"),
        (PLACES, "wet", "already"),
        (PLACES, "🌊", "already"),
        *((PLACES, text, "") for text in ("sand", "season", "apple", "ねこ", "🏰", "merry-go-round")),
    ],
)
def test_an_alibi_gets_the_same_answer_whatever_the_thing_is(theme, text, why):
    [answer] = {refusal(dealt(theme=theme, thing=thing), text) for thing in range(THINGS)}
    assert why in answer if why else not answer


def test_a_short_name_is_refused_in_its_own_language():
    with pytest.raises(Refused, match="picture"):
        RULES.judge(dealt(theme=PLACES), 0, Typed("alibi", "mares", [], "es"))


@pytest.mark.parametrize("code", language.codes())
def test_each_theme_has_twelve_names_that_fit_their_cards(code):
    with speaking(code):
        for theme in range(len(THEMES)):
            assert len(set(names(theme))) == THINGS
            assert max(lettering(name, 19).width for name in names(theme)) <= 108
            alt = SCENE.describe(RULES.visible(dealt(theme=theme)))
            assert all(name in alt for name in names(theme))


def test_players_with_no_pet_get_animals_that_nobody_else_has():
    pets = [Figure(species, "baby") for species in ("tiger", "dog", "ox", "rat", "goat")]
    cast = figures(
        SCENE.cast(RULES.visible(dealt(10)), [pets[n // 2] if n % 2 == 0 else None for n in range(10)])
    )
    assert cast[::2] == pets
    assert len({figure.who for figure in cast}) == 10
