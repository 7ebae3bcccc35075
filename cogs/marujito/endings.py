"""Who has won, and why."""

from collections.abc import Sequence

from bot.engine.contract import Finish, Outcome
from bot.language import tr, tr_n
from cogs.marujito.bird import Bird, Fate


def alone(bird: Bird, target: int, best: int | None) -> Outcome:
    """`best` is the highest possible score, if that is known."""
    won = bird.score >= target
    if bird.score == best:
        headline, reason = tr("A perfect feast!"), tr("No bird could have eaten more.")
    elif won:
        headline, reason = tr("What a lunch!"), _reached(bird, target, best)
    else:
        headlines = {Fate.CAUGHT: tr("Tesla got Marujito!"), Fate.FULL: tr("Still hungry!")}
        headline, reason = headlines.get(bird.fate, tr("Lunch can wait")), _fell_short(bird, target)
    return Outcome(headline, (Finish(bird.score, won, reason, bird.ms, heart=won),))


def together(birds: Sequence[Bird], target: int) -> Outcome:
    """On a tie, a bird that did not leave wins. A heart still takes the target, since one seed can win."""
    standings = [(bird.score, bird.fate is not Fate.LEFT) for bird in birds]
    finishes, no_heart = [], tr("A heart takes {target} points.", target=target)
    for bird, standing in zip(birds, standings, strict=True):
        won = bird.score > 0 and standing == max(standings)
        reason = _ate_the_most(bird) if won else _ate_less(bird)
        finishes.append(Finish(bird.score, won, reason, bird.ms, bird.score >= target, no_heart))
    headlines = {0: tr("Nobody scored"), 1: tr("The best-fed bird wins!")}
    winners = sum(finish.won for finish in finishes)
    return Outcome(headlines.get(winners, tr("A shared lunch!")), tuple(finishes))


def _reached(bird: Bird, target: int, best: int | None) -> str:
    row = bird.last_row
    if bird.fate is Fate.FULL:
        return tr("Reached the target of {target}. A perfect feast is {best}.", target=target, best=best)
    if bird.fate is Fate.CAUGHT:
        return tr("Reached the target of {target}. Tesla ended lunch at row {row}.", target=target, row=row)
    return tr("Reached the target of {target}. Flew off at row {row}.", target=target, row=row)


def _fell_short(bird: Bird, target: int) -> str:
    row, points = bird.last_row, target - bird.score
    if bird.fate is Fate.FULL:
        return tr("Stayed to the end, {points} short of the target.", points=points)
    if bird.fate is Fate.CAUGHT:
        return tr("Caught by Tesla at row {row}, {points} short of the target.", row=row, points=points)
    return tr("Flew off at row {row}, {points} short of the target.", row=row, points=points)


def _ate_the_most(bird: Bird) -> str:
    if bird.fate is Fate.LEFT:
        return tr("Ate the most, then flew off.")
    return tr_n("Ate the most, and lasted {n} row.", "Ate the most, and lasted {n} rows.", bird.last_row)


def _ate_less(bird: Bird) -> str:
    if bird.fate is Fate.FULL:
        return tr("Stayed to the end.")
    if bird.fate is Fate.CAUGHT:
        return tr("Caught by Tesla at row {row}.", row=bird.last_row)
    return tr("Flew off at row {row}.", row=bird.last_row)
