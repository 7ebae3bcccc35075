"""How a rival remembers the cards that it has seen, forgets them, and picks one."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from random import Random

from bot.engine.contract import Skill
from cogs.match.state import View

FADE = 240_000
"""Milliseconds in which time alone wipes out 63% of a memory."""
THINK = (1100, 1600)
"""Milliseconds for a card. Frames come at most one a second, and each card must have its own."""
RECALLED = 500
"""It thinks back over this many views at most, so that a long round costs no more."""


@dataclass(frozen=True)
class Head:
    span: float
    """How many other cards must be looked at to wipe out 63% of a memory. 0 is no memory at all."""
    muddles: float
    """How often a card that is remembered is mistaken for the one before or after it."""


def head_of(skill: Skill, cards: int) -> Head:
    if skill is Skill.EASY:  # On a small playfield luck counts for more, so it must forget sooner to lose.
        return Head(cards / 4.5, 0.15)
    return Head(13, 0.08) if skill is Skill.FAIR else Head(23, 0.04)


@dataclass
class Memory:
    places: dict[int, int] = field(default_factory=dict)
    """The cards whose animal it still knows."""
    looks: dict[int, int] = field(default_factory=dict)
    """How often it has looked at each card. Each look makes the memory last longer."""
    met: dict[int, set[int]] = field(default_factory=dict)
    """By animal, its cards. Only their number is used: people know that they saw a face, if not where."""

    def note(self, card: int, animal: int) -> None:
        self.places[card], self.looks[card] = animal, self.looks.get(card, 0) + 1
        self.met.setdefault(animal, set()).add(card)

    def pick(self, view: View, muddles: float, rng: Random) -> int:
        free = pickable(view)
        known = {card: self.places[card] for card in free if card in self.places}
        new = [card for card in free if card not in self.looks]
        lost = [card for card in free if card in self.looks and card not in known]
        wanted = view.faces[view.up[0]] if len(view.up) == 1 else None
        if wanted is None:
            paired = [card for card, animal in known.items() if list(known.values()).count(animal) == 2]
            return (paired or new or lost or free)[0]
        if twins := [card for card, animal in known.items() if animal == wanted]:
            beside = [card for card in (twins[0] - 1, twins[0] + 1) if card in free]
            return rng.choice(beside) if beside and rng.random() < muddles else twins[0]
        if len(self.met.get(wanted, ())) == 2:
            return rng.choice(lost or free)
        return (new or free)[0]


def pickable(view: View) -> list[int]:
    taken = view.matched + (view.up if len(view.up) == 1 else ())
    return [card for card in range(len(view.faces)) if card not in taken]


def turn_up(seen: Sequence[tuple[int, View]], seat: int, skill: Skill, rng: Random) -> tuple[str, int] | None:
    """It lets a mismatch turn back first, so that people have all of their time to learn it."""
    view = seen[-1][1]
    if view.turn != seat or len(view.up) == 2:
        return None
    head = head_of(skill, len(view.faces))
    return str(recall(seen, head.span).pick(view, head.muddles, rng)), rng.randint(*THINK)


def recall(seen: Sequence[tuple[int, View]], span: float) -> Memory:
    """What is left of all that it saw. A card that is forgotten stays so until it is turned up again."""
    memory, last_look, looks = Memory(), {}, 0
    for at, view in seen[-RECALLED:]:
        for card in view.flipped:
            if (animal := view.faces[card]) is not None:
                memory.note(card, animal)
                looks += 1
                last_look[card] = looks, at
    for card, (number, at) in last_look.items():
        wear = (looks - number) / span + (seen[-1][0] - at) / FADE
        # Seeded by the look, since a rival keeps nothing between two picks.
        if wear > memory.looks[card] * Random(f"{at} {card}").expovariate(1):
            del memory.places[card]
    return memory
