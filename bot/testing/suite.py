"""What every game must do, checked on rounds that are played at random."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import wraps
from itertools import cycle, islice, product
from random import Random
from typing import Any, ParamSpec

from msgspec.structs import replace

from bot import language
from bot.economy import deals
from bot.engine import phases, timeline
from bot.engine.contract import AnyRules, Rules, Skill
from bot.engine.rivals import has_rival
from bot.engine.round import Phase, Round
from bot.engine.round_store import decode, encode
from bot.host import mistakes
from bot.host.mistakes import Mistake
from bot.language import ENGLISH
from bot.testing import fair_play, secrecy, shared_deal
from bot.testing.frames import Frames
from bot.testing.random_play import Flaw, Trial, never_refusing
from bot.ui.scene import AnyScene

PICTURES_EVERY = 15
Arguments = ParamSpec("Arguments")


def _briefly(check: Callable[Arguments, None]) -> Callable[Arguments, None]:
    """Leaves the suite's own code out of a Flaw's traceback. An error in the game keeps its own."""

    @wraps(check)
    def brief(*args: Arguments.args, **kwargs: Arguments.kwargs) -> None:
        __tracebackhide__ = True
        try:
            check(*args, **kwargs)
        except Flaw as flaw:
            raise flaw.with_traceback(None) from flaw.__cause__

    return brief


@_briefly
def check_scene(scene: AnyScene, *, rounds: int = 12, seed: int = 0) -> None:
    """Checks a whole game, and raises Flaw at the first thing that is wrong.

    Each variant is played `rounds` times, or more if it takes that to try every number of seats in every
    display and language, and once against each rival. Another `seed` plays other rounds.
    """
    with _explained(scene):
        _check_declarations(scene)
    rules = scene.rules
    seatings = range(rules.fewest_seats, rules.seats + 1)
    tables = list(product(language.codes(), seatings, scene.displays or [""]))
    # All are played before any is drawn, since drawing is slow and a flaw should show at once.
    trials = [
        Trial(scene, options, seats, display, seed * 1000 + number, code)
        for options in rules.variants.values()
        for number, (code, seats, display) in enumerate(islice(cycle(tables), max(rounds, len(tables))))
    ]
    if has_rival(rules):
        company = cycle(table for table in tables if table[1] > 1)
        trials += [
            Trial(scene, options, seats, display, seed * 1000 + skill, code, skill)
            for (options, skill), (code, seats, display) in zip(
                product(rules.variants.values(), Skill), company, strict=False
            )
        ]
    with _explained(scene):
        _check_together(rules, trials)
    for trial in trials:
        _check(trial)


@_briefly
def check_game(
    scene: AnyScene,
    options: Any,
    seats: int,
    display: str,
    seed: int,
    language: str = ENGLISH,
    rival: Skill | None = None,
) -> None:
    """Checks one round, to reproduce a Flaw or to try options that belong to no variant."""
    with _explained(scene):
        _check_declarations(scene)
    _check(Trial(scene, options, seats, display, seed, language, rival))


@contextmanager
def _explained(scene: AnyScene) -> Iterator[None]:
    try:
        yield
    except Exception as error:
        name = getattr(getattr(scene, "rules", None), "key", type(scene).__name__)
        raise Flaw(f"{name}: {mistakes.worded(error)}") from None if isinstance(error, Mistake) else error


def _check_declarations(scene: AnyScene) -> None:
    mistakes.check_scene(scene)
    if type(scene.rules).redeal is Rules.redeal and not scene.rules.hides_nothing:
        raise Mistake("It must write redeal, so that leaks can be looked for, or set hides_nothing = True.")
    if scene.rules.has_seat_views and type(scene.rules).redeal_for is Rules.redeal_for:
        raise Mistake("It writes visible_to, so it must write redeal_for too.")
    if scene.rules.has_seat_views and scene.rules.hides_nothing:
        raise Mistake("It writes visible_to, so it cannot set hides_nothing.")


def _check_together(rules: AnyRules, trials: list[Trial]) -> None:
    """Checks for what one round may lack by chance, but not every round."""
    if not any(timeline.last_moves(trial.history[-1]) for trial in trials):
        raise Mistake(f"It ignores every move: none changed the state in {len(trials)} rounds.")
    states = (round.state for trial in trials for round in trial.history[1:])
    if not rules.hides_nothing and all(rules.redeal(s, Random(n)) == s for n, s in enumerate(states)):
        raise Mistake("Its redeal never changes anything. With no secrets, set hides_nothing = True instead.")
    rounds = (round for trial in trials for round in trial.history[1:])
    if rules.has_seat_views and not any(
        secrecy.changes_another_view(rules, r, Random(r.step)) for r in rounds
    ):
        raise Mistake("Its redeal_for never changes what another seat sees, so a leak could not be found.")


def _check(trial: Trial) -> None:
    rules, frames, last = trial.rules, Frames(trial.scene), trial.history[-1]
    with trial.explained():
        trial.round = last
        _check_outcome(rules, last.state, len(last.players))
        replay, replayed, state = timeline.replay(rules, last), 0, None
        for index, round in enumerate(trial.history):
            trial.round = round
            while replayed < round.step:
                replayed, (_, state) = replayed + 1, next(replay)
            if state != round.state:
                raise Mistake(
                    f"Its replay differs in {_difference(state, round.state)}. "
                    "Take time from `now` and chance from `rng`, and keep nothing outside the state."
                )
            _check_storage(rules, round)
            if round.phase is Phase.PLAYING:
                _check_leaving(rules, round)
                _check_deadline(rules, round)
            frames.check(round, Random(index), drawn=index % PICTURES_EVERY < 2 or round is last)
        for seat in last.rival_seats:
            fair_play.check(rules, last, seat)
        trial.round = middle = trial.history[len(trial.history) // 2]
        if middle.phase is Phase.PLAYING:
            if len(middle.players) == 1 and deals.can_deal(rules):
                shared_deal.check(trial.scene, middle)
            frames.sent(phases.interrupt(rules, middle, middle.saved_at, middle.saved_at), drawn=False)


def _check_outcome(rules: AnyRules, state: Any, seats: int) -> None:
    outcome = rules.outcome(state)
    if outcome is None:
        raise Mistake("It has no outcome when every seat has left.")
    if len(outcome.finishes) != seats:
        raise Mistake(f"Its outcome must have a Finish for each seat, and has {len(outcome.finishes)}.")
    for finish in outcome.finishes:
        if finish.score < 0 or finish.ms < 0 or not finish.reason:
            raise Mistake(f"Each Finish needs a reason, and a score and a time of 0 or more: {finish}.")
    if rules.ranks_by == "wins" and all(finish.won for finish in outcome.finishes):
        raise Mistake("It ranks by wins, and everybody has won. In a draw, nobody has.")


def _check_storage(rules: AnyRules, round: Round) -> None:
    try:
        stored = decode(rules, encode(round))
    except Exception as error:
        raise Mistake(f"It cannot be stored and read back by its declared types: {error}.") from None
    for name in ("options", "state", "plans", "words"):
        if (before := getattr(round, name)) != (after := getattr(stored, name)):
            raise Mistake(f"Storage changes {_difference(before, after)}. Its declared type must be its own.")


def _check_leaving(rules: AnyRules, round: Round) -> None:
    """Anybody may be the first to leave, at any step."""
    present = [seat for seat in range(len(round.players)) if seat not in round.left]
    for first in range(len(present)):
        state = round.state
        for seat in present[first:] + present[:first]:
            if not rules.outcome(state):
                with never_refusing("leave"):
                    state = rules.leave(state, seat, round.saved_at - round.zero)
        _check_outcome(rules, state, len(round.players))


def _check_deadline(rules: AnyRules, round: Round) -> None:
    """Any deadline may pass, though quick players let few do so."""
    if (deadline := timeline.deadline(rules, round)) is not None:
        with never_refusing("advance"):
            after = replace(round, state=rules.advance(round.state, deadline, Random(round.step)))
        if (following := timeline.deadline(rules, after)) is not None and following <= deadline:
            raise Mistake(f"After its advance at {deadline} ms, wake_at must be later, and is {following}.")


def _difference(one: Any, other: Any) -> str:
    for name in getattr(one, "__struct_fields__", ()):
        if getattr(one, name) != getattr(other, name, None):
            return f"{type(one).__name__}.{name}"
    return f"its {type(one).__name__}"
