"""How a round ended, in words."""

from collections.abc import Sequence

from bot.engine.contract import Finish, Outcome
from bot.language import tr, tr_n
from cogs.maze.walkers import Fate, Walker, places, scores


def outcome(walkers: Sequence[Walker], end: int) -> Outcome:
    racing = len(walkers) > 1
    finishes = tuple(
        Finish(score, place == 1, _arrival(walker, place, racing), walker.ms, heart=place == 1)
        if place
        else Finish(0, False, _mishap(walker), end if walker.fate is Fate.WALKING else walker.ms)
        for walker, place, score in zip(walkers, places(walkers), scores(walkers), strict=True)
    )
    if racing:
        found = any(finish.won for finish in finishes)
        return Outcome(tr("Hat found!") if found else tr("Nobody reached the hat"), finishes)
    return Outcome(_headline(walkers[0]), finishes)


def _headline(walker: Walker) -> str:
    match walker.fate:
        case Fate.WON:
            return tr("You found your hat!")
        case Fate.FELL:
            return tr("Down a hole!")
        case Fate.STRAYED:
            return tr("Splash!")
    return tr("The hat can wait")


def _arrival(walker: Walker, place: int, racing: bool) -> str:
    steps = walker.steps
    if racing:
        match place:
            case 1:
                return tr_n("Reached the hat in {n} step.", "Reached the hat in {n} steps.", steps)
            case 2:
                return tr_n("Second place, in {n} step.", "Second place, in {n} steps.", steps)
            case 3:
                return tr_n("Third place, in {n} step.", "Third place, in {n} steps.", steps)
        return tr_n("Fourth place, in {n} step.", "Fourth place, in {n} steps.", steps)
    if steps <= walker.par:
        return tr_n(
            "Reached the hat in {n} step, the shortest way.",
            "Reached the hat in {n} steps, the shortest way.",
            steps,
        )
    return tr_n(
        "Reached the hat in {n} step, and the shortest way was {shortest}.",
        "Reached the hat in {n} steps, and the shortest way was {shortest}.",
        steps,
        shortest=walker.par,
    )


def _mishap(walker: Walker) -> str:
    match walker.fate:
        case Fate.FELL if walker.can_jump:
            return tr("Fell in: a jump needs ground to land on.")
        case Fate.FELL:
            return tr("Stepped into a hole.")
        case Fate.STRAYED:
            return tr("Stepped off the field, into the pond.")
        case Fate.LEFT:
            return tr("Left the field.")
    return tr("Beaten to the hat.")
