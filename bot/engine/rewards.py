"""Records and pays a round, in the transaction that ends it."""

from msgspec.structs import replace

from bot.engine import boards, hearts
from bot.engine.contract import AnyRules, Finish
from bot.engine.round import Award, Player, Round
from bot.store import members, results, standings
from bot.store.database import Sql


async def settle(tx: Sql, rules: AnyRules, round: Round, now: int) -> tuple[Award, ...]:
    outcome = rules.outcome(round.state)
    if outcome is None:
        raise RuntimeError(f"{rules.key} has no outcome though its round has ended")
    board = boards.name_of(rules, round.options)
    table = boards.board(round.guild_id, board, "all", now) if board and round.guild_id else None
    leaders = await standings.page(tx, table, 0, 1) if table else []

    awards: dict[int, Award] = {}
    # In order of id, so that two rounds which share players cannot lock each other out.
    for player, finish in sorted(zip(round.players, outcome.finishes, strict=True), key=lambda p: p[0].id):
        awards[player.id] = await _record(tx, round, board, player, finish, now)

    for player, finish in zip(round.players, outcome.finishes, strict=True):
        if table and (standing := await standings.standing(tx, table, player.id)):
            record = standing.rank == 1 and any(_beats(finish, top.score, top.ms) for top in leaders)
            awards[player.id] = replace(awards[player.id], rank=standing.rank, new_record=record)
    return tuple(awards[player.id] for player in round.players)


async def _record(
    tx: Sql, round: Round, board: str | None, player: Player, finish: Finish, now: int
) -> Award:
    counts = board if finish.score > 0 else None
    before = await results.best(tx, player.id, board) if board else None
    await results.insert(
        tx,
        results.Result(
            player.id, round.id, round.guild_id, round.game, counts, finish.score, finish.ms, finish.won, now
        ),
    )
    if round.guild_id:
        await members.see(tx, round.guild_id, player.id, player.name, now)
    if round.guild_id and counts:
        tables = boards.every_span(round.guild_id, counts, now)
        await standings.keep_best(tx, tables, player.id, finish.score, finish.ms, now)

    new_best = bool(counts) and (before is None or _beats(finish, *before))
    award = Award(best=finish.score if new_best else before.score if before else None, new_best=new_best)
    if board and finish.heart:
        paid = await hearts.earn(tx, player.id, round.guild_id, f"round:{round.id}", board, now)
        award = replace(award, hearts=int(paid), capped=not paid)
    return award


def _beats(finish: Finish, score: int, ms: int) -> bool:
    return (finish.score, ms) > (score, finish.ms)
