"""How Baby Match looks."""

from collections.abc import Sequence

from PIL import Image

from bot.kit import Button, Reel, Row, Scene, Style, Table, animals, dotted, duration, lines, time_left
from cogs.match import picture
from cogs.match.layout import rows_of
from cogs.match.rules import LIMIT, MOST_SLIPS, POINTS, SLIP_COST, TURN, Match, News, Options, View

FACES = ("🐭", "🐮", "🐯", "🐰", "🐲", "🐍", "🐴", "🐐", "🐵", "🐔", "🐶", "🐷")
"""In the order of SPECIES."""
BACK, SEEN = "🟦", "🌃"
BOTTLE, MATCH, MISS, SLIP = "🍼", "💞", "❓", "🍌"
_SIGNS = {News.PAIR: MATCH, News.COMPLETED: MATCH, News.MISMATCH: MISS, News.SLIP: SLIP}
_NEWS = {
    News.PICK: "🍼 Pick a card.",
    News.ONE_UP: "{faces} Where is its twin?",
    News.PAIR: f"{{faces}} A pair! +{POINTS}",
    News.MISMATCH: "{faces} No match. Remember!",
    News.SLIP: f"{{faces}} A slip! −{SLIP_COST}",
    News.COMPLETED: "🎉 Every baby has its twin!",
    News.FAILED: "💤 The babies are off to bed.",
}
_DUEL_NEWS = {
    News.PAIR: "A pair!",
    News.MISMATCH: "No match",
    News.SLIP: "A slip!",
    News.PASSED: "Turn passed",
}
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
        if options.mode == "sharp":
            return f"Find {options.pairs} pairs. Forgetting a card you saw is a slip: −{SLIP_COST}."
        return f"Turn up two cards at a time. Find all {options.pairs} pairs in time!"

    def status(self, view: View, table: Table) -> str:
        clock = (
            f"⏱️ {table.left(view.limit)} left of {time_left(view.limit)}"
            if view.took is None
            else f"⏱️ Time taken: {duration(view.took)}"
        )
        if len(view.finders) == 1:
            pairs = f"Pairs {len(view.matched) // 2}/{len(view.faces) // 2}"
            level = "Sharp" if view.sharp else f"Level {view.level}"
            pairs = f"Slips {view.finders[0].slips}/{MOST_SLIPS}" if view.sharp else pairs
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
        return [[_button(view, card) for card in row] for row in rows_of(view)]

    def picture(self, view: View) -> Image.Image:
        return picture.draw(view)

    def motion(self, view: View) -> Reel:
        return picture.flip(view)

    def emoji(self, view: View) -> str:
        size = "" if view.sharp and len(view.finders) > 1 else "## "  # Or a phone has no room for the scores.
        return lines(*(size + " ".join(_face(view, card) for card in row) for row in rows_of(view)))

    def describe(self, view: View) -> str:
        if view.news is News.FAILED:
            return "The nursery at night. The cards are put away, and the babies are asleep in bed."
        rows, columns = len(rows_of(view)), len(rows_of(view)[0])
        shown = [
            f"Card {card + 1}: {animals.SPECIES[animal]}{', matched' * (card in view.matched)}."
            for card, animal in enumerate(view.faces)
            if animal is not None
        ]
        down = f"{view.faces.count(None)} are face down."
        return " ".join([f"{len(view.faces)} cards in a nursery, in {rows} rows of {columns}.", *shown, down])

    def cover(self) -> Image.Image:
        return picture.cover()


def _face(view: View, card: int | None) -> str:
    if card is None:
        return _SIGNS.get(view.news, BOTTLE)
    if (animal := view.faces[card]) is None:
        return SEEN if card in view.seen else BACK
    return FACES[animal]


def _button(view: View, card: int | None) -> Button:
    if card is None:
        return Button("middle", emoji=_face(view, card), disabled=True)
    if view.faces[card] is None:
        return Button(str(card), str(card + 1), style=Style.BLUE if card in view.seen else Style.GREY)
    up = Style.RED if view.news is News.SLIP else Style.BLUE
    return Button(str(card), emoji=_face(view, card), style=Style.GREEN if card in view.matched else up)


def _news(view: View) -> str:
    animals = (view.faces[card] for card in view.up or view.matched[-2:])
    return _NEWS[view.news].format(faces="".join(FACES[animal] for animal in animals if animal is not None))
