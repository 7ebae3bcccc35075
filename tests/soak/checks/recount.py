"""What a round counts for, by the rules in docs/playing.md. It asks the game, and never bot/economy."""

from bot.engine import timeline
from bot.engine.contract import Skill
from bot.engine.round_store import decode, unabridged
from tests.soak.launcher import SCENES


async def stored_rounds(db):
    rows = await db.rows("SELECT game, body FROM rounds WHERE format > 0")
    return [Recount(await unabridged(db, decode(SCENES[game].rules, body))) for game, body in rows]


class Recount:
    def __init__(self, round):
        self.round, self.rules = round, SCENES[round.game].rules
        self.people = {seat: each.id for seat, each in enumerate(round.players) if each.id >= 0}
        self.rivals = {seat: Skill(-each.id) for seat, each in enumerate(round.players) if each.id < 0}
        log = [line.split() for line in round.log.splitlines()]
        self.movers = {int(seat) for _, _, seat, move in log if move != timeline.LEAVE}
        self.exits = {int(seat): int(step) for step, _, seat, move in log if move == timeline.LEAVE}
        self.finishes = self.rules.outcome(round.state).finishes if round.decided and not round.void else ()

    @property
    def against_rivals(self):
        """Last Card is the exception, once a second person has played."""
        in_company = self.round.game == "cards" and len(self.movers & self.people.keys()) > 1
        return bool(self.rivals) and not in_company

    @property
    def recorded(self):
        """The ids of those who have a result. Pressing Start is enough for the opener."""
        seats = {*self.movers, self.round.opener} if self.finishes else ()
        return {self.people[seat] for seat in seats if self.people.get(seat)}

    @property
    def played(self):
        """The people for whom it counts: they moved, and so did an opponent if the game needs one."""
        unopposed = self.rules.fewest_seats > 1 and len(self.movers) < 2
        if unopposed or not self.finishes:
            return {}
        return {seat: user_id for seat, user_id in self.people.items() if user_id and seat in self.movers}

    @property
    def earners(self):
        can_rank = self.round.origin or self.rules.variant(self.round.options)
        return {seat: user_id for seat, user_id in self.played.items() if can_rank and self._earns(seat)}

    def _earns(self, seat):
        round, finish = self.round, self.finishes[seat]
        if self.against_rivals:
            return finish.won and self._met_a_worthy_rival(seat)
        played_out = not round.note and seat not in round.left
        return finish.heart or (played_out and round.origin and round.origin.pays_for_finishing)

    def _met_a_worthy_rival(self, seat):
        """Pepita or Tesla, who played to the end, and had finished before this person left."""
        rival = max(self.rivals, key=self.rivals.get)
        if self.rivals[rival] < Skill.FAIR or rival in self.exits:
            return False
        if seat not in self.exits:
            return True
        at, before = list(timeline.replay(self.rules, self.round))[self.exits[seat] - 1]
        return self.rules.leave(before, rival, at) is before
