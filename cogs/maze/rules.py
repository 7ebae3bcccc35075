"""Find Your Hat: walk to the hat without falling in."""

from collections.abc import Sequence
from enum import StrEnum
from random import Random
from typing import Literal, get_args

from msgspec import Struct
from msgspec.structs import replace

from bot.engine.contract import Finish, Outcome, Refused, Rules, swapped
from cogs.maze import notation
from cogs.maze.field import DIRECTIONS, Field
from cogs.maze.generator import generate

Mode = Literal["classic", "hard", "night"]

PERFECT, STEP_PENALTY, LEAST = 1000, 50, 100
SPEED_BONUS = 99
"""Less than one detour (two steps) costs, so steps count before speed."""
QUICK_STEP, SLOW_STEP = 500, 4000
TURNS_PER_HOLE = 3
LANTERN = 2


class Options(Struct, frozen=True):
    mode: Mode = "classic"
    width: int = 9
    height: int = 7
    holes: int = 30
    field: str = ""
    """A player's own field, in place of the three above."""


class Fate(StrEnum):
    WALKING = "walking"
    WON = "won"
    FELL = "fell"
    STRAYED = "strayed"
    LEFT = "left"


class Walker(Struct, frozen=True):
    tile: int
    par: int
    """The fewest steps possible, counting detours that new holes have forced."""
    steps: int = 0
    fate: Fate = Fate.WALKING
    facing: str = ""
    warmer: bool = False
    ms: int = 0

    @property
    def score(self) -> int:
        """Only the hat scores."""
        if self.fate is not Fate.WON:
            return 0
        slack = (SLOW_STEP - self.ms / self.par) / (SLOW_STEP - QUICK_STEP)
        return self._points_for(self.steps) + round(SPEED_BONUS * min(1, max(0, slack)))

    @property
    def prize(self) -> int:
        """The most that the hat can still score. It ignores how far off the hat is, which night hides."""
        return self._points_for(self.steps + 1) + SPEED_BONUS

    def _points_for(self, steps: int) -> int:
        return max(LEAST, PERFECT - STEP_PENALTY * max(0, steps - self.par))


class State(Struct, frozen=True):
    mode: Mode
    field: Field
    dealt: str
    walkers: tuple[Walker, ...]
    trail: frozenset[int]
    seen: frozenset[int] = frozenset()
    """Kept at night only."""
    new_hole: int | None = None


class Tile(StrEnum):
    GROUND = "ground"
    TRAIL = "trail"
    HOLE = "hole"
    NEW_HOLE = "hole-new"
    HAT = "hat"
    DARK = "dark"


class View(Struct, frozen=True):
    mode: Mode
    width: int
    tiles: tuple[Tile, ...]
    walkers: tuple[Walker, ...]
    dealt: str
    """The field's notation, once the round is over."""


_REASONS = {
    Fate.WALKING: "Beaten to the hat.",
    Fate.FELL: "Stepped into a hole.",
    Fate.STRAYED: "Stepped off the field, into the pond.",
    Fate.LEFT: "Left the field.",
}
_HEADLINES = {Fate.FELL: "Down a hole!", Fate.STRAYED: "Splash!", Fate.LEFT: "The hat can wait"}


class Maze(Rules[Options, State, View]):
    key = "maze"
    options_type, state_type = Options, State
    seats = 4
    hat_chance = 1 / 6
    variants = {mode: Options(mode) for mode in get_args(Mode)}

    def start(self, options: Options, seats: int, rng: Random) -> State:
        if options.field:
            field, start = notation.read(options.field)
            starts = [start] * seats
        else:
            field, starts = generate(options.width, options.height, options.holes, seats, rng)
        par = field.distances()[starts[0]]
        walkers = tuple(Walker(start, par) for start in starts)
        return _lit(State(options.mode, field, notation.write(field, starts[0]), walkers, frozenset(starts)))

    def moves(self, state: State, seat: int) -> Sequence[str]:
        return list(DIRECTIONS) if state.walkers[seat].fate is Fate.WALKING else []

    def play(self, state: State, seat: int, move: str, now: int, rng: Random) -> State:
        field, walker = state.field, state.walkers[seat]
        if walker.fate is not Fate.WALKING:
            raise Refused("You are out of this race. Cheer the others on!")
        walker = replace(walker, steps=walker.steps + 1, facing=move, ms=now)
        tile = field.step(walker.tile, move)
        if tile is None:
            return _with(state, seat, replace(walker, fate=Fate.STRAYED))
        fate = Fate.FELL if tile in field.holes else Fate.WON if tile == field.hat else Fate.WALKING
        warmer = field.apart(tile, field.hat) < field.apart(walker.tile, field.hat)
        state = _with(state, seat, replace(walker, tile=tile, fate=fate, warmer=warmer))
        state = _lit(replace(state, trail=state.trail | {tile}, new_hole=None))
        if state.mode == "hard" and fate is Fate.WALKING and walker.steps % TURNS_PER_HOLE == 0:
            return _open_hole(state, tile, rng)
        return state

    def leave(self, state: State, seat: int, now: int) -> State:
        walker = state.walkers[seat]
        return (
            _with(state, seat, replace(walker, fate=Fate.LEFT, ms=now))
            if walker.fate is Fate.WALKING
            else state
        )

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
        return View(state.mode, field.width, tuple(tiles), state.walkers, state.dealt if over else "")

    def outcome(self, state: State) -> Outcome | None:
        if not _over(state):
            return None
        end = max(walker.ms for walker in state.walkers)
        finishes = tuple(_finish(walker, end, len(state.walkers) > 1) for walker in state.walkers)
        if any(finish.won for finish in finishes):
            return Outcome("Hat found!" if len(finishes) > 1 else "You found your hat!", finishes)
        return Outcome(
            "Nobody reached the hat" if len(finishes) > 1 else _HEADLINES[state.walkers[0].fate], finishes
        )

    def redeal(self, state: State, rng: Random) -> State:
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
    return Fate.WON in fates or Fate.WALKING not in fates


def _finish(walker: Walker, end: int, racing: bool) -> Finish:
    if walker.fate is not Fate.WON:
        return Finish(0, False, _REASONS[walker.fate], end if walker.fate is Fate.WALKING else walker.ms)
    steps = f"{walker.steps} step{'s' * (walker.steps != 1)}"
    route = "the shortest way" if walker.steps <= walker.par else f"and the shortest way was {walker.par}"
    reason = f"Reached the hat in {steps}" + ("." if racing else f", {route}.")
    return Finish(walker.score, True, reason, walker.ms, heart=True)


def _lit(state: State) -> State:
    if state.mode != "night":
        return state
    field = state.field
    near = (
        tile for tile in field.tiles for walker in state.walkers if field.apart(tile, walker.tile) <= LANTERN
    )
    return replace(state, seen=state.seen.union(near))


def _open_hole(state: State, mover: int, rng: Random) -> State:
    """Opens one, in the mover's way if it can. Never beside a walker: their next press may be on its way."""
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
