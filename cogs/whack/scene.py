"""How Whack-a-Piggy looks. While it is played, its buttons are the whole board."""

from collections.abc import Sequence
from math import ceil

from PIL import Image

from bot.kit import Button, Row, Scene, Style, Table, dotted, lines
from cogs.whack import picture
from cogs.whack.rules import LENGTH, LEVELS, POINTS, Options, Standing, View, Whack

PIGGY, HOLE, BONK, MISS, DAZED = "🐷", "🕳️", "💥", "💨", "💫"
_BAR = 6
"""Blocks in the clock. With more, its line wraps on a small phone."""
_CHEERS = ("Bonk!", "Oink!", "Boing!", "Whack!", "Squeee!", "Got it!", "Thwack!")


class WhackScene(Scene[Options, View]):
    rules = Whack()
    title = "Whack-a-Piggy"
    icon = "🔨"
    colour = 0xFF86C8
    tagline = "Bonk the cheeky piggy."
    displays = ()
    help = lines(
        f"Press the {PIGGY} before it moves. Each hit is +{POINTS}, and you have {LENGTH // 1000} seconds.",
        f"- **Misses:** a wrong hole {MISS} dazes you {DAZED} for up to a second. Mashing renews it.",
        "- **Lag:** a piggy that has only just left still counts.",
        "- **Levels:** the target score earns a heart and offers the next: quicker piggies, more holes.",
        "- **Party:** up to eight share the board, and the first press gets the piggy; being second is no "
        "miss. Your scores add up towards the target. If they reach it, a winner who stays to the end "
        "needs only half of it for a heart.",
    )

    def instructions(self, options: Options) -> str:
        target = LEVELS[options.level].target
        return f"Press the {PIGGY} wherever it pops up. Score {target} in {LENGTH // 1000} seconds!"

    def status(self, view: View, table: Table) -> str:
        target = LEVELS[view.level].target
        badge, level = "✅" if view.total >= target else "🎯", f"Level {view.level}"
        if len(view.standings) == 1:
            tally = dotted(f"**Score {view.total}**", f"{badge} Target {target}")
            return lines(tally, dotted(_clock(view), level), f"### {_news(view)}")
        seats = zip(view.standings, table.names, strict=True)
        ranked = sorted(seats, key=lambda seat: (-seat[0].score, seat[0].left))
        best = ranked[0][0].score
        return lines(
            f"{badge} Together {view.total}/{target}",
            dotted(_clock(view), level),
            *(f"{_mark(standing, best)} **Score {standing.score}** · {name}" for standing, name in ranked),
        )

    def controls(self, view: View) -> Sequence[Row]:
        side = LEVELS[view.level].side
        return [[_button(view, row * side + column) for column in range(side)] for row in range(side)]

    def picture(self, view: View) -> Image.Image:
        return picture.draw(view)

    def describe(self, view: View) -> str:
        side, _, target = LEVELS[view.level]
        if view.piggy is not None:
            row, column = divmod(view.piggy, side)
            yard = f"{side} by {side} holes, with the piggy at column {column + 1}, row {row + 1}."
        elif view.total >= target:
            yard = "The piggy sees stars and says: You got me!"
        else:
            yard = "The piggy winks and says: Can't catch me!"
        return f"{yard} Score {view.total}, target {target}."


def _button(view: View, hole: int) -> Button:
    """Every face is one emoji with no label, so all have the same width. Green is the lawn."""
    if hole == view.piggy:
        return Button(str(hole), emoji=PIGGY, style=Style.BLUE)
    if hole in view.missed:
        return Button(str(hole), emoji=MISS, style=Style.RED)
    return Button(str(hole), emoji=BONK if hole == view.bonked else HOLE, style=Style.GREEN)


def _clock(view: View) -> str:
    """It moves with every frame, and a piggy never stays long enough for it to go stale."""
    full = ceil(view.seconds * 1000 * _BAR / LENGTH)
    return f"⏱️ {'▰' * full}{'▱' * (_BAR - full)} **{view.seconds} s**"


def _news(view: View) -> str:
    if view.piggy is None:
        return "🔔 Hammers down!"
    if view.standings[0].dazed:
        return f"{DAZED} Missed! Dazed…"
    if view.bonked is not None:
        return f"{BONK} {_CHEERS[view.total // POINTS % len(_CHEERS)]} +{POINTS}"
    return "🐾 It moved! After it!" if view.escaped else "👀 Whack that piggy!"


def _mark(standing: Standing, best: int) -> str:
    if standing.left:
        return "🚪"
    if standing.dazed:
        return DAZED
    if standing.bonking:
        return BONK
    return "👑" if 0 < standing.score == best else "🔨"
