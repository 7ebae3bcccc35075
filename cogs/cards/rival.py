"""How the Piggy, Pepita and Tesla play. They see only what their seat sees."""

from collections import Counter
from collections.abc import Sequence
from random import Random

from bot.engine.contract import Skill
from cogs.cards.deck import DECK, PEPITA, SIESTA, SUITS, TESLA, TURNABOUT
from cogs.cards.state import DRAW, PASS, Deed, Step, View

TURN_PACE, FOLLOW_UP_PACE = (1800, 2600), (1200, 1600)
"""Milliseconds: slow enough to follow, and never dependent on the cards, which would give them away."""
OVERLOOKS = {Skill.EASY: 0.3, Skill.FAIR: 0.06, Skill.FIERCE: 0}
"""The chance of drawing although a card could be played."""
VIEWS_RECALLED = 24


def decide(seen: Sequence[tuple[int, View]], skill: Skill, rng: Random) -> tuple[str, int] | None:
    view = seen[-1][1]
    if view.step is None:
        return None
    pause = rng.randint(*(TURN_PACE if view.step is Step.PLAY else FOLLOW_UP_PACE))
    return _move(view, skill, _suit_lacked(seen) if skill is Skill.FIERCE else "", rng), pause


def _move(view: View, skill: Skill, lacked: str, rng: Random) -> str:
    suits = Counter(DECK[card].suit for card in view.hand)
    if view.step is Step.NAMING:
        best = max(rng.sample(SUITS, len(SUITS)), key=lambda suit: 2 * suits[suit] + (suit == lacked))
        return rng.choice(SUITS) if skill is Skill.EASY else best
    cards = view.playable()
    if view.step is Step.DRAWN:
        return view.move_for(cards[0]) if cards else PASS
    if not cards or rng.random() < OVERLOOKS[skill]:
        return DRAW
    rng.shuffle(cards)
    if skill is Skill.FIERCE:
        cards.sort(key=lambda card: -_worth(view, card, suits, lacked))
    return view.move_for(cards[0])


def _worth(view: View, card: int, suits: Counter[str], lacked: str) -> int:
    """Keeps Pepita for last, stays in a long suit, and hinders a neighbour who is about to win."""
    public, (suit, face, _) = view.public, DECK[card]
    if face == PEPITA:
        return -10
    is_close = public.counts[public.after(public.turn)] <= 2
    hinders = {TESLA: 2 + 6 * is_close, SIESTA: 2 + 4 * is_close, TURNABOUT: 3 * is_close}
    return 2 * suits[suit] + 3 * (suit == lacked) + hinders.get(face, 0)


def _suit_lacked(seen: Sequence[tuple[int, View]]) -> str:
    """The suit on which the next player last had to draw."""
    following = seen[-1][1].public.after(seen[-1][1].public.turn)
    for _, view in reversed(seen[-VIEWS_RECALLED:]):
        if any(news.seat == following and news.deed is Deed.DREW for news in view.public.news[-1:]):
            return view.public.suit
    return ""
