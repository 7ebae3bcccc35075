"""How Marujito's Lunch looks."""

from collections.abc import Sequence

from PIL import Image

from bot.kit import Button, Cue, Display, Row, Scene, Table, dotted, lines, tr, tr_later, tr_later_as
from cogs.marujito import alt_text, feast, ghost, grid, picture, tips
from cogs.marujito.bird import Mood
from cogs.marujito.grid import BIRDS, MARKS
from cogs.marujito.rules import TIP_EVERY, Marujito
from cogs.marujito.state import Figure, Options, View

_BUTTONS = {
    "leap-left": Button("leap-left", emoji="⏪"),
    "left": Button("left", emoji="⬅️"),
    "stay": Button("stay", tr_later("Stay")),
    "right": Button("right", emoji="➡️"),
    "leap-right": Button("leap-right", emoji="⏩"),
}
_GONE = {Mood.CAUGHT: MARKS[Mood.CAUGHT], Mood.LEFT: "👋"}


class MarujitoScene(Scene[Options, View]):
    rules = Marujito()
    title = tr_later("Marujito's Lunch")
    short_title = tr_later_as("short title", "Marujito")
    icon = "🐤"
    colour = 0xFFD35C
    tagline = tr_later("Catch seeds, dodge the cat.")
    epilogue_label = tr_later("All tips")
    emoji_art = grid.ART
    help = tr_later(
        "Move Marujito with ⬅️ ➡️.\n"
        "- 🌱 is +100, and 🍩 is −100.\n"
        "- 😼 Tesla ends your lunch.\n"
        "- Under ⬇️ things fall faster.\n"
        "- Reach the target for a heart.\n"
        "### Ways to play\n"
        "- **Live:** the sky falls by itself. ⏪ ⏩ leap two lanes.\n"
        "- **Relaxed:** it falls when you move or **Stay**.\n"
        "- **Feast:** seeds in a row pay up to ×3, and ⭐ is +300. Birds in one lane split what lands.\n"
        "- **Flock:** the highest score wins."
    )

    def default_display(self, options: Options) -> Display:
        # Clients reload a changed picture visibly, which would be every tick.
        return "emoji" if options.pace == "live" else "picture"

    def instructions(self, options: Options) -> str:
        match options.mode, options.pace:
            case "classic", "live":
                how = tr("Catch seeds, dodge donuts and the cat. ⏪ ⏩ go two lanes.")
            case "classic", _:
                how = tr("Catch seeds, dodge donuts and the cat. They fall only when you move.")
            case _, "live":
                how = tr("Seeds in a row pay up to ×3. Go two lanes a fall at most.")
            case _:
                how = tr("Seeds in a row pay up to ×3. Gold falls by cats, and flocks split seeds.")
        return f"{how} {tr('Aim for {target}!', target=options.target)}"

    def status(self, view: View, table: Table) -> str:
        tip = tips.told(view.tip_order, view.tips)[-1] if view.tips else tips.greeting(TIP_EVERY[view.mode])
        opening, ending = tips.halves(tip)
        advice = f"{'💡' if view.new_tip else '👵'} *{opening}*\n*{ending}*"
        target = tr("Target {target}", target=view.target)
        if len(view.birds) == 1:
            bird = view.birds[0]
            goal = f"{'✅' if bird.score >= view.target else '🎯'} {target}"
            return lines(dotted(_score(bird), goal), advice, _news(bird))
        flock = (
            dotted(f"{_GONE.get(bird.mood, figure)} {_score(bird)}", name)
            for figure, name, bird in zip(BIRDS, table.names, view.birds, strict=False)
        )
        return lines(*flock, advice, f"-# {dotted(_row(view), target)}")

    def caption(self, view: View, table: Table) -> str:
        waits = view.pace == "relaxed" and len(view.birds) > 1
        return lines(
            _multipliers(view) if view.mode == "feast" else "", _awaited(view, table) if waits else ""
        )

    def controls(self, view: View) -> Sequence[Row]:
        return [[_BUTTONS[move] for move in view.moves]]

    def cue(self, before: View, after: View) -> Cue | None:
        birds = list(zip(before.birds, after.birds, strict=True))
        if any(new.score < old.score or new.mood is Mood.CAUGHT is not old.mood for old, new in birds):
            return "miss"
        return "hit" if any(new.score > old.score for old, new in birds) else None

    def picture(self, view: View) -> Image.Image:
        return picture.draw(view)

    def emoji(self, view: View) -> str:
        return grid.write(view)

    def describe(self, view: View) -> str:
        return alt_text.describe(view)

    def ghost(self, view: View, best: Sequence[View]) -> View:
        return ghost.added(view, best)

    def epilogue(self, view: View) -> str:
        told = lines(*(f"- {tip}" for tip in tips.told(view.tip_order, view.tips)))
        # A result shows three lines of this, and a phone has room for the heading and one tip.
        heading = tr("Pepita's tips")
        return f"👵 **{heading}**\n\n{told}" if told else ""


def _score(bird: Figure) -> str:
    return f"**{tr('Score {score}', score=bird.score)}**"


def _multipliers(view: View) -> str:
    if len(view.birds) == 1:
        return f"-# {dotted(tr('Multiplier ×{times}', times=view.birds[0].times), _row(view))}"
    birds = zip(BIRDS, view.birds, strict=False)
    return dotted(*(f"{_GONE.get(bird.mood, figure)}×{bird.times}" for figure, bird in birds))


def _awaited(view: View, table: Table) -> str:
    if view.falls_at is None or (view.mode, view.row) == ("feast", feast.ROWS):
        return f"⏱️ {tr('Lunch is over')}"
    birds = zip(BIRDS, view.birds, strict=False)
    awaited = "".join(figure for figure, bird in birds if not bird.moved and bird.mood not in _GONE)
    return dotted(f"⏱️ {tr('Falls {when}', when=table.countdown(view.falls_at))}", f"⏳ {awaited}")


def _row(view: View) -> str:
    if view.mode == "feast":
        return tr("Row {row} of {rows}", row=view.row, rows=feast.ROWS)
    return tr("Row {row}", row=view.row)


def _news(bird: Figure) -> str:
    match bird.mood:
        case Mood.CALM:
            return tr("Catch 🌱, dodge 🍩 and 😼")
        case Mood.YUM:
            news = tr("A seed! +{points}", points=bird.gain)
        case Mood.GOLD:
            news = tr("A golden seed! +{points}", points=bird.gain)
        case Mood.HUNGRY:
            news = tr("No seed: down to ×{times}", times=bird.times)
        case Mood.PUFFED:
            news = tr("Two lanes a fall, at most")
        case Mood.YUCK:
            news = tr("A donut! −{points}", points=-bird.gain)
        case Mood.BROKE:
            news = tr("A donut! Still at 0")
        case Mood.PHEW:
            news = tr("Missed by a whisker!")
        case Mood.PINNED:
            news = tr("Tesla pounces!")
        case Mood.CAUGHT:
            news = tr("Caught by Tesla")
        case Mood.LEFT:
            news = tr("Flew off")
        case Mood.FULL:
            news = tr("The feast is over!")
    return f"{(MARKS | _GONE)[bird.mood]} {news}"
