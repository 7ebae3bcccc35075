"""Counts the parts of a text that are not plain. The apps draw only so many of them."""

import re

MAX_NODES = 199

_PICTOGRAPH = (
    "(?:[\U0001f000-\U0001faff\u231a-\u23ff\u25fd\u25fe\u2600-\u27bf\u2b05-\u2b55]\ufe0f?|[^\ufe0f]\ufe0f)"
    "[\U0001f3fb-\U0001f3ff\u20e3]?"
)
EMOJI = re.compile(rf"<a?:\w+:\d+>|[\U0001f1e6-\U0001f1ff]{{2}}|{_PICTOGRAPH}(?:\u200d{_PICTOGRAPH})*")
_NODE = re.compile(
    "|".join(
        (
            r"(?P<escape>\\[^\s0-9A-Za-z])",
            r"(?P<ticks>`{1,3}).+?(?P=ticks)",
            EMOJI.pattern,
            r"^(?:#{1,3}|-#|>|>>>| *[-*]| *\d+\.) ",  # A heading, small type, a quote or a list's item.
            r"<(?:t:|@|#|/)[^<>\n]+>|https?://[^\s)]+",
            r"(?P<mark>\*\*|__|~~|\|\||\*(?=\S)|\b_)(?P<inside>(?:\\.|[^\\])+?)(?P=mark)",
        )
    ),
    re.MULTILINE | re.DOTALL,
)


def count(text: str) -> int:
    return sum(1 + count(node["inside"] or "") for node in _NODE.finditer(text) if not node["escape"])
