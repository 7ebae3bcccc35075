"""How much is played in this server. It names nobody."""

from collections import Counter
from collections.abc import Collection

from bot.kit import AnyScene, Ask, Part, SetupTopic, activity, dates, days, lines, number, tr, tr_later

GAMES_SHOWN = 8
"""As many as fit a phone. The busiest come first."""
LETTERS_IN_A_TITLE = 23
"""With more, a game's figures wrap on a phone."""


async def _screen(ask: Ask) -> list[Part]:
    zone = await days.server_zone(ask.host.db, ask.guild_id) or ""
    week = dates.week_at(zone, ask.at)
    edges = (dates.end_of_week(zone, each) for each in (week - 2, week - 1, week))
    last, this, came_back = await activity.of_server(ask.host.db, ask.guild_id, *edges)
    calendar = "-# " + (
        tr("Weeks begin on Monday, in the server's time zone.")
        if zone
        else tr("Weeks begin on Monday, in UTC.")
    )
    if not (last.players or this.players):
        return [lines(tr("Nobody has finished a round here this week or last."), calendar)]
    is_capped = last.is_capped or this.is_capped
    people = lines(
        f"**{tr('Players')}**",
        tr("This week: **{n}**", n=_figure(this.players, this.is_capped)),
        tr("Last week: **{n}**", n=_figure(last.players, last.is_capped)),
        tr("Came back from last week: **{n}**", n=_figure(came_back, is_capped)),
    )
    cap = "-# " + tr(
        "+ means at least: I count a week's latest {n} results.", n=number(activity.MOST_RESULTS)
    )
    return [people, _rounds(ask, last, this), lines(calendar, cap if is_capped else "")]


def _rounds(ask: Ask, last: activity.Week, this: activity.Week) -> str:
    def line(title: str, games: Collection[str]) -> str:
        now, before = (
            _figure(sum(week.rounds.get(game, 0) for game in games), week.is_capped) for week in (this, last)
        )
        return f"{title}: **{now}** ({before})"

    scenes, played = ask.host.scenes, Counter(last.rounds) + Counter(this.rounds)
    shown = sorted((game for game in scenes if game in played), key=lambda game: -played[game])[:GAMES_SHOWN]
    others = played.keys() - shown  # Also those that have been uninstalled.
    return lines(
        f"**{tr('Rounds this week (and last)')}**",
        *(line(_title(scenes[game]), [game]) for game in shown),
        line(tr("Other games"), others) if others else "",
    )


def _title(scene: AnyScene) -> str:
    is_long = len(str(scene.title)) > LETTERS_IN_A_TITLE
    return f"{scene.icon} {scene.short_title if is_long and scene.short_title else scene.title}"


def _figure(count: int, is_capped: bool) -> str:
    return number(count) + "+" * is_capped


TOPIC = SetupTopic("figures", "📊", tr_later("Figures"), None, _screen, order=80)
