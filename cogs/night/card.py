"""A night's one public message. It shows names and points, and nothing of any deal but its game."""

from bot.kit import (
    Button,
    Host,
    Picture,
    Row,
    Screen,
    Section,
    Style,
    lines,
    relative,
    servers,
    tr,
    tr_n,
)
from cogs.night import podium, store, table, words
from cogs.night.night import MOST_EMPTY, Night, Stage
from cogs.night.store import Play

SHOWN = 8


async def draw(host: Host, night_id: int) -> Screen:
    if (night := await store.get(host.db, night_id)) is None:
        return Screen(lines(f"## {words.TITLE}", words.FORGOTTEN), colour=words.COLOUR)
    play, now = await store.play_of(host.db, night), host.clock.now()
    rows = [_buttons(night), await _weekly_button(host, night)]
    footer = await _weekly_line(host, night)
    if night.stage == Stage.OVER and table.winners(play.standings):
        return Screen(*await podium.parts(host, play), footer, *rows, colour=words.COLOUR)
    icons = " ".join(host.scenes[deal.game].icon for deal in play.lineup if deal.game in host.scenes)
    return Screen(
        Section(
            lines(f"### {words.TITLE}", icons, f"-# {words.time_left(night, now)}"),
            Picture(tr("A golden trophy under the stars"), podium.thumbnail),
        ),
        _table(play),
        lines(_news(play), footer),
        *rows,
        colour=words.COLOUR,
    )


def _table(play: Play) -> str:
    more = len(play.standings) - SHOWN
    return lines(
        *(words.row(person, progress=not play.night.is_over) for person in play.standings[:SHOWN]),
        "-# " + tr_n("and {n} more player", "and {n} more players", more) if more > 0 else "",
    )


def _news(play: Play) -> str:
    if not play.night.is_over:
        return lines(
            ""
            if play.standings
            else tr("Five deals, the same for all, and one try at each. Play in private, at your own pace."),
            f"-# {tr('10, 7, 5, 3, 1 points by place in each')}",
        )
    if not play.standings:
        return tr("A quiet night: nobody played. `/night` opens another.")
    if not table.winners(play.standings):
        return tr(
            "Thanks for playing! The trophy takes two players with points, so bring a friend next time."
        )
    return ""


def _buttons(night: Night) -> Row:
    """Until it is over, Play also brings back a try that is under way."""
    play = Button(f"night:card:play:{night.id}", tr("Play"), style=Style.GREEN)
    return [
        *([] if night.is_over else [play]),
        Button(f"night:card:place:{night.id}", tr("My place")),
        Button(f"night:card:rules:{night.id}", emoji="❔"),
    ]


async def _weekly_button(host: Host, night: Night) -> Row:
    """Only a bot that is a member can post by itself."""
    if not await servers.has_bot(host.db, night.guild_id):
        return []
    weekly = await store.weekly(host.db, night.guild_id)
    repeats = weekly and weekly.due_at and weekly.channel_id == night.channel_id
    return [
        Button(f"night:card:weekly:{night.id}", tr("Weekly: on") if repeats else tr("Repeat weekly"), "🔁")
    ]


async def _weekly_line(host: Host, night: Night) -> str:
    weekly = await store.weekly(host.db, night.guild_id)
    if not (night.is_over and weekly and weekly.channel_id == night.channel_id):
        return ""
    if weekly.due_at:
        return "-# " + tr("The next one opens {when}.", when=relative(weekly.due_at))
    is_last = night.weekly and weekly.empty_nights >= MOST_EMPTY
    return "-# " + tr("Nobody has come for a few weeks, so the weekly night has stopped.") if is_last else ""
