"""Finds a field in what came with it: a line of code, a comment, or the command that shared it.

A command's option is one line, so a pasted line break may arrive as a space. Nothing here needs one.
"""

import re
import unicodedata
from collections.abc import Iterator

from bot.engine.contract import Refused
from bot.language import tr

_MOST_GROWTH = 500
"""Normalising turns … into three tiles, but can make other text 18 times as long, and slow to search."""
_TIDY = str.maketrans("🐥🎩‘’“”`\r", "*^''\"\" \n", "\ufeff")
_FENCE = re.compile(r"```[\w+#]{2,}\s")
_UP_TO_COMMAND = re.compile(r"\A.*?/maze\b", re.DOTALL | re.IGNORECASE)
_MODE = re.compile(r"\bmode: ?([a-z]+)", re.IGNORECASE)
_OPTION = re.compile(r"\b(?:mode|display): ?[a-z]+|\bfield:", re.IGNORECASE)

_QUOTED_TILES = r"""['"][-*^+░._Oo0🟩🟨🕳\ufe0f]+['"]"""
_SIGN_OF_A_FIELD = re.compile(f"[*^░]|{_QUOTED_TILES}")
_SINGLE_TILES = re.compile(r"""\[(?:[\s,'"]*[^\s,'"\[\]](?=[\s,'"\]]))*[\s,'"]*\]""")
_ROW = re.compile(r"(\[[^\[\]]*\])")
_COMMENT = re.compile(r"(?://|#|/?\*).*")
_STRING_OR_COMMENT = re.compile(
    rf"""(?P<string>['"][^'"\s]+['"])
    | /\*.*?\*/
    | (?://|\#) .*? (?={_QUOTED_TILES}|\]|\n)
    | \*  # It leads a line of a block comment.
    """,
    re.VERBOSE,
)
_ROW_IN_COMMENT = re.compile(
    rf"""(?<!['"]) (?://|\#|/\*) (?:
        [ ]*\[  # The row follows the mark,
        | .* {_QUOTED_TILES} .* \n  # or is on its line,
        | [^\[\n]* \[ [^\[\]]* \] \s* \[  # or no comma joins it to the next row.
    )""",
    re.VERBOSE,
)

_CODE_BEFORE = re.compile(r"\A(?:[^*^]*=)?(?:\s*(?:new\s+)?[A-Za-z]{3,}\s*\()?")
_BLOCK_COMMENT = re.compile(r"\s*/\*+(\s.*?)\*+/\s*", re.DOTALL)
_COMMENT_AFTER = re.compile(
    r"""(?<=[\s;]) (?://|\#|/\*) [ ]*
    (?![Oo0]+\b) [^\W_]+  # It opens with a word, where a mistyped row would not.
    (?:[ ,:'][^\n*^░/]*)? [.!?]? (?:\*/)? \s*$
    """,
    re.VERBOSE,
)


def mode_in(text: str) -> str | None:
    """The mode that a pasted `/maze` command names."""
    named = _MODE.search(text) if "field:" in text.lower() else None
    return named[1].lower() if named else None


def unwrap(text: str) -> str:
    """Only the field. What cannot be told from a tile is left in, for the reader to name."""
    normalised = unicodedata.normalize("NFKC", text)
    if len(normalised) > len(text) + _MOST_GROWTH:
        return text
    text = _FENCE.sub("", normalised).replace("\\n", "\n").translate(_TIDY)
    if "field:" in text.lower():
        text = _OPTION.sub(" ", _UP_TO_COMMAND.sub("", text))
    return _array_in(text) or _rows_in(text)


def _array_in(text: str) -> str | None:
    """The array that holds all the rows, if there is one. Whatever is around it is code or comment."""
    arrays = [span for span in _outer_brackets(text) if _SIGN_OF_A_FIELD.search(text[span])]
    if all(_SINGLE_TILES.fullmatch(text[span]) for span in arrays):
        return None
    if len(arrays) > 1:
        raise Refused(
            tr("Your text has more than one array of tiles. Paste just one, with every row inside it.")
        )
    [span] = arrays
    before, array, after = text[: span.start], text[span], text[span.stop :]
    strays = set(before + after) - set(" \t\n/|;,'\"*")
    if strays and strays <= set("-^+░._Oo0") and "/*" not in before:
        return None  # What is around it is no code, but more tiles.
    if _ROW_IN_COMMENT.search(array) and not _COMMENT.search(before.rpartition("\n")[2]):
        raise Refused(tr("Your array has a row in a comment. Remove the row, or the comment mark before it."))
    return _without_comments(array)


def _outer_brackets(text: str) -> Iterator[slice]:
    opened: list[int] = []
    for at, mark in enumerate(text):
        if mark == "[":
            opened.append(at)
        elif mark == "]" and opened:
            start = opened.pop()
            if not opened:
                yield slice(start, at + 1)
    if opened and _SIGN_OF_A_FIELD.search(text, opened[0]):
        raise Refused(tr("Your array has a `[` that is never closed. Is its end missing?"))


def _without_comments(array: str) -> str:
    """Between rows a `*` is never a tile. Within a row it is one, unless the start is in quotes."""
    parts = _ROW.split(array)
    parts[::2] = [_COMMENT.sub("]", between) for between in parts[::2]]
    if any("*" in tiles for tiles in re.findall(_QUOTED_TILES, array)):
        parts[1::2] = [_STRING_OR_COMMENT.sub(r"\g<string>", row) for row in parts[1::2]]
    return "".join(parts)


def _rows_in(text: str) -> str:
    """A field has one `*`, so text that both opens and closes a block comment is not a bare field."""
    if block := _BLOCK_COMMENT.fullmatch(text):
        text = _without_leading("*", block[1])
    elif text.lstrip().startswith("# "):
        text = _without_leading("#", text)
    return _COMMENT_AFTER.sub("", _CODE_BEFORE.sub("", text))


def _without_leading(mark: str, text: str) -> str:
    """Takes a mark off the start of every line, if every line has it."""
    lines = [line.strip() for line in text.splitlines() if line.strip()]
    if len(lines) == 1:  # Then the lines have run together, and each mark stands alone before a row.
        rest = re.sub(rf"(?<!\S){re.escape(mark)} +(?=\S\S)", "", lines[0])
        return rest if "*" in rest else text
    if all(line == mark or line.startswith(f"{mark} ") for line in lines):
        return "\n".join(line[1:] for line in lines)
    return text
