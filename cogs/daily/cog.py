from contextlib import suppress

from msgspec.structs import replace

from bot.engine import boards, daily, phases
from bot.engine.clock import DAY, day_of
from bot.engine.contract import Refused
from bot.engine.runner import Broken
from bot.engine.shelf import Gone
from bot.store import dailies
from bot.store.dailies import Deal, Try
from bot.ui.cog import Ask, Cog, Contest
from bot.ui.doors import MENU, share_daily
from bot.ui.rounds import screens
from bot.ui.rounds.controls import open_round
from bot.ui.screen import Answer, Button, Reply, Screen, Section, Style
from bot.ui.slash import slash
from bot.ui.text import counted, dotted, duration, lines, plain, relative

CHALLENGE = Contest(boards.DAILY, "Daily challenge", "📅", only_today=True)
STREAK = Contest(boards.STREAK, "Daily streak", "🔥", "day")


async def _open(ask: Ask) -> Answer:
    latest = await dailies.latest(ask.host.db, ask.player.id)
    if latest and latest.day >= day_of(ask.host.clock.now()):
        return Reply(await _taken(ask, latest), private=True)
    deal = await _deal(ask)
    scene = ask.host.scenes[deal.game]
    return await open_round(ask, scene, scene.rules.variants[deal.variant], daily=deal)


async def _deal(ask: Ask) -> Deal:
    games = [scene.rules for scene in ask.host.scenes.values()]
    deal = await daily.deal(ask.host.db, games, ask.host.clock.now())
    if not any(rules.key == deal.game and deal.variant in rules.variants for rules in games):
        raise Refused("Today's challenge is a game that has left this arcade. There is a new one tomorrow.")
    return deal


async def _taken(ask: Ask, attempt: Try) -> Screen:
    """A try that is still on is shown again, since a private message is easily lost."""
    with suppress(Gone, Broken):
        round = await ask.host.runner.get(attempt.round_id)
        if not round.decided:
            if not ask.host.shards.has(round.guild_id):  # Another process has its timers.
                raise Refused(
                    f"Your try is under way in <#{round.channel_id}>. Type `/daily` there to go on."
                )
            moved = await ask.host.runner.press(round.id, replace(ask, message_id=0), phases.move_here)
            return screens.screen_of(ask.host.scenes[round.game], moved.after)
    return Screen(
        lines("## 📅 Today's challenge is done", _result(ask, attempt)),
        f"-# The next one opens {relative((attempt.day + 1) * DAY)}.",
        [share_daily(attempt.day), MENU],
    )


def _result(ask: Ask, attempt: Try) -> str:
    scene = ask.host.scenes.get(attempt.game)
    return lines(
        f"{scene.icon} {scene.title}" if scene else "",
        dotted(
            f"**Score {attempt.score or 0}**",
            f"⏱️ {duration(attempt.ms or 0)}",
            f"🔥 Streak: {counted(attempt.streak, 'day')}",
        ),
    )


async def _press(ask: Ask, control: str = "", day: str = "") -> Answer:
    if control != "share":
        return await _open(ask)
    attempt = await dailies.latest(ask.host.db, ask.player.id)
    if attempt is None or attempt.day != int(day):
        raise Refused("Only your latest daily challenge can be shared. `/daily` shows it.")
    heading = f"### 📅 {plain(ask.player.name)}'s daily challenge, {screens.date_of(attempt.day)}"
    invitation = Button("daily", "Try today's", style=Style.GREEN)
    return Reply(Screen(Section(lines(heading, _result(ask, attempt)), invitation)))


async def _glance(ask: Ask) -> Section | None:
    now, latest = ask.host.clock.now(), await dailies.latest(ask.host.db, ask.player.id)
    if latest and latest.day >= day_of(now):
        news = f"Done for today. 🔥 Streak: {counted(latest.streak, 'day')}."
        return Section(lines("**📅 Daily challenge**", f"-# {news}"), Button("daily", "See"))
    with suppress(Refused):
        title, streak = (
            ask.host.scenes[(await _deal(ask)).game].title,
            await daily.streak(ask.host.db, latest, now),
        )
        news = f"Today it is {title}. " + (f"Keep your {streak}-day streak going!" if streak else "One try!")
        return Section(
            lines("**📅 Daily challenge**", f"-# {news}"), Button("daily", "Try it", style=Style.BLUE)
        )
    return None


command = slash("daily", "Today's challenge: the same round for everybody, and one try", private=True)(_open)

COG = Cog(
    commands=[command], routes={"daily": _press}, glance=_glance, contests=[CHALLENGE, STREAK], order=10
)
