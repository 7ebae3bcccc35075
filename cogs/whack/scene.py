"""How Whack-a-Piggy looks. While it is played, its buttons are the whole playfield."""

from collections.abc import Sequence
from math import ceil

from PIL import Image

from bot.kit import Button, Cue, Row, Scene, Style, Table, dotted, lines, tr, tr_later, tr_later_as
from cogs.whack import market, picture
from cogs.whack.rules import Options, Whack
from cogs.whack.yard import CATS, LENGTH, LEVELS, POINTS, PRIZES, Face, Standing, View

# Each look-alike has its prize's colour in every set of emoji, and Tesla is dark, as they are in our art.
EMOJI = {
    Face.HOLE: "🕳️",
    Face.PIGGY: "🐷",
    Face.GOLDEN: "👑",
    Face.TESLA: "🐈‍⬛",
    Face.MASKED: "🐽",
    Face.PURSE: "👛",
    Face.BLOSSOM: "🌸",
    Face.CANARY: "🐥",
    Face.HONEY: "🍯",
    Face.BONK: "💥",
    Face.MISS: "💨",
    Face.HISS: "😾",
}
PIGGY, BONK, DAZED = EMOJI[Face.PIGGY], EMOJI[Face.BONK], "💫"
_BAR = 6
"""Blocks in the clock. With more, its line wraps on a small phone."""
_STYLES = {Face.HOLE: Style.GREEN, Face.BONK: Style.GREEN, Face.MISS: Style.RED, Face.HISS: Style.RED}
"""Green is the lawn. Whatever pops up is blue, so that colour gives no prize away."""
_CHEERS = (
    tr_later("Bonk!"),
    tr_later("Oink!"),
    tr_later("Boing!"),
    tr_later("Whack!"),
    tr_later("Squeee!"),
    tr_later("Got it!"),
    tr_later("Thwack!"),
)
_BLUNDERS = {
    Face.HOLE: tr_later("Nobody home!"),
    Face.TESLA: tr_later("Not Tesla!"),
    Face.MASKED: tr_later("It was Tesla!"),
    Face.PURSE: tr_later("Just a purse!"),
    Face.BLOSSOM: tr_later("Just a flower!"),
    Face.CANARY: tr_later("Marujito ducks!"),
    Face.HONEY: tr_later("Honey. Sticky!"),
}


class WhackScene(Scene[Options, View]):
    rules = Whack()
    title = tr_later("Whack-a-Piggy")
    short_title = tr_later_as("short title", "Piggies")
    icon = "🔨"
    colour = 0xFF86C8
    tagline = tr_later("Bonk the cheeky piggy.")
    displays = ()
    emoji_art = {emoji: picture.art_of(face) for face, emoji in EMOJI.items()}
    help = tr_later(
        "Press the 🐷 before it moves.\n"
        "- A hit is +{points}. You have {seconds} seconds.\n"
        "- A wrong hole 💨 dazes you.\n"
        "- Reach the target for a heart.\n"
        "- In a party, everybody gets one swing at each piggy.\n"
        "### The market\n"
        "One swing a beat. Aim for {target}!\n"
        "- 🐷 is +{points}, and 👑 is +{golden}.\n"
        "- 🐈‍⬛ and 🐽 are Tesla: −{scratch}.\n"
        "- Hits in a row pay up to ×{top}, and a miss ends that.\n"
        "- Only 👛 🌸 🐥 🍯? Hold still.",
        points=POINTS,
        seconds=LENGTH // 1000,
        target=market.TARGET,
        golden=PRIZES[Face.GOLDEN],
        scratch=market.SCRATCH,
        top=market.TOP_COMBO,
    )

    def instructions(self, options: Options) -> str:
        if options.mode == "market":
            return tr(
                "One swing a beat: 🐷 +{points} or 👑 +{golden}. Build a combo, and reach {target}!",
                target=market.TARGET,
                points=POINTS,
                golden=PRIZES[Face.GOLDEN],
            )
        return tr(
            "Press the 🐷 wherever it pops up. Score {target} in {seconds} seconds!",
            target=LEVELS[options.level].target,
            seconds=LENGTH // 1000,
        )

    def status(self, view: View, table: Table) -> str:
        badge = "✅" if view.progress >= view.target else "🎯"
        target = f"{badge} {tr('Target {target}', target=view.target)}"
        if len(view.standings) == 1:
            [standing] = view.standings
            aside = _combo(standing.streak) if view.level is None else picture.name_of(view.level)
            return lines(dotted(_score(standing), target), dotted(_clock(view), aside), f"### {_news(view)}")
        if view.pooled:
            target = f"{badge} {tr('Together {score}/{target}', score=view.progress, target=view.target)}"
        seats = zip(view.standings, table.names, strict=True)
        ranked = sorted(seats, key=lambda seat: (-seat[0].score, seat[0].left))
        best = ranked[0][0].score
        return lines(
            target,
            dotted(_clock(view), picture.name_of(view.level)),
            *(_line(view, standing, name, best) for standing, name in ranked),
        )

    def controls(self, view: View) -> Sequence[Row]:
        """Every face is one emoji with no label, so all have the same width."""
        popped = Style.GREY if view.spent else Style.BLUE
        buttons = [
            Button(str(hole), emoji=EMOJI[face], style=_STYLES.get(face, popped))
            for hole, face in enumerate(view.holes)
        ]
        return [buttons[first : first + view.side] for first in range(0, len(buttons), view.side)]

    def cue(self, before: View, after: View) -> Cue | None:
        pairs = list(zip(before.standings, after.standings, strict=True))
        if any(new.score > old.score for old, new in pairs):
            return "hit"
        return "miss" if any(new.misses > old.misses for old, new in pairs) else None

    def picture(self, view: View) -> Image.Image:
        return picture.draw(view)

    def describe(self, view: View) -> str:
        tally = tr("Score {score}, target {target}.", score=view.progress, target=view.target)
        return f"{_scenery(view)} {tally}"


def _scenery(view: View) -> str:
    beaten = view.progress >= view.target
    if view.level is None:
        if not view.hammers_down:
            return tr("A market stall, where piggies hide among look-alikes.")
        if beaten:
            return tr("The golden piggy beams and says: You found me!")
        return tr("Tesla, in a piggy mask, says: Fooled you!")
    if Face.PIGGY in view.holes:
        row, column = divmod(view.holes.index(Face.PIGGY), view.side)
        return tr(
            "{side} by {side} holes, with the piggy at column {column}, row {row}.",
            side=view.side,
            column=column + 1,
            row=row + 1,
        )
    if beaten:
        return tr("The piggy sees stars and says: You got me!")
    return tr("The piggy winks and says: Can't catch me!")


def _score(standing: Standing) -> str:
    return f"**{tr('Score {score}', score=standing.score)}**"


def _clock(view: View) -> str:
    full = ceil(view.seconds * 1000 * _BAR / view.length)
    return f"⏱️ {'▰' * full}{'▱' * (_BAR - full)} **{view.seconds} s**"


def _combo(streak: int) -> str:
    """The multiplier, and the hits so far towards the next."""
    combo, hits = market.combo(streak), streak % market.COMBO_STEP
    progress = "🔥" if combo == market.TOP_COMBO else "●" * hits + "○" * (market.COMBO_STEP - hits)
    return f"**×{combo}** {progress}"


def _news(view: View) -> str:
    [standing] = view.standings
    if view.hammers_down:
        return f"🔔 {tr('Hammers down!')}"
    if standing.struck is Face.GOLDEN:
        return f"{EMOJI[Face.GOLDEN]} {tr('Golden!')} +{standing.gained}"
    if standing.struck is Face.PIGGY:
        return f"{BONK} {_CHEERS[standing.score // POINTS % len(_CHEERS)]} +{standing.gained}"
    if view.level is not None:
        if standing.struck is not None:
            return f"{DAZED} {tr('Missed! Dazed…')}"
        return f"🐾 {tr('It moved! After it!')}" if view.escaped else f"👀 {tr('Whack that piggy!')}"
    if standing.struck is None:
        return f"👏 {tr('Not fooled!')}" if view.held else f"👀 {tr('Spot a piggy!')}"
    cost = f" −{-standing.gained}" if standing.gained else ""
    return f"{_reaction(standing.struck)} {_BLUNDERS[standing.struck]}{cost}"


def _reaction(struck: Face) -> str:
    if struck in CATS:
        return EMOJI[Face.HISS]
    return {Face.PIGGY: BONK, Face.HOLE: DAZED}.get(struck, EMOJI[struck])


def _line(view: View, standing: Standing, name: str, best: int) -> str:
    if standing.left:
        mark = "🚪"
    elif standing.struck is not None:
        mark = _reaction(standing.struck)
    else:
        mark = "🥇" if 0 < standing.score == best else "🔨"
    between = f"×{market.combo(standing.streak)}" if view.level is None else "·"
    return f"{mark} {_score(standing)} {between} {name}"
