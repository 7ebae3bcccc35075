"""How Baby Match looks."""

from collections.abc import Sequence

from PIL import Image

from bot.kit import (
    FIGURES_ART,
    Button,
    Cue,
    Reel,
    Row,
    Scene,
    Style,
    Table,
    animals,
    dotted,
    duration,
    lines,
    time_left,
    tr,
    tr_later,
    tr_n,
    variant_name,
)
from cogs.match import picture
from cogs.match.layout import rows_of
from cogs.match.rules import Match
from cogs.match.state import LIMIT, MOST_SLIPS, POINTS, SLIP_COST, Finder, News, Options, View

FACES = ("🐭", "🐮", "🐯", "🐰", "🐲", "🐍", "🐴", "🐐", "🐵", "🐔", "🐶", "🐷")
"""In the order of `animals.SPECIES`."""
BACK, SEEN, BOTTLE = "🟦", "🌃", "🍼"
MATCH, MISS, SLIP = "💞", "❓", "🍌"
_DRAWN = {BACK: "back", SEEN: "seen", BOTTLE: "bottle", MATCH: "match", MISS: "miss", SLIP: "slip"}
_SIGNS = {News.PAIR: MATCH, News.COMPLETED: MATCH, News.MISMATCH: MISS, News.SLIP: SLIP}
_NEWS = {
    News.PICK: tr_later("Pick a card."),
    News.ONE_UP: tr_later("Where is its twin?"),
    News.PAIR: tr_later("A pair! +{points}", points=POINTS),
    News.MISMATCH: tr_later("No match. Remember!"),
    News.SLIP: tr_later("Oops, a slip! −{points}", points=SLIP_COST),
    News.COMPLETED: tr_later("Every baby has its twin!"),
    News.FAILED: tr_later("The babies are off to bed."),
}
_NEWS_ICONS = {News.PICK: BOTTLE, News.COMPLETED: "🎉", News.FAILED: "💤"}
_DUEL_NEWS = {
    News.PAIR: tr_later("A pair!"),
    News.MISMATCH: tr_later("No match"),
    News.SLIP: tr_later("A slip!"),
    News.PASSED: tr_later("Turn passed"),
}
"""With four players a phone has no room for a line of news, so a short form goes beside the clock."""


class MatchScene(Scene[Options, View]):
    rules = Match()
    title = tr_later("Baby Match")
    icon = BOTTLE
    colour = 0xA9DDF3
    tagline = tr_later("Find each baby's twin.")
    help = tr_later(
        "Press two numbers to find twins.\n"
        "- A pair is +{points}.\n"
        "- Find them all in {minutes} min for a heart.\n"
        "- After a miss, just press on.\n"
        "### Sharp\n"
        "- Luck finds no pairs.\n"
        "- Forgetting a card you saw is a slip 🍌: −{cost}, now or from your next pair.\n"
        "- Alone, {slips} slips end the round.\n"
        "### Duel\n"
        "- Take turns. A pair earns another.\n"
        "- The most points win. Finish with a pair and few slips for a heart.",
        points=POINTS,
        minutes=LIMIT // 60_000,
        cost=SLIP_COST,
        slips=MOST_SLIPS,
    )
    emoji_art = {face: FIGURES_ART[face] for face in FACES} | {
        emoji: f"match/emoji/{name}" for emoji, name in _DRAWN.items()
    }

    def instructions(self, options: Options) -> str:
        if options.mode == "sharp":
            return tr(
                "Find {pairs} pairs. Forgetting a card you saw is a slip: −{cost}.",
                pairs=options.pairs,
                cost=SLIP_COST,
            )
        return tr("Turn up two cards at a time. Find all {pairs} pairs in time!", pairs=options.pairs)

    def status(self, view: View, table: Table) -> str:
        clock = (
            tr("{left} left of {limit}", left=table.left(view.limit), limit=time_left(view.limit))
            if view.took is None
            else tr("Time taken: {time}", time=duration(view.took))
        )
        scores = [f"**{tr('Score {score}', score=finder.score)}**" for finder in view.finders]
        if len(view.finders) == 1:
            level = variant_name("sharp" if view.sharp else f"level {view.level}")
            return lines(dotted(f"⭐ {scores[0]}", _tally(view)), dotted(f"⏱️ {clock}", level))
        finders = (
            f"-# {'⭐' if finder.left_at is None else '🚪'} {score}{_debt(finder)} · {name}"
            for finder, score, name in zip(view.finders, scores, table.names, strict=True)
        )
        return lines(dotted(f"⏱️ {clock}", _DUEL_NEWS.get(view.news, "")), *finders)

    def caption(self, view: View, table: Table) -> str:
        if len(view.finders) == 1 or view.took is not None:
            faces = _SIGNS.get(view.news, "").join(_face(view, card) for card in _latest(view))
            return f"{_NEWS_ICONS.get(view.news, faces)} {_news(view)}"
        turn_left = table.left(min(view.turn_ends, view.limit)) if view.turn_ends else ""
        return dotted(f"👉 {table.names[view.turn]}", turn_left and f"**{turn_left}**")

    def controls(self, view: View) -> Sequence[Row]:
        return [[_button(view, card) for card in row] for row in rows_of(view)]

    def cue(self, before: View, after: View) -> Cue | None:
        if len(after.matched) > len(before.matched):
            return "hit"
        if len(after.up) == 2 and after.up != before.up:
            return "miss"
        return "turn" if after.turn != before.turn else None

    def picture(self, view: View) -> Image.Image:
        return picture.draw(view)

    def motion(self, view: View) -> Reel:
        return picture.flip(view)

    def emoji(self, view: View) -> str:
        size = "" if view.sharp and len(view.finders) > 1 else "## "  # Or a phone has no room for the scores.
        return lines(*(size + _emoji_row(view, row) for row in rows_of(view)))

    def describe(self, view: View) -> str:
        if view.news is News.FAILED:
            return tr("The nursery at night. The cards are put away, and the babies are asleep in bed.")
        rows = rows_of(view)
        layout = tr(
            "{cards} cards in a nursery, in {rows} rows of {columns}.",
            cards=len(view.faces),
            rows=len(rows),
            columns=len(rows[0]),
        )
        shown = (_told(view, card, animal) for card, animal in enumerate(view.faces) if animal is not None)
        down = tr_n("{n} is face down.", "{n} are face down.", view.faces.count(None))
        seen = ", ".join(str(card + 1) for card in sorted(view.seen) if view.faces[card] is None)
        return " ".join([layout, *shown, down, seen and tr("Seen before: {cards}.", cards=seen)]).rstrip()

    def cover(self) -> Image.Image:
        return picture.cover()


def _news(view: View) -> str:
    """A slip at 0 points is owed, and comes out of the next pairs."""
    balance = view.finders[view.turn].balance
    if view.news is News.SLIP and balance < 0:
        return tr("A slip! You owe {points}", points=-balance)
    if view.news is News.PAIR and balance < 0:
        return tr("A pair! You owe {points}", points=-balance)
    if view.news is News.PAIR and balance < POINTS:
        return tr("Debt paid! +{points}", points=balance)
    return str(_NEWS[view.news])


def _debt(finder: Finder) -> str:
    return f" (−{-finder.balance})" if finder.balance < 0 else ""


def _tally(view: View) -> str:
    if view.sharp:
        return tr("Slips {slips}/{most}", slips=view.finders[0].slips, most=MOST_SLIPS)
    return tr("Pairs {found}/{pairs}", found=len(view.matched) // 2, pairs=len(view.faces) // 2)


def _latest(view: View) -> tuple[int, ...]:
    """The cards that the news is about."""
    return view.up or view.matched[-2:]


def _face(view: View, card: int | None) -> str:
    if card is None:
        return _SIGNS.get(view.news, BOTTLE)
    if (animal := view.faces[card]) is None:
        return SEEN if card in view.seen else BACK
    return FACES[animal]


def _emoji_row(view: View, row: list[int | None]) -> str:
    """With no middle to show a match or a miss, the sign goes beside each of its cards' rows."""
    faces = [_face(view, card) for card in row]
    if not view.sharp and view.news in _SIGNS and view.took is None and set(row) & set(_latest(view)):
        faces.append(_SIGNS[view.news])
    return " ".join(faces)


def _button(view: View, card: int | None) -> Button:
    if card is None:
        return Button("middle", emoji=_face(view, card), disabled=True)
    if view.faces[card] is None:
        return Button(str(card), str(card + 1), style=Style.BLUE if card in view.seen else Style.GREY)
    up = Style.RED if view.news is News.SLIP else Style.BLUE
    return Button(str(card), emoji=_face(view, card), style=Style.GREEN if card in view.matched else up)


def _told(view: View, card: int, animal: int) -> str:
    name = animals.NAMES[animals.SPECIES[animal]]
    if card in view.matched:
        return tr("Card {card}: {animal}, matched.", card=card + 1, animal=name)
    return tr("Card {card}: {animal}.", card=card + 1, animal=name)
