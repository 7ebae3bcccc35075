"""Scripted players. Each decides from the views that it has been shown and its own random source alone."""

from random import Random

from cogs.maze.mind import Mind, Wits
from cogs.maze.rules import Maze, Options
from cogs.maze.walkers import Fate
from tests.support.rivalry import one_press_at_a_time

RULES = Maze()


NOVICE = Wits(survey=5000, react=900, orders=0, miscount=0.3, spots=0.15, strays=0.24, fumbles=0.006)
CASUAL = Wits(survey=14_000, react=650, orders=1, miscount=0.2, spots=0.4, strays=0.085, fumbles=0.002)
EXPERT = Wits(survey=28_000, react=450, orders=3, miscount=0.15, spots=0.6, strays=0.03, fumbles=0.0005)
BLIND = Wits(survey=0, react=150, orders=0, miscount=0, spots=0, strays=0, fumbles=1)
SKILLS = {"blind": BLIND, "novice": NOVICE, "casual": CASUAL, "expert": EXPERT}


def deal(seed, mode="errand", seats=1):
    return RULES.start(Options(mode), seats, Random(seed))


def play(state, seats, rng):
    """Plays a deal out, and returns its Finishes. Each seat is a skill and a lag.

    As in the apps, nobody presses before their last press is answered. Half the lag is a press's way to
    Discord, and half is the frame's way back.
    """
    players = [Mind(skill, seat, Random(rng.random())) for seat, (skill, _) in enumerate(seats)]
    presses = {}

    def show(seat, now):
        move, ms = players[seat].decide(RULES.visible(state))
        presses[seat] = now + seats[seat][1] + ms, move

    for seat in range(len(seats)):
        show(seat, 0)
    while not (outcome := RULES.outcome(state)):
        seat = min(presses, key=presses.get)
        now, move = presses.pop(seat)
        if (deadline := RULES.wake_at(state)) is not None and deadline < now:
            state = RULES.advance(state, deadline, rng)
        elif RULES.moves(state := RULES.play(state, seat, move, now, rng), seat):
            show(seat, now)
    return outcome.finishes


def sit(bout, level, rng):
    player = Mind(SKILLS[level], 0, rng)
    return one_press_at_a_time(
        bout,
        lambda view: player.decide(view) if view.walkers[0].fate is Fate.WALKING and not view.over else None,
    )
