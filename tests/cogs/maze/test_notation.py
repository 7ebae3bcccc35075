import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.engine.contract import Refused
from cogs.maze import notation

FIELD = "*░O/░O░/░^░"


@pytest.mark.parametrize(
    "typed",
    [
        FIELD,
        "*.O/.O./.^.",
        "*-o|-0-|-^-",
        "*_O, _O_, _^_",
        "  *.O .O.   .^. ",
        "*.O\r\n.O.\r\n.^.\r\n",
        "*.O/.O.,.^./",
        "*.O\\n.O.\\n.^.",
        "`*░O/░O░/░^░`",
        "```text\n*.O\n.O.\n.^.\n```",
        "``` *.O .O. .^. ```",
        "\\*.O/.O./.^.",
        "[['*', '░', 'O'], ['░', 'O', '░'], ['░', '^', '░']]",
        '[\n  ["*", ".", "O"],\n  [".", "O", "."],\n  [".", "^", "."],\n];',
        "[[‘*’,‘.’,0],[‘.’,0,‘.’],[‘.’,‘^’,‘.’]]",
        '["*.O", ".O.", ".^."]',
        "* . O / . O . / . ^ .",
        "* . O, . O ., . ^ .",
        "*,.,O .,O,. .,^,.",
        "|*|.|O|\n|.|O|.|\n|.|^|.|",
        "＊．Ｏ／．Ｏ．／．＾．",
        "🐥🟩🕳️ 🟩🕳️🟩 🟩🎩🟩",
    ],
)
def test_every_spelling_means_the_same(typed):
    assert notation.write(*notation.read(typed)) == FIELD


def test_what_a_phone_makes_of_dots_and_hyphens_is_undone():
    assert notation.write(*notation.read("*…/^—O")) == "*░░░/^░░O"


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("*../.^", "row 1 has 3 tiles, row 2 has 2"),
        ("[['*','.'],['^']]", "row 1 has 2 tiles, row 2 has 1"),
        ("*./..", "no hat"),
        ("*^/^.", "2 hats"),
        ("../.^", "no start"),
        ("**/.^", "2 starts"),
        ("*O/O^", "no way through"),
        ("*.^", "3 wide and 1 high"),
        ("*" + "." * 13 + "/^" + "." * 13, "14 wide"),
        ("*x/.^", "`x`"),
        ("*\x07/.^", "invisible"),
        (" `` ", "empty"),
    ],
)
def test_a_field_that_cannot_be_played_names_the_cause(typed, cause):
    with pytest.raises(Refused, match=cause):
        notation.read(typed)


@given(st.text("*^O.░/, []\n", max_size=12) | st.text(max_size=20))
def test_any_text_is_refused_or_prints_back_as_itself(typed):
    try:
        read = notation.read(typed)
    except Refused:
        return
    assert notation.read(notation.write(*read)) == read
