from contextlib import suppress

from bot.kit import (
    UNFINISHED,
    Answer,
    Ask,
    Button,
    Cog,
    Host,
    Leaderboard,
    Recalling,
    Refused,
    Reply,
    RoundEnded,
    Screen,
    Section,
    Style,
    date_of,
    dates,
    days,
    deals,
    dotted,
    duration,
    lines,
    links,
    named,
    open_try,
    relative,
    share_once,
    slash,
    speaking,
    tr,
    tr_later,
    tr_n,
    under_way,
)
from cogs.daily import store, streaks, tries
from cogs.daily.origin import TRY_TODAYS, Daily, share_button
from cogs.daily.store import KIND, Try
from cogs.daily.tries import Attempt

CHALLENGE = Leaderboard(KIND, tr_later("Daily challenge"), "📅", only_today=True)
STREAK = Leaderboard(tries.STREAK_BOARD, tr_later("Daily streak"), "🔥", "day")
_VOID = tr_later("A manager ended that try or removed its score.")


async def _open(ask: Ask) -> Answer:
    zone = await days.zone_of(ask.host.db, ask.player.id, ask.guild_id)
    if attempt := await _todays_try(ask, zone):
        begun = await deals.get(ask.host.db, KIND, attempt.day)
        if begun and (going_on := await open_try(ask, begun, tries.origin(begun, ask.guild_id))):
            return going_on
        how = lines(await _result(ask, attempt), _forgiveness(await _streak_with(ask, attempt)))
        buttons = [] if attempt.run.void else [share_button(attempt.day)]
        return Reply(_done(dates.end_of(zone, attempt.day), how, *buttons), private=True)
    await tries.check_interval(ask.host.db, ask.player.id, ask.host.clock.now())
    deal = await _deal(ask, zone)
    erased = _done(dates.end_of(zone, deal.number), tr("You tried it before you erased your data."))
    return await open_try(ask, deal, tries.origin(deal, ask.guild_id)) or Reply(erased, private=True)


async def _todays_try(ask: Ask, zone: str) -> Attempt | None:
    """After a change to a zone further west, the try can be for a later date than today."""
    db, now = ask.host.db, ask.host.clock.now()
    latest = await tries.latest(db, ask.player.id)
    if latest is None or latest.day < dates.day_at(zone, now):
        return None
    if counted := await store.latest(db, ask.player.id):
        await streaks.follow_west(db, ask.player.id, counted, zone, now)
    return latest


async def _streak_with(ask: Ask, attempt: Attempt) -> Try | None:
    """None if this try added to no streak, because it had no move."""
    counted = await store.latest(ask.host.db, ask.player.id)
    return counted if counted and counted.day == attempt.day else None


async def _deal(ask: Ask, zone: str) -> deals.Deal:
    games = [scene.rules for scene in ask.host.scenes.values() if deals.can_deal(scene.rules)]
    if not games:
        raise Refused(tr("No game in this arcade can be a daily challenge."))
    deal = await tries.deal(ask.host.db, games, ask.host.clock.now(), zone)
    if not any(rules.key == deal.game and deal.variant in rules.variants for rules in games):
        raise Refused(
            tr("Today's challenge is a game that has left this arcade. There is a new one tomorrow.")
        )
    return deal


def _done(next_at: int, how: str, *buttons: Button) -> Screen:
    return Screen(
        lines("## 📅 " + tr("Today's challenge is done"), how),
        f"-# {tr('The next one opens {when}.', when=relative(next_at))}",
        [*buttons, links.MENU],
    )


def _forgiveness(attempt: Try | None) -> str:
    """The line that explains the one forgiven missed day, or says when it is available again."""
    if attempt is None:
        return f"-# {tr('You made no move, so it adds no day to a streak.')}"
    if attempt.forgiven is None or (again := attempt.forgiven + streaks.ONE_IN) <= attempt.day + 1:
        return f"-# {tr('One missed day in seven is forgiven.')}"
    return "-# " + tr(
        "You missed {missed}, and it was forgiven. No other missed day is until {again}.",
        missed=date_of(attempt.forgiven),
        again=date_of(again),
    )


async def _result(ask: Ask, attempt: Attempt) -> str:
    scene, counted = ask.host.scenes.get(attempt.game), await _streak_with(ask, attempt)
    score, ms = attempt.run.score or 0, attempt.run.ms or 0
    took = f"⏱️ {duration(ms)}" if ms < UNFINISHED else ""
    return lines(
        f"{scene.icon} {scene.title}" if scene else "",
        _VOID if attempt.run.void else dotted(f"**{tr('Score {score}', score=score)}**", took),
        _streak(counted.streak) if counted else "",
    )


async def _press(ask: Ask, control: str = "", day: str = "") -> Answer:
    if control != "share":
        return await _open(ask)
    attempt = await tries.latest(ask.host.db, ask.player.id)
    if attempt is None or attempt.day != int(day):
        raise Refused(tr("Only your latest daily challenge can be shared. `/daily` shows it."))
    if attempt.run.void:
        raise Refused(str(_VOID))
    with speaking(await ask.shared_language()):
        heading = tr(
            "{name}'s daily challenge, {date}", name=named(ask.player.name), date=date_of(attempt.day)
        )
        screen = Screen(lines(f"### 📅 {heading}", await _result(ask, attempt)), [TRY_TODAYS])
    return await share_once(ask, f"daily {attempt.day}", screen)


async def _menu_line(ask: Ask) -> Section | None:
    with suppress(Refused):
        news, button = await _news(ask)
        return Section(lines(f"**{tr('📅 Daily challenge')}**", f"-# {news}"), button)
    return None


async def _news(ask: Ask) -> tuple[str, Button]:
    db, now = ask.host.db, ask.host.clock.now()
    zone = await days.zone_of(db, ask.player.id, ask.guild_id)
    if attempt := await _todays_try(ask, zone):
        if await under_way(ask.host, attempt.run.round_id):
            return tr("Your try is under way."), Button("daily", tr("Go on"), style=Style.BLUE)
        counted = await _streak_with(ask, attempt)
        return tr("Done for today.") + (f" {_streak(counted.streak)}." if counted else ""), Button(
            "daily", tr("See")
        )
    if await tries.erased(db, ask.player.id, dates.day_at(zone, now)):
        return tr("Done for today."), Button("daily", tr("See"))
    news = tr("Today it is {game}.", game=ask.host.scenes[(await _deal(ask, zone)).game].title)
    streak = await streaks.carried(db, await store.latest(db, ask.player.id), zone, now)
    keep = tr_n("Keep your {n}-day streak going!", "Keep your {n}-day streak going!", streak.days)
    if streak.forgiven == dates.day_at(zone, now) - 1:
        keep = tr("Yesterday is forgiven: play on!")
    return f"{news} {keep if streak.days else tr('One try!')}", Button(
        "daily", tr("Try it"), style=Style.BLUE
    )


def _streak(length: int | str) -> str:
    return "🔥 " + tr_n("Streak: {n} day", "Streak: {n} days", int(length))


def _forgiven_streak(length: str) -> str:
    return lines(_streak(length), f"-# {tr('One missed day in seven is forgiven.')}")


async def _profile_line(host: Host, user_id: int) -> str:
    latest = await store.latest(host.db, user_id)
    if latest is None:
        return f"🔥 {tr('No streak yet')}"
    zone = await days.zone_of(host.db, user_id, 0) or latest.zone
    length = (await streaks.carried(host.db, latest, zone, host.clock.now())).days
    return f"{_streak(length)} {tr('(longest {days})', days=latest.longest)}"


async def _export(host: Host, user_id: int) -> dict[str, bool]:
    tried = [await tries.erased(host.db, user_id, day) for day in dates.days_on_earth(host.clock.now())]
    return {"tried_today_before_erasing": any(tried)}


command = slash("daily", "Today's challenge: the same round for everybody here, and one try", private=True)(
    _open
)

COG = Cog(
    commands=[command],
    routes={"daily": _press},
    origins={KIND: Daily()},
    listeners={RoundEnded: tries.record, days.Moved: streaks.follow_move, Recalling: store.recall},
    remarks={tries.STREAK: _streak, tries.FORGIVEN: _forgiven_streak},
    menu_line=_menu_line,
    profile_line=_profile_line,
    export=_export,
    leaderboards=[CHALLENGE, STREAK],
    order=10,
)
