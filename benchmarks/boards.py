"""A leaderboard page with your own rank, through the real bot, in a server with a million results."""

from statistics import median

import msgspec

from benchmarks import engines
from benchmarks.speed import history, report
from benchmarks.speed.plan import FULL
from benchmarks.speed.rig import Rig, running
from bot.app import service
from bot.playground import Message, User
from bot.ui.screen import memo
from cogs.leaderboard.page import ROWS

REPEATS = 15
PLACES = ("First", "Middle", "Last")


async def measure(results: int, database: str | None) -> None:
    players = results // history.RESULTS_EACH
    ranks, pages = (1, players // 2, players), (0, players // ROWS // 2, (players - 1) // ROWS)
    people: dict[int, User] = {}

    async def prepare(rig: Rig) -> None:
        people.update(zip(ranks, (rig.ana, rig.ben, rig.cam), strict=True))
        await history.fill(rig, results, people)

    rows = []
    async with running(FULL, database=database, prepare=prepare) as rig:
        for who, (rank, user) in zip(PLACES, people.items(), strict=True):
            board = await rig.command(user, "leaderboard", game=history.BOARD)
            for which, page in zip(PLACES, pages, strict=True):
                times = [await _turn_to(rig, user, board, page, rank) for _ in range(REPEATS)]
                rows.append((who, which, f"{median(times):.1f}", f"{max(times):.1f}"))
    engine = "PostgreSQL" if database else "SQLite"
    report.say(
        f"{results:,} results of {players:,} players in one server, on {engine}."
        f" From the press to the page with its podium, {REPEATS} times each."
    )
    report.table(("Player", "Page", "Median, ms", "Slowest, ms"), rows)


async def _turn_to(rig: Rig, user: User, board: Message, page: int, rank: int) -> float:
    """Milliseconds. The message is first put on the page before, which spares thousands of presses."""
    shown = next(button.custom_id for button in board.buttons if " / " in button.label)
    before = memo("", history.BOARD, "all", page - 1).id
    board.components = msgspec.json.decode(
        msgspec.json.encode(board.components).replace(shown.encode(), before.encode())
    )
    await rig.look()
    press = await rig.discord.press(user, board, "Next")
    first = f"\n**#{page * ROWS + 1:,}** " if page else "\n🥇 "
    if f"you are **#{rank:,}**" not in board.text or first not in board.text:
        raise RuntimeError(f"This is not page {page + 1} as rank {rank} sees it:\n{board.text}")
    return press.seconds * 1000


def main() -> None:
    with engines.chosen("boards", "Leaderboards", __doc__, "with a hundredth of the results") as (
        quick,
        cluster,
    ):
        results = 10_000 if quick else 1_000_000
        service.until_stopped(measure(results, cluster and cluster.new_database()))


if __name__ == "__main__":
    main()
