"""The text around the playfield: the status over it, the news under it, and an errand's best way."""

from collections.abc import Sequence

from bot.kit import MEDALS, Table, dotted, lines, tr, tr_later, tr_n
from cogs.maze import symbols
from cogs.maze.solver import Stride
from cogs.maze.symbols import JUMP, icons
from cogs.maze.view import Tile, View
from cogs.maze.walkers import Errand, Fate, Walker, places

FATES = {
    Fate.WON: tr_later("has the hat"),
    Fate.FELL: tr_later("fell in"),
    Fate.STRAYED: tr_later("in the pond"),
    Fate.LEFT: tr_later("left"),
}
_ENDINGS = {
    Fate.WON: ("🥳", tr_later("You have your hat!")),
    Fate.FELL: ("😵", tr_later("That was a hole.")),
    Fate.STRAYED: ("💦", tr_later("That was the pond.")),
    Fate.LEFT: ("🚪", tr_later("You left the field.")),
}
_NEW_HOLE = tr_later("A new hole has opened!")


def status(view: View, table: Table) -> str:
    ranks = places(view.walkers)
    # An errand's score would tell the others how far its best way is from the leader's.
    winner = view.walkers[ranks.index(1)] if 1 in ranks and (view.over or not view.seeds) else None
    score = f"**{tr('Score {score}', score=winner.score if winner else 0)}**"
    prizes = [walker.prize for walker in view.walkers if walker.fate is Fate.WALKING]
    prize = f"🎩 {tr('up to {score}', score=max(prizes))}" if prizes and not (winner or view.seeds) else ""
    if len(view.walkers) == 1:
        [walker] = view.walkers
        steps = tr("Steps {steps}", steps=walker.steps)
        if walker.errand and not view.over:
            return lines(dotted(score, steps), _list_of(view, walker, walker.errand))
        return lines(dotted(score, prize), dotted(steps, tr("Shortest way {steps}", steps=walker.par)))
    racers = (
        dotted(f"-# {figure} {name}", _progress(view, walker, place))
        for figure, name, walker, place in zip(icons(view), table.names, view.walkers, ranks, strict=False)
    )
    whose = tr("{score} for the winner", score=score) if winner else tr("{score} each", score=score)
    return lines(dotted(whose, prize), *racers)


def caption(view: View, table: Table) -> str:
    return _news(view) if len(view.walkers) == 1 else _race_news(view, table)


def best_ways(view: View) -> str:
    """The order of the seeds, and when to jump. The picture has every step."""
    if len(view.walkers) == 1 and view.seeds and view.walkers[0].perfect:
        return f"✨ **{tr('A perfect errand!')}**"
    if len(view.best_ways) == 1:
        return tr("Best way: {stops}", stops=_stops(view, view.best_ways[0]))
    ways = [f"{figure} {_stops(view, way)}" for figure, way in zip(icons(view), view.best_ways, strict=False)]
    heading = tr_n("The best way, in {n} step:", "The best way, in {n} steps:", view.walkers[0].par)
    return lines(heading, *ways) if ways else ""


def _stops(view: View, way: Sequence[Stride]) -> str:
    stops, wanted = [], set(view.seeds)
    for stride in way:
        if stride.jump:
            stops.append(JUMP)
        if stride.tile in wanted:
            wanted.remove(stride.tile)
            stops.append(symbols.seed(view, stride.tile))
    return " ".join([*stops, "🎩"])


def _list_of(view: View, walker: Walker, errand: Errand) -> str:
    wanted = tr("To get: {things}", things=_seeds(view, errand) or "🎩")
    return dotted(wanted, f"{JUMP} {tr('1 jump') if walker.can_jump else tr('spent')}")


def _seeds(view: View, errand: Errand) -> str:
    return "".join(symbols.seed(view, tile) for tile in errand.seeds)


def _progress(view: View, walker: Walker, place: int) -> str:
    steps = tr_n("{n} step", "{n} steps", walker.steps)
    if place:
        return f"{MEDALS.get(place, '🏁')} {steps}"
    if walker.fate in FATES:
        return str(FATES[walker.fate])
    if walker.errand:
        return f"{steps} {_seeds(view, walker.errand) or '🎩'}{JUMP * walker.can_jump}"
    if view.mode == "night" and walker.steps:
        return _hint(walker)
    return tr("step {steps}/{shortest}", steps=walker.steps, shortest=walker.par)


def _hint(walker: Walker) -> str:
    return f"🔥 {tr('Warmer')}" if walker.warmer else f"❄️ {tr('Colder')}"


def _news(view: View) -> str:
    [walker] = view.walkers
    if walker.fate in _ENDINGS:
        emoji, ending = _ENDINGS[walker.fate]
        return f"{emoji} {ending}"
    if walker.errand:
        return _errand_news(view, walker, walker.errand)
    if Tile.NEW_HOLE in view.tiles:
        return f"💥 {_NEW_HOLE}"
    if view.mode == "night" and walker.steps:
        return f"{icons(view)[0]} {_hint(walker)}"
    aim = tr("That's you. Get to the hat!") if Tile.HAT in view.tiles else tr("That's you. Find the hat!")
    return f"{icons(view)[0]} {aim}"


def _errand_news(view: View, walker: Walker, errand: Errand) -> str:
    if not walker.steps:
        return f"{icons(view)[0]} {tr('No hurry: plan your way first.')}"
    if errand.found_on == walker.steps:
        more = tr_n("Got it! {n} seed to go.", "Got it! {n} seeds to go.", len(errand.seeds))
        return (
            f"{symbols.seed(view, walker.tile)} {more if errand.seeds else tr('Got them all! Now the hat.')}"
        )
    if errand.jumped_on == walker.steps:
        return f"{JUMP} {tr('Hop! That was your jump.')}"
    if view.tiles[walker.tile] is Tile.HAT:
        return f"🎩 {tr('Not yet: the seeds come first.')}"
    if walker.can_jump:
        return f"{JUMP} {tr('Walk at a hole to jump it.')}"
    return f"🕳️ {tr('No jump left. Mind the holes!')}"


def _race_news(view: View, table: Table) -> str:
    if view.closes_at is not None:
        left = table.left(view.closes_at)
        if view.seeds:
            return f"⏳ {tr('{time} to do it in fewer steps!', time=left)}"
        return f"⏳ {tr('{time} to take a place!', time=left)}"
    if view.over:
        winners = [seat for seat, place in enumerate(places(view.walkers)) if place == 1]
        if len(winners) == 1:
            return tr("{figure} has the hat!", figure=icons(view)[winners[0]])
        return f"🎩 {tr('A tie! They share the hat.') if winners else tr('Everybody is out.')}"
    if view.seeds:
        return f"{JUMP} {tr('Walk at a hole to jump it.')}"
    return f"💥 {_NEW_HOLE}" if Tile.NEW_HOLE in view.tiles else f"🏁 {tr('First to the hat wins.')}"
