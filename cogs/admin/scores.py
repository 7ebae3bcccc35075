"""Taking scores off a server's boards. Each asks first."""

from bot.store import members, standings
from bot.ui.cog import Ask, Contest
from bot.ui.screen import Answer, Button, Screen, Style, Update, note
from bot.ui.text import lines, plain

_CANCEL = Button("admin:cancel", "Cancel")


def confirm_removal(user_id: int, name: str) -> Answer:
    return note(
        lines(
            f"## Remove {plain(name)}'s scores?",
            "They will go from every board of this server. **This cannot be undone.**"
            " Their hearts, their pet and other servers are not touched.",
        ),
        Button(f"admin:remove:{user_id}", "Remove the scores", style=Style.RED),
        _CANCEL,
    )


async def remove(ask: Ask, user_id: str) -> Answer:
    async with ask.host.db.transaction() as tx:
        had_any = await members.remove(tx, ask.guild_id, int(user_id))
    return Update(
        Screen("✅ Their scores are gone from this server." if had_any else "They had no scores here.")
    )


def confirm_reset(contest: Contest) -> Answer:
    return note(
        lines(
            f"## Reset {contest.icon} {contest.title}?",
            "This server's board will be emptied, for every period. **This cannot be undone.**"
            " Everybody keeps their hearts and personal bests.",
        ),
        Button(f"admin:reset:{contest.name}", "Reset the board", style=Style.RED),
        _CANCEL,
    )


async def reset(ask: Ask, board: str) -> Answer:
    await standings.reset(ask.host.db, ask.guild_id, board)
    return Update(Screen("✅ The board is empty, and anybody can be first."))


async def cancel(ask: Ask) -> Answer:
    return Update(Screen("Nothing was changed."))
