"""Baby Match: turn up two cards at a time, and find every pair before the time runs out."""

from collections.abc import Sequence
from random import Random

from msgspec.structs import replace

from bot.engine.contract import Outcome, Refused, Rules, Skill, swapped
from bot.language import tr
from cogs.match import dealer, ending, rival
from cogs.match.state import (
    ANIMALS,
    DOUBLE_TAP,
    LEVELS,
    PEEK,
    TURN,
    Finder,
    News,
    Options,
    State,
    View,
    out_of_slips,
)


class Match(Rules[Options, State, View]):
    key = "match"
    revision = 2
    options_type, state_type = Options, State
    seats = 4
    variants = {f"level {level}": Options(level) for level in LEVELS} | {"sharp": Options(mode="sharp")}
    shared_variants = ("sharp",)
    levels = True

    def next_level(self, options: Options) -> Options | None:
        higher = super().next_level(options)
        return higher if higher and higher.mode == options.mode else None

    def start(self, options: Options, seats: int, rng: Random) -> State:
        return self.start_under(self.revision, options, seats, rng)

    def start_under(self, revision: int, options: Options, seats: int, rng: Random) -> State:
        cards = rng.sample(range(ANIMALS), options.pairs) * 2
        rng.shuffle(cards)
        state = State(options.level, tuple(cards), (Finder(),) * seats, revision=revision)
        if options.mode == "classic":
            return state
        # In sharp, going first is a small advantage, so the first turn is random.
        return replace(state, sharp=True, salt=rng.getrandbits(48), turn=rng.randrange(seats))

    def moves(self, state: State, seat: int) -> Sequence[str]:
        cards = sorted([*_face_down(state), *_mismatch(state, state.clock)])
        return [str(card) for card in cards] if seat == state.turn else []

    def play(self, state: State, seat: int, move: str, now: int, rng: Random) -> State:
        if not move.isdecimal():  # Sharp's middle button is only a sign.
            return state
        card = int(move)
        up_when_pressed = now < state.clock and card in state.flipped
        if card in _mismatch(state, now):
            if seat != state.turn or not _meant(state, card, now):
                return state
        elif up_when_pressed or card not in _face_down(state):
            return state
        if seat != state.turn:
            raise Refused(tr("It's not your turn yet. Watch the cards, and remember them!"))
        slip = len(state.up) == 1 and (card in state.seen or _twin_was_seen(state))
        state = _see(replace(state, clock=max(state.clock, now)), card)
        if len(state.up) != 1:
            flipped = tuple(other for other in state.up if other != card) + (card,) * (card not in state.up)
            return replace(state, up=(card,), flipped=flipped, news=News.ONE_UP)
        both = (*state.up, card)
        if state.cards[both[0]] != state.cards[card]:
            state = replace(state, up=both, flipped=(card,), news=News.MISMATCH)
            return _pass_turn(_slipped(state) if slip else state)
        state = _with(state, seat, replace(state.finders[seat], pairs=state.finders[seat].pairs + 1))
        matched = (*state.matched, *both)
        news = News.COMPLETED if len(matched) == len(state.cards) else News.PAIR
        return replace(state, matched=matched, up=(), flipped=(card,), turn_at=state.clock, news=news)

    def leave(self, state: State, seat: int, now: int) -> State:
        state = _with(state, seat, replace(state.finders[seat], left_at=now))
        state = replace(state, clock=max(state.clock, now), flipped=())
        if not state.present:
            return _turn_back(state, News.FAILED)
        return _pass_turn(_turn_back(state, News.PICK)) if seat == state.turn else state

    def wake_at(self, state: State) -> int:
        waiting = state.turn_at + PEEK if len(state.up) == 2 else _turn_ends(state)
        return min(state.limit, waiting or state.limit)

    def advance(self, state: State, now: int, rng: Random) -> State:
        state = replace(state, clock=max(state.clock, now))
        if now >= state.limit:
            return _turn_back(state, News.FAILED)
        if len(state.up) == 2:
            return _turn_back(state, News.PICK)
        if state.up and _twin_was_seen(state):  # Otherwise a player could avoid a slip by waiting.
            return _pass_turn(_slipped(_turn_back(state, News.PASSED)))
        return _pass_turn(_turn_back(state, News.PASSED))

    def visible(self, state: State) -> View:
        shown = {*state.matched, *state.up}
        return View(
            state.level,
            tuple(animal if card in shown else None for card, animal in enumerate(state.cards)),
            state.matched,
            state.up,
            state.flipped,
            state.finders,
            state.turn,
            _turn_ends(state),
            state.news,
            state.limit,
            state.clock if _over(state) else None,
            state.sharp,
            state.seen,
        )

    def outcome(self, state: State) -> Outcome | None:
        return ending.outcome(state) if _over(state) else None

    def rival(
        self, seen: Sequence[tuple[int, View]], seat: int, skill: Skill, now: int, rng: Random
    ) -> tuple[str, int] | None:
        return rival.turn_up(seen, seat, skill, rng)

    def redeal(self, state: State, rng: Random) -> State:
        """Moves the face-down cards about, and swaps their animals for others wherever both are down."""
        down, cards = _face_down(state), list(state.cards)
        seen = {cards[card] for card in (*state.matched, *state.up)}
        unseen = [animal for animal in range(ANIMALS) if animal not in seen]
        swap = dict(zip(unseen, rng.sample(unseen, len(unseen)), strict=True))
        for card, source in zip(down, rng.sample(down, len(down)), strict=True):
            cards[card] = swap.get(state.cards[source], state.cards[source])
        return replace(state, cards=tuple(cards), salt=rng.getrandbits(48) * state.sharp)


def _face_down(state: State) -> list[int]:
    return [card for card in range(len(state.cards)) if card not in state.matched and card not in state.up]


def _mismatch(state: State, now: int) -> tuple[int, ...]:
    """The two cards that a press at `now` may pick again. A slow press can find them just turned back."""
    if state.revision < 2:
        return ()
    cards = state.flipped if now < state.clock and state.news is News.PICK else state.up
    return cards if len(cards) == 2 else ()


def _meant(state: State, card: int, now: int) -> bool:
    """Whether a press on a mismatched card is a new pick, not a repeat of the press that turned it."""
    return now >= state.turn_at + DOUBLE_TAP * (card == _mismatch(state, now)[-1])


def _see(state: State, card: int) -> State:
    if not state.sharp or card in state.seen:
        return state
    first = state.up[0] if len(state.up) == 1 else None
    cards = dealer.dealt(state.cards, state.seen, card, first, state.salt)
    return replace(state, cards=cards, seen=(*state.seen, card))


def _twin_was_seen(state: State) -> bool:
    """Whether the twin of the turn's first card has been seen."""
    return [state.cards[card] for card in state.seen].count(state.cards[state.up[0]]) == 2


def _slipped(state: State) -> State:
    finder = state.finders[state.turn]
    state = _with(state, state.turn, replace(finder, slips=finder.slips + 1))
    return replace(state, news=News.FAILED if out_of_slips(state.finders) else News.SLIP)


def _over(state: State) -> bool:
    return state.news in (News.COMPLETED, News.FAILED)


def _turn_ends(state: State) -> int | None:
    return state.turn_at + TURN if len(state.present) > 1 else None


def _with(state: State, seat: int, finder: Finder) -> State:
    return replace(state, finders=swapped(state.finders, seat, finder))


def _turn_back(state: State, news: News) -> State:
    return replace(state, up=(), flipped=state.up, news=news)


def _pass_turn(state: State) -> State:
    present = state.present
    following = next((seat for seat in present if seat > state.turn), present[0])
    return replace(state, turn=following, turn_at=state.clock)
