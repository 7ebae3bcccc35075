"""Who has won a round that is over, who has earned a heart, and why."""

from bot.engine.contract import Finish, Outcome
from bot.language import tr, tr_n
from cogs.match.state import News, State, out_of_slips

SLIPS_PER_PAIR = 2
"""A heart takes a pair, and fewer slips than this per pair, since random pressing also finds pairs."""


def outcome(state: State) -> Outcome:
    return Outcome(_headline(state), tuple(_finish(state, seat) for seat in range(len(state.finders))))


def _headline(state: State) -> str:
    if state.news is News.COMPLETED:
        return tr("Level completed")
    if len(state.finders) == 1:
        return tr("Level failed")
    return tr("Time is up") if state.present else tr("The duel is over")


def _winners(state: State) -> list[int]:
    """In a duel, leaving forfeits to whoever stays longer. Of those with a pair, the most points win."""
    finders = state.finders
    if len(finders) == 1:
        return [0] if state.news is News.COMPLETED else []
    last = max(finder.left_at or 0 for finder in finders)
    stayed = state.present or [seat for seat, finder in enumerate(finders) if finder.left_at == last]
    balances = {seat: finders[seat].balance for seat in stayed if finders[seat].pairs}
    return [seat for seat, balance in balances.items() if balance == max(balances.values())]


def _finish(state: State, seat: int) -> Finish:
    finder = state.finders[seat]
    ms = state.clock if finder.left_at is None else finder.left_at
    no_heart = _why_no_heart(state, seat)
    return Finish(finder.score, seat in _winners(state), _reason(state, seat), ms, not no_heart, no_heart)


def _why_no_heart(state: State, seat: int) -> str:
    """With half the pairs a player cannot lose, so they get the heart even if a rival runs out the clock."""
    finder = state.finders[seat]
    if finder.left_at is not None:
        return tr("Cut short, so no heart.")
    if finder.pairs * SLIPS_PER_PAIR <= finder.slips:
        return tr("Too many slips for a heart.")
    unbeatable = len(state.finders) > 1 and 2 * finder.pairs >= len(state.cards) // 2
    return "" if state.news is News.COMPLETED or unbeatable else tr("A heart takes half the pairs.")


def _reason(state: State, seat: int) -> str:
    if len(state.finders) == 1:
        return _sharp_reason(state) if state.sharp else _classic_reason(state)
    slips = tr_n("{n} slip.", "{n} slips.", state.finders[seat].slips) if state.sharp else ""
    return f"{_duel_reason(state, seat)} {slips}".rstrip()


def _classic_reason(state: State) -> str:
    [finder] = state.finders
    tally = {"found": finder.pairs, "pairs": len(state.cards) // 2, "score": finder.score}
    if state.news is News.COMPLETED:
        return tr("Found all {pairs} pairs, for {score} points.", **tally)
    if finder.left_at is None:
        return tr("Time ran out with {found} of {pairs} pairs, for {score} points.", **tally)
    return tr("Left with {found} of {pairs} pairs, for {score} points.", **tally)


def _sharp_reason(state: State) -> str:
    [finder] = state.finders
    tally = {"found": finder.pairs, "pairs": len(state.cards) // 2}
    if out_of_slips(state.finders):
        return tr("Too many slips, at {found} of {pairs} pairs.", **tally)
    if state.news is not News.COMPLETED:
        return _classic_reason(state)
    if not finder.slips:
        return tr("Not one slip. What a memory!")
    return tr_n(
        "All {pairs} pairs, with just {n} slip.", "All {pairs} pairs, with {n} slips.", finder.slips, **tally
    )


def _duel_reason(state: State, seat: int) -> str:
    finder, winners = state.finders[seat], _winners(state)
    tally = {"found": finder.pairs, "pairs": len(state.cards) // 2}
    if finder.left_at is not None and seat not in winners:
        return tr("Left with {found} of {pairs} pairs.", **tally)
    if seat not in winners:
        return tr("Found {found} of {pairs} pairs.", **tally)
    if len(winners) > 1:
        return tr("Tied for first with {found} of {pairs} pairs.", **tally)
    if sum(other.pairs > 0 and other.balance >= finder.balance for other in state.finders) > 1:
        return tr("Won by staying, with {found} of {pairs} pairs.", **tally)
    if finder.pairs == tally["pairs"]:
        return tr("Won with all {pairs} pairs.", **tally)
    return tr("Won with {found} of {pairs} pairs.", **tally)
