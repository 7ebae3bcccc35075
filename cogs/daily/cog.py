from contextlib import suppress

from bot.kit import (
    Answer,
    Ask,
    Broken,
    Button,
    Cog,
    Erasing,
    Gone,
    Host,
    Leaderboard,
    Refused,
    Reply,
    Round,
    RoundEnded,
    Screen,
    Section,
    Style,
    counted,
    date_of,
    day_of,
    dotted,
    duration,
    end_of_day,
    in_new_message,
    lines,
    links,
    named,
    open_round,
    relative,
    slash,
)
from cogs.daily import store, tries
from cogs.daily.origin import TRY_TODAYS, Daily, share_button
from cogs.daily.store import Deal, Try

CHALLENGE = Leaderboard(tries.BOARD, "Daily challenge", "📅", only_today=True)
STREAK = Leaderboard(tries.STREAK_BOARD, "Daily streak", "🔥", "day")


async def _open(ask: Ask) -> Answer:
    db, now = ask.host.db, ask.host.clock.now()
    if attempt := await _todays_try(ask):
        if round := await _under_way(ask, attempt):
            return _go_on(ask, round)
        return Reply(_done(now, _result(ask, attempt), share_button(attempt.day)), private=True)
    if await tries.erased_today(db, ask.player.id, now):
        return Reply(_done(now, "You tried it before you erased your data."), private=True)
    deal = await _deal(ask)
    scene = ask.host.scenes[deal.game]
    return await open_round(ask, scene, scene.rules.variants[deal.variant], origin=deal.origin)


async def _todays_try(ask: Ask) -> Try | None:
    latest = await store.latest(ask.host.db, ask.player.id)
    return latest if latest and latest.day >= day_of(ask.host.clock.now()) else None


async def _under_way(ask: Ask, attempt: Try) -> Round | None:
    with suppress(Gone, Broken):
        round = await ask.host.runner.get(attempt.round_id)
        return None if round.decided else round
    return None


async def _deal(ask: Ask) -> Deal:
    every = (scene.rules for scene in ask.host.scenes.values())
    games = [rules for rules in every if rules.shared_deals and rules.fewest_seats == 1 and rules.scored]
    if not games:
        raise Refused("No game in this arcade can be a daily challenge.")
    deal = await tries.deal(ask.host.db, games, ask.host.clock.now())
    if not any(rules.key == deal.game and deal.variant in rules.variants for rules in games):
        raise Refused("Today's challenge is a game that has left this arcade. There is a new one tomorrow.")
    return deal


def _go_on(ask: Ask, round: Round) -> Reply:
    """A try that is still on is shown again, since a private message is easily lost."""
    if not ask.host.shards.has(round.guild_id):  # Another process has its timers.
        raise Refused(f"Your try is under way in <#{round.channel_id}>. Type `/daily` there to go on.")
    return in_new_message(ask, round)


def _done(now: int, how: str, *buttons: Button) -> Screen:
    return Screen(
        lines("## 📅 Today's challenge is done", how),
        f"-# The next one opens {relative(end_of_day(now))}.",
        [*buttons, links.MENU],
    )


def _result(ask: Ask, attempt: Try) -> str:
    scene = ask.host.scenes.get(attempt.game)
    return lines(
        f"{scene.icon} {scene.title}" if scene else "",
        dotted(
            f"**Score {attempt.score or 0}**",
            f"⏱️ {duration(attempt.ms or 0)}",
            _streak(attempt.streak),
        ),
    )


async def _press(ask: Ask, control: str = "", day: str = "") -> Answer:
    if control != "share":
        return await _open(ask)
    attempt = await store.latest(ask.host.db, ask.player.id)
    if attempt is None or attempt.day != int(day):
        raise Refused("Only your latest daily challenge can be shared. `/daily` shows it.")
    heading = f"### 📅 {named(ask.player.name)}'s daily challenge, {date_of(attempt.day)}"
    return Reply(Screen(lines(heading, _result(ask, attempt)), [TRY_TODAYS]))


async def _menu_line(ask: Ask) -> Section | None:
    with suppress(Refused):
        news, button = await _news(ask)
        return Section(lines("**📅 Daily challenge**", f"-# {news}"), button)
    return None


async def _news(ask: Ask) -> tuple[str, Button]:
    db, now = ask.host.db, ask.host.clock.now()
    if attempt := await _todays_try(ask):
        if await _under_way(ask, attempt):
            return "Your try is under way.", Button("daily", "Go on", style=Style.BLUE)
        return f"Done for today. {_streak(attempt.streak)}.", Button("daily", "See")
    if await tries.erased_today(db, ask.player.id, now):
        return "Done for today.", Button("daily", "See")
    title = ask.host.scenes[(await _deal(ask)).game].title
    streak = await tries.streak(db, await store.latest(db, ask.player.id), now)
    news = f"Today it is {title}. " + (f"Keep your {streak}-day streak going!" if streak else "One try!")
    return news, Button("daily", "Try it", style=Style.BLUE)


def _streak(days: int | str) -> str:
    return f"🔥 Streak: {counted(int(days), 'day')}"


async def _profile_line(host: Host, user_id: int) -> str:
    latest = await store.latest(host.db, user_id)
    days = await tries.streak(host.db, latest, host.clock.now())
    return f"{_streak(days)} (longest {latest.longest})" if latest else "🔥 No streak yet"


async def _export(host: Host, user_id: int) -> dict[str, bool]:
    return {"tried_today_before_erasing": await tries.erased_today(host.db, user_id, host.clock.now())}


command = slash("daily", "Today's challenge: the same round for everybody, and one try", private=True)(_open)

COG = Cog(
    commands=[command],
    routes={"daily": _press},
    jobs={"old deals": tries.forget_old_deals},
    origins={store.KIND: Daily()},
    listeners={RoundEnded: tries.record, Erasing: tries.leave_trace},
    remarks={tries.STREAK: _streak},
    menu_line=_menu_line,
    profile_line=_profile_line,
    export=_export,
    leaderboards=[CHALLENGE, STREAK],
    order=10,
)
