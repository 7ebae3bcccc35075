"""Taking scores off a server's boards. Each asks first."""

from bot.kit import (
    Answer,
    Ask,
    Button,
    Leaderboard,
    Screen,
    Style,
    Update,
    boards,
    cards,
    lines,
    members,
    named,
    note,
    refresh_paces,
    tr,
    tr_later,
)

_CANCEL = Button("admin:cancel", tr_later("Cancel"))


def confirm_removal(user_id: int, name: str) -> Answer:
    return note(
        lines(
            "## " + tr("Remove {name}'s scores?", name=named(name)),
            tr(
                "They will go from every board, challenge and game night of this server, and so will the"
                " trophies won here. **This cannot be undone.** Their hearts,"
                " their pet and other servers are not touched."
            ),
            tr(
                "If they play here again, their streak and their pet's age count here from tomorrow,"
                " as day 1."
            ),
        ),
        Button(f"admin:remove:{user_id}", tr("Remove the scores"), style=Style.RED),
        _CANCEL,
    )


async def remove(ask: Ask, user_id: str) -> Answer:
    async with ask.host.db.transaction() as tx:
        had_any = await boards.remove(tx, ask.guild_id, int(user_id), ask.at)
    ask.host.scheduler.wake(cards.JOB, ask.at)
    await refresh_paces(ask.host, ask.guild_id)
    return Update(
        Screen(
            "✅ " + tr("Their scores are gone from this server.")
            if had_any
            else tr("They had no scores here.")
        )
    )


def confirm_reset(leaderboard: Leaderboard) -> Answer:
    return note(
        lines(
            "## " + tr("Reset {board}?", board=f"{leaderboard.icon} {leaderboard.title}"),
            tr(
                "This server's board will be emptied, for every period. **This cannot be undone.**"
                " Everybody keeps their hearts and personal bests."
            ),
            tr("For all who have played here, this board counts from tomorrow, as day 1.")
            if _counts_days(leaderboard)
            else "",
            tr("This week's league starts afresh too.") if leaderboard.name == boards.DAILY else "",
        ),
        Button(f"admin:reset:{leaderboard.name}", tr("Reset the board"), style=Style.RED),
        _CANCEL,
    )


async def reset(ask: Ask, board: str) -> Answer:
    if (leaderboard := ask.host.leaderboards.get(board)) and _counts_days(leaderboard):
        await members.note_reset(ask.host.db, ask.guild_id, board, ask.at)
    await boards.reset(ask.host.db, ask.guild_id, board, ask.at)
    return Update(Screen("✅ " + tr("The board is empty, and anybody can be first.")))


async def cancel(ask: Ask) -> Answer:
    return Update(Screen(tr("Nothing was changed.")))


def _counts_days(leaderboard: Leaderboard) -> bool:
    """Such a count, like a streak, is kept outside the server, so a reset alone would not clear it."""
    return leaderboard.unit == "day"
