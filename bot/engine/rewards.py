"""Records and pays a round, in the transaction that ends it."""

from random import Random

from msgspec.structs import replace

from bot.engine import boards, goods, hearts, timeline
from bot.engine.clock import DAY
from bot.engine.contract import AnyRules, Finish
from bot.engine.round import NOBODY, Award, Player, Round
from bot.store import dailies, members, players, results, standings, wardrobe
from bot.store.database import Sql
from bot.store.standings import Board

RANKS_COUNTED = 1000
"""Other commits wait while a rank is counted. The leaderboard itself counts all the way."""
UNFINISHED = DAY
"""Ranks as the time of a player who quit, so that they come after all who played the same score out."""


async def settle(tx: Sql, rules: AnyRules, round: Round, now: int) -> tuple[Award, ...]:
    outcome = rules.outcome(round.state)
    if outcome is None:
        raise RuntimeError(f"{rules.key} has no outcome though its round has ended")
    board = boards.DAILY if round.daily else boards.name_of(rules, round.options)
    tables = _tables(round, board, now)
    by_wins = rules.ranks_by == "wins"
    leaders = await standings.page(tx, tables[-1], 0, 1) if tables and not round.daily and not by_wins else []
    movers, quitters = timeline.last_moves(round), timeline.quitters(round)
    awards: dict[int, Award] = {}
    seats: list[tuple[Player, Finish]] = []
    # In order of id, so that two rounds which share players cannot lock each other out.
    for seat, player in sorted(enumerate(round.players), key=lambda seated: seated[1].id):
        finish = outcome.finishes[seat]
        if player == NOBODY:
            continue
        await players.lock(tx, player.id)
        if round.daily:
            await dailies.finish(tx, player.id, round.id, 0 if round.void else finish.score, finish.ms)
        if round.void:
            continue
        if seat not in movers:
            award = Award()
            if seat == 0:  # The host did press Start, so it was played, if only just.
                award = await _record(tx, round, None, [], player, replace(finish, won=False), now)
            awards[player.id] = replace(award, idle=True)
            continue
        if seat in quitters:
            finish = replace(finish, ms=UNFINISHED)
        if rules.fewest_seats > 1 and len(movers) == 1:  # Nobody played against them.
            await _record(tx, round, None, [], player, replace(finish, won=False), now)
            awards[player.id] = Award(unopposed=True)
            continue
        seats.append((player, finish))
        award = await _record(tx, round, None if by_wins else board, tables, player, finish, now)
        if by_wins and finish.won:
            await standings.add(tx, tables, player.id, 1, now)
        awards[player.id] = await _pay(tx, rules, round, board, player, finish, award, now)
    for player, finish in seats:
        if tables and (standing := await standings.standing(tx, tables[-1], player.id, RANKS_COUNTED)):
            record = standing.rank == 1 and any(_beats(finish, top.score, top.ms) for top in leaders)
            awards[player.id] = replace(
                awards[player.id], rank=standing.rank, new_record=record, wins=standing.score * by_wins
            )
    return tuple(awards.get(player.id, Award()) for player in round.players)


def _tables(round: Round, board: str | None, now: int) -> list[Board]:
    """Where the round ranks. The last is the one that its result screen quotes."""
    if not board or not round.guild_id:
        return []
    if round.daily:
        return [boards.board(round.guild_id, board, "day", round.daily * DAY)]
    return boards.every_span(round.guild_id, board, now)


async def _record(
    tx: Sql, round: Round, board: str | None, tables: list[Board], player: Player, finish: Finish, now: int
) -> Award:
    counts = board if finish.score > 0 else None
    before = await results.best(tx, player.id, round.guild_id, board) if board else None
    await results.insert(
        tx,
        results.Result(
            player.id, round.id, round.guild_id, round.game, counts, finish.score, finish.ms, finish.won, now
        ),
    )
    if round.guild_id:
        await members.see(tx, round.guild_id, player.id, player.name, now)
    if counts:
        await standings.keep_best(tx, tables, player.id, finish.score, finish.ms, now)
    if round.daily:  # Each day is another game, so there is no best to beat.
        latest = await dailies.latest(tx, player.id)
        return Award(streak=latest.streak if latest else 0)
    new_best = bool(counts) and (before is None or _beats(finish, *before))
    return Award(best=finish.score if new_best else before.score if before else None, new_best=new_best)


async def _pay(
    tx: Sql,
    rules: AnyRules,
    round: Round,
    board: str | None,
    player: Player,
    finish: Finish,
    award: Award,
    now: int,
) -> Award:
    played_out = not round.left and not round.note
    if not board or not (finish.heart or (round.daily and played_out)):
        return award
    if not await hearts.earn(tx, player.id, round.guild_id, f"round:{round.id}", board, now):
        return replace(award, capped=True)
    luck = Random(round.seed ^ player.id)
    hat = await _find_hat(tx, player.id, luck) if finish.won and luck.random() < rules.hat_chance else ""
    return replace(award, hearts=1, hat=hat)


async def _find_hat(tx: Sql, user_id: int, luck: Random) -> str:
    """One that the player lacks, the cheap ones more often. A bare-headed pet puts it on."""
    owned = await wardrobe.owned(tx, user_id)
    missing = [hat for hat in goods.of_kind("hat") if hat.key not in owned]
    if not missing:
        return ""
    [hat] = luck.choices(missing, [1 / hat.price for hat in missing])
    await wardrobe.add(tx, user_id, hat.key)
    outfit = await wardrobe.outfit(tx, user_id)
    await wardrobe.dress(tx, user_id, outfit._replace(hat=outfit.hat or hat.key))
    return hat.key


def _beats(finish: Finish, score: int, ms: int) -> bool:
    return (finish.score, ms) > (score, finish.ms)
