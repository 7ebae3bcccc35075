"""Be first to play all your cards. A card must share the top one's animal or its suit."""

from collections.abc import Sequence
from itertools import chain, islice
from random import Random
from typing import Any

from msgspec.structs import replace

from bot.engine.contract import Finish, Outcome, Refused, Rules, Skill, swapped
from bot.language import tr, tr_n
from cogs.cards import rival
from cogs.cards.deck import ANIMALS, BY_ID, DECK, PEPITA, SIESTA, SUITS, TESLA, TURNABOUT
from cogs.cards.state import DRAW, HAND_SIZE, LIST, MOST_MISSED, PASS, Deed, News, Public, State, Step, View

TURN_MS = 30_000
MOST_SHUFFLES = 2
"""Each turn plays a card or draws one, so with this limit every round ends."""
NEWS_KEPT = 3
"""Enough for a person to read what three rivals did."""
TURNS_FOR_A_HEART = 8
"""The turns needed for a heart if the others leave. Playing one's last card always earns one."""


class LastCard(Rules[None, State, View]):
    key, seats, fewest_seats, most_rivals = "cards", 8, 2, 3
    options_type, state_type = type(None), State
    variants = {"classic": None}
    scored, ranks_by, by_post = False, "wins", True

    def start(self, options: None, seats: int, rng: Random) -> State:
        top = rng.choice([card for card, each in enumerate(DECK) if each.face in ANIMALS])
        cards = iter(_shuffled({top}, rng))
        hands = tuple(tuple(islice(cards, HAND_SIZE)) for _ in range(seats))
        public = Public(
            face=DECK[top].face,
            suit=DECK[top].suit,
            counts=(HAND_SIZE,) * seats,
            missed=(0,) * seats,
            present=tuple(range(seats)),
            deadline=_deadline(Step.PLAY, 0),
        )
        return State(public, hands, tuple(cards), top)

    def moves(self, state: State, seat: int) -> list[str]:
        return self.visible_to(state, seat).moves()

    def play(self, state: State, seat: int, move: str, now: int, rng: Random) -> State:
        view = self.visible_to(state, seat)
        step, card = view.step, BY_ID.get(move.removeprefix(f"{LIST}:"))
        if step is Step.PLAY and move == DRAW:
            return _begin(_tell(_draw(state, seat, 1, rng), News(seat, Deed.DREW)), Step.DRAWN, seat, now)
        if step is Step.DRAWN and move == PASS:
            return _next_turn(state, now)
        if step is Step.NAMING and move in SUITS:
            return _name_suit(state, move, now)
        held = view.hand if step is Step.PLAY else view.playable()
        if card is not None and card in held and state.public.accepts(card):
            return _lay(state, card, now, rng)
        raise Refused(_why_not(view, card))

    def wake_at(self, state: State) -> int:
        return state.public.deadline

    def advance(self, state: State, now: int, rng: Random) -> State:
        public, seat = state.public, state.public.turn
        if public.step is Step.NAMING:
            return _name_suit(state, public.suit, now)
        if public.step is Step.DRAWN:
            return _next_turn(state, now)
        state = _change(state, missed=swapped(public.missed, seat, public.missed[seat] + 1))
        if state.public.missed[seat] == MOST_MISSED:
            return _remove(state, News(seat, Deed.OUT), now)
        return _next_turn(_tell(_draw(state, seat, 1, rng), News(seat, Deed.MISSED)), now)

    def leave(self, state: State, seat: int, now: int) -> State:
        is_playing = seat in state.public.present and state.public.step is not Step.OVER
        return _remove(state, News(seat, Deed.LEFT), now) if is_playing else state

    def visible(self, state: State) -> View:
        return View(state.public)

    def visible_to(self, state: State, seat: int) -> View:
        return View(state.public, seat, state.hands[seat])

    def outcome(self, state: State) -> Outcome | None:
        public = state.public
        if public.step is not Step.OVER:
            return None
        if len(public.present) == 1:
            headline = tr("The last one at the table")
        elif any(not public.counts[seat] for seat in public.present):
            headline = tr("The last card is down")
        else:
            headline = tr("The pile ran out")
        return Outcome(headline, tuple(_finish(public, seat) for seat in range(len(public.counts))))

    def rival(
        self, seen: Sequence[tuple[int, View]], seat: int, skill: Skill, now: int, rng: Random
    ) -> tuple[str, int] | None:
        return rival.decide(seen, skill, rng)

    def redeal(self, state: State, rng: Random) -> State:
        return self.redeal_for(state, -1, rng)

    def redeal_for(self, state: State, seat: int, rng: Random) -> State:
        hidden = [*state.pile, *chain(*(hand for at, hand in enumerate(state.hands) if at != seat))]
        cards = iter(rng.sample(hidden, len(hidden)))
        hands = [
            hand if at == seat else tuple(islice(cards, len(hand))) for at, hand in enumerate(state.hands)
        ]
        return replace(state, hands=tuple(hands), pile=tuple(cards))


def _deadline(step: Step, now: int) -> int:
    """Naming a suit, or keeping a drawn card, takes less thought than a turn."""
    return now + (TURN_MS if step is Step.PLAY else TURN_MS // 2)


def _shuffled(without: set[int], rng: Random) -> tuple[int, ...]:
    cards = [card for card in range(len(DECK)) if card not in without]
    return tuple(rng.sample(cards, len(cards)))


def _change(state: State, **changes: Any) -> State:
    return replace(state, public=replace(state.public, **changes))


def _tell(state: State, news: News) -> State:
    return _change(state, news=(*state.public.news, news)[-NEWS_KEPT:])


def _hold(state: State, seat: int, hand: tuple[int, ...]) -> State:
    state = replace(state, hands=swapped(state.hands, seat, hand))
    return _change(state, counts=swapped(state.public.counts, seat, len(hand)))


def _begin(state: State, step: Step, seat: int, now: int) -> State:
    now = max(now, state.public.ms)
    if state.public.step is Step.OVER:
        return _change(state, ms=now)
    return _change(state, step=step, turn=seat, deadline=_deadline(step, now), ms=now)


def _next_turn(state: State, now: int, *, skip: bool = False) -> State:
    public = state.public
    seat = public.after(public.after(public.turn) if skip else public.turn)
    return _begin(_change(state, turns=public.turns + 1), Step.PLAY, seat, now)


def _draw(state: State, seat: int, count: int, rng: Random) -> State:
    """An empty pile is refilled with the played cards. Drawing its very last card ends the round."""
    for _ in range(count):
        state = _hold(replace(state, pile=state.pile[1:]), seat, state.hands[seat] + state.pile[:1])
        if not state.pile and state.public.shuffles < MOST_SHUFFLES:
            state = replace(state, pile=_shuffled({state.top, *chain(*state.hands)}, rng))
            state = _change(state, shuffles=state.public.shuffles + 1)
    return state if state.pile else _change(state, step=Step.OVER)


def _lay(state: State, card: int, now: int, rng: Random) -> State:
    public, seat, (suit, face, _) = state.public, state.public.turn, DECK[card]
    hand = tuple(other for other in state.hands[seat] if other != card)
    target = public.after(seat) if hand and face in (SIESTA, TESLA) else None
    state = _tell(_hold(replace(state, top=card), seat, hand), News(seat, Deed.PLAYED, face, suit, target))
    state = _change(state, face=face, suit=public.suit if face == PEPITA else suit)
    if not hand:
        return _begin(state, Step.OVER, seat, now)
    if face == PEPITA:
        return _begin(state, Step.NAMING, seat, now)
    if face == TURNABOUT:
        state = _change(state, direction=-public.direction)
    if face == TESLA:
        state = _draw(state, public.after(seat), 2, rng)
    return _next_turn(state, now, skip=face == SIESTA)


def _name_suit(state: State, suit: str, now: int) -> State:
    news = list(state.public.news)
    for at in reversed(range(len(news))):  # Somebody may have left since Pepita was played.
        if news[at].face == PEPITA:
            news[at] = replace(news[at], suit=suit)
            break
    return _next_turn(_change(state, suit=suit, news=tuple(news)), now)


def _remove(state: State, news: News, now: int) -> State:
    """Their cards come back at the next shuffle."""
    seat, public = news.seat, state.public
    present = tuple(other for other in public.present if other != seat)
    state = _change(_tell(_hold(state, seat, ()), news), present=present)
    if len(present) == 1:
        return _begin(state, Step.OVER, present[0], now)
    return _next_turn(state, now) if seat == public.turn else state


def _why_not(view: View, card: int | None) -> str:
    if view.seat not in view.public.present:
        return tr("You are out of this round.")
    if view.step is None:
        return tr("It isn't your turn yet.")
    if view.step is Step.NAMING:
        return tr("Name a suit first.")
    if view.step is Step.DRAWN:
        return tr("You have drawn already.")
    return tr("That card doesn't match.") if card in view.hand else tr("That move has passed.")


def _finish(public: Public, seat: int) -> Finish:
    """The score is never shown. It puts the result in order."""
    if seat not in public.present:
        reason = tr("Out of time") if public.missed[seat] == MOST_MISSED else tr("Left the table")
        return Finish(0, False, reason, public.ms)
    count, won = public.counts[seat], seat == public.winner
    reason = tr_n("{n} card left", "{n} cards left", count) if count else tr("No cards left")
    heart = won and (not count or public.turns >= TURNS_FOR_A_HEART)
    score = sum(public.counts[other] >= count for other in public.present)
    return Finish(score, won, reason, public.ms, heart, tr("It ended too soon for a heart."))
