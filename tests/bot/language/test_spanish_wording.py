"""The Spanish catalogues keep to the terms and rules in docs/translating.md."""

import re
from importlib.resources import files

import pytest

from bot import language
from bot.language import speaking, tr
from tests.support.pet.owners import adopt, make, zone_where_it_is

FOLDERS = (language.OURS, files("pepita_boxes") / "languages")
AVOIDED = {
    r"habitaci(ón|ones)": "hogar",
    r"recuerdos": "memorial",
    r"sin aviso|aviso de invitaciones": "notificación",
    r"donas?": "dónut",
    r"recados?|mandados?": "encargo",
    r"en raya": "en línea",
    r"azulejo": "pájaro azul",
    r"cada quien|c/u": "cada cual",
    r"en cabeza": "ganando",
    r"la administración": "quien gestiona el servidor",
    r"estoy en (eso|ello)": "ya me encargo",
    r"lo creo yo": "lo crearé, since creo also means I believe",
    r"ordenador|computadora|móvil|celular|gafas|lentes|tarta|torta|coger?|panza|peque": "a shared word",
    r"vosotros|ustedes|os|empiecen|compartan|\w+[áé]is": "tú",
    r"les? (atiende|cuida|ayuda|visita|alimenta)s?|(atender|cuidar|visitar|alimentar)les?": "no pronoun",
    r"las? \{(time|dusk|dawn|begins|ends)\}": "no article, since it is la 1:50 but las 2:50",
}


def forms(text):
    return [text] if isinstance(text, str) else list(text)


@pytest.fixture(scope="module")
def entries():
    """Each English text with its Spanish. Plural forms are separate."""
    return [
        pair
        for folder in FOLDERS
        for message in language.read((folder / "es" / language.CATALOGUE).read_bytes(), "es")
        if message.id
        for pair in zip(forms(message.id), forms(message.string), strict=True)
    ]


@pytest.mark.parametrize(("avoided", "instead"), AVOIDED.items())
def test_a_replaced_term_does_not_return(entries, avoided, instead):
    pattern = re.compile(rf"(?<!\w)({avoided})(?!\w)", re.IGNORECASE)
    found = [spanish for _, spanish in entries if pattern.search(spanish.replace("dieciséis", ""))]
    assert not found, f"Use {instead}."


@pytest.mark.parametrize(
    ("english", "spanish"),
    [
        (r"\bmemorial\b", "memorial"),
        (r"\b(may|can) die\b", "puede morir"),
        (r"\bserver rank\b", "servidor"),
        (r"\bdaily challenge\b", "reto"),
        (r"\bsitter\b(?! at Pepita)", "guardería"),
        (r"\bgentle care\b", "modo suave"),
        (r"\bno ping:", "sin notificación"),
        (r"\bstreak\b", "racha"),
    ],
)
def test_one_thing_has_one_name(entries, english, spanish):
    about = [said for source, said in entries if re.search(english, source, re.IGNORECASE)]
    assert about
    assert not [said for said in about if spanish not in said.lower()]


def test_a_button_named_in_a_text_has_that_label(entries):
    labels = {}
    for english, spanish in entries:
        labels.setdefault(english, set()).add(spanish)
    named = [
        (label, spanish, bold)
        for english, spanish in entries
        for bold, pattern in (("**", r"\*\*([A-Z][\w ]+)\*\*"), ("", r"[Pp]ress ([A-Z][a-z]+(?: me)?)\b"))
        for label in re.findall(pattern, english)
        if label in labels
    ]
    assert {"Join", "Start", "Exit", "Feed", "Remind me", "Settings"} <= {label for label, _, _ in named}
    for label, spanish, bold in named:
        assert any(f"{bold}{ours}{bold}" in spanish for ours in labels[label]), (label, spanish)


@pytest.mark.parametrize(
    ("english", "phrase"),
    [
        ("Play on {goal} days", "días distintos"),
        ("See a pet through to old age", "muera de vejez"),
        ("**{pet}** may die without care.", "sin tus cuidados"),
        ("A new room for your pet!", "hogar para tu mascota"),
        ("Beaten to the hat.", "llegó antes"),
        ("The daily challenge ignores this choice.", "no afecta al reto diario"),
    ],
)
def test_a_phrase_keeps_its_meaning(english, phrase):
    with speaking("es"):
        assert phrase in tr(english)


async def test_a_lonely_pet_asks_for_what_its_button_gives(arcade, stopped_clock):
    await adopt(arcade)
    arcade.ana.locale = "es-419"
    await make(arcade, happiness=3, sleep=None)
    screen = await arcade.command(arcade.ana, "pet show")
    assert "Pide juegos." in screen.text
    assert "Pide juegos." not in (await arcade.press(arcade.ana, screen, "Jugar")).text


async def test_one_in_the_morning_takes_no_plural_article(arcade, stopped_clock):
    await adopt(arcade)
    arcade.ana.locale = "es-ES"
    answer = await arcade.command(arcade.ana, "pet timezone", zone=zone_where_it_is(1, arcade.clock.now()))
    assert "(hora local: 01:" in answer.text


async def test_the_way_to_the_snack_setting_is_told_from_the_inside_out(arcade, stopped_clock):
    await adopt(arcade)
    arcade.ben.locale = "es-ES"
    visit = await arcade.press(arcade.ben, await arcade.command(arcade.ana, "pet show"), "Feed")
    assert "en **Ajustes**, dentro de **Más**" in (await arcade.press(arcade.ben, visit, "Bocadito")).text
