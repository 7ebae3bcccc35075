"""A solver that shares nothing with the game's own: it tries every walk, the shortest first."""

from bot.engine.round import Phase

ARROWS = {"⬅️": (-1, 0), "⬆️": (0, -1), "⬇️": (0, 1), "➡️": (1, 0)}
MOVES = dict(zip(ARROWS, ["left", "up", "down", "right"], strict=True))


def solve(notation, jump=False):
    """The arrows of a shortest walk that gets every seed and then the hat, or None."""
    marks = {(x, y): mark for y, row in enumerate(notation.split("/")) for x, mark in enumerate(row)}
    start, hat = (next(place for place in marks if marks[place] == mark) for mark in "*^")
    return _search(marks, start, hat, frozenset(place for place in marks if marks[place] == "+"), jump)


def _search(marks, start, hat, seeds, jump):
    walks = {(start, seeds, jump): []}
    queue = list(walks)
    for here in queue:
        (x, y), seeds, jump = here
        if (x, y) == hat and not seeds:
            return walks[here]
        for arrow, (dx, dy) in ARROWS.items():
            leaps = jump and marks.get((x + dx, y + dy)) == "O"
            to = (x + dx * (1 + leaps), y + dy * (1 + leaps))
            if marks.get(to, "O") != "O" and (there := (to, seeds - {to}, jump and not leaps)) not in walks:
                walks[there] = [*walks[here], arrow]
                queue.append(there)
    return None


def way_home(state, seat=0):
    field, walker = state.field, state.walkers[seat]
    places = [(tile % field.width, tile // field.width) for tile in field.tiles]
    marks = {place: "O" if tile in field.holes else "░" for tile, place in enumerate(places)}
    seeds = frozenset(places[tile] for tile in (walker.errand.seeds if walker.errand else ()))
    return _search(marks, places[walker.tile], places[field.hat], seeds, walker.can_jump)


async def win(arcade, user, message, seat=0):
    """In a race, the others' time to take a place runs out."""
    while not (round := await arcade.round(message)).decided:
        if round.phase is Phase.PAUSED:  # The machine stalled while that time ran.
            await arcade.press(user, message, "Resume")
        elif way := way_home(round.state, seat):
            await arcade.press(user, message, way[0])
        else:
            await arcade.skip(max(0, round.zero + round.state.closes_at - arcade.clock.now()) + 1600)
    return await arcade.result(message)
