"""Monday's part of a post: the league's winner, and the best of the week's other boards."""

from bot.kit import (
    MEDALS,
    Board,
    Host,
    Leaderboard,
    Part,
    Standing,
    boards,
    lines,
    roll_call,
    short,
    tr,
)
from cogs.leaderboard import page, podium
from cogs.leaderboard.league import store as league
from cogs.leaderboard.league.table import LEAGUE

MOST_LINES, LINES_IN_A_MORNING = 25, 2


async def of_week(host: Host, guild_id: int, week: int, most_lines: int) -> list[Part | None]:
    """Empty for a week in which nobody played. With no league, the podium is that of the hearts."""
    present: set[int] = set()

    def board(leaderboard: Leaderboard) -> Board:
        return Board(guild_id, leaderboard.name, "week", week)

    main = LEAGUE if await boards.size(host.db, board(LEAGUE)) else host.leaderboards[boards.HEARTS]
    leaders = await _top(host, present, board(main), len(MEDALS))
    # A streak or a pet's age would bring the same name back every week.
    others = [each for each in host.leaderboards.values() if each != main and each.unit != "day"]
    sizes = {each: size for each in others if (size := await boards.size(host.db, board(each)))}
    busiest = sorted(sizes, key=lambda each: (each.name == boards.HEARTS, -sizes[each]))[:most_lines]
    bests = [
        f"-# {each.icon} {each.title}: **{short(top.name)}** · {page.score_of(each, top)}"
        for each in busiest
        for top in await _top(host, present, board(each), 1)
    ]
    if not leaders and not bests:
        return []
    winner = await league.winner(host.db, guild_id, week)
    crowned = [leader for leader in leaders if leader.user_id == winner and main == LEAGUE]
    return [
        await podium.picture(host, leaders) if leaders else None,
        lines(
            *("👑 " + tr("**{name}** wins the league!", name=short(leader.name)) for leader in crowned),
            *(page.row(main, leader) for leader in leaders),
        ),
        lines(*bests),
    ]


async def _top(host: Host, present: set[int], board: Board, places: int) -> list[Standing]:
    """The leaders who are still in the server. `present` caches those whom Discord has confirmed."""
    while True:
        top = await boards.page(host.db, board, 0, places)
        unasked = {standing.user_id for standing in top} - present
        present.update([each for each in unasked if await roll_call.is_present(host, board.guild_id, each)])
        if unasked <= present:
            return top
