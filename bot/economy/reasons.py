"""Why a balance changed. The ledger stores a code, which is put into words for whoever reads it.

A round's reason is the name of its board. Another cog may give any text, which shows as it is.
"""

import re

from bot.economy.goods import GOODS, PROJECTS
from bot.language import tr_later, tr_n

CARE, GIVEN, RECEIVED = "pet:care", "gift:given", "gift:received"
OUTING = "pet:outing"
STAMP = "stamp"
_SITTER = re.compile(r"sitter:([0-9]{1,4})|The sitter, for ([0-9]{1,4}) days")


def purchase(good: str) -> str:
    return f"shop:{good}"


def project(room: str) -> str:
    return f"project:{room}"


def sitter(days: int) -> str:
    return f"sitter:{days}"


_WORDS = {
    "night": tr_later("A game night's deal"),
    "night:trophy": tr_later("A game night's trophy"),
    CARE: tr_later("A day of good care"),
    OUTING: tr_later("An outing"),
    GIVEN: tr_later("A gift to a friend"),
    RECEIVED: tr_later("A gift from a friend"),
    STAMP: tr_later("A stamp for a streak"),
    "challenge": tr_later("A challenge"),
    **{purchase(good.key): good.name for good in GOODS.values()},
    **{project(room.key): tr_later("Project: {room}", room=room.name) for room in PROJECTS},
}
_IN_ENGLISH = {words: words for words in _WORDS.values()}
"""0.1.0 stored the English words themselves."""


def in_words(reason: str) -> str:
    if stay := _SITTER.fullmatch(reason):
        return tr_n("The sitter, for {n} day", "The sitter, for {n} days", int(stay[1] or stay[2]))
    return str(_WORDS.get(reason) or _IN_ENGLISH.get(reason, reason))
