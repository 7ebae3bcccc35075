"""Find Your Hat: walk to the hat without falling in."""

from collections.abc import Sequence
from random import Random
from typing import get_args

from msgspec import Struct
from msgspec.structs import replace

from bot.engine.contract import Outcome, Refused, Rules, Skill, swapped
from bot.language import tr
from cogs.maze import endings, errands, notation, rival
from cogs.maze.field import DIRECTIONS, Field
from cogs.maze.generator import generate
from cogs.maze.solver import Solver
from cogs.maze.view import SEED_TILES, Mode, Tile, View
from cogs.maze.walkers import Errand, Fate, Walker

TURNS_PER_HOLE = 3
LANTERN = 2
LAST_CALL, ERRAND_LAST_CALL = 10_000, 60_000
"""How long a race goes on once somebody has the hat. In an errand only steps count, so nobody is hurried."""


class Options(Struct, frozen=True):
    mode: Mode = "classic"
    width: int = 9
    height: int = 7
    holes: int = 30
    field: str = ""
    """A player's own field, in place of the three above."""


class State(Struct, frozen=True, omit_defaults=True):
    mode: Mode
    field: Field
    dealt: str
    walkers: tuple[Walker, ...]
    trail: frozenset[int]
    seen: frozenset[int] = frozenset()
    """Kept at night only."""
    new_hole: int | None = None
    revision: int = 1
    """Under revision 1, a race ends as soon as it is won."""
    closes_at: int | None = None
    closed: bool = False
    shows_best_way: bool = False
    """Not on a player's own field, which could be the copy of a ranked errand that is still being played."""


class Maze(Rules[Options, State, View]):
    key = "maze"
    revision = 2
    options_type, state_type = Options, State
    seats = 4
    hat_chance = 1 / 6
    variants = {mode: Options(mode) for mode in get_args(Mode)}
    shared_variants = ("errand",)

    def start(self, options: Options, seats: int, rng: Random) -> State:
        return self.start_under(self.revision, options, seats, rng)

    def start_under(self, revision: int, options: Options, seats: int, rng: Random) -> State:
        if options.field:
            field, start = notation.read(options.field)
            starts = [start] * seats
        else:
            deal = errands.deal if options.mode == "errand" else generate
            field, starts = deal(options.width, options.height, options.holes, seats, rng)
        par = Solver(field).fewest(starts[0]) if field.seeds else field.distances()[starts[0]]
        walkers = tuple(
            Walker(at, par, errand=Errand(at, field.seeds) if field.seeds else None) for at in starts
        )
        dealt = notation.write(field, starts[0])
        state = State(options.mode, field, dealt, walkers, frozenset(starts), revision=revision)
        return _lit(replace(state, shows_best_way=bool(field.seeds) and not options.field))

    def moves(self, state: State, seat: int) -> Sequence[str]:
        return list(DIRECTIONS) if state.walkers[seat].fate is Fate.WALKING else []

    def play(self, state: State, seat: int, move: str, now: int, rng: Random) -> State:
        before = state.walkers[seat]
        if before.fate is Fate.WON:
            return state
        if before.fate is not Fate.WALKING:
            raise Refused(tr("You are out of this race. Cheer the others on!"))
        walker = replace(_walked(state.field, before, move), ms=now)
        if walker.fate is Fate.STRAYED:
            return _with(state, seat, walker)
        state = _home(state, seat, walker) if walker.fate is Fate.WON else _with(state, seat, walker)
        state = _lit(replace(state, trail=state.trail | {walker.tile}, new_hole=None))
        if state.mode == "hard" and walker.fate is Fate.WALKING and walker.steps % TURNS_PER_HOLE == 0:
            return _open_hole(state, walker.tile, rng)
        return state

    def wake_at(self, state: State) -> int | None:
        return None if _over(state) else state.closes_at

    def advance(self, state: State, now: int, rng: Random) -> State:
        return replace(state, closed=True)

    def leave(self, state: State, seat: int, now: int) -> State:
        walker = state.walkers[seat]
        if walker.fate is not Fate.WALKING:
            return state
        return _with(state, seat, replace(walker, fate=Fate.LEFT, ms=now))

    def visible(self, state: State) -> View:
        field, over = state.field, _over(state)
        tiles = [Tile.GROUND] * len(field.tiles)
        for kind, places in ((Tile.TRAIL, state.trail), (Tile.HOLE, field.holes), (Tile.HAT, [field.hat])):
            for place in places:
                tiles[place] = kind
        if state.new_hole is not None:
            tiles[state.new_hole] = Tile.NEW_HOLE
        if state.mode == "night" and not over:
            tiles = [tile if place in state.seen else Tile.DARK for place, tile in enumerate(tiles)]
        view = View(state.mode, field.width, tuple(tiles), state.walkers, "", over, self.wake_at(state))
        view = replace(view, dealt=state.dealt) if over else view
        return _with_errand(view, state) if field.seeds else view

    def outcome(self, state: State) -> Outcome | None:
        if not _over(state):
            return None
        end = state.closes_at if state.closed else None
        return endings.outcome(state.walkers, end or max(walker.ms for walker in state.walkers))

    def rival(
        self, seen: Sequence[tuple[int, View]], seat: int, skill: Skill, now: int, rng: Random
    ) -> tuple[str, int] | None:
        return rival.next_step(seen, seat, skill, rng)

    def redeal(self, state: State, rng: Random) -> State:
        if state.field.seeds and not _over(state):
            return replace(state, walkers=tuple(replace(w, par=rng.randint(1, 99)) for w in state.walkers))
        dark = [tile for tile in state.field.tiles if tile not in state.seen]
        if state.mode != "night" or _over(state) or not dark:
            return state
        hat = rng.choice(dark) if state.field.hat in dark else state.field.hat
        holes = state.field.holes.difference(dark).union(t for t in dark if t != hat and rng.random() < 0.3)
        field = replace(state.field, hat=hat, holes=holes)
        return replace(state, field=field, dealt=notation.write(field, state.walkers[0].tile))


def _with(state: State, seat: int, walker: Walker) -> State:
    return replace(state, walkers=swapped(state.walkers, seat, walker))


def _over(state: State) -> bool:
    fates = {walker.fate for walker in state.walkers}
    return state.closed or Fate.WALKING not in fates or (state.revision == 1 and Fate.WON in fates)


def _walked(field: Field, walker: Walker, move: str) -> Walker:
    walker = replace(walker, steps=walker.steps + 1, facing=move)
    tile, errand = field.step(walker.tile, move), walker.errand
    if tile is None:
        return replace(walker, fate=Fate.STRAYED)
    if errand and walker.can_jump and (beyond := field.jump(walker.tile, move)) is not None:
        tile, errand = beyond, replace(errand, jump=(walker.tile, beyond), jumped_on=walker.steps)
    if errand and tile in errand.seeds:
        errand = replace(errand, seeds=tuple(s for s in errand.seeds if s != tile), found_on=walker.steps)
    home = tile == field.hat and not (errand and errand.seeds)
    fate = Fate.FELL if tile in field.holes else Fate.WON if home else Fate.WALKING
    warmer = field.apart(tile, field.hat) < field.apart(walker.tile, field.hat)
    return replace(walker, tile=tile, fate=fate, warmer=warmer, errand=errand)


def _home(state: State, seat: int, walker: Walker) -> State:
    """The first to reach the hat starts the others' clock."""
    behind = sum(other.fate is Fate.WON for other in state.walkers)
    state = _with(state, seat, replace(walker, behind=behind))
    if behind or _over(state):
        return state
    return replace(state, closes_at=walker.ms + (ERRAND_LAST_CALL if walker.errand else LAST_CALL))


def _with_errand(view: View, state: State) -> View:
    """A seed shows while anybody still walking needs it. The best way, and its length, wait for the end."""
    field, tiles = state.field, list(view.tiles)
    wanted = {seed for w in view.walkers if w.errand and w.fate is Fate.WALKING for seed in w.errand.seeds}
    for seed, kind in zip(field.seeds, SEED_TILES, strict=True):
        if seed in wanted or view.over:
            tiles[seed] = kind
    view = replace(view, tiles=tuple(tiles), seeds=field.seeds)
    if not view.over:
        return replace(view, walkers=tuple(replace(walker, par=0) for walker in view.walkers))
    if not state.shows_best_way:
        return view
    solver, starts = Solver(field), [walker.errand.start for walker in view.walkers if walker.errand]
    return replace(view, best_ways=tuple(tuple(solver.way(at, solver.best_order(at))) for at in starts))


def _lit(state: State) -> State:
    if state.mode != "night":
        return state
    field = state.field
    near = (
        tile for tile in field.tiles for walker in state.walkers if field.apart(tile, walker.tile) <= LANTERN
    )
    return replace(state, seen=state.seen.union(near))


def _open_hole(state: State, mover: int, rng: Random) -> State:
    """Opens a hole, in the mover's way if it can, but never beside a walker, who may have just pressed."""
    field = state.field
    walking = [walker.tile for walker in state.walkers if walker.fate is Fate.WALKING]
    taken = {field.hat, *field.holes, *(walker.tile for walker in state.walkers)}
    free = [t for t in field.tiles if t not in taken and all(field.apart(t, tile) > 1 for tile in walking)]
    route = field.route(mover)
    rng.shuffle(free)
    before = field.distances()
    for hole in [t for t in free if t in route][:3] + [t for t in free if t not in route]:
        dug = replace(field, holes=field.holes | {hole})
        after = dug.distances()
        if all(tile in after for tile in walking):
            walkers = tuple(
                replace(w, par=w.par + after[w.tile] - before[w.tile]) if w.fate is Fate.WALKING else w
                for w in state.walkers
            )
            return replace(state, field=dug, walkers=walkers, new_hole=hole)
    return state
