"""Records and pays a round, in the transaction that ends it."""

from msgspec.structs import replace

from bot.economy import boards, events, hearts
from bot.engine import timeline
from bot.engine.clock import DAY
from bot.engine.contract import AnyRules, Finish, Skill
from bot.engine.round import NOBODY, Award, Ended, Round
from bot.store import deals, members, players, results, standings
from bot.store.database import Sql
from bot.store.standings import Board, Standing

RANKS_COUNTED = 1000
"""A result's rank is counted only this far, since other commits wait meanwhile. Leaderboards count all."""
UNFINISHED = DAY
"""The time recorded for a player who quit, so that they rank below all who finished with that score."""


def is_against_rivals(rules: AnyRules, round: Round) -> bool:
    """Such a round is unranked; only a win pays. A game ranked by wins is exempt if two people play."""
    if round.rival is None or rules.ranks_by != "wins" or len(round.people) == 1:
        return round.rival is not None
    return round.decided and len(timeline.last_moves(round).keys() - round.rival_seats) < 2


async def settle(tx: Sql, rules: AnyRules, round: Round, now: int) -> tuple[Award, ...]:
    return await _Settlement(tx, rules, round, now).run()


class _Settlement:
    def __init__(self, tx: Sql, rules: AnyRules, round: Round, now: int) -> None:
        self.tx, self.rules, self.round, self.now = tx, rules, round, now
        outcome = rules.outcome(round.state)
        if outcome is None:
            raise RuntimeError(f"{rules.key} has no outcome though its round has ended")
        self.finishes, self.is_ranked = outcome.finishes, outcome.ranked
        self.against_rivals = is_against_rivals(rules, round)
        self.movers, self.quitters = timeline.last_moves(round), timeline.quitters(round)
        self.by_wins = rules.ranks_by == "wins"
        origin = round.origin
        self.origin_board = origin and (
            origin.board[0] if origin.board else "" if origin.ranked else origin.kind
        )
        """The board name that its origin gives it, if any. Such rounds have no personal best."""
        self.board = self.origin_board or boards.name_of(rules, round.options)
        if self.board and rules.team_board and len(round.people) > 1:
            self.board = boards.of_teams(self.board)
        self.tables: list[Board] = []

    async def _tables(self) -> list[Board]:
        """Where the round ranks. The last is the one that its result screen quotes."""
        if not (self.board and self.round.guild_id and self.is_ranked) or self.against_rivals:
            return []
        if self.origin_board and (origin := self.round.origin):
            return [Board(self.round.guild_id, *origin.board)] if origin.board else []
        return await boards.every_current(self.tx, self.round.guild_id, self.board, self.now)

    async def run(self) -> tuple[Award, ...]:
        tx, round = self.tx, self.round
        self.tables = await self._tables()
        has_record = self.tables and not self.origin_board and not self.by_wins
        leaders = await standings.page(tx, self.tables[-1], 0, 1) if has_record else []
        # In order of id, so that two rounds which share players cannot deadlock.
        seats = sorted((player.id, seat) for seat, player in enumerate(round.people) if player != NOBODY)
        awards = [Award()] * len(round.players)
        for user_id, seat in seats:
            await players.lock(tx, user_id)
            awards[seat] = Award() if round.void else await self._settle(seat)
            if round.one_try:
                counts, finish = not (round.void or awards[seat].idle), self._as_ranked(seat)
                score, ms = (finish.score, finish.ms) if counts else (0, UNFINISHED)
                await deals.finish(
                    tx, user_id, round.id, score, ms, void=round.void and round.note == Ended.MODERATOR
                )
        for user_id, seat in seats:
            ended = events.RoundEnded(
                user_id=user_id,
                guild_id=round.guild_id,
                at=self.now,
                round=round,
                rules=self.rules,
                finish=self.finishes[seat],
                award=awards[seat],
            )
            if ended.counts:
                ended = replace(ended, award=await self._ranked(seat, ended.award, leaders))
            awards[seat] = replace(ended.award, remarks=await events.announce(tx, ended))
        return tuple(awards)

    async def _settle(self, seat: int) -> Award:
        finish, idle = self._as_ranked(seat), seat not in self.movers
        if idle or (self.rules.fewest_seats > 1 and len(self.movers) == 1):
            if seat == self.round.opener or not idle:  # Pressing Start counts as playing.
                await self._record(seat, replace(self.finishes[seat], won=False), None)
            return Award(idle=idle, unopposed=not idle)
        if self.against_rivals or self.by_wins or not self.is_ranked:
            await self._record(seat, finish, None)
            if finish.won and self.tables:
                await standings.add(self.tx, self.tables, self.round.players[seat].id, 1, self.now)
            return await self._pay(seat, Award())
        return await self._pay(seat, await self._keep_score(seat, finish))

    def _as_ranked(self, seat: int) -> Finish:
        return replace(self.finishes[seat], ms=UNFINISHED) if seat in self.quitters else self.finishes[seat]

    async def _record(self, seat: int, finish: Finish, board: str | None) -> None:
        round, player = self.round, self.round.players[seat]
        where = player.id, round.id, round.guild_id, round.game
        await results.insert(
            self.tx, results.Result(*where, board, finish.score, finish.ms, finish.won, self.now)
        )
        if round.guild_id:
            await members.see(self.tx, round.guild_id, player.id, player.name, self.now)

    async def _keep_score(self, seat: int, finish: Finish) -> Award:
        user_id, counts = self.round.players[seat].id, bool(self.board) and finish.score > 0
        before = await results.best(self.tx, user_id, self.round.guild_id, self.board) if self.board else None
        await self._record(seat, finish, self.board if counts else None)
        if counts:
            await standings.keep_best(self.tx, self.tables, user_id, finish.score, finish.ms, self.now)
        if self.origin_board:
            return Award()
        new_best = counts and (before is None or _beats(finish, *before))
        return Award(best=finish.score if new_best else before.score if before else None, new_best=new_best)

    async def _pay(self, seat: int, award: Award) -> Award:
        round, user_id = self.round, self.round.players[seat].id
        finished = round.origin and round.origin.pays_for_finishing and not (seat in round.left or round.note)
        earned = self._beat_a_rival(seat) if self.against_rivals else self.finishes[seat].heart or finished
        if not self.board or not earned:
            return award
        paid = await hearts.earn(self.tx, user_id, round.guild_id, f"round:{round.id}", self.board, self.now)
        return replace(award, hearts=int(paid), capped=not paid)

    def _beat_a_rival(self, seat: int) -> bool:
        """A shared win counts, or a perfect player would get nothing whenever the rival was perfect too."""
        worthy = self.round.players[-1].skill >= Skill.FAIR
        return worthy and self.finishes[seat].won and not self._cut_short(seat)

    def _cut_short(self, seat: int) -> bool:
        """Whether the strongest rival quit, or was still playing when this seat quit."""
        rival = len(self.round.players) - 1
        if rival in self.quitters or seat not in self.quitters:
            return rival in self.quitters
        at, state = timeline.before_leaving(self.rules, self.round, seat)
        return self.rules.leave(state, rival, at) is not state

    async def _ranked(self, seat: int, award: Award, leaders: list[Standing]) -> Award:
        user_id = self.round.players[seat].id
        standing = self.tables and await standings.standing(self.tx, self.tables[-1], user_id, RANKS_COUNTED)
        if not standing:
            return award
        record = standing.rank == 1 and any(
            _beats(self._as_ranked(seat), top.score, top.ms) for top in leaders
        )
        return replace(award, rank=standing.rank, new_record=record, wins=standing.score * self.by_wins)


def _beats(finish: Finish, score: int, ms: int) -> bool:
    return (finish.score, ms) > (score, finish.ms)
