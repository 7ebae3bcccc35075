"""How Marujito's Lunch looks."""

from collections.abc import Sequence

from PIL import Image

from bot.kit import Button, Display, Row, Scene, Table, dotted, lines
from cogs.marujito import picture, tips
from cogs.marujito.bird import Mood
from cogs.marujito.rules import PATIENCE, TARGETS, TICK, TIP_EVERY, Marujito, Options, View
from cogs.marujito.sky import HEIGHT, LANES, Kind

BIRDS = ("🐤", "🐦", "🦜", "🦉")
THINGS = {Kind.SEED: "🌱", Kind.DONUT: "🍩", Kind.CAT: "😼"}
AIR, STREAK, GRASS = "🔹", "⬇️", "🟩"
"""The air is a small mark, since full squares would outshine what falls through them."""
THE_REST = "➕"
_SPECIES = ("canary", "bluebird", "parrot", "owl")
_BUTTONS = {
    "leap-left": Button("leap-left", emoji="⏪"),
    "left": Button("left", emoji="⬅️"),
    "stay": Button("stay", "Stay"),
    "right": Button("right", emoji="➡️"),
    "leap-right": Button("leap-right", emoji="⏩"),
}
_MARKS = {
    Mood.YUM: "😋",
    Mood.YUCK: "🤢",
    Mood.BROKE: "🤢",
    Mood.PHEW: "😅",
    Mood.PINNED: "💥",
    Mood.CAUGHT: "😵",
}
_GONE = {Mood.CAUGHT: "😵", Mood.LEFT: "👋"}
_NEWS = {
    Mood.CALM: "Catch 🌱, dodge 🍩 and 😼",
    Mood.YUM: "😋 A seed! +100",
    Mood.YUCK: "🤢 A donut! −100",
    Mood.BROKE: "🤢 A donut! Still at 0",
    Mood.PHEW: "😅 Missed by a whisker!",
    Mood.PINNED: "💥 Tesla pounces!",
    Mood.CAUGHT: "😵 Caught by Tesla",
    Mood.LEFT: "👋 Flew off",
}
_INSTRUCTIONS = {
    "live": "Catch seeds, dodge donuts and the cat. ⏪ ⏩ go two lanes.",
    "relaxed": "Catch seeds, dodge donuts and the cat. They fall only when you move.",
}


class MarujitoScene(Scene[Options, View]):
    rules = Marujito()
    title = "Marujito's Lunch"
    icon = "🐤"
    colour = 0xFFD35C
    tagline = "Catch seeds, dodge the cat."
    epilogue_label = "All tips"
    help = lines(
        "Move Marujito the canary with ⬅️ ➡️. Whatever is just above him lands next.",
        "- 🌱 A seed is +100. 🍩 One of Pepita's donuts is −100. 😼 Tesla the cat ends your lunch.",
        "- ⬇️ Things with an arrow above them fall twice as fast. More cats come as you go.",
        f"- **Live:** the sky falls every {TICK / 1000} seconds. ⏪ ⏩ leap two lanes, "
        "which is quicker than two taps.",
        "- **Relaxed:** the sky falls one step each time you move or **Stay**.",
        "- **Flock:** up to four birds under one sky, and the highest score wins. Birds in one lane each get "
        f"what lands. A relaxed sky waits {PATIENCE // 1000} seconds for everybody.",
        f"Finish with {TARGETS['live']} ({TARGETS['relaxed']} when relaxed) to earn a heart, "
        f"in a flock too. Pepita has a tip at every {TIP_EVERY} points.",
    )

    def default_display(self, options: Options) -> Display:
        # Clients reload a changed picture visibly, which would be every tick.
        return "emoji" if options.pace == "live" else "picture"

    def instructions(self, options: Options) -> str:
        return f"{_INSTRUCTIONS[options.pace]} Aim for {TARGETS[options.pace]}!"

    def status(self, view: View, table: Table) -> str:
        tip = tips.told(view.tip_order, view.tips)[-1] if view.tips else tips.GREETING
        opening, ending = tips.halves(tip)
        advice = f"{'💡' if view.new_tip else '👵'} *{opening}*\n*{ending}*"
        target = TARGETS[view.pace]
        if len(view.birds) == 1:
            bird = view.birds[0]
            goal = f"{'✅' if bird.score >= target else '🎯'} Target {target}"
            return lines(dotted(f"**Score {bird.score}**", goal), advice, _NEWS[bird.mood])
        flock = (
            dotted(f"{_GONE.get(bird.mood, figure)} **Score {bird.score}**", name)
            for figure, name, bird in zip(BIRDS, table.names, view.birds, strict=False)
        )
        return lines(*flock, advice, f"-# {dotted(f'Row {view.row}', f'Target {target}')}")

    def caption(self, view: View, table: Table) -> str:
        if view.pace == "live" or len(view.birds) == 1:
            return ""
        if view.falls_at is None:
            return "⏱️ Lunch is over"
        birds = zip(BIRDS, view.birds, strict=False)
        awaited = "".join(figure for figure, bird in birds if not bird.moved and bird.mood not in _GONE)
        return dotted(f"⏱️ Falls {table.countdown(view.falls_at)}", f"⏳ {awaited}")

    def controls(self, view: View) -> Sequence[Row]:
        return [[_BUTTONS[move] for move in view.moves]]

    def picture(self, view: View) -> Image.Image:
        return picture.draw(view)

    def emoji(self, view: View) -> str:
        columns = [[AIR] * HEIGHT + _ground(view, lane) for lane in range(LANES)]
        for thing in view.things:
            columns[thing.lane][HEIGHT - thing.height] = THINGS[thing.kind]
            if thing.fast:
                columns[thing.lane][HEIGHT - thing.height - 1] = STREAK
        return "\n".join(map("".join, zip(*columns, strict=True)))

    def describe(self, view: View) -> str:
        birds = (
            f"The {species} is in lane {bird.lane + 1}{', under the cat' * (bird.mood in picture.UNDER_CAT)}."
            for species, bird in zip(_SPECIES, view.birds, strict=False)
            if bird.lane is not None
        )
        landings = (
            _landing(view, falls, when) for falls, when in enumerate(("Landing next", "Then", "Then"))
        )
        return " ".join([f"A patio of {LANES} lanes.", *birds, *landings])

    def epilogue(self, view: View) -> str:
        told = lines(*(f"- {tip}" for tip in tips.told(view.tip_order, view.tips)))
        # A result shows three lines of this, and a phone has room for the heading and one tip.
        return f"👵 **Pepita's tips**\n\n{told}" if told else ""


def _ground(view: View, lane: int) -> list[str]:
    """A lane from the birds' row down. Birds that share it queue, with a reaction below if it fits."""
    here = [(figure, bird) for figure, bird in zip(BIRDS, view.birds, strict=False) if bird.lane == lane]
    figures = [THINGS[Kind.CAT] if bird.mood is Mood.CAUGHT else figure for figure, bird in here]
    marks = [_MARKS[bird.mood] for _, bird in here if bird.mood in _MARKS]
    depth = 2 if len(view.birds) <= 2 else 3  # A fourth row would not fit a phone.
    if len(figures) > depth:
        figures[depth - 1] = THE_REST
    return ((figures or [AIR]) + marks[:1] + [GRASS] * depth)[:depth]


def _landing(view: View, falls: int, when: str) -> str:
    things = (
        f"{thing.kind.name.lower()} in {thing.lane + 1}"
        for thing in view.things
        if thing.height == 1 + falls * (2 if thing.fast else 1)
    )
    return f"{when}: {', '.join(things) or 'nothing'}."
