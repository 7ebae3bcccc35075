"""The steps of a game, and their replay from the seed.

Every move and every deadline is one step, with a random source of its own. The log has one line
per move, `step time seat move`; the steps between them are deadlines, which the rules can tell.
A typed move is logged as `move:number:verdict`, and its text is in `Round.words`.
"""

from collections.abc import Iterator
from functools import partial
from itertools import islice
from random import Random
from typing import Any

from msgspec.structs import replace

from bot.engine.contract import AnyRules, Said
from bot.engine.round import Round

LEAVE = ":leave"


class Abridged(Exception):
    """The round's older moves are needed. The runner fetches them, and retries the step."""


def whole_log(round: Round) -> str:
    if round.abridged:
        raise Abridged
    return round.log


def _rng(round: Round) -> Random:
    return Random(round.seed << 32 | round.step)


def deal(rules: AnyRules, round: Round) -> Round:
    round = replace(round, step=0, log="")
    current = round.rules_revision == rules.revision
    start = rules.start if current else partial(rules.start_under, round.rules_revision)
    return replace(round, state=start(round.options, len(round.players), _rng(round)), step=1)


def move(rules: AnyRules, round: Round, seat: int, move: str, at: int) -> Round:
    if move == LEAVE:
        state = rules.leave(round.state, seat, at)
    elif rules.typed_moves and move.partition(":")[0] in rules.typed_moves:
        name, number, verdict = move.split(":")
        state = rules.play_typed(round.state, seat, Said(name, int(number), verdict), at, _rng(round))
    else:
        state = rules.play(round.state, seat, move, at, _rng(round))
    if state is round.state:
        return round
    line = f"{round.step} {at} {seat} {move}\n"
    return replace(round, state=state, step=round.step + 1, log=round.log + line)


def last_moves(round: Round) -> dict[int, int]:
    """The step of each seat's latest move. A seat that has made none is missing."""
    entries = map(str.split, whole_log(round).splitlines())
    return {int(seat): int(step) for step, _, seat, move in entries if move != LEAVE}


def quitters(round: Round) -> set[int]:
    """The seats that left while they were still in the game."""
    entries = map(str.split, whole_log(round).splitlines())
    return {int(seat) for _, _, seat, move in entries if move == LEAVE}


def deadline(rules: AnyRules, round: Round) -> int | None:
    return None if rules.outcome(round.state) else rules.wake_at(round.state)


def advance(rules: AnyRules, round: Round, until: int) -> Round:
    """Applies, in order, each deadline up to `until`."""
    passed = -1
    while (at := deadline(rules, round)) is not None and at <= until:
        if at <= passed:
            raise RuntimeError(f"{rules.key} did not move on from its deadline at {at} ms")
        round, passed = _pass(rules, round, at), at
    return round


def _pass(rules: AnyRules, round: Round, at: int) -> Round:
    return replace(round, state=rules.advance(round.state, at, _rng(round)), step=round.step + 1)


def replay(rules: AnyRules, played: Round) -> Iterator[tuple[int, Any]]:
    """Every state that a round has been in, with its time, rebuilt from the seed and the log."""
    dealt = deal(rules, played)
    yield 0, dealt.state
    yield from steps_after(rules, dealt, played)


def before_leaving(rules: AnyRules, played: Round, seat: int) -> tuple[int, Any]:
    """The state that one of the `quitters` left, with its time."""
    entries = map(str.split, whole_log(played).splitlines())
    step = next(int(step) for step, _, who, move in entries if (int(who), move) == (seat, LEAVE))
    return next(islice(replay(rules, played), step - 1, None))


def steps_after(rules: AnyRules, round: Round, played: Round) -> Iterator[tuple[int, Any]]:
    """Like `replay`, but only the states after `round`, which is an earlier moment of `played`."""
    since = whole_log(played)[len(round.log) :]
    moves = {int(step): rest for step, *rest in map(str.split, since.splitlines())}
    for step in range(round.step, played.step):
        if step in moves:
            time, seat, name = moves[step]
            at = int(time)
            round = move(rules, round, int(seat), name, at)
        else:
            at = deadline(rules, round) or 0
            round = _pass(rules, round, at)
        yield at, round.state
