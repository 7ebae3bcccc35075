"""The result screen: who won and why, and what it did for each player."""

from collections import defaultdict
from collections.abc import Iterable
from itertools import chain
from math import ceil
from typing import Any

from msgspec.structs import replace

from bot.economy import hearts
from bot.economy.rewards import RANKS_COUNTED, is_against_rivals
from bot.engine import timeline
from bot.engine.contract import Finish, Outcome, Skill
from bot.engine.round import NOBODY, Award, Player, Round
from bot.language import number, tr, tr_n
from bot.ui.emoji_art import as_typed
from bot.ui.extras import Extras
from bot.ui.rounds import figures, parts, rivals, sitting, spoilers
from bot.ui.scene import AnyScene
from bot.ui.screen import Button, Picture, Row, Screen, Style
from bot.ui.text import SHORT, dotted, duration, lines

CROWD = 4
"""From this many players on, a result is only a ranking, with no playfield. A button shows the rest."""
LINES_WITH_PLAYFIELD = 10
"""With more lines of results the playfield is left out. Replay still has it."""
LONGEST_LINE = 50
"""In characters, markdown included. A longer line of small type takes two on a phone."""
LINES_WITH_EPILOGUE = 7
"""With more lines of results, the whole epilogue goes behind its button."""
BRIEF = 36
"""An epilogue of up to this many letters is always shown, since it takes less room than its button."""
LARGE_LINES = 7
"""If a solo result and its epilogue have more lines, the epilogue is in small type."""
MOST_LINES = 22
"""The most lines in a multiplayer result. Remarks beyond it are dropped, the last places' first."""
TEAM_LINES = 6
TEAM_NAMES = 60
"""The letters that all of a team's names may take."""
EPILOGUE_LINES = 3
IN_A_ROW = 3


def screen(scene: AnyScene, round: Round, extras: Extras, cover: Picture | None) -> Screen:
    """`cover` stands in for the playfield of a shared deal."""
    hidden, outcome = spoilers.applies(round), scene.rules.outcome(round.state)
    assert outcome
    view = None if hidden else figures.view_of(scene, round)
    if hidden:
        reason = str(spoilers.NOTE)
        outcome = replace(outcome, finishes=tuple(replace(each, reason=reason) for each in outcome.finishes))
    alone, headline = len(round.players) == 1, parts.headline(round, outcome)
    uncounted = round.void or not all(map(_counts, round.awards))
    how = "" if headline == outcome.headline or uncounted or alone else outcome.headline
    if len(round.people) == 1 and round.left and 0 in timeline.quitters(round) and headline != tr("You left"):
        how = tr("You left")
    kind, story = extras.kind_of(round), "" if hidden else str(scene.story(view, parts.table_of(round)))
    epilogue, is_team = story.splitlines(), _is_team(round, outcome)
    layout = _alone if alone else _team if is_team else _crowd if _is_crowd(round) else _together
    awards = layout(scene, round, outcome, extras)
    height = len(awards.splitlines())
    is_brief = len(epilogue) == 1 and len(epilogue[0]) <= BRIEF
    opening = story.partition("\n\n")[0] if is_team else ""
    shown = epilogue[:EPILOGUE_LINES] if alone and (is_brief or height <= LINES_WITH_EPILOGUE) else []
    wrapped = 0 if alone else sum(len(line) > LONGEST_LINE for line in awards.splitlines())
    extra = len(shown) + wrapped + ceil(len(sitting.tally(scene, round)) / LONGEST_LINE)
    has_room = is_team or (
        len(round.people) + bool(round.rival) < CROWD and height + extra <= LINES_WITH_PLAYFIELD
    )
    has_details = is_team or _is_crowd(round)
    label = tr("Details") if has_details else scene.epilogue_label
    more = [Button(parts.control_id(round, "more"), label)] if has_details or shown != epilogue else []
    if height + len(shown) > LARGE_LINES:
        shown = [f"-# {line.removeprefix('- ')}" for line in shown if line]
    if not hidden and scene.recipe(view):
        more.append(Button(parts.control_id(round, "recipe"), scene.recipe_label))
    more = (kind.after_result(round) if kind else []) + more
    title, why = f"## {scene.icon} {headline}", parts.why_it_ended(round)
    subtitle = f"-# {dotted(kind.badge if kind else '', parts.subtitle(scene, round, how))}"
    return Screen(
        lines(title, subtitle, why),
        (cover if hidden else parts.playfield(scene, round, view)) if has_room else None,
        opening,
        as_typed(awards, scene.emoji_art),  # They can name a pet.
        lines(*shown, rivals.last_word(round, outcome)),
        as_typed(sitting.tally(scene, round, brief=has_room and _is_crowd(round)), scene.emoji_art),
        sitting.other_games(round, extras),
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
    if scene.has_picture:
        last.append(Button(parts.control_id(round, "replay"), tr("Replay")))
    last.append(parts.exit_button(round))
    first = more if round.one_try else onward + more
    return [first + last] if len(first + last) <= IN_A_ROW else [first, last]


def _alone(scene: AnyScene, round: Round, outcome: Outcome, extras: Extras) -> str:
    """A solo result. Its lines are short, since a phone would wrap a long one in the middle of a number."""
    [finish], [award] = outcome.finishes, round.awards
    remarks = _remarks(award, extras)
    best = tr("🌟 New personal best!") if award.new_best else ""
    return lines(
        "" if round.void else finish.reason,
        dotted(parts.score(scene, finish), f"⏱️ {duration(finish.ms)}"),
        tr("🏆 New server record!") if award.new_record else best,
        _hearts(award),
        *_small([_why_no_heart(scene, round, round.players[0], finish, award)]),
        *_small([dotted("" if award.new_best else _best(award), _rank(award)), _unranked(outcome), *remarks]),
    )


def details(scene: AnyScene, round: Round, extras: Extras) -> str:
    """What the result of a crowd or a team leaves out. Empty for a smaller round, whose result has it all."""
    outcome = scene.rules.outcome(round.state)
    assert outcome
    if _is_team(round, outcome):
        return as_typed(lines(_team_details(round, extras), sitting.tally(scene, round)), scene.emoji_art)
    return as_typed(_together(scene, round, outcome, extras), scene.emoji_art) if _is_crowd(round) else ""


def rest_of(story: str, scene: AnyScene, round: Round) -> str:
    """A team's result shows the story's first paragraph already."""
    outcome = scene.rules.outcome(round.state)
    assert outcome
    return story.partition("\n\n")[2] if _is_team(round, outcome) else story


def _team_details(round: Round, extras: Extras) -> str:
    """Equal lines are said once, with their names. It has no ranks, since friends share the result."""
    told = defaultdict(list)
    for player, award in zip(round.players, round.awards, strict=True):
        best = tr("🌟 New best") if award.new_best else _best(award)
        for line in (best, *_remarks(award, extras)):
            told[line.removeprefix("-# ")].append(rivals.name_of(player, 8))
    return lines(*_small(f"{', '.join(names)}: {line}" for line, names in told.items() if line)[:TEAM_LINES])


def _is_team(round: Round, outcome: Outcome) -> bool:
    return outcome.team and len(round.players) > 1 and not round.void


def _is_crowd(round: Round) -> bool:
    return len(round.players) >= CROWD and not round.void


def _in_order(round: Round, outcome: Outcome) -> list[tuple[Player, Finish, Award]]:
    seats = zip(round.players, outcome.finishes, round.awards, strict=True)
    return sorted(seats, key=lambda seat: (round.void or not seat[1].won, -seat[1].score))


def _crowd(scene: AnyScene, round: Round, outcome: Outcome, extras: Extras) -> str:
    """One line for each player, and under them a key to its marks and why a heart is missing."""
    ranking = []
    for player, finish, award in _in_order(round, outcome):
        marks = "❤️" * bool(award.hearts) + ("🏆" if award.new_record else "🌟" * award.new_best)
        score = f"**{finish.score}**" if scene.rules.scored else finish.reason
        ranking.append(f"{dotted(_name(round, player, finish, award), score)} {marks}".rstrip())
    key = (
        max(map(_hearts, round.awards)),
        tr("🌟 New best") * any(award.new_best and not award.new_record for award in round.awards),
    )
    notes = (dotted(*key), _record(round), *_unpaid(scene, round, outcome))
    return f"{lines(*ranking)}\n\n{lines(*_small(notes))}".rstrip()


def _team(scene: AnyScene, round: Round, outcome: Outcome, extras: Extras) -> str:
    """One score and one line of names, with no order among friends."""
    seats = list(zip(round.players, outcome.finishes, round.awards, strict=True))
    side = [(player, finish) for player, finish, award in seats if finish.won and _counts(award)]
    names = ", ".join(rivals.name_of(player, min(SHORT, TEAM_NAMES // len(side))) for player, _ in side)
    paid = [rivals.name_of(player) for player, _, award in seats if award.hearts]
    whose = f"❤️ +1: {', '.join(paid)}"
    if len(paid) == len(side):
        whose = tr("❤️ A heart each") if len(side) > 1 else max(map(_hearts, round.awards))
    return lines(
        parts.score(scene, max(outcome.finishes, key=lambda finish: finish.score)),
        "-# " * (len(side) > CROWD) + f"👑 {names}" if side else "",
        whose if paid else "",
        *_small([_record(round), _unranked(outcome), *_unpaid(scene, round, outcome)]),
    )


def _counts(award: Award) -> bool:
    return not (award.idle or award.unopposed)


def _record(round: Round) -> str:
    return tr("🏆 New server record!") * any(award.new_record for award in round.awards)


def _unranked(outcome: Outcome) -> str:
    return "" if outcome.ranked else tr("This round ranks on no leaderboard.")


def _unpaid(scene: AnyScene, round: Round, outcome: Outcome) -> list[str]:
    """A line for each reason that a heart is missing, with the names that it applies to."""
    unpaid = defaultdict(list)
    for player, finish, award in _in_order(round, outcome):
        if why := _why_no_heart(scene, round, player, finish, award):
            unpaid[why].append(rivals.name_of(player))
    return [f"{', '.join(names)}: {why}" for why, names in unpaid.items()]


def _together(scene: AnyScene, round: Round, outcome: Outcome, extras: Extras) -> str:
    seats = _in_order(round, outcome)
    results = [_result_of(scene, round, *seat) for seat in seats]
    room = 0 if round.void else max(0, MOST_LINES - sum(map(len, results)))
    for result, (_, _, award) in zip(results, seats, strict=True):
        remarks = _small(_remarks(award, extras))[:room]
        result.extend(remarks)
        room -= len(remarks)
    return lines(*chain.from_iterable(results))


def _name(round: Round, player: Player, finish: Finish, award: Award) -> str:
    crown = "👑 " * (finish.won and _counts(award) and not round.void)
    return f"{crown}**{rivals.name_of(player)}**"


def _result_of(scene: AnyScene, round: Round, player: Player, finish: Finish, award: Award) -> list[str]:
    best = tr("🌟 New best") if award.new_best else _best(award)
    ranking = tr("🏆 New server record!") if award.new_record else dotted(best, _rank(award))
    notes = (
        "" if award.idle else finish.reason,
        dotted(_hearts(award), ranking),
        _why_no_heart(scene, round, player, finish, award),
    )
    heading = dotted(_name(round, player, finish, award), parts.score(scene, finish))
    return [heading, *_small(() if round.void else notes)]


def _why_no_heart(scene: AnyScene, round: Round, player: Player, finish: Finish, award: Award) -> str:
    """Empty if they were paid, or had no reason to expect it."""
    if award.hearts or round.void or player.is_rival or player == NOBODY:
        return ""
    if award.idle:
        return tr("No move made, so no heart or rank.")
    if award.unopposed:
        return tr("Unopposed, so no heart or rank.")
    if award.capped:
        return tr("❤️ You have today's {cap} hearts already", cap=hearts.DAILY_CAP)
    if not (finish.won or finish.heart):
        return ""
    if not scene.rules.variant(round.options):
        return tr("Unranked, so no heart.")
    if not (round.rival and is_against_rivals(scene.rules, round)):
        return finish.no_heart or tr("This win alone earns no heart.")
    if round.rival.skill is Skill.EASY:
        return tr("No hearts against the Piggy.")
    return tr("Cut short, so no heart.") if finish.won else tr("Here only a win earns a heart.")


def _remarks(award: Award, extras: Extras) -> list[str]:
    return lines(*extras.lines_for(award)).splitlines()


def _small(texts: Iterable[str]) -> list[str]:
    return [f"-# {text.removeprefix('-# ')}" for text in texts if text]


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
