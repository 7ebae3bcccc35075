"""The result screen: who won and why, and what it did for each player."""

from collections.abc import Iterator
from itertools import chain
from typing import Any

from bot.economy import hearts
from bot.economy.rewards import RANKS_COUNTED
from bot.engine.contract import Finish, Outcome
from bot.engine.round import Award, Player, Round
from bot.language import number, tr, tr_later, tr_n
from bot.ui.emoji_art import as_typed
from bot.ui.extras import Extras
from bot.ui.rounds import figures, parts, rivals
from bot.ui.scene import AnyScene
from bot.ui.screen import Button, Row, Screen, Style
from bot.ui.text import dotted, duration, lines

WITH_PLAYFIELD = 3
"""The most players whose results leave room for the playfield on a phone."""
LINES_WITH_PLAYFIELD = 10
"""With more lines of results the playfield is left out. Replay still has it."""
LINES_WITH_EPILOGUE = 6
"""With more lines of results, the whole epilogue goes behind its button."""
BRIEF = 36
"""An epilogue of up to this many letters is always shown, since it takes less room than its button."""
LARGE_LINES = 7
"""If a solo result and its epilogue have more lines, the epilogue is in small type."""
MOST_LINES = 22
"""Of results in company. Remarks that would pass it are left out, those of the last places first.
At so many, the line under the title goes too."""
LARGE_REMARKS = 1
"""A lone player with more gets them in small type."""
EPILOGUE_LINES = 3
IN_A_ROW = 3
_NO_MOVE = tr_later("No move made, so no heart or rank.")


def screen(scene: AnyScene, round: Round, extras: Extras) -> Screen:
    view, outcome = figures.view_of(scene, round), scene.rules.outcome(round.state)
    assert outcome
    alone, headline = len(round.players) == 1, parts.headline(round, outcome)
    uncounted = round.void or any(award.idle or award.unopposed for award in round.awards)
    how = "" if headline == outcome.headline or uncounted else outcome.headline
    awards = (_alone if alone else _together)(scene, round, outcome, extras)
    height = len(awards.splitlines())
    epilogue, kind = str(scene.epilogue(view)).splitlines(), extras.kind_of(round)
    is_brief = len(epilogue) == 1 and len(epilogue[0]) <= BRIEF
    shown = epilogue[:EPILOGUE_LINES] if alone and (is_brief or height <= LINES_WITH_EPILOGUE) else []
    has_room = len(round.players) <= WITH_PLAYFIELD and height + len(shown) <= LINES_WITH_PLAYFIELD
    more = [Button(parts.control_id(round, "more"), scene.epilogue_label)] if shown != epilogue else []
    if height + len(shown) > LARGE_LINES:
        shown = [f"-# {line.removeprefix('- ')}" for line in shown if line]
    if scene.recipe(view) and not (round.origin and round.origin.seed is not None):
        more.append(Button(parts.control_id(round, "recipe"), scene.recipe_label))
    more = (kind.after_result(round) if kind else []) + more
    title, why = f"## {scene.icon} {headline}", parts.why_it_ended(round)
    subtitle = f"-# {dotted(kind.badge if kind else '', parts.subtitle(scene, round, how))}"
    return Screen(
        lines(title, subtitle if height < MOST_LINES else "", why),
        parts.playfield(scene, round, view) if has_room else None,
        as_typed(awards, scene.emoji_art),  # They can name a pet.
        lines(*shown, rivals.last_word(round, outcome)),
        *_buttons(scene, round, more, extras.button_for(scene, round)),
        colour=scene.colour,
    )


def next_level(scene: AnyScene, round: Round) -> Any | None:
    outcome = scene.rules.outcome(round.state) if round.decided and not round.void else None
    earned = outcome is not None and any(finish.heart for finish in outcome.finishes[: len(round.people)])
    return scene.rules.next_level(round.options) if earned else None


def _buttons(scene: AnyScene, round: Round, more: Row, offered: Button | None) -> list[Row]:
    onward = [Button(parts.control_id(round, "again"), tr("Play again"), style=Style.GREEN)]
    if next_level(scene, round) is not None:
        onward.append(Button(parts.control_id(round, "next"), tr("Next level"), style=Style.BLUE))
    last = [offered] if offered else []
    last += [Button(parts.control_id(round, "replay"), tr("Replay")), parts.exit_button(round)]
    first = more if round.one_try else onward + more
    return [first + last] if len(first + last) <= IN_A_ROW else [first, last]


def _alone(scene: AnyScene, round: Round, outcome: Outcome, extras: Extras) -> str:
    """In short lines, since a phone would break a long one in the middle of a figure."""
    [finish], [award] = outcome.finishes, round.awards
    remarks = [line for line in extras.lines_for(award) if line]
    best = tr("🌟 New personal best!") if award.new_best else ""
    return lines(
        "" if round.void else finish.reason,
        dotted(parts.score(scene, finish), f"⏱️ {duration(finish.ms)}"),
        dotted(_best(award), _rank(award)),
        tr("🏆 New server record!") if award.new_record else best,
        _hearts(award),
        f"-# {_NO_MOVE}" if award.idle else "",
        _capped(award),
        *(f"-# {line}" if len(remarks) > LARGE_REMARKS else line for line in remarks),
    )


def _together(scene: AnyScene, round: Round, outcome: Outcome, extras: Extras) -> str:
    seats = sorted(
        zip(round.players, outcome.finishes, round.awards, strict=True),
        key=lambda seat: _place(round, seat[1]),
    )
    results = [list(_result_of(scene, round, *seat)) for seat in seats]
    room = 0 if round.void else max(0, MOST_LINES - sum(map(len, results)))
    for result, (_, _, award) in zip(results, seats, strict=True):
        remarks = [f"-# {line}" for line in extras.lines_for(award) if line][:room]
        result.extend(remarks)
        room -= len(remarks)
    return lines(*chain.from_iterable(results))


def _result_of(scene: AnyScene, round: Round, player: Player, finish: Finish, award: Award) -> Iterator[str]:
    crown = "👑 " * (finish.won and not (round.void or award.idle or award.unopposed))
    yield dotted(f"{crown}**{rivals.name_of(player)}**", parts.score(scene, finish))
    if round.void:
        return
    yield f"-# {_NO_MOVE if award.idle else finish.reason}"
    if award.unopposed:
        yield f"-# {tr('Unopposed, so no heart or rank.')}"
    best = tr("🌟 New best") if award.new_best else _best(award)
    ranking = tr("🏆 New server record!") if award.new_record else dotted(best, _rank(award))
    yield from (f"-# {line}" for line in (dotted(_hearts(award), ranking), _capped(award)) if line)


def _place(round: Round, finish: Finish) -> tuple[bool, int]:
    return round.void or not finish.won, -finish.score


def _best(award: Award) -> str:
    if award.wins:
        return f"🏅 {tr_n('{n} win', '{n} wins', award.wins)}"
    return "" if award.best is None else tr("🏅 Best {score}", score=award.best)


def _rank(award: Award) -> str:
    if not award.rank:
        return ""
    if award.rank > RANKS_COUNTED:
        return tr("Server rank {rank}+", rank=number(RANKS_COUNTED))
    return tr("Server rank #{rank}", rank=number(award.rank))


def _hearts(award: Award) -> str:
    return f"❤️ +{tr_n('{n} heart', '{n} hearts', award.hearts)}" if award.hearts else ""


def _capped(award: Award) -> str:
    return tr("❤️ You have today's {cap} hearts already", cap=hearts.DAILY_CAP) if award.capped else ""
