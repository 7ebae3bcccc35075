"""The games' part of the menu: a line for each of a few, or else buttons in two groups."""

from collections.abc import Sequence
from typing import NamedTuple

from bot.kit import (
    MOST_CHOICES,
    AnyScene,
    Button,
    Choice,
    Row,
    Section,
    Select,
    Style,
    lines,
    play_button,
    tr,
)

MOST_ROWS = 4
"""A phone has room for this many rows of games, whether lines or buttons."""
LETTERS_IN_A_TITLE = 18
"""A longer title wraps beside its Play button."""
LETTERS_IN_A_PAIR = 22
"""With longer labels, two buttons with icons wrap on a phone."""


class Group(NamedTuple):
    heading: str
    rows: list[Row]


def described(scenes: Sequence[AnyScene], owner: int) -> list[Section]:
    return [
        Section(
            lines(f"**{scene.icon} {_one_line_title(scene)}**", f"-# {scene.tagline}"),
            play_button(scene, owner=owner),
        )
        for scene in scenes
    ]


def grouped(scenes: Sequence[AnyScene], owner: int) -> tuple[list[Group], Select | None]:
    """The groups that have a game, and a list of the games that got no button."""
    quick = _pairs([scene for scene in scenes if not _is_for_company(scene)])
    table = _pairs([scene for scene in scenes if _is_for_company(scene)])
    quick = quick[: max(MOST_ROWS // 2, MOST_ROWS - len(table))]
    table = table[: MOST_ROWS - len(quick)]
    groups = [
        Group(f"-# **{heading}**", [[_button(scene, owner, style) for scene in pair] for pair in pairs])
        for heading, style, pairs in (
            (tr("Play alone or together"), Style.GREEN, quick),
            (tr("At the table, with friends"), Style.BLUE, table),
        )
        if pairs
    ]
    shown = [scene for pair in quick + table for scene in pair]
    more = [
        Choice(each.rules.key, each.title, each.icon, each.tagline) for each in scenes if each not in shown
    ]
    return groups, Select("menu:game", tr("More games"), more[:MOST_CHOICES]) if more else None


def _is_for_company(scene: AnyScene) -> bool:
    """A game with hands or typed words, or a duel."""
    return scene.rules.at_the_table or scene.rules.fewest_seats > 1


def _pairs(scenes: Sequence[AnyScene]) -> list[list[AnyScene]]:
    """Two to a row, where their labels fit."""
    rows: list[list[AnyScene]] = []
    for scene in scenes:
        if rows and len(rows[-1]) == 1 and len(_label(rows[-1][0]) + _label(scene)) <= LETTERS_IN_A_PAIR:
            rows[-1].append(scene)
        else:
            rows.append([scene])
    return rows


def _one_line_title(scene: AnyScene) -> str:
    return str(scene.title) if len(str(scene.title)) <= LETTERS_IN_A_TITLE else _label(scene)


def _label(scene: AnyScene) -> str:
    return str(scene.short_title or scene.title)


def _button(scene: AnyScene, owner: int, style: Style) -> Button:
    return Button(play_button(scene, owner=owner).id, _label(scene), scene.icon, style)
