"""How Baby Match looks."""

from collections.abc import Sequence

from PIL import Image

from bot.kit import Button, Reel, Row, Scene, Style, Table, animals, dotted, duration, lines, time_left
from cogs.match import picture
from cogs.match.rules import LEVELS, LIMIT, POINTS, TURN, Match, News, Options, View

FACES = ("🐭", "🐮", "🐯", "🐰", "🐲", "🐍", "🐴", "🐐", "🐵", "🐔", "🐶", "🐷")
"""In the order of SPECIES."""
BACK = "🟦"
_NEWS = {
    News.PICK: "🍼 Pick a card.",
    News.ONE_UP: "{faces} Where is its twin?",
    News.PAIR: f"{{faces}} A pair! +{POINTS}",
    News.MISMATCH: "{faces} No match. Remember!",
    News.COMPLETED: "🎉 Every baby has its twin!",
    News.FAILED: "💤 The babies are off to bed.",
}
_DUEL_NEWS = {News.PAIR: "A pair!", News.MISMATCH: "No match", News.PASSED: "Turn passed"}
"""A phone has no room for a line of news over four players, so a word shares the clock's."""


class MatchScene(Scene[Options, View]):
    rules = Match()
    title = "Baby Match"
    icon = "🍼"
    colour = 0xA9DDF3
    tagline = "Find each baby's twin."
    help = lines(
        f"Press two numbers to turn up their cards. A pair stays up and is +{POINTS}; others turn back.",
        f"- **Time:** find every pair in {duration(LIMIT)} to complete the level and earn a heart.",
        "- **Speed:** you need not wait for a mismatch to turn back: press your next card, even one of "
        "those two. Ties in points rank by time.",
        f"- **Duel:** up to four take turns of {TURN // 1000} seconds, and a pair earns another. Each guest "
        "adds a minute. The most pairs win, also when time runs out, but leaving forfeits.",
        "- **Hearts in a duel:** stay to the end and find a pair. If time runs out, it takes half the pairs.",
    )

    def instructions(self, options: Options) -> str:
        columns, rows = LEVELS[options.level]
        return f"Turn up two cards at a time. Find all {columns * rows // 2} pairs in time!"

    def status(self, view: View, table: Table) -> str:
        clock = (
            f"⏱️ {table.left(view.limit)} left of {time_left(view.limit)}"
            if view.took is None
            else f"⏱️ Time taken: {duration(view.took)}"
        )
        if len(view.finders) == 1:
            pairs = f"Pairs {len(view.matched) // 2}/{len(view.faces) // 2}"
            level = f"Level {view.level}"
            return lines(dotted(f"⭐ **Score {view.finders[0].score}**", pairs), dotted(clock, level))
        finders = (
            f"-# {'⭐' if finder.left_at is None else '🚪'} **Score {finder.score}** · {name}"
            for finder, name in zip(view.finders, table.names, strict=True)
        )
        return lines(dotted(clock, _DUEL_NEWS.get(view.news, "")), *finders)

    def caption(self, view: View, table: Table) -> str:
        if len(view.finders) == 1 or view.took is not None:
            return _news(view)
        turn_left = table.left(min(view.turn_ends, view.limit)) if view.turn_ends else ""
        return dotted(f"👉 {table.names[view.turn]}", turn_left and f"**{turn_left}**")

    def controls(self, view: View) -> Sequence[Row]:
        return [[_button(view, card) for card in row] for row in _rows(view)]

    def picture(self, view: View) -> Image.Image:
        return picture.draw(view)

    def motion(self, view: View) -> Reel:
        return picture.flip(view)

    def emoji(self, view: View) -> str:
        faces = [BACK if animal is None else FACES[animal] for animal in view.faces]
        return lines(*("## " + " ".join(faces[card] for card in row) for row in _rows(view)))

    def describe(self, view: View) -> str:
        if view.news is News.FAILED:
            return "The nursery at night. The cards are put away, and the babies are asleep in bed."
        columns, rows = LEVELS[view.level]
        shown = [
            f"Card {card + 1}: {animals.SPECIES[animal]}{', matched' * (card in view.matched)}."
            for card, animal in enumerate(view.faces)
            if animal is not None
        ]
        down = f"{view.faces.count(None)} are face down."
        return " ".join([f"{len(view.faces)} cards in a nursery, in {rows} rows of {columns}.", *shown, down])

    def cover(self) -> Image.Image:
        return picture.cover()


def _rows(view: View) -> list[range]:
    columns = LEVELS[view.level].columns
    return [range(first, first + columns) for first in range(0, len(view.faces), columns)]


def _button(view: View, card: int) -> Button:
    animal = view.faces[card]
    if animal is None:
        return Button(str(card), str(card + 1))
    return Button(str(card), emoji=FACES[animal], style=Style.GREEN if card in view.matched else Style.BLUE)


def _news(view: View) -> str:
    animals = (view.faces[card] for card in view.up or view.matched[-2:])
    return _NEWS[view.news].format(faces="".join(FACES[animal] for animal in animals if animal is not None))
