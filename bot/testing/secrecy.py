"""Nothing that reaches one seat depends on what that seat may not know."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from random import Random

from msgspec.structs import replace

from bot.engine import phases
from bot.engine.contract import AnyRules, Refused
from bot.engine.round import Press, Round
from bot.host.mistakes import Mistake
from bot.playground.limits import message_faults, modal_faults
from bot.testing.controls import MENTION, moves_shown
from bot.transport.payloads import modal, render
from bot.ui.extras import NO_EXTRAS
from bot.ui.rounds import hand
from bot.ui.rounds.forms import form_for
from bot.ui.scene import AnyScene, Scene

MOVES_TRIED = 3
"""How many moves are tried at each step. A game that is `at_the_table` has all of them tried."""


def check(scene: AnyScene, round: Round, seat: int, rng: Random) -> None:
    """Compares the seat's own screen, forms and refusals with those of a copy that has other secrets."""
    rules = scene.rules
    twin = replace(round, state=rules.redeal_for(round.state, seat, rng))
    moves = moves_shown(scene, round, seat)
    if not rules.at_the_table:
        moves = rng.sample(moves, min(len(moves), MOVES_TRIED))
    texts = {move: rules.samples(round.state, seat, move) for move in rules.typed_moves}
    real, other = (_all_that_reaches(scene, each, seat, moves, texts) for each in (round, twin))
    for (what, one), (_, two) in zip(real, other, strict=False):
        if one != two:
            raise Mistake(f"Seat {seat} learns a secret from {what}, which changes after redeal_for.")


def changes_another_view(rules: AnyRules, round: Round, rng: Random) -> bool:
    """Whether `redeal_for` does its job here: without that, a leak between seats would pass."""
    seats = range(len(round.players))
    for seat in seats:
        twin = rules.redeal_for(round.state, seat, rng)
        if any(rules.visible_to(twin, s) != rules.visible_to(round.state, s) for s in seats if s != seat):
            return True
    return False


def _all_that_reaches(
    scene: AnyScene, round: Round, seat: int, moves: list[str], texts: dict[str, Sequence[str]]
) -> Iterator[tuple[str, object]]:
    rules, press = scene.rules, Press(1, round.players[seat], round.saved_at, 1, 1, 1, "")
    if type(scene).own_text is not Scene.own_text:
        payload = render(hand.screen(scene, round, seat, round.delivery.language, NO_EXTRAS)).payload
        _check_sent("own screen", payload, message_faults(payload))
        yield "its own screen", payload
    for move in moves:
        if move not in texts:
            yield f"the refusal of {move!r}", _refusal(partial(phases.play, rules, round, press, move))
            continue
        try:
            payload = modal(form_for(scene, round, seat, move))
        except Refused as refusal:
            yield f"the refusal of {move!r}", str(refusal)
            continue
        _check_sent("form", payload, modal_faults(payload))
        yield f"the form of {move!r}", payload
        for text in texts[move]:
            yield (
                f"the refusal of a text for {move!r}",
                _refusal(partial(phases.say, rules, round, press, move, text)),
            )


def _check_sent(what: str, payload: object, faults: list[str]) -> None:
    if faults:
        raise Mistake(f"Discord would not take a seat's {what}: {'; '.join(faults)}.")
    if MENTION in str(payload):
        raise Mistake(f"A seat's {what} shows typed words unescaped. Use `Table.said`.")


def _refusal(attempt: Callable[[], Round]) -> str | None:
    try:
        attempt()
    except Refused as refusal:
        return str(refusal)
    return None
