"""Fields as people paste them."""

import pytest
from hypothesis import given, seed, settings
from hypothesis import strategies as st

from bot.engine.contract import Refused
from cogs.maze import notation

FIELD = "*░O/░O░/░^░"
ARRAY = "[['*', '░', 'O'], ['░', 'O', '░'], ['░', '^', '░']]"
TALL = "[\n  ['*', '░', 'O'],\n  ['░', 'O', '░'],\n  ['░', '^', '░'],\n]"


def read(text):
    return notation.write(*notation.read(text))


def each_line(lead, text):
    return "\n".join(lead + line for line in text.splitlines())


def one_line(text):
    """As it arrives in a command's option."""
    return text.replace("\n", " ")


WRAPPERS = [
    "const f = new Field({});".format,
    "field = {}".format,
    "let myField = {};".format,
    "const grid: string[][] = {} as const;".format,
    "new Field({}).print()".format,
    "{} // Ana's field: start at [0,0], * is you".format,
    "{}  # easy".format,
    "{} /* level 2 */".format,
    "/* {} */".format,
    "/*{}*/".format,
    "// my field\nconst f = {};\nf[0][0];".format,
    "const hat = '^', path = '*';\nconst f = new Field({});".format,
    "```js\nconst f = new Field({});\n```".format,
    "```c#\nvar f = {};\n```".format,
    "/maze mode:hard field:{}".format,
    lambda array: each_line("// ", f"const f = {array};"),
    lambda array: each_line("//", array),
    lambda array: each_line("# ", f"field = {array}"),
    lambda array: f"/**\n{each_line(' * ', array)}\n */",
    lambda array: f"/*\n * A field:\n{each_line(' * ', array)}\n */",
]


@pytest.mark.parametrize("arrives", [str, one_line])
@pytest.mark.parametrize(
    "pasted",
    [
        *(wrap(array) for wrap in WRAPPERS for array in (ARRAY, TALL)),
        "f = [\n ['*', '░', 'O',], // Ana's *\n ['░', 'O', '░'], # 2\n ['░', '^', '░'] /* hat */\n]",
        "f = [\n '*.O', // don't fall\n '.O.', # middle\n '.^.', /* the end */\n]",
        "/*\n * [\n *  '*.O',\n *  '.O.',\n *  '.^.',\n * ]\n */",
        "/*\n * [[*, ., O],\n *  [., O, .],\n *  [., ^, .]]\n */",
        "f = [[*, '.', 0], ['.', 0, '.'], ['.', '^', '.']]",
        "f = [*.O/.O./.^.]",
        "[\n ['*', '░', 'O'], // top\n ['░', 'O', '░'],\n ['░', '^', '░'], // bottom\n]",
        "*.O\r.O.\r.^.\r",
        "f = [[‘🐥’,‘🟩’,‘🕳️’],[‘🟩’,‘🕳️’,‘🟩’],[‘🟩’,‘🎩’,‘🟩’]]",
        "# ['*', '░', 'O']\n# ['░', 'O', '░']\n# ['░', '^', '░']",
        "f = (('*', '░', 'O'), ('░', 'O', '░'), ('░', '^', '░'))",
        'const f = new Field("*.O/.O./.^.");',
        "field = `\n*.O\n.O.\n.^.\n`;",
        "*.O/.O./.^. // my field",
        "*.O//.O.//.^. # easy!",
        "*.O/.O./.^. /* level 2 */",
        "/* *.O/.O./.^. */",
        "/*\n * *.O\n * .O.\n * .^.\n */",
        "# *.O\n# .O.\n# .^.",
        f"/maze mode:night field:{FIELD}",
        f"`/maze field: {FIELD} mode: hard display: emoji`",
        f"mode:hard field:{FIELD}",
        f"-# Share this field: `/maze field:{FIELD}`",
        "-# To share this field, paste it into `/maze field:`\n```\n*░O\n░O░\n░^░\n```",
    ],
)
def test_what_is_around_a_field_is_left_out(pasted, arrives):
    assert read(arrives(pasted)) == FIELD


@pytest.mark.parametrize("wrap", [str, "f = '{}'".format, "/* {} */".format, "{} // mine".format])
@pytest.mark.parametrize(
    ("typed", "field"),
    [
        ("░*/^░", "░*/^░"),
        ("^░/*░", "^░/*░"),
        ("/*░/░^/", "*░/░^"),
        ("^░/░*/", "^░/░*"),
        ("*^ // .. // oo", "*^/░░/OO"),
        ("/* . / ^ . /", "*░/^░"),
    ],
)
def test_a_fields_own_stars_and_slashes_are_no_comment(typed, field, wrap):
    assert read(wrap(typed)) == field


@pytest.mark.parametrize(
    ("pasted", "cause"),
    [
        (f"a = {ARRAY}; b = {ARRAY}", "more than one array"),
        (f"f = {ARRAY}, ['░', '░', '░']", "more than one array"),
        (f"f = {ARRAY[:-1]}", "never closed"),
        ("f = [['*', '░'],\n // ['O', 'O'],\n ['░', '^']]", "row in a comment"),
        ("f = [['*', '░'], // ['O', 'O'], ['░', '^']]", "row in a comment"),
        ("f = [['*', '░'], // was ['*', 'O'] ['░', '^']]", "row in a comment"),
        ("f = ['*.',\n '..', // was '.O'\n '.^']", "row in a comment"),
        ("/* [['░', 'O'], ['░', '^']] */", "no start"),
        ("/*\n * ░O\n * ░^\n */", "no start"),
        ("f = [['*', 'O'], ['░', '░']] // ^", "no hat"),
        ("f = [['*', 'O'], ['^']]", "row 1 has 2 tiles, row 2 has 1"),
        ("f = [['*', '#'], ['░', '^']]", "`#`"),
        ("f = [[*, #], [., ^]]", "`#`"),
        ("#*./#.^", "`#`"),
        ("f = [['*', hole], ['░', '^']]", "`h`"),
        ("f = [['*', '░'], row, ['░', '^']]", "`r`"),
        ("*^. // ... // ..x", "`x`"),
        ("[*./.^]/.", "row 3 has 1"),
        ("O[../*^]. *", "rows differ"),
        ("/*░/░^/*/", "row 3 has 1"),
        ("f = []", "empty"),
        ("/maze field:", "empty"),
    ],
)
def test_a_paste_that_is_broken_or_unclear_names_the_cause(pasted, cause):
    with pytest.raises(Refused, match=cause):
        notation.read(pasted)


@st.composite
def fields(draw):
    """The rows of a field that has a start and a hat, and perhaps no way through."""
    width, height = draw(st.integers(2, 13)), draw(st.integers(2, 13))
    rng = draw(st.randoms(use_true_random=True))
    tiles = rng.choices("░O", [4, 1], k=width * height)
    for mark, place in zip("*^", rng.sample(range(len(tiles)), 2), strict=True):
        tiles[place] = mark
    return ["".join(tiles[at : at + width]) for at in range(0, len(tiles), width)]


@seed(11)
@settings(max_examples=400)
@given(
    rows=fields(),
    wrap=st.sampled_from(WRAPPERS),
    quote=st.sampled_from(["'", '"', ""]),
    nested=st.booleans(),
    comma=st.sampled_from(["", ","]),
    gap=st.sampled_from(["", " ", "\n  ", "\r\n\t"]),
    ground=st.sampled_from("░._-"),
    arrives=st.sampled_from([str, one_line]),
)
def test_any_array_in_any_wrapping_plays_as_the_bare_field(
    rows, wrap, quote, nested, comma, gap, ground, arrives
):
    def written(row):
        tiles = ", ".join(quote + tile + quote for tile in row)
        return f"[{tiles}{comma}]" if nested else f"{quote or chr(34)}{row}{quote or chr(34)}"

    def outcome(text):
        try:
            return read(text)
        except Refused as refusal:
            return str(refusal)

    array = f"[{gap}{f',{gap}'.join(map(written, rows))}{comma}{gap}]".replace("░", ground)
    assert outcome(arrives(wrap(array))) == outcome("/".join(rows))
