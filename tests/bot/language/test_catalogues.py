import shutil

import pytest
from babel.messages import Catalog, pofile

from bot import language
from bot.language import date_of, listed, number, speaking, tr, tr_later, tr_n
from bot.ops import catalogues
from bot.paint import captions, fonts
from bot.ui.text import duration, lines

SPANISH = language.OURS / "es" / language.CATALOGUE
FULL = "This round is full: it has {seats} seats."


@pytest.fixture(scope="module")
def english():
    return catalogues.of_pepita()


@pytest.fixture
def ours(tmp_path, monkeypatch, english):
    """A copy of Pepita's catalogues, which the bot and `make words` use instead."""
    folder = shutil.copytree(language.OURS, tmp_path / "languages")
    with monkeypatch.context() as patch:
        patch.setattr(language, "OURS", folder)
        patch.setattr(catalogues, "of_pepita", lambda: english)
        language.load([])
        yield folder
    language.load([])


def translate(file, english, words, fuzzy=False):
    with file.open("rb") as source:
        catalogue = pofile.read_po(source)
    message = catalogue.get(english) or catalogue.add(english)
    message.string = words
    message.flags = {"fuzzy"} if fuzzy else set()
    with file.open("wb") as target:
        pofile.write_po(target, catalogue)
    language.load([])


def test_spanish_is_complete_and_current(english):
    assert len(english) > 620
    assert not list(catalogues.faults(english, SPANISH, complete=True)), "Run `make words`, and fill it in."


def test_no_language_has_a_wrong_field(english):
    for file in language.catalogues_in(language.OURS).values():
        assert not list(catalogues.faults(english, file, complete=False))


@pytest.mark.parametrize(
    ("entry", "words", "fuzzy", "fault"),
    [
        (FULL, "", False, "has no translation"),
        (FULL, "Caben {seats}.", True, "has no translation"),
        (FULL, "Caben {asientos}.", False, "differ in {asientos}"),
        (FULL, "Está llena.", False, "differ in {seats}"),
        (FULL, "Caben {seats.", False, "wrong fields"),
        (FULL, "Caben {seats.__class__}.", False, "wrong fields"),
        (FULL, "Caben {seats!z}.", False, "wrong fields"),
        ("Nobody says this.", "Nadie lo dice.", False, "is stale"),
    ],
)
def test_a_bad_entry_is_named_and_players_get_english(english, ours, entry, words, fuzzy, fault):
    file = ours / "es" / language.CATALOGUE
    translate(file, entry, words, fuzzy)
    [found] = catalogues.faults(english, file, complete=True)
    assert entry in found
    assert fault in found
    with speaking("es"):
        assert (tr(FULL, seats=4) == "This round is full: it has 4 seats.") == (entry == FULL)
        assert tr("Exit") == "Salir"


async def test_a_new_language_is_one_folder_and_falls_back_to_english(ours, arcade, capsys):
    assert catalogues.main(["pt-br"]) == 0
    assert "pt_BR" in capsys.readouterr().out
    translate(ours / "pt_BR" / language.CATALOGUE, "Start", "Começar")
    await arcade.restart()
    arcade.ana.locale = "pt-BR"
    lobby = await arcade.command(arcade.ana, "maze")
    assert [button.label for button in lobby.buttons][:2] == ["Começar", "Join"]
    assert language.available()["pt_BR"] == "Português (Brasil)"


def test_updating_keeps_translations_drops_stale_ones_and_then_changes_nothing(english, ours):
    file = ours / "es" / language.CATALOGUE
    catalogues.main([])
    before = file.read_bytes()
    translate(file, "Nobody says this.", "Nadie lo dice.")
    catalogues.main([])
    assert file.read_bytes() == before
    assert not list(catalogues.faults(english, file, complete=True))


def test_a_changed_plural_asks_to_be_looked_at_again(ours):
    english, file = Catalog(), ours / "es" / language.CATALOGUE
    english.add(("{n} heart", "{n} loving hearts"))
    file.write_bytes(catalogues.updated(english, file))
    [fault] = catalogues.faults(english, file, complete=True)
    assert "has no translation" in fault


def test_what_is_no_language_or_no_catalogue_is_refused_by_name(ours, capsys, errors):
    with pytest.raises(SystemExit):
        catalogues.main(["french"])
    assert "'french' is not the code of a language" in capsys.readouterr().err
    (ours / "fr").mkdir()
    (ours / "fr" / language.CATALOGUE).write_text("Bonjour")
    assert catalogues.main([]) == 1
    assert "fr/pepita.po cannot be read" in capsys.readouterr().out.replace("\\", "/")
    assert (ours / "fr" / language.CATALOGUE).read_text() == "Bonjour"
    language.load([])
    assert "was left out" in errors.pop()
    assert language.codes() == ["en", "es"]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-8"])
def test_a_catalogue_as_windows_saves_it_reads_the_same(english, ours, encoding):
    file = ours / "es" / language.CATALOGUE
    file.write_text(file.read_text("utf-8"), encoding, newline="\r\n")
    language.load([])
    with speaking("es"):
        assert tr("Menu") == "Menú"
    assert not list(catalogues.faults(english, file, complete=True))


async def test_a_changed_translation_registers_the_commands_again(ours, arcade):
    def registrations():
        return sum(n for route, n in arcade.discord.requests.items() if route.startswith("PUT /applications"))

    await arcade.restart()
    assert registrations() == 1
    translate(ours / "es" / language.CATALOGUE, "Personal bests, streak, hearts and pet", "Lo tuyo")
    await arcade.restart()
    assert registrations() == 2
    [profile] = (command for command in arcade.discord.commands if command["name"] == "profile")
    assert profile["description_localizations"] == {"es-ES": "Lo tuyo", "es-419": "Lo tuyo"}


@pytest.mark.parametrize(
    ("code", "expected"),
    [
        ("en", ["1 heart", "12,000 hearts", "1,234.5", "9.5 s", "25 December", "a, b and c"]),
        ("es", ["1 corazón", "12.000 corazones", "1.234,5", "9,5 s", "25 de diciembre", "a, b y c"]),
    ],
)
def test_counts_numbers_dates_and_lists(code, expected):
    with speaking(code):
        hearts = [tr_n("{n} heart", "{n} hearts", n) for n in (1, 12_000)]
        assert [*hearts, number(1234.5, 1), duration(9500), date_of(20812), listed("abc")] == expected


def test_a_constant_is_english_until_it_is_shown():
    with speaking("es"):
        later = tr_later(FULL, seats=tr_later("Somebody"))
        assert later == "This round is full: it has Somebody seats."
        assert {str(later), f"{later}", lines(later)} == {
            "Esta partida está llena: tiene sitio para Alguien."
        }
    assert str(later) == later


def test_longer_lettering_is_set_smaller_and_stays_text(ours):
    file = ours / "es" / language.CATALOGUE
    file.write_text(
        file.read_text("utf-8").replace('"El reto de hoy"', '"El reto <de> hoy & de siempre"'), "utf-8"
    )
    language.load([])
    with speaking("es"):
        svg = captions.translated('<text font-size="40">Today’s challenge</text>')
    size, [words] = float(svg.split('"')[1]), captions.words_in(svg)
    assert words == "El reto <de> hoy & de siempre"
    font = fonts.round_font(40)
    assert font.getlength(words) * size / 40 == pytest.approx(font.getlength("Today’s challenge"), rel=0.01)
