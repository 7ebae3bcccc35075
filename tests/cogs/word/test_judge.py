"""What people type, and what a fair friend would say of it."""

from functools import cache

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from cogs.word.judge import gives_away, is_one_word, is_right, same_clue
from cogs.word.things import COUNT, thing


@cache
def by_name(language):
    return {each.name: each for each in (thing(number, language) for number in range(COUNT))}


def misjudged(judge, language, name, yes, no):
    """Of the texts, which have | between them, those that get the wrong verdict."""
    cases = [(text, verdict) for texts, verdict in ((yes, True), (no, False)) for text in texts.split("|")]
    return [text for text, verdict in cases if judge(text, by_name(language)[name], language) != verdict]


ONE_WORD = [
    *(
        "sun",
        " Sun. ",
        "sun!!",
        "the sun",
        "An apple",
        "a",
        "**sun**",
        "||sun||",
        "_the_ sun",
        "“sun”",
        "sun\n",
    ),
    *("ｓｕｎ", "sun\u00a0", "\u200bsun", "T-shirt", "merry-go-round", "o'clock", "o’clock", "U.S.A.", "R&B"),
    *("007", "3.14", "1,000", "H2O", "C++", "#1", "$5", "€", "100%", "30°", "café", "cafe\u0301"),
    *("太陽", "たいよう", "солнце", "شمس", "सूरज", "ดวงอาทิตย์", "태양"),
    *("🌞", "☀️", "👍🏽", "👨‍👩‍👧", "🇪🇸", "1️⃣", "🌞."),
]
NOT_ONE_WORD = [
    *("", "  ", "\n", "\u200b", "\u2800", "\u3164", "...", "?", "****"),
    *(
        "yellow bird",
        "the yellow bird",
        "yellow\nbird",
        "yellow\u00a0bird",
        "yellow\u3000bird",
        "yellow - bird",
    ),
    *("yellow,bird", "yellow/bird", "yellow_bird", "yellow.bird", "yellow+bird", "it-is-big-and-yellow"),
    *("🌞🌙", "sun🌞", "yellow🐤bird", "<@123456>", "<:sun:123456>", "https://example.com", "el sol"),
]


def test_one_word():
    assert [clue for clue in ONE_WORD if not is_one_word(clue, "en")] == []
    assert [clue for clue in NOT_ONE_WORD if is_one_word(clue, "en")] == []


def test_one_word_in_spanish():
    assert all(is_one_word(clue, "es") for clue in ("el sol", "¡Sol!", "¿Una araña?", "LOS NIÑOS.", "la"))
    assert not any(is_one_word(clue, "es") for clue in ("pájaro amarillo", "el gran sol", "de noche"))


@pytest.mark.parametrize(
    ("language", "same", "different"),
    [
        (
            "en",
            "Milk/milk. |the moon/MOON|cat/cats|box/boxes|berry/berries|leaf/leaves|mouse/mice|tooth/teeth"
            "|bus/buses|child/children|café/cafe|piñata/pinata|T-shirt/tshirt|dog's/dogs|**hot**/ｈｏｔ"
            "|👍/👍🏽|☀/☀️|СОЛНЦЕ/солнце|Straße/strasse",
            "universe/university|glass/glasses|new/news|car/cares|organ/organic|mouse/house|a/as|hi/his"
            "|1/10|🌞/🌙|かき/かぎ|काम/कम|plan/planes|rat/rates",
        ),
        (
            "es",
            "Árbol/arbol|el sol/SOL.|luz/luces|ratón/ratones|casa/las casas|pingüino/pinguino|araña/arana"
            "|fuego/fuegos|niño/NINOS|mes/meses|¡fuego!/fuego|rubí/rubíes",
            "casa/caso|pato/pata|libro/libra|puerto/puerta|año/ano|pena/peña|mono/moño|campana/campaña"
            "|sol/solo|mes/mesa|cara/caro",
        ),
    ],
)
def test_same_clue(language, same, different):
    for pairs, verdict in ((same, True), (different, False)):
        for pair in pairs.split("|"):
            one, other = pair.split("/")
            assert same_clue(one, other, language) == same_clue(other, one, language) == verdict, pair


GUESSES = [
    (
        "en",
        "cat",
        "cat|CAT|Cat. |a cat|the cats|**cat**|`cat`|ｃａｔ|c a t|kitty|cat 🐱|It’s a cat!",
        "car|cot|",
    ),
    ("en", "cat", "is it a cat?|cat\n|\ufeffcat", "cat or dog|not a cat|catfish|the|?|gato"),
    ("en", "mouse", "mice|a mouse|muose", "house|moose|mousse|louse"),
    ("en", "horse", "horses|hosre|ponies", "house|hose|worse|morse"),
    ("en", "elephant", "elephnat|elephent|elepant|elephannt|elephents", "elefent|elegant|relevant"),
    ("en", "pizza", "piza|pizzas", "pita|piazzas"),
    ("en", "butter", "buter|buttre", "better|bitter|batter|button|butler"),
    ("en", "desert", "deserts|desrt", "dessert|desserts"),
    ("en", "glasses", "glasses|specs|glases", "glass|classes"),
    ("en", "scissors", "scissor|sissors|the scissors", "razors"),
    ("en", "ice cream", "icecream|Ice-Cream|ice  creams|an ice creem", "ice|cream"),
    ("en", "torch", "flashlight|flash light|torches", "touch|porch"),
    ("en", "knife", "knives|knifes|knfie", "wife"),
    ("en", "potato", "potatoes|potatos|potatoe", "tomato"),
    ("en", "planet", "planets", "plane|planes|plant"),
    ("es", "gato", "el gato|GATOS|gata|gatito|¿Un gato?|es un gato", "pato|gasto|gatillo|cat"),
    ("es", "araña", "arana|ARAÑA|aran\u0303a|las arañas|aranas", "rana|arena|arañar"),
    ("es", "mono", "monos|monito", "moño|mano|mina"),
    ("es", "campana", "campanas|canpana", "campaña|campiña"),
    ("es", "casa", "la casa|casita|casas", "caso|cosa|caza|casar"),
    ("es", "libro", "libros|lirbo", "libra|libre|litro"),
    ("es", "puerta", "puertas|pureta|puetra", "puerto|huerta|puesta"),
    ("es", "perro", "perros|perrito|perrro", "pero|pera|cerro"),
    ("es", "lápiz", "lapiz|lápices|LAPICES", "tapiz"),
    ("es", "murciélago", "murcielago|mursielago|murcièlago", "archipiélago"),
    ("es", "zanahoria", "zanaoria|sanahoria|sanaoria", "zanorya"),
    ("es", "caballo", "cavallo|caballos|cabalo|cabayo", "cabello|caballero"),
    ("es", "huevo", "uevo|huebo", "nuevo|hueso"),
    ("es", "ola", "olas", "hola|ala"),
    ("es", "casco", "cascos", "caso|asco"),
    ("es", "fresa", "frutilla|frutillas", "presa|frase"),
    ("es", "pavo real", "pavorreal|pavos reales|el pavo-real", "pavo|real"),
    ("es", "paloma", "palomas", "palomitas"),
]
CLUES = [
    (
        "en",
        "cat",
        "cat|Cats.|the cat|catfish|wildcat|cat's|cat-like|kitty|c.a.t",
        "education|category|cattle|🐱",
    ),
    (
        "en",
        "sun",
        "s-u-n|sunflower|sunny|sunshine|Sunday|suuun|sun2|ｓｕｎ|s\u200bun|sun-hat",
        "sunk|tsunami|son",
    ),
    ("en", "car", "cars|carpool|automobile", "carpet|card|scar|carrot|careful"),
    ("en", "ball", "football|snowballs", "balloon|ballet"),
    ("en", "glasses", "glass|sunglasses", "classes"),
    ("en", "snow", "snowing|snowy|snowflakes|snowman", "now|slow"),
    ("en", "king", "kings|kinglike", "thinking|cooking|viking|queen"),
    ("en", "ring", "rings|ringing", "string|spring|boring|tearing"),
    ("en", "ant", "ants", "plant|giant|peasant|antenna"),
    ("en", "ear", "ears|earring", "hear|heart|earth|early"),
    ("en", "toilet", "loo|toilets", "looking|balloon"),
    ("en", "table", "tables|tabletop", "vegetable|comfortable|stable"),
    ("en", "elephant", "elephantine|elephent", "elegant|trunk"),
    ("en", "mouse", "mice|mousetrap", "house|moose"),
    ("es", "sol", "el sol|soles|solecito|girasol|parasol|soleado|s-o-l", "soledad|consola|solo|soldado|isla"),
    ("es", "gato", "gatito|gatitas|gata|GATOS|gatazo", "gatillo|alegato|pato|felino"),
    ("es", "casa", "casita|casas|casero", "caso|casar|escasa"),
    ("es", "puerta", "puertas|puertita", "puerto|huerta"),
    ("es", "pan", "panes|panadero|panadería|panecito", "pantalón|panda|pantalla|campana"),
    ("es", "oso", "osito|osa", "hermoso|goloso|amoroso|peligroso"),
    ("es", "agua", "paraguas|agüita|aguas", "aguacate|aguantar"),
    ("es", "cocina", "cocinar|cocinero", "bocina|comida"),
    ("es", "vaca", "vaquita|res", "vacaciones|respeto|vacío"),
    ("es", "té", "te|TÉ", "taza|tetera|parte"),
]


@pytest.mark.parametrize(("language", "name", "right", "wrong"), GUESSES)
def test_guesses(language, name, right, wrong):
    assert misjudged(is_right, language, name, right, wrong) == []


@pytest.mark.parametrize(("language", "name", "refused", "allowed"), CLUES)
def test_clues_that_give_the_thing_away(language, name, refused, allowed):
    assert misjudged(gives_away, language, name, refused, allowed) == []


@settings(max_examples=60, derandomize=True, deadline=None, database=None)
@given(st.text(max_size=40), st.integers(0, COUNT - 1), st.sampled_from(["en", "es", "fr"]))
def test_any_text_gets_verdicts_that_agree(text, number, language):
    each = thing(number, language)
    assert same_clue(text, f" {text} ", language)
    assert is_one_word(text, language) == is_one_word(f" {text} ", language)
    assert gives_away(text, each, language) or not is_right(text, each, language)
