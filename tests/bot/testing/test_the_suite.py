"""The shared suite, tried on a small game that is broken in one way at a time."""

import itertools
import random
import re

import pytest
from msgspec import Struct
from msgspec.structs import replace
from PIL import Image

from bot.engine.contract import Skill
from bot.kit import Button, Finish, Outcome, Refused, Rules, Scene
from bot.testing import Flaw, check_game, check_scene

GOAL = 6


class State(Struct, frozen=True):
    secret: int
    present: tuple[int, ...]
    seats: int
    count: int = 0
    moved_at: int = 0


class Count(Rules):
    """Anybody counts, up to six. After a long silence, it counts by itself."""

    key, seats, variants = "count", 2, {"easy": None}
    options_type, state_type = type(None), State

    def start(self, options, seats, rng):
        return State(rng.randrange(1000), tuple(range(seats)), seats)

    def moves(self, state, seat):
        return ["up"]

    def play(self, state, seat, move, now, rng):
        return replace(state, count=state.count + 1, moved_at=max(now, state.moved_at))

    def leave(self, state, seat, now):
        return replace(state, present=tuple(other for other in state.present if other != seat))

    def wake_at(self, state):
        return state.moved_at + 60_000

    def advance(self, state, now, rng):
        return replace(state, count=state.count + 1, moved_at=now)

    def visible(self, state):
        return state

    def outcome(self, state):
        return done(state) if state.count >= GOAL or not state.present else None

    def redeal(self, state, rng):
        return replace(state, secret=rng.randrange(1000))


class CountScene(Scene):
    title, icon, colour, tagline, help = "Count", "🎲", 0, "Count to six.", "Press Up."

    def status(self, view, table):
        return f"**Score {view.count}**"

    def controls(self, view):
        return [[Button("up", "Up")]]

    def picture(self, view):
        return Image.new("RGB", (8, 8))

    def emoji(self, view):
        return "🎲"

    def describe(self, view):
        return "A count."

    def cover(self):
        return Image.new("RGB", (8, 8))


def done(state, won=False, reason="Counted."):
    return Outcome("Done", (Finish(state.count, won, reason, 0),) * state.seats)


def game(**changes):
    """Each change replaces an attribute of the rules or of the scene."""
    of_rules = {name: change for name, change in changes.items() if hasattr(Count, name)}
    of_scene = {name: change for name, change in changes.items() if name not in of_rules}
    return type("Changed", (CountScene,), of_scene | {"rules": type("Changed", (Count,), of_rules)()})()


def at_three(method, wrong):
    """A method of the rules or the scene that does wrong only in mid-game, where no check at start looks."""
    right = getattr(Count, method, None) or getattr(CountScene, method)
    return {
        method: lambda self, state, *rest: wrong(state) if state.count == 3 else right(self, state, *rest)
    }


def refuse(*words):
    def raising(*_):
        raise Refused(*words)

    return raising


def noise(_view):
    return Image.frombytes("RGB", (600, 600), random.Random(0).randbytes(3 * 600 * 600))


def no_clock(_self, _state):
    return None


def ignore(_self, state, *_):
    return state


CALLS = itertools.count()
BEFORE_PLAY = {
    "must write redeal": {"redeal": Rules.redeal},
    "redeal never changes anything": {"redeal": ignore},
    "variant '3:00' must be": {"variants": {"3:00": None}},
    "variants are empty": {"variants": {}},
    "leave raises Refused": {"leave": refuse("No.")},
    "ignores every move: none changed": {"play": ignore},
}
IN_PLAY = {
    "ignores every move: play returned": {"play": ignore, "wake_at": no_clock},
    "does not end": {"outcome": lambda _, state: None if state.present else done(state)},
    "is stuck": at_three("moves", lambda _: []) | {"wake_at": no_clock},
    "an outcome as soon as it is dealt": {"outcome": lambda _, state: done(state)},
    "leave raises Refused": at_three("leave", refuse("No.")),
    "advance raises Refused": at_three("advance", refuse("No.")),
    "no outcome when every seat has left": at_three("leave", lambda state: state),
    "wake_at must be later": at_three("advance", lambda state: state),
    "a time that passed long ago": at_three("wake_at", lambda _: -60_000),
    "move 'down' has no button": at_three("moves", lambda _: ["down"]),
    "move 'c:0' must be one word": at_three("controls", lambda _: [[Button("up", "Up"), Button("c:0", "C")]]),
    "offers the move 'up' to seat 0, and then refuses": at_three("play", refuse("No.")),
    "no words for the player": at_three("play", refuse()) | at_three("moves", lambda _: []),
    "ZeroDivisionError: division by zero (testing/test_the_suite.py": at_three("play", lambda _: 1 / 0),
    "a Finish for each seat, and has 0": at_three("outcome", lambda _: Outcome("Done", ())),
    "needs a reason": at_three("outcome", lambda state: done(state, reason="")),
    "In a draw, nobody has": at_three("outcome", lambda state: done(state, won=True))
    | {"fewest_seats": 2, "ranks_by": "wins"},
    "replay differs in State.secret": at_three("play", lambda s: replace(s, count=4, secret=next(CALLS))),
    "Storage changes State.present": at_three("play", lambda s: replace(s, count=4, present=[*s.present])),
    "Expected `int`, got `str`": at_three("play", lambda state: replace(state, count=4, secret="a")),
    "must show **Score N**": at_three("status", lambda _: "Three"),
    "shows **Score**, though": {"scored": False},
    "lines in the status during play, from 1 to 2": at_three("status", lambda _: "**Score 3**\nHalfway!"),
    "lines in the caption during play, from 0 to 1": at_three("caption", lambda _: "Halfway!"),
    "lines in each text": at_three("emoji", lambda _: "🎲\n🎲"),
    "changes the buttons' ids": at_three(
        "controls", lambda _: [[Button("up", "Up"), Button("more", "More")]]
    ),
    "changes the picture's size": {"picture": lambda _, view: Image.new("RGB", (8, 8 + view.count))},
    "the most is 60,000": {"picture": lambda _, view: noise(view)},
    "KeyError: 'paint'": {"picture": lambda *_: {}["paint"]},
    "has no alt text": at_three("describe", lambda _: ""),
    "Discord would not take": {"controls": lambda *_: [[Button(id, id) for id in ("up", *"abcde")]]},
    "secret away: after redeal, '**Score 3** ": at_three("status", lambda view: f"**Score 3** {view.secret}"),
    "secret away: after redeal, 'Up ": at_three("controls", lambda v: [[Button("up", f"Up {v.secret}")]]),
    "the picture differs": {"picture": lambda _, view: Image.new("RGB", (8, 8), view.secret)},
}
WHERE = r"count: .+ \(variant 'easy', seats (\d), display '(\w+)', seed (\d+), step \d+\)"


@pytest.mark.parametrize(
    "changes",
    [
        {},
        {"redeal": Rules.redeal, "hides_nothing": True},
        {"scored": False, "status": lambda *_: "Counting"},
        {"fewest_seats": 2, "ranks_by": "wins"},
        {"status": lambda *_: "Counting", "caption": CountScene.status},
    ],
    ids=["plain", "no secrets", "no score", "duel", "caption"],
)
def test_a_sound_game_passes(changes):
    check_scene(game(**changes))


def test_a_headline_that_tells_a_shared_deals_secret_is_a_flaw():
    def outcome(self, state):
        ended = Count.outcome(self, state)
        return ended and replace(ended, headline=f"It was {state.secret}")

    def redeal(self, state, rng):
        return state if self.outcome(state) else Count.redeal(self, state, rng)

    with pytest.raises(Flaw, match="Giving up a shared deal tells a secret"):
        check_scene(game(outcome=outcome, redeal=redeal))


def test_a_game_may_tell_its_secret_in_any_other_way_at_the_end():
    """The host shows none of it for a shared deal, which the suite checks."""

    def told(view):
        return str(view.secret) if Count().outcome(view) else ""

    check_scene(
        game(
            outcome=lambda self, state: Count.outcome(self, state) and done(state, reason=str(state.secret)),
            redeal=lambda self, state, rng: state if told(state) else Count.redeal(self, state, rng),
            status=lambda _, view, table: f"**Score {view.count}** {told(view)}",
            **dict.fromkeys(("emoji", "describe", "epilogue", "recipe"), lambda _, view: f"🎲 {told(view)}"),
        )
    )


def test_every_variant_is_played_with_every_number_of_seats_in_every_display():
    seen = set()

    def start(self, options, seats, rng):
        return replace(Count.start(self, options, seats, rng), secret=options)

    def shown(display, right):
        return lambda self, view: seen.add((view.secret, view.seats, display)) or right(self, view)

    changes = {"fewest_seats": 2, "seats": 4, "variants": {"a": 1, "b": 2}, "options_type": int}
    changes |= {"describe": shown("picture", CountScene.describe), "emoji": shown("emoji", CountScene.emoji)}
    check_scene(game(**changes, start=start, hides_nothing=True), rounds=1)
    assert seen == set(itertools.product([1, 2], [2, 3, 4], ["picture", "emoji"]))


@pytest.mark.parametrize("words", BEFORE_PLAY)
def test_a_flaw_of_the_whole_game_is_named(words):
    with pytest.raises(Flaw, match=f"^count: .*{re.escape(words)}"):
        check_scene(game(**BEFORE_PLAY[words]))


@pytest.mark.parametrize("words", IN_PLAY)
def test_a_flaw_in_play_is_named_in_one_line_with_the_round_that_shows_it_again(words):
    scene = game(**IN_PLAY[words])
    with pytest.raises(Flaw, match=re.escape(words)) as first:
        check_scene(scene)
    assert len(str(first.value)) < 240
    seats, display, seed = re.fullmatch(WHERE, str(first.value)).groups()
    with pytest.raises(Flaw) as again:
        check_game(scene, None, int(seats), display, int(seed))
    assert str(again.value) == str(first.value)


def peeking(rules, state):
    """Hides the secret from the view, and keeps it where a rival can look."""
    rules.secret = state.secret
    return replace(state, secret=0)


RIVALS = {
    "knows a secret": {"rival": lambda _, seen, *rest: ("up", 300 + seen[-1][1].secret)},
    "knows a secret: after": {"rival": lambda rules, *_: ("up", 300 + rules.secret), "visible": peeking},
    "decides anew from the same views": {"rival": lambda *_: ("up", 300 + next(CALLS) % 7)},
    "rival's move 'down' has no button": {"rival": lambda *_: ("down", 300)},
    "rival raises Refused": {"rival": refuse("No.")},
}


def test_an_honest_rival_passes_at_every_skill():
    skills = set()

    def rival(_self, seen, seat, skill, now, rng):
        skills.add(skill)
        return "up", rng.randint(300, 2000)

    check_scene(game(rival=rival), rounds=1)
    assert skills == set(Skill)


@pytest.mark.parametrize("words", RIVALS)
def test_a_rival_that_cheats_or_blunders_is_named_with_the_round_that_shows_it_again(words):
    scene = game(**RIVALS[words])
    with pytest.raises(Flaw, match=re.escape(words)) as first:
        check_scene(scene, rounds=1)
    where = r"seats (\d), display '(\w+)', rival (\w+), seed (\d+)"
    seats, display, skill, seed = re.search(where, str(first.value)).groups()
    with pytest.raises(Flaw, match=re.escape(words)):
        check_game(scene, None, int(seats), display, int(seed), rival=Skill[skill])


def test_a_rival_that_never_takes_its_turn_is_named():
    def moves(_self, state, seat):
        return ["up"] if seat == state.count % state.seats else []

    def play(self, state, seat, *rest):
        return Count.play(self, state, seat, *rest) if moves(self, state, seat) else state

    scene = game(rival=lambda *_: None, moves=moves, play=play, wake_at=no_clock)
    with pytest.raises(Flaw, match="rival waits for ever"):
        check_game(scene, None, 2, "emoji", 0, rival=Skill.FAIR)
