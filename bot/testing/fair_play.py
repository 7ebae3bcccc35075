"""A rival decides from what a player could see and from its `rng`, and from nothing else."""

from random import Random
from typing import Any

from bot.engine import timeline
from bot.engine.contract import AnyRules
from bot.engine.round import Round
from bot.host.mistakes import Mistake

MOST_ASKED = 30
"""A long round is sampled."""


def check(rules: AnyRules, played: Round, seat: int) -> None:
    """Asks the rival again at steps of a finished round, and of a copy that differs only in its secrets."""
    seen: list[tuple[int, Any]] = []
    twin: list[tuple[int, Any]] = []

    def ask(views: list[tuple[int, Any]]) -> tuple[str, int] | None:
        return rules.rival(views, seat, played.players[seat].skill, views[-1][0], Random(len(views)))

    for at, state in timeline.replay(rules, played):
        view = rules.visible_to(state, seat)
        if rules.outcome(state) or (seen and view == seen[-1][1]):
            continue
        asked = len(seen) % (1 + played.step // MOST_ASKED) == 0
        seen.append((at, view))
        choice = ask(seen) if asked else None
        if asked and ask(seen) != choice:
            raise Mistake(
                "Its rival decides anew from the same views. Take chance from `rng`, and keep nothing."
            )
        twin.append((at, rules.visible_to(rules.redeal_for(state, seat, Random(played.seed)), seat)))
        if asked and (other := ask(twin)) != choice:
            raise Mistake(f"Its rival knows a secret: after redeal, {choice} becomes {other}.")
