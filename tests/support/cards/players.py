"""Scripted players of Last Card, on the rules alone."""

from random import Random

from bot.engine.contract import Skill
from cogs.cards.deck import DECK, SUITS
from cogs.cards.rules import LastCard
from cogs.cards.state import Step

RULES = LastCard()
THINKING = {Step.PLAY: (2500, 8000), Step.DRAWN: (1500, 3500), Step.NAMING: (2000, 5000)}
"""Milliseconds that a person is assumed to take over each step, lag included."""


def casual(view, rng):
    """Plays any card that matches, and names their longest suit."""
    if view.step is Step.NAMING:
        return max(SUITS, key=[DECK[card].suit for card in view.hand].count)
    *cards, otherwise = view.moves()
    return rng.choice(cards) if cards else otherwise


def hoarder(view, rng):
    """Never plays a card."""
    return view.moves()[-1]


def idle(view, rng):
    return None


def play_out(players, seed, leaving=0):
    """Every state of a round. A player is a function above, or a rival's Skill.

    `leaving` is the chance that somebody leaves before each move.
    """
    rng, now = Random(seed), 0
    states = [RULES.start(None, len(players), rng)]
    seen = {seat: [] for seat, player in enumerate(players) if isinstance(player, Skill)}
    while not RULES.outcome(state := states[-1]):
        seat = state.public.turn
        for rival, views in seen.items():
            views.append((now, RULES.visible_to(state, rival)))
        if seat in seen:
            move, ms = RULES.rival(seen[seat], seat, players[seat], now, rng)
        else:
            move = players[seat](RULES.visible_to(state, seat), rng)
            ms = rng.randint(*THINKING[state.public.step])
        now = now + ms if move else RULES.wake_at(state)
        if rng.random() < leaving:
            states.append(RULES.leave(state, rng.randrange(len(players)), now))
        else:
            states.append(RULES.play(state, seat, move, now, rng) if move else RULES.advance(state, now, rng))
    return states


def endings(players, deals, leaving=0):
    return [play_out(players, deal, leaving)[-1].public for deal in range(deals)]


def share(one, other, deals):
    """How often `one` beats `other`, each beginning half of the rounds."""
    first, second = endings([one, other], deals // 2), endings([other, one], deals // 2)
    return (sum(end.winner == 0 for end in first) + sum(end.winner == 1 for end in second)) / deals


def rivals_duels(deals):
    return {
        "Tesla over Pepita": share(Skill.FIERCE, Skill.FAIR, deals),
        "Pepita over the Piggy": share(Skill.FAIR, Skill.EASY, deals),
    }
