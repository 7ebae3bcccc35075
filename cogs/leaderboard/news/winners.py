"""Monday's part of a post: the league's winner, and the best of the week's other boards."""

from bot.kit import (
    MEDALS,
    Board,
    Divider,
    Host,
    Leaderboard,
    Post,
    PostPart,
    Standing,
    boards,
    lines,
    relative,
    roll_call,
    short,
    tr,
)
from cogs.leaderboard import page, podium
from cogs.leaderboard.league import store as league
from cogs.leaderboard.league import trophies
from cogs.leaderboard.league.table import LEAGUE

OTHER_BOARDS, OTHER_BOARDS_IN_A_MORNING = 4, 1
"""As many as fit a phone. The busiest come first."""


async def of_week(host: Host, post: Post, week: int) -> PostPart:
    """Empty for a week in which nobody scored. With no league, the podium is that of the hearts."""
    guild_id = post.guild_id
    closes_at = await league.closes_at(host.db, guild_id, week)
    # While the job is closing a week, its closing time is postponed by one lease.
    if closes_at and closes_at <= host.clock.now() + trophies.LEASE:
        await trophies.close(host, guild_id, week)
        closes_at = None
    present: set[int] = set()

    def board(leaderboard: Leaderboard) -> Board:
        return Board(guild_id, leaderboard.name, "week", week)

    main = LEAGUE if await boards.size(host.db, board(LEAGUE)) else host.leaderboards[boards.HEARTS]
    leaders = await _top(host, present, board(main), len(MEDALS))
    # A streak or a pet's age would bring the same name back every week.
    others = [each for each in host.leaderboards.values() if each != main and each.unit != "day"]
    sizes = {each: size for each in others if (size := await boards.size(host.db, board(each)))}
    busiest = sorted(sizes, key=lambda each: (each.name == boards.HEARTS, -sizes[each]))
    bests = [
        lines(f"-# {each.icon} {each.title}", f"**{short(top.name)}** · {page.score_of(each, top)}")
        for each in busiest[: OTHER_BOARDS if post.day is None else OTHER_BOARDS_IN_A_MORNING]
        for top in await _top(host, present, board(each), 1)
    ]
    if not leaders and not bests:
        return PostPart()
    is_open = bool(closes_at and leaders and main == LEAGUE)
    if closes_at and is_open:
        news = lines(
            "👑 " + tr("**{name}** leads the league.", name=short(leaders[0].name)),
            "-# " + tr("It closes {when}.", when=relative(closes_at)),
        )
    elif leaders and main == LEAGUE and leaders[0].user_id == await league.winner(host.db, guild_id, week):
        news = "👑 " + tr("**{name}** wins the league!", name=short(leaders[0].name))
    else:
        news = f"{main.icon} **{main.title}**"
    picture = await podium.picture(host, leaders) if leaders else None
    top_three = lines(news, page.ranking(main, leaders)) if leaders else None
    return PostPart(
        [picture, top_three, Divider() if leaders and bests else None, *bests],
        [page.button(board(main if leaders else busiest[0]))],
        "🏆 " + (tr("Last week's leaders") if is_open else tr("Last week's winners")),
        to_be_continued=is_open,
    )


async def _top(host: Host, present: set[int], board: Board, places: int) -> list[Standing]:
    """The leaders who are still in the server. `present` caches those whom Discord has confirmed."""
    while True:
        top = await boards.page(host.db, board, 0, places)
        unasked = {standing.user_id for standing in top} - present
        present.update([each for each in unasked if await roll_call.is_present(host, board.guild_id, each)])
        if unasked <= present:
            return top
