"""A solver that shares nothing with the generator: it reads the printed notation, and relaxes distances."""

from cogs.maze import notation as notations

ARROWS = {"⬅️": (-1, 0), "⬆️": (0, -1), "⬇️": (0, 1), "➡️": (1, 0)}
MOVES = dict(zip(ARROWS, ["left", "up", "down", "right"], strict=True))


def solve(notation):
    """The arrows of a shortest walk, or None."""
    marks = {(x, y): mark for y, row in enumerate(notation.split("/")) for x, mark in enumerate(row)}
    walks = {place: [] for place, mark in marks.items() if mark == "*"}
    improved = True
    while improved:
        improved = False
        for (x, y), walk in list(walks.items()):
            for arrow, (dx, dy) in ARROWS.items():
                to = (x + dx, y + dy)
                if marks.get(to, "O") != "O" and (to not in walks or len(walks[to]) > len(walk) + 1):
                    walks[to], improved = [*walk, arrow], True
    return next((walks.get(place) for place, mark in marks.items() if mark == "^"), None)


def way_home(state, seat=0):
    return solve(notations.write(state.field, state.walkers[seat].tile))


async def win(arcade, user, message, seat=0):
    while not (round := await arcade.round(message)).decided:
        await arcade.press(user, message, way_home(round.state, seat)[0])
    return await arcade.result(message)
