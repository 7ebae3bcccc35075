"""Every stamp. Keys and the names of tallies are stored, so they never change.

The goals of rounds, days and care are staggered: five rounds and a day of good care, daily, reach one of them
in every week to day 90.
"""

from typing import NamedTuple

from bot.kit import tr_later

ROUNDS, GAMES, DAYS, TESLA, CARED, CARE = "rounds", "games", "days", "tesla", "cared", "care"
STREAK, OLD_AGE, GOODS, PLAYDATES = "streak", "old-age", "goods", "playdates"
"""Any other tally is a `Milestone.what`, or a board, whose tally is the best score on it."""


class Stamp(NamedTuple):
    key: str
    name: str
    takes: str
    tally: str
    goal: int
    art: str
    hearts: int = 0
    """Only streaks pay, and longer ones pay more per day, so erasing and starting again never gains."""

    @property
    def is_counted(self) -> bool:
        """Whether its goal is a count, so that progress can be shown."""
        return self.goal > 1 and "/" not in self.tally


class Page(NamedTuple):
    title: str
    icon: str
    stamps: tuple[Stamp, ...]


def _first(tally: str, name: str, takes: str, art: str) -> Stamp:
    return _many(tally, 1, name, takes, art)


def _many(tally: str, goal: int, name: str, takes: str, art: str) -> Stamp:
    return Stamp(f"{tally}-{goal}", name, takes, tally, goal, art)


def _rounds(goal: int, name: str, art: str) -> Stamp:
    return _many(ROUNDS, goal, name, tr_later("Play {goal} rounds", goal=goal), art)


def _days(goal: int, name: str, art: str) -> Stamp:
    return _many(DAYS, goal, name, tr_later("Play on {goal} days", goal=goal), art)


def _care(goal: int, name: str, art: str) -> Stamp:
    return _many(CARE, goal, name, tr_later("{goal} days of good care", goal=goal), art)


def _streak(goal: int, hearts: int, name: str, art: str) -> Stamp:
    takes = tr_later("A daily streak of {goal} days", goal=goal)
    return _many(STREAK, goal, name, takes, art)._replace(hearts=hearts)


def _feat(board: str, score: int, name: str, takes: str, art: str) -> Stamp:
    return Stamp(board.partition("/")[0], name, takes, board, score, art)


_ARCADE = (
    _first(ROUNDS, tr_later("Welcome in"), tr_later("Play a round"), "stamps/ticket"),
    _many(GAMES, 4, tr_later("All-rounder"), tr_later("Win at 4 different games"), "arcade/star"),
    _rounds(50, tr_later("Warmed up"), "stamps/dice"),
    _rounds(150, tr_later("One more go"), "stamps/joystick"),
    _rounds(250, tr_later("Old hand"), "stamps/cabinet"),
    _rounds(400, tr_later("Legend"), "arcade/crown"),
)
_FEATS = (
    _feat("maze/classic", 1000, tr_later("Beeline"), tr_later("1000 in the classic maze"), "maze/fox-won"),
    _feat(
        "marujito/live",
        2500,
        tr_later("Full belly"),
        tr_later("2500 in Marujito's live lunch"),
        "marujito/bird-0-yum",
    ),
    _feat("whack/market", 700, tr_later("Bonk!"), tr_later("700 at the piggies' market"), "whack/bonk"),
    _feat("match/sharp", 120, tr_later("No slips"), tr_later("120 in Baby Match's sharp mode"), "match/pair"),
    _first(TESLA, tr_later("Cat tamer"), tr_later("Beat Tesla, the fierce rival"), "whack/emoji/tesla"),
    _first("trophies", tr_later("Silverware"), tr_later("Win a game night or a league"), "night/trophy"),
)
_STREAKS = (
    _streak(3, 0, tr_later("Spark"), "stamps/match"),
    _streak(7, 3, tr_later("Candle"), "stamps/candle"),
    _streak(14, 5, tr_later("Lantern"), "stamps/lantern"),
    _streak(30, 10, tr_later("Campfire"), "stamps/campfire"),
    _streak(60, 20, tr_later("Lighthouse"), "stamps/lighthouse"),
    _streak(90, 30, tr_later("Sunshine"), "stamps/sun"),
)
_REGULARS = (
    _first("challenges", tr_later("Game on"), tr_later("Play a `/challenge`"), "arcade/timer"),
    _first("project", tr_later("Helping hand"), tr_later("Give to a server's project"), "arcade/gift"),
    _days(25, tr_later("Taking root"), "marujito/seed"),
    _days(45, tr_later("In bloom"), "maze/sunflower"),
    _days(65, tr_later("Evergreen"), "stamps/tree"),
    _days(85, tr_later("Family"), "marujito/pepita"),
)
_CARE = (
    _first(CARED, tr_later("Hello, you"), tr_later("Look after a pet"), "pet/egg-cracked"),
    _first(PLAYDATES, tr_later("Playmates"), tr_later("A playdate, or a visit to a pet"), "pet/ball"),
    _care(15, tr_later("Well fed"), "pet/bowl"),
    _care(40, tr_later("Bath time"), "pet/bubbles"),
    _care(60, tr_later("Pampered"), "pet/cake"),
    _care(75, tr_later("Best friend"), "arcade/heart"),
)
_LIFE = (
    _first("postcards", tr_later("Day trip"), tr_later("Get a postcard from an outing"), "pet/suitcase"),
    _many("tricks", 3, tr_later("Ta-da!"), tr_later("Teach a pet 3 tricks"), "stamps/wand"),
    _many(GOODS, 5, tr_later("Dapper"), tr_later("Own 5 hats or rooms"), "maze/hat"),
    _many("postcards", 18, tr_later("Pen pal"), tr_later("Collect 18 postcards"), "stamps/postcard"),
    _first(OLD_AGE, tr_later("A long life"), tr_later("See a pet through to old age"), "stamps/rocker"),
    _many("forms", 2, tr_later("All grown up"), tr_later("Have 2 forms in the album"), "stamps/butterfly"),
)
PAGES = (
    Page(tr_later("In the arcade"), "🕹️", _ARCADE),
    Page(tr_later("Feats"), "🏅", _FEATS),
    Page(tr_later("Streaks"), "🔥", _STREAKS),
    Page(tr_later("Regulars"), "🌻", _REGULARS),
    Page(tr_later("Good care"), "🐾", _CARE),
    Page(tr_later("A full life"), "🧳", _LIFE),
)
STAMPS = {stamp.key: stamp for page in PAGES for stamp in page.stamps}
TALLIES = frozenset(stamp.tally for stamp in STAMPS.values())
