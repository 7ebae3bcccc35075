"""A solver for the garden that shares no code with the dealer, and takes nothing from it but a stored plot.

A bed is (row, column). It searches for arrangements of piggies, where the dealer counts around one number.
"""

from itertools import product


class Ground:
    """A stored plot, with rules of digging of its own."""

    def __init__(self, stored):
        marks = {(r, c): mark for r, row in enumerate(stored.split("/")) for c, mark in enumerate(row)}
        self.near = {
            (r, c): {(r + dr, c + dc) for dr, dc in product((-1, 0, 1), repeat=2) if dr or dc} & marks.keys()
            for r, c in marks
        }
        self.piggies = {bed for bed, mark in marks.items() if mark in "pP"}
        self.found = {bed for bed, mark in marks.items() if mark == "P"}
        self.numbers = {bed: len(self.near[bed] & self.piggies) for bed, mark in marks.items() if mark == "o"}

    @property
    def is_finished(self):
        return len(self.numbers) + len(self.piggies) == len(self.near)

    def dig(self, bed):
        assert bed not in self.piggies, f"{name_of(bed)} has a piggy"
        self.numbers[bed] = len(self.near[bed] & self.piggies)
        for other in () if self.numbers[bed] else self.near[bed]:
            if other not in self.numbers:
                self.dig(other)

    def clues(self):
        """All that the solver is told: sets of covered beds, and how many piggies each has."""
        around = ((self.near[bed].difference(self.numbers), count) for bed, count in self.numbers.items())
        return [clue for clue in around if clue[0]] + [({bed}, 1) for bed in self.found]


def name_of(bed):
    return f"{'ABCDEFGHJKLMNP'[bed[1]]}{bed[0] + 1}"


def provably_safe(clues, candidates):
    """Yields those of the candidates that have a piggy in no arrangement which fits the clues."""
    about = {}
    for clue in clues:
        for bed in clue[0]:
            about.setdefault(bed, []).append(clue)
    certain = _follow({}, clues, about)
    for bed in candidates:
        if bed in about and not (certain[bed] if bed in certain else _can_fit(certain, bed, True, about)):
            yield bed


def _follow(known, waiting, about):
    """Adds what the clues force. None if one is broken."""
    known, waiting = dict(known), list(waiting)
    while waiting:
        beds, count = waiting.pop()
        undecided = [bed for bed in beds if bed not in known]
        missing = count - sum(known.get(bed, False) for bed in beds)
        if not 0 <= missing <= len(undecided):
            return None
        for bed in undecided if missing in (0, len(undecided)) else ():
            known[bed] = bool(missing)
            waiting += about[bed]
    return known


def _can_fit(known, bed, has_piggy, about):
    if (known := _follow(known | {bed: has_piggy}, about[bed], about)) is None:
        return False
    # The latest decision first, so that a contradiction is met near its cause.
    beside = (
        each for last in reversed(known) for beds, _ in about[last] for each in beds if each not in known
    )
    if (following := next(beside, None)) is None:
        return True
    return _can_fit(known, following, False, about) or _can_fit(known, following, True, about)


def finish(stored, offered_in, luck):
    """Digs a plot out, and returns how many digs it took. Before each, the list must hold a provable bed.

    Half of the digs are that bed. The rest are any safe bed beside open ground, as if by a lucky guess.
    """
    ground, digs = Ground(stored), 0
    while not ground.is_finished:
        clues, offered = ground.clues(), offered_in(ground)
        assert len(offered) <= 25
        bed = next(provably_safe(clues, luck.sample(offered, len(offered))), None)
        assert bed, f"It takes a guess after {digs} digs in {stored}"
        assert bed not in ground.piggies
        lucky = sorted(set().union(*(beds for beds, _ in clues)) - ground.piggies)
        ground.dig(bed if luck.random() < 0.5 else luck.choice(lucky))
        digs += 1
    return digs
