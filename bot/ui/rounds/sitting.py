"""The tally of a sitting, and the list of other games for the same people."""

from collections.abc import Container

from bot.engine import sittings
from bot.engine.contract import AnyRules
from bot.engine.rivals import fewest_people
from bot.engine.round import Round
from bot.language import tr, tr_n
from bot.ui.extras import Extras
from bot.ui.rounds.parts import control_id
from bot.ui.scene import AnyScene
from bot.ui.screen import MOST_CHOICES, Button, Choice, Row, Select
from bot.ui.text import SHORT, dotted, short

LISTED, LISTED_BRIEFLY = 6, 3


def tally(scene: AnyScene, round: Round, *, brief: bool = False) -> str:
    """Empty until there have been two rounds, or one and the next is being set up. Leaders are in bold."""
    sitting = sittings.so_far(scene.rules, round)
    if not (round.sitting.rounds and sitting.tally):
        return ""
    wins, width = [], SHORT if len(sitting.tally) <= LISTED_BRIEFLY else 8
    for line in sitting.tally:
        entry = f"{short(line.name, width)}\u00a0{line.wins}"
        wins.append(f"**{entry}**" if line.wins == sitting.tally[0].wins else entry)
    most = LISTED_BRIEFLY if brief else LISTED
    listed = dotted(*wins[:most], "…" * (len(wins) > most))
    return "-# " + tr_n(
        "🏆 Wins in {n} round: {tally}", "🏆 Wins in {n} rounds: {tally}", sitting.rounds, tally=listed
    )


def why_not(rules: AnyRules, people: int) -> str:
    """Empty if the game seats this many."""
    if people > rules.seats:
        return tr("It seats {most}, and you are {n}.", most=rules.seats, n=people)
    if people < fewest_people(rules):
        return tr("It needs {fewest}, and you are {n}.", fewest=rules.fewest_seats, n=people)
    return ""


def game_for(people: int, extras: Extras, off: Container[str]) -> AnyScene | None:
    """A game that is switched on and seats this many, preferably one that is `at_the_table`."""
    fitting = (s for key, s in extras.scenes.items() if key not in off and not why_not(s.rules, people))
    return max(fitting, key=lambda scene: scene.rules.at_the_table, default=None)


def instead(round: Round, extras: Extras) -> Row | None:
    """For a lobby with too few people."""
    if not (other := game_for(len(round.people), extras, round.delivery.games_off)):
        return None
    label = tr("Play {game} instead", game=other.short_title or other.title)
    return [Button(control_id(round, f"instead:{other.rules.key}"), label, other.icon)]


def other_games(round: Round, extras: Extras) -> Select | None:
    """Those that fit come first. Discord cannot grey out the rest, so they say why they don't."""
    if len(round.people) == 1 or round.origin or round.by_post:
        return None
    people, left_out = max(1, len(sittings.stayers(round))), (round.game, *round.delivery.games_off)
    games = [(why_not(s.rules, people), s) for key, s in extras.scenes.items() if key not in left_out]
    choices = [
        Choice(scene.rules.key, scene.title, "🚫" if why else scene.icon, why or str(scene.tagline)[:100])
        for why, scene in sorted(games, key=lambda game: bool(game[0]))
    ]
    return (
        Select(control_id(round, "another"), tr("Another game"), choices[:MOST_CHOICES]) if choices else None
    )
