"""A round as a screen. It depends on the round alone, so a restart shows the same."""

from functools import partial
from textwrap import shorten
from typing import Any

from PIL import Image

from bot.economy.rewards import is_against_rivals
from bot.engine.contract import AnyRules, Skill
from bot.engine.rivals import fewest_people, has_rival
from bot.engine.round import Phase, Round
from bot.language import speaking, tr, tr_later, tr_n, variant_name
from bot.paint import encode
from bot.paint.cache import kept
from bot.paint.canvas import Canvas
from bot.paint.sprites import sprite
from bot.ui.emoji_art import Art, as_typed
from bot.ui.extras import NO_EXTRAS, Extras, OriginKind
from bot.ui.links import MENU
from bot.ui.rounds import by_post, figures, pace, parts, result, rivals, sitting, spoilers
from bot.ui.rounds.parts import control_id
from bot.ui.scene import OWN_SCREEN, AnyScene, Table
from bot.ui.screen import Button, Choice, Divider, Picture, Row, Screen, Select, Style
from bot.ui.text import dotted, lines

NAMES_WIDTH = 96
"""The letters that all the names of a lobby may take."""
_PLAY = tr_later("Play")


def screen_of(scene: AnyScene, round: Round, *, moving: bool = False, extras: Extras = NO_EXTRAS) -> Screen:
    """`moving` is for the first showing of a step: only that one plays its animation."""
    with speaking(round.delivery.language):
        screen = _screen_of(scene, parts.with_text_as_typed(scene, round), moving, extras)
    screen.brisk, screen.may_cover_notice = scene.rules.brisk, bool(round.by_post or round.invited)
    if scene.emoji_art:
        screen.art = Art(
            round.game, None if round.state is None else (round.id, parts.display_of(scene, round))
        )
    return screen


def _screen_of(scene: AnyScene, round: Round, moving: bool, extras: Extras) -> Screen:
    match round.phase:
        case Phase.LOBBY:
            return _lobby(scene, round, extras)
        case Phase.PLAYING | Phase.PAUSED | Phase.ENDING:
            return _play(scene, round, moving and not spoilers.applies(round))
        case Phase.OVER:
            return result.screen(scene, round, extras, _cover_picture(scene, round, extras.kind_of(round)))
        case Phase.CLOSED:
            why = parts.why_it_ended(round) or tr("This round was closed before it began.")
            if kind := extras.kind_of(round):
                unused = tr("It did not use up a try.") if round.one_try else ""
                return Screen(lines(f"## {kind.title}", why, unused), [*kind.after_closing(round), MENU])
            return closed(scene, lines(why, sitting.tally(scene, round)))


def closed(scene: AnyScene, why: str) -> Screen:
    return Screen(lines(parts.heading(scene), why), [play_button(scene), MENU], colour=scene.colour)


def apology(scene: AnyScene | None, reference: str) -> Screen:
    why = tr(
        "Sorry, this round went wrong and had to end. The bot's owner can look up `{reference}`.",
        reference=reference,
    )
    return closed(scene, why) if scene else Screen(why, [MENU])


def play_button(scene: AnyScene, label: str = _PLAY, owner: int | None = None) -> Button:
    """Opens a new round in a new message, or in this one if `owner` presses."""
    return Button(f"play:{scene.rules.key}" + (f":{owner}" if owner else ""), label, style=Style.GREEN)


def how_to_play(scene: AnyScene) -> str:
    post = tr(
        "Name a friend in `/{game}` to play by post, with two days for each turn.", game=scene.rules.key
    )
    return lines(parts.heading(scene), scene.help, post if scene.rules.by_post else "")


def aside(scene: AnyScene, text: str) -> Screen:
    """A game's words in a message of their own."""
    return Screen(text, colour=scene.colour, art=Art(scene.rules.key))


def moved(scene: AnyScene, round: Round) -> Screen:
    """What an old message shows once the round has moved. By post that is every turn, so it is one line."""
    with speaking(round.delivery.language):
        words = tr("This round goes on in a newer message.")
        small = f"-# {scene.icon} {words} `/arcade`"
        screen = Screen(small if round.by_post else lines(parts.heading(scene), words), colour=scene.colour)
    screen.may_cover_notice = bool(round.by_post or round.invited)
    return screen


def _cover_picture(scene: AnyScene, round: Round, kind: OriginKind | None) -> Picture:
    draw = partial(_cover, scene, kind.frame if kind else "", round.delivery.language)
    return Picture(tr("The cover of {game}", game=scene.title), draw)


@kept
def _cover(scene: AnyScene, framed_by: str, language: str) -> bytes:
    if not framed_by:
        return encode.still(scene.cover())
    frame = sprite(framed_by, 640)
    canvas = Canvas(Image.new("RGB", frame.size))
    for layer in (scene.cover(), frame):
        canvas.put(layer, 0, 0, "corner")
    return encode.still(canvas.image)


def _gist(scene: AnyScene, options: Any) -> str:
    """A variant's description, within Discord's 100 characters for a choice."""
    return shorten(str(scene.instructions(options)), 100, placeholder="…")


def _lobby(scene: AnyScene, round: Round, extras: Extras) -> Screen:
    rules, kind = scene.rules, extras.kind_of(round)
    opener, *guests = (rivals.name_of(player, NAMES_WIDTH // len(round.players)) for player in round.players)
    seats = dotted(tr("{name} (host)", name=f"**{opener}**"), *guests)
    variants = [
        Choice(name, variant_name(name), description=_gist(scene, options), chosen=options == round.options)
        for name, options in rules.variants.items()
    ]
    choosable = len(variants) > 1 and any(variant.chosen for variant in variants) and not round.origin
    joinable = rules.seats > 1 and not round.private
    opponents = rivals.choices(round, ranked=rules.variant(round.options) is not None)
    free_seats = min(rules.most_rivals, rules.seats - len(round.people))
    must_wait = bool(round.by_post or round.invited) and len(round.people) < rules.fewest_seats
    missing = 0 if must_wait or round.origin else max(0, fewest_people(rules) - len(round.people))
    start = Button(control_id(round, "start"), tr("Start"), style=Style.GREEN)
    join = Button(_join_id(round), tr("Join"), style=Style.GREEN if must_wait else Style.BLUE)
    ways_in = [join] if must_wait else [start, join]
    rest = [Button(f"how:{round.game}", tr("How to play")), parts.exit_button(round)]
    sound = [] if (sound_on := extras.sound(round)) is None else [_sound_button(round, sound_on)]
    if sound and not joinable:  # All four must fit one row of a phone.
        sound[0], rest[0] = Button(sound[0].id, emoji=sound[0].emoji), Button(rest[0].id, emoji="❔")
    return Screen(
        lines(f"## {kind.title}", f"-# {dotted(kind.occasion(round), parts.subtitle(scene, round))}")
        if kind
        else parts.heading(scene),
        _cover_picture(scene, round, kind),
        lines(
            scene.instructions(round.options),
            "" if round.private else as_typed(f"👥 {seats}", scene.emoji_art),
            tr_n("It needs **{n} more player**.", "It needs **{n} more players**.", missing) * bool(missing),
            by_post.lobby_lines(round) or (f"-# {_who_can_play(rules, round)}" if joinable else ""),
            kind.invitation(round) if kind else _where_it_ranks(scene, round),
            as_typed(sitting.tally(scene, round), scene.emoji_art),
        ),
        Select(control_id(round, "variant"), tr("Choose how to play"), variants) if choosable else None,
        Select(control_id(round, "rival"), tr("Play against a rival"), opponents, free_seats)
        if has_rival(rules) and free_seats and not (round.origin or round.by_post or round.invited)
        else None,
        *([[*ways_in, *sound], rest] if joinable else [[start, *sound, *rest]]),
        sitting.instead(round, extras) if missing else None,
        colour=scene.colour,
    )


def _sound_button(round: Round, is_on: bool) -> Button:
    return Button(control_id(round, "sound"), tr("Sound"), "🔊" if is_on else "🔇")


def _who_can_play(rules: AnyRules, round: Round) -> str:
    if len(round.people) > 1:
        return tr("Seats taken: {taken} of {seats}", taken=len(round.players), seats=rules.seats)
    if rules.most_rivals > 1:
        return tr("Up to {most} can play. Start alone, and the rivals sit down.", most=rules.seats)
    if rules.fewest_seats == 2 and has_rival(rules):
        return tr("It takes two: a friend, or a rival.")
    if rules.fewest_seats == 1:
        return tr("Start alone, or with friends: up to {most} can play.", most=rules.seats)
    if rules.seats == rules.fewest_seats:
        return tr("For {seats} players, so it cannot be played alone.", seats=rules.seats)
    return tr(
        "For {fewest} to {most} players, so it cannot be played alone.",
        fewest=rules.fewest_seats,
        most=rules.seats,
    )


def _where_it_ranks(scene: AnyScene, round: Round) -> str:
    if not scene.rules.variant(round.options):
        return f"-# {tr('**Unranked:** no hearts, and no leaderboard.')}"
    rival = round.rival if is_against_rivals(scene.rules, round) else None
    if rival and rival.skill is Skill.EASY:
        return f"-# {tr('With the Piggy: no hearts, and no leaderboard.')}"
    if rival:
        return f"-# {tr('With a rival it ranks on no leaderboard, and only a win earns a heart.')}"
    return "" if round.guild_id else f"-# {tr('In a DM it ranks on no leaderboard.')}"


def _join_id(round: Round) -> str:
    """A rematch's Join has the id of the button that opened it, which others may be pressing too."""
    if not round.delivery.follows:
        return control_id(round, "join")
    game, control = (
        round.delivery.follows_game or round.game,
        "next" if round.delivery.levelled_up else "again",
    )
    return f"round:{game}:{round.delivery.follows}:{control}"


def words_of(scene: AnyScene, round: Round) -> tuple[str, str]:
    """The text above and below the playfield of a round in play."""
    view, table = figures.view_of(scene, round), parts.table_of(round)
    return scene.status(view, table), scene.caption(view, table)


def _play(scene: AnyScene, round: Round, moving: bool) -> Screen:
    view, table = figures.view_of(scene, round), parts.table_of(round)
    shown = pace.with_ghost(scene, round, view)
    playfield = parts.playfield(scene, round, shown, moving) if scene.displays else None
    return Screen(
        lines(parts.title(scene, round), scene.status(view, table)),
        playfield,
        lines(scene.caption(view, table), by_post.turn_line(scene, round)),
        *_controls(scene, round, view, table),
        Divider(),  # Spacing, so that a fast tap does not hit Exit.
        _footer(scene, round, pictured=isinstance(playfield, Picture)),
        colour=scene.colour,
    )


def _controls(scene: AnyScene, round: Round, view: Any, table: Table) -> list[Row | Select]:
    rows, own = scene.controls(view), list[Row | Select]()
    if len(round.people) == 1 and scene.has_hands:
        rows = [[button for button in row if button.id != OWN_SCREEN] for row in rows]
        own += scene.own_controls(view, table)
    return parts.with_ids(control_id(round, "move:"), [*rows, *scene.lists(view, table), *own])


def _footer(scene: AnyScene, round: Round, pictured: bool) -> Row:
    if round.quitting:
        return [
            Button(control_id(round, "quit"), tr("Give up"), style=Style.RED),
            Button(control_id(round, "exit"), tr("Keep playing"), style=Style.GREEN),
        ]
    # Help has Join's id, so that a Join which comes just after Start still gets an answer.
    footer = [Button(_join_id(round), emoji="❔"), parts.exit_button(round)]
    if round.phase is Phase.PAUSED:
        return [Button(control_id(round, "resume"), tr("Resume"), style=Style.GREEN), *footer]
    if len(scene.displays) > 1:
        other = tr("Emoji view") if pictured else tr("Picture view")
        return [Button(control_id(round, "display"), other), *footer]
    return footer
