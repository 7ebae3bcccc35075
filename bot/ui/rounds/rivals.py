"""Who the three rivals are, and what they say."""

from collections.abc import Sequence
from typing import NamedTuple

from bot.engine import timeline
from bot.engine.contract import Outcome, Skill
from bot.engine.round import Player, Round
from bot.language import tr, tr_later
from bot.ui.screen import Choice
from bot.ui.text import SHORT, short

NOBODY = "none"


class _Character(NamedTuple):
    icon: str
    name: str
    about: str
    about_unranked: str
    winning: tuple[str, ...]
    losing: tuple[str, ...]
    drawing: str
    deserted: str


_CAST = {
    Skill.EASY: _Character(
        "🐷",
        tr_later("Piggy"),
        tr_later("Easy. Tries very hard"),
        tr_later("Easy. Tries very hard"),
        (
            tr_later("I won? I WON! Oink!"),
            tr_later("I only sat on the buttons."),
            tr_later("Wait until I tell my mum!"),
        ),
        (
            tr_later("Was I meant to press something?"),
            tr_later("Second place! My best yet!"),
            tr_later("Trotters are bad for buttons."),
        ),
        tr_later("We both won! Didn't we?"),
        tr_later("Hello? Where did you go?"),
    ),
    Skill.FAIR: _Character(
        "👵",
        tr_later("Pepita"),
        tr_later("Fair. Beat her for a heart"),
        tr_later("Fair. Takes her time"),
        (
            tr_later("And without my glasses, dear."),
            tr_later("Have a biscuit, and try again."),
            tr_later("Sixty years of bingo, my love."),
        ),
        (
            tr_later("That's my treasure! Well played."),
            tr_later("You get that from me, you know."),
            tr_later("I'll tell all the neighbours."),
        ),
        tr_later("Half each, like a good cake."),
        tr_later("Off already? Take a jacket."),
    ),
    Skill.FIERCE: _Character(
        "🐈",
        tr_later("Tesla"),
        tr_later("Fierce. Beat the cat for a heart"),
        tr_later("Fierce. Rarely slips"),
        (
            tr_later("I was asleep for most of that."),
            tr_later("You may bring my dinner now."),
            tr_later("Adorable. Do try again."),
        ),
        (
            tr_later("I meant to do that."),
            tr_later("Look inside your shoes tomorrow."),
            tr_later("That was one life. I have eight."),
        ),
        tr_later("We shall not speak of this."),
        tr_later("Running away? How wise."),
    ),
}


def name_of(player: Player, width: int = SHORT) -> str:
    """A person's or a rival's name, safe to put in a message."""
    return str(_CAST[player.skill].name) if player.is_rival else short(player.name, width)


def choices(round: Round, *, ranked: bool) -> list[Choice]:
    """With no rival seated none is chosen, so that the select shows what it is for."""
    seated = [rival.skill for rival in round.rivals]
    found = [
        Choice(
            skill.name.lower(),
            who.name,
            who.icon,
            who.about if ranked else who.about_unranked,
            skill in seated,
        )
        for skill, who in _CAST.items()
    ]
    return [*found, Choice(NOBODY, tr("No rival"))] if round.rival else found


def skills_of(chosen: Sequence[str]) -> set[Skill]:
    return set() if NOBODY in chosen else {Skill[choice.upper()] for choice in chosen}


def last_word(round: Round, outcome: Outcome) -> str:
    if not round.rival or round.void:
        return ""
    seat = max(round.rival_seats, key=lambda seat: (outcome.finishes[seat].won, seat))  # A winner speaks.
    who, won, people = _CAST[round.players[seat].skill], outcome.finishes[seat].won, len(round.people)
    beaten = any(finish.won for finish in outcome.finishes[:people])
    lines = (who.drawing,) if won == beaten else who.winning if won else who.losing
    quitters = timeline.quitters(round)
    if seat in quitters or quitters >= set(range(people)):  # It was cut short, or everybody resigned.
        lines = (who.deserted,)
    small = "-# " * (people > 1)  # A result of several people has little room on a phone.
    return f"{small}{who.icon} *{lines[round.step % len(lines)]}*"
