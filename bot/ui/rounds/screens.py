"""A round as a screen. It depends on the round alone, so a restart shows the same."""

from datetime import UTC, datetime
from functools import cache, partial
from textwrap import shorten
from typing import Any

from msgspec.structs import replace
from PIL import Image

from bot.engine import hearts
from bot.engine.clock import DAY, SECOND
from bot.engine.contract import Finish
from bot.engine.goods import GOODS
from bot.engine.rewards import RANKS_COUNTED
from bot.engine.round import Award, Phase, Round
from bot.paint import encode
from bot.paint.canvas import Canvas
from bot.paint.sprites import sprite
from bot.ui.doors import MENU, share_daily
from bot.ui.scene import AnyScene, Table
from bot.ui.screen import Button, Choice, Divider, Picture, Screen, Select, Style
from bot.ui.text import counted, dotted, duration, lines, plain, short

_ONE_TRY = "🔥 Everybody plays this very round today. You have **one try**, from the moment you press Start."


def screen_of(scene: AnyScene, round: Round, *, moving: bool = False) -> Screen:
    """`moving` is for the first showing of a step: only that one plays its animation."""
    match round.phase:
        case Phase.LOBBY:
            return _lobby(scene, round)
        case Phase.PLAYING | Phase.PAUSED | Phase.ENDING:
            return _play(scene, round, moving)
        case Phase.OVER:
            return _result(scene, round)
        case Phase.CLOSED:
            return closed(scene, round.note or "This round was closed before it began.")


def closed(scene: AnyScene, why: str) -> Screen:
    return Screen(lines(_heading(scene), why), [play_button(scene), MENU], colour=scene.colour)


def apology(scene: AnyScene | None, reference: str) -> Screen:
    why = f"Sorry, this round went wrong and had to end. The bot's owner can look up `{reference}`."
    return closed(scene, why) if scene else Screen(why, [MENU])


def play_button(scene: AnyScene, label: str = "Play", owner: int | None = None) -> Button:
    """Opens a new round in a new message, or in this one if `owner` presses."""
    return Button(f"play:{scene.rules.key}" + (f":{owner}" if owner else ""), label, style=Style.GREEN)


def how_to_play(scene: AnyScene) -> str:
    return lines(_heading(scene), scene.help)


def _heading(scene: AnyScene) -> str:
    return f"## {scene.icon} {scene.title}"


def date_of(day: int) -> str:
    date = datetime.fromtimestamp(day * DAY // SECOND, UTC)
    return f"{date.day} {date:%B}"


def _subtitle(scene: AnyScene, round: Round) -> str:
    variant = scene.rules.variant(round.options) or "unranked"
    return dotted(scene.title, variant.capitalize())


def _id(round: Round, control: str) -> str:
    return f"round:{round.game}:{round.id}:{control}"


def _exit(round: Round) -> Button:
    return Button(_id(round, "exit"), "Exit")


@cache
def _cover(scene: AnyScene, daily: bool) -> bytes:
    if not daily:
        return encode.still(scene.cover())
    frame = sprite("arcade/daily", 640)
    canvas = Canvas(Image.new("RGB", frame.size))
    for layer in (scene.cover(), frame):
        canvas.put(layer, 0, 0, "corner")
    return encode.still(canvas.image)


def _gist(scene: AnyScene, options: Any) -> str:
    """Discord allows a choice 100 characters of description."""
    return shorten(scene.instructions(options), 100, placeholder="…")


def _lobby(scene: AnyScene, round: Round) -> Screen:
    rules = scene.rules
    host, *guests = (plain(player.name) for player in round.players)
    seats = dotted(f"**{host}** (host)", *guests)
    variants = [
        Choice(name, name.capitalize(), description=_gist(scene, options), chosen=options == round.options)
        for name, options in rules.variants.items()
    ]
    choosable = len(variants) > 1 and any(variant.chosen for variant in variants) and not round.daily
    joinable = rules.seats > 1 and not round.daily
    return Screen(
        lines("## 📅 Daily challenge", f"-# {dotted(date_of(round.daily), _subtitle(scene, round))}")
        if round.daily
        else _heading(scene),
        Picture(f"The cover of {scene.title}", partial(_cover, scene, bool(round.daily))),
        lines(
            scene.instructions(round.options),
            _ONE_TRY if round.daily else f"👥 {seats}",
            f"-# Start alone, or with friends: up to {rules.seats} can play." if joinable else "",
        ),
        Select(_id(round, "variant"), "Choose how to play", variants) if choosable else None,
        [
            Button(_id(round, "start"), "Start", style=Style.GREEN),
            *([Button(_id(round, "join"), "Join", style=Style.BLUE)] if joinable else []),
            Button(f"how:{round.game}", "How to play"),
            _exit(round),
        ],
        colour=scene.colour,
    )


def words_of(scene: AnyScene, round: Round) -> tuple[str, str]:
    """Of a round in play: the text over the board, and the text under it."""
    view, names = scene.rules.visible(round.state), [short(player.name) for player in round.players]
    table = Table(names, round.zero, round.stopped_at, round.saved_at)
    return scene.status(view, table), scene.caption(view, table)


def _play(scene: AnyScene, round: Round, moving: bool) -> Screen:
    view = scene.rules.visible(round.state)
    status, caption = words_of(scene, round)
    heading, footer = f"{scene.icon} {scene.title}", [_exit(round)]
    if len(scene.displays) > 1:
        other = "Emoji" if display_of(scene, round) == "picture" else "Picture"
        footer.insert(0, Button(_id(round, "display"), f"{other} view"))
    if round.phase is Phase.PAUSED:
        heading = "⏸️ Paused while I was away"
        footer.insert(0, Button(_id(round, "resume"), "Resume", style=Style.GREEN))
    elif outcome := scene.rules.outcome(round.state):
        heading = f"🏁 {outcome.headline}"
    prefix = _id(round, "move:")
    return Screen(
        lines(f"### {heading}", status),
        _board(scene, round, view, moving) if scene.displays else None,
        caption,
        *([replace(button, id=prefix + button.id) for button in row] for row in scene.controls(view)),
        Divider(),  # Keeps a quick finger off Exit.
        footer,
        colour=scene.colour,
    )


def display_of(scene: AnyScene, round: Round) -> str:
    if not scene.displays:
        return "picture"
    return round.display if round.display in scene.displays else scene.default_display(round.options)


def _board(scene: AnyScene, round: Round, view: Any, moving: bool) -> str | Picture:
    def draw() -> bytes:
        if moving and (reel := scene.motion(view)):
            return encode.animation([*reel, (scene.picture(view), 1000)])
        return encode.still(scene.picture(view))

    return scene.emoji(view) if display_of(scene, round) == "emoji" else Picture(scene.describe(view), draw)


def _result(scene: AnyScene, round: Round) -> Screen:
    rules, view = scene.rules, scene.rules.visible(round.state)
    outcome = rules.outcome(round.state)
    assert outcome
    together = len(round.players) > 1
    standings = sorted(
        zip(round.players, outcome.finishes, round.awards, strict=True),
        key=lambda seat: (not seat[1].won, -seat[1].score),
    )
    told = [
        lines(
            f"{'👑 ' * finish.won}**{plain(player.name)}**: {finish.reason}" if together else finish.reason,
            _figures(finish, award),
            _honours(award),
        )
        for player, finish, award in standings
    ]
    buttons = [Button(_id(round, "again"), "Play again", style=Style.GREEN)]
    if next_level(scene, round) is not None:
        buttons.append(Button(_id(round, "next"), "Next level", style=Style.BLUE))
    if round.daily:
        buttons = [share_daily(round.daily)]
    return Screen(
        lines(
            f"## {scene.icon} {outcome.headline}",
            f"-# {dotted('📅 Daily challenge' if round.daily else '', _subtitle(scene, round))}",
            round.note,
        ),
        _board(scene, round, view, moving=False),
        "\n\n".join(told),
        lines(scene.epilogue(view), "" if round.daily else scene.recipe(view)),
        [*buttons, Button(_id(round, "replay"), "Replay"), _exit(round)],
        colour=scene.colour,
    )


def next_level(scene: AnyScene, round: Round) -> Any | None:
    outcome = scene.rules.outcome(round.state) if round.decided else None
    earned = outcome is not None and any(finish.heart for finish in outcome.finishes)
    return scene.rules.next_level(round.options) if earned else None


def _figures(finish: Finish, award: Award) -> str:
    """Two short lines, since a phone would break one in the middle of a figure."""
    return lines(
        dotted(f"**Score {finish.score}**", f"⏱️ {duration(finish.ms)}"),
        dotted(
            f"🏅 Best {award.best}" if award.best is not None else "",
            _rank(award.rank) if award.rank else "",
        ),
    )


def _rank(rank: int) -> str:
    return f"Rank #{rank:,}" if rank <= RANKS_COUNTED else f"Rank below #{RANKS_COUNTED:,}"


def _honours(award: Award) -> str:
    best = "🏆 New server record!" if award.new_record else "🌟 New personal best!" if award.new_best else ""
    return lines(
        dotted(f"❤️ +{counted(award.hearts, 'heart')}" if award.hearts else "", best),
        f"❤️ You have today's {hearts.DAILY_CAP} hearts already" if award.capped else "",
        f"🔥 Streak: {counted(award.streak, 'day')}" if award.streak else "",
        f"🎁 Found for your pet: **{GOODS[award.hat].name}**" if award.hat else "",
    )
