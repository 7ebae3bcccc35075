"""Marujito's Lunch: eat the seeds, spare the donuts, dodge the cat.

A row lands at once, so that one frame shows both the fall and what came of it. For a moment
afterwards a press still counts for that row, and only then is a bird under a cat caught.

In a feast a bird can go only so far between two falls, so more presses win nothing.
"""

from collections.abc import Sequence
from random import Random

from msgspec.structs import replace

from bot.engine.contract import Outcome, Refused, Rules, Skill, swapped
from bot.language import tr
from cogs.marujito import endings, feast, rival, sky
from cogs.marujito.bird import WORST_FIRST, Bird, Fate, times_after
from cogs.marujito.sky import LANES, Kind, Sky
from cogs.marujito.state import STEPS, Figure, Mode, Options, State, View

TICK, PATIENCE = 1500, 10_000
SEEN = 450
"""The soonest after a fall that a press can be a reaction to it."""
TIP_EVERY: dict[Mode, int] = {"classic": 300, "feast": 1500}
"""A feast pays about 300 a row, and a tip needs a few rows to be read."""
_PERCHES = ((3,), (2, 4), (1, 3, 5), (1, 2, 4, 5))


class Marujito(Rules[Options, State, View]):
    key = "marujito"
    revision = 2
    options_type, state_type = Options, State
    seats = len(_PERCHES)
    variants = {
        "live": Options("live"),
        "relaxed": Options("relaxed"),
        "live feast": Options("live", "feast"),
        "relaxed feast": Options("relaxed", "feast"),
    }
    shared_variants = ("relaxed feast", "relaxed", "live feast")

    def start(self, options: Options, seats: int, rng: Random) -> State:
        return self.start_under(self.revision, options, seats, rng)

    def start_under(self, revision: int, options: Options, seats: int, rng: Random) -> State:
        dealt: Sky
        if options.mode == "feast":
            dealt = feast.deal(feast.MENUS[options.pace], rng)
            birds = tuple(Bird(lane, ate_in=lane) for lane in _PERCHES[seats - 1])
        else:
            dealt, birds = rng.getrandbits(48), tuple(Bird(lane) for lane in _PERCHES[seats - 1])
        return State(options.pace, dealt, rng.getrandbits(32), birds, revision=revision, mode=options.mode)

    def moves(self, state: State, seat: int) -> Sequence[str]:
        bird = state.birds[seat]
        return state.moves if bird.fate is Fate.IN and not bird.moved else ()

    def play(self, state: State, seat: int, move: str, now: int, rng: Random) -> State:
        bird = state.birds[seat]
        if bird.fate is not Fate.IN:
            raise Refused(tr("Tesla has caught you. Cheer the others on!"))
        if move not in state.moves and state.pace == "live":
            raise Refused(tr("That is not a move at the live pace."))
        if move not in state.moves:
            raise Refused(tr("That is not a move at the relaxed pace."))
        if bird.moved:
            raise Refused(tr("You have moved. The sky falls when the others have, or in a few seconds."))
        lane = min(LANES - 1, max(0, bird.lane + STEPS[move]))
        if state.pace == "live" and lane == bird.lane:
            return state
        if state.mode == "feast":
            return _play_feast(state, seat, lane, now)
        if now < bird.grace_until:
            return _tipped(_with(state, seat, _step_late(state, bird, lane, now)))
        if bird.pinned:
            return state
        bird = replace(bird, lane=lane, moved=state.pace == "relaxed")
        return _fall_if_ready(_with(state, seat, bird), now)

    def leave(self, state: State, seat: int, now: int) -> State:
        bird = state.birds[seat]
        if bird.fate is not Fate.IN:
            return state
        gone = _caught(state, bird) if bird.pinned else _out(bird, Fate.LEFT, state.row, now)
        return _fall_if_ready(_with(state, seat, gone), now)

    def wake_at(self, state: State) -> int | None:
        pinned = [bird.pinned for bird in _playing(state)]
        # With several live birds, a catch is shown with the next fall, which a separate frame would delay.
        if all(pinned) if state.pace == "live" else any(pinned):
            return state.fell_at + state.grace
        return _falls_at(state)

    def advance(self, state: State, now: int, rng: Random) -> State:
        state = replace(state, birds=tuple(_caught(state, b) if b.pinned else b for b in state.birds))
        return _fall(state, now) if now == _falls_at(state) else _fall_if_ready(state, now)

    def visible(self, state: State) -> View:
        return View(
            pace=state.pace,
            mode=state.mode,
            target=state.target,
            moves=state.moves,
            row=state.row,
            things=sky.in_sight(state.sky, state.row),
            birds=tuple(_figure(state, bird) for bird in state.birds),
            falls_at=_falls_at(state),
            tip_order=state.tip_order,
            tips=state.tips,
            new_tip=state.tips > 0 and state.tip_row == state.row,
        )

    def outcome(self, state: State) -> Outcome | None:
        if _playing(state):
            return None
        if len(state.birds) > 1:
            return endings.together(state.birds, state.target)
        best = feast.MENUS[state.pace].best if state.mode == "feast" else None
        return endings.alone(state.birds[0], state.target, best)

    def rival(
        self, seen: Sequence[tuple[int, View]], seat: int, skill: Skill, now: int, rng: Random
    ) -> tuple[str, int] | None:
        return rival.step(seen[-1][1], seat, skill, now, rng)

    def redeal(self, state: State, rng: Random) -> State:
        birds = tuple(
            b if b.bound_for is None else replace(b, bound_for=rng.randrange(LANES)) for b in state.birds
        )
        return replace(state, sky=sky.redealt(state.sky, state.row, rng.getrandbits(48)), birds=birds)


def _figure(state: State, bird: Bird) -> Figure:
    lane = bird.lane if bird.fate is Fate.IN or bird.last_row == state.row else None
    return Figure(lane, bird.score, bird.mood, bird.moved, bird.score - bird.banked, _next_times(state, bird))


def _next_times(state: State, bird: Bird) -> int:
    return times_after(bird.bite, bird.times) if state.mode == "feast" else 1


def _with(state: State, seat: int, bird: Bird) -> State:
    return replace(state, birds=swapped(state.birds, seat, bird))


def _playing(state: State) -> list[Bird]:
    return [bird for bird in state.birds if bird.fate is Fate.IN]


def _falls_at(state: State) -> int | None:
    """When the sky falls with nobody pressing."""
    if not _playing(state):
        return None
    if state.all_served:
        return state.fell_at + state.grace
    if state.pace == "relaxed" and len(state.birds) == 1:
        return None
    return state.fell_at + (TICK if state.pace == "live" else PATIENCE)


def _fall_if_ready(state: State, now: int) -> State:
    playing = _playing(state)
    return _fall(state, max(now, state.fell_at)) if playing and all(b.moved for b in playing) else state


def _fall(state: State, now: int) -> State:
    if state.all_served:
        birds = (
            _out(b, Fate.FULL, state.row, state.fell_at) if b.fate is Fate.IN else b for b in state.birds
        )
        return replace(state, birds=tuple(birds))
    state = replace(state, row=state.row + 1, fell_at=now)
    return _tipped(_split(replace(state, birds=tuple(_land(state, bird) for bird in state.birds))))


def _land(state: State, bird: Bird) -> Bird:
    if bird.fate is not Fate.IN:
        return bird
    lane = bird.lane if bird.bound_for is None else bird.bound_for
    landed = Bird(lane, bird.score, sky.landing(state.sky, state.row, lane))
    if state.mode == "feast":
        landed = replace(landed, times=_next_times(state, bird), ate_in=lane, came_from=bird.ate_in)
    if not bird.moved:
        return replace(landed, grace_until=state.fell_at + state.grace)
    return _caught(state, landed) if landed.pinned else landed


def _step_late(state: State, bird: Bird, lane: int, now: int) -> Bird:
    """A step that counts for the row which has just landed."""
    bite = sky.landing(state.sky, state.row, lane)
    if now >= state.fell_at and state.revision == 1:
        bite = _best(bite, bird.bite)
    elif now >= state.fell_at and state.pace == "live":
        # The step may be late for this row or early for the next, so the bird gets the better of its two
        # ends. Earlier steps are forgotten, or a bird could sweep up the whole row without looking.
        # But a bird that stood still and watched the row land keeps what it got.
        sure_of = bird.sure_of or (bird.bite if now >= state.fell_at + SEEN else Kind.CAT)
        bite = _best(bite, sky.landing(state.sky, state.row, bird.lane), sure_of)
        bird = replace(bird, sure_of=sure_of)
    grace_until = bird.grace_until if state.pace == "live" else 0
    return replace(bird, lane=lane, bite=bite, escaped=bird.escaped or bird.pinned, grace_until=grace_until)


def _play_feast(state: State, seat: int, lane: int, now: int) -> State:
    bird, live = state.birds[seat], state.pace == "live"
    if now < bird.grace_until:
        late = _within_reach(state, bird.came_from, lane)
        bite = sky.landing(state.sky, state.row, late)
        # A live step may be late for this row or early for the next. It counts for this one unless that is
        # worse.
        counts = not live or now < state.fell_at or (late == lane and _best(bite, bird.bite) is bite)
        if counts:
            bird = replace(bird, lane=late, ate_in=late, bite=bite, escaped=bird.escaped or bird.pinned)
        # Only one late step counts, or a bird could try every lane of the row.
        if not live or (now >= state.fell_at and not bird.pinned):
            bird = replace(bird, grace_until=0)
        if counts:
            return _tipped(_split(_with(state, seat, bird)))
    if bird.pinned:
        return state
    if not live:
        return _fall_if_ready(_with(state, seat, replace(bird, bound_for=lane, moved=True)), now)
    lane = _within_reach(state, bird.ate_in, lane)
    stepped = replace(bird, lane=lane, puffed=lane == bird.lane)
    return state if stepped == state.birds[seat] else _with(state, seat, stepped)


def _within_reach(state: State, start: int, lane: int) -> int:
    reach = feast.MENUS[state.pace].reach
    return min(start + reach, max(start - reach, lane))


def _split(state: State) -> State:
    """At a feast, the birds in one lane split what has landed there."""
    if state.mode != "feast":
        return state
    lanes = [bird.ate_in for bird in _playing(state)]
    birds = (replace(b, share=lanes.count(b.ate_in)) if b.fate is Fate.IN else b for b in state.birds)
    return replace(state, birds=tuple(birds))


def _best(*bites: Kind) -> Kind:
    return max(bites, key=WORST_FIRST.index)


def _tipped(state: State) -> State:
    earned = max(bird.score for bird in state.birds) // TIP_EVERY[state.mode]
    return replace(state, tips=earned, tip_row=state.row) if earned > state.tips else state


def _caught(state: State, bird: Bird) -> Bird:
    return _out(bird, Fate.CAUGHT, state.row, state.fell_at)


def _out(bird: Bird, fate: Fate, row: int, ms: int) -> Bird:
    return Bird(bird.lane, bird.score, fate=fate, last_row=row, ms=ms)
