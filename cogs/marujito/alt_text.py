"""The picture in words, enough to play by."""

from bot.kit import tr, tr_later
from cogs.marujito import ghost
from cogs.marujito.bird import UNDER_CAT
from cogs.marujito.sky import LANES, Kind, Thing
from cogs.marujito.state import View

_BIRDS = (tr_later("The canary"), tr_later("The bluebird"), tr_later("The parrot"), tr_later("The owl"))


def describe(view: View) -> str:
    birds = (
        tr("{bird} is in lane {lane}, under the cat.", bird=name, lane=bird.lane + 1)
        if bird.mood in UNDER_CAT
        else tr("{bird} is in lane {lane}.", bird=name, lane=bird.lane + 1)
        for name, bird in zip(_BIRDS, view.birds, strict=False)
        if bird.lane is not None
    )
    soonest = tr("Landing next: {things}.", things=_landing(view, 0))
    later = (tr("Then: {things}.", things=_landing(view, falls)) for falls in (1, 2))
    lane = ghost.lane_in(view)
    best = [] if lane is None else [tr("The ghost is in lane {lane}.", lane=lane + 1)]
    return " ".join([tr("A patio of {lanes} lanes.", lanes=LANES), *birds, *best, soonest, *later])


def _landing(view: View, falls: int) -> str:
    things = (thing for thing in view.things if thing.height == 1 + falls * (2 if thing.fast else 1))
    return ", ".join(map(_placed, things)) or tr("nothing")


def _placed(thing: Thing) -> str:
    lane = thing.lane + 1
    match thing.kind:
        case Kind.SEED:
            return tr("seed in {lane}", lane=lane)
        case Kind.GOLD:
            return tr("golden seed in {lane}", lane=lane)
        case Kind.DONUT:
            return tr("donut in {lane}", lane=lane)
        case _:
            return tr("cat in {lane}", lane=lane)
