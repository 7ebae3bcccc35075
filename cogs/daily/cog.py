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

CHALLENGE = Leaderboard(KIND, tr_later("Daily challenge"), "📅", only_today=True)
STREAK = Leaderboard(tries.STREAK_BOARD, tr_later("Daily streak"), "🔥", "day")


async def _open(ask: Ask) -> Answer:
    zone = await days.zone_of(ask.host.db, ask.player.id, ask.guild_id)
    if attempt := await _todays_try(ask, zone):
        begun = await deals.get(ask.host.db, KIND, attempt.day)
        if begun and (going_on := await open_try(ask, begun, tries.origin(begun))):
            return going_on
        how = lines(await _result(ask, attempt), _forgiveness(attempt))
        return Reply(_done(dates.end_of(zone, attempt.day), how, share_button(attempt.day)), private=True)
    deal = await _deal(ask, zone)
    erased = _done(dates.end_of(zone, deal.number), tr("You tried it before you erased your data."))
    return await open_try(ask, deal, tries.origin(deal)) or Reply(erased, private=True)


async def _todays_try(ask: Ask, zone: str) -> Try | None:
    """After a move to the west, the try can be for a later date."""
    db, now = ask.host.db, ask.host.clock.now()
    latest = await store.latest(db, ask.player.id)
    if latest is None or latest.day < dates.day_at(zone, now):
        return None
    await streaks.follow_west(db, ask.player.id, latest, zone, now)
    return latest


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


def _forgiveness(attempt: Try) -> str:
    """Explains forgiveness, or says when it is available again."""
    if attempt.forgiven is None or (again := attempt.forgiven + streaks.ONE_IN) <= attempt.day + 1:
        return f"-# {tr('One missed day in seven is forgiven.')}"
    return "-# " + tr(
        "You missed {missed}, and it was forgiven. No other missed day is until {again}.",
        missed=date_of(attempt.forgiven),
        again=date_of(again),
    )


async def _result(ask: Ask, attempt: Try) -> str:
    scene = ask.host.scenes.get(attempt.game)
    score, ms = await tries.score(ask.host.db, ask.player.id, attempt)
    return lines(
        f"{scene.icon} {scene.title}" if scene else "",
        dotted(f"**{tr('Score {score}', score=score)}**", f"⏱️ {duration(ms)}" if ms < UNFINISHED else ""),
        _streak(attempt.streak),
    )


async def _press(ask: Ask, control: str = "", day: str = "") -> Answer:
    if control != "share":
        return await _open(ask)
    attempt = await store.latest(ask.host.db, ask.player.id)
    if attempt is None or attempt.day != int(day):
        raise Refused(tr("Only your latest daily challenge can be shared. `/daily` shows it."))
    with speaking(await ask.shared_language()):
        heading = tr(
            "{name}'s daily challenge, {date}", name=named(ask.player.name), date=date_of(attempt.day)
        )
        return Reply(Screen(lines(f"### 📅 {heading}", await _result(ask, attempt)), [TRY_TODAYS]))


async def _menu_line(ask: Ask) -> Section | None:
    with suppress(Refused):
        news, button = await _news(ask)
        return Section(lines(f"**{tr('📅 Daily challenge')}**", f"-# {news}"), button)
    return None


async def _news(ask: Ask) -> tuple[str, Button]:
    db, now = ask.host.db, ask.host.clock.now()
    zone = await days.zone_of(db, ask.player.id, ask.guild_id)
    if attempt := await _todays_try(ask, zone):
        if await under_way(ask.host, attempt.round_id):
            return tr("Your try is under way."), Button("daily", tr("Go on"), style=Style.BLUE)
        return f"{tr('Done for today.')} {_streak(attempt.streak)}.", Button("daily", tr("See"))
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


command = slash("daily", "Today's challenge: the same round for everybody, and one try", private=True)(_open)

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
