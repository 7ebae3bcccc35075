"""No word reaches a player without passing through the catalogue."""

import ast
import re
from importlib.resources import files
from pathlib import Path

import pytest
from PIL import ImageDraw

from bot import language
from bot.host.cog import Cog
from bot.ops import catalogues
from bot.ops.contact.stage import nodes
from bot.paint import cache, sprites
from bot.playground import model
from bot.testing import played_at_random
from bot.transport.payloads import render
from bot.ui.rounds import screens
from bot.ui.scene import Table
from cogs.word import things
from tests.bot.language import pseudo
from tests.releases.record import explore, leave_things_going, play_everything
from tests.support.installed import COGS

TYPED = {"Ana", "Ben", "Cam", "Dee", "Eli", "Flo", "Gus"} | {
    "First",
    "Mochi",
    "Away",
    "Madrid",
    "IST",
    "Savings",
    "Meadow",
}
"""What people wrote themselves."""
OWN_NAMES = {"English", "Espa", "ol"}
"""Each language is offered in its own."""
READ = ("content", "label", "placeholder", "description", "title")


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    return pseudo.write(catalogues.of_pepita(), tmp_path_factory.mktemp("languages"))


@pytest.fixture
def cogs(folder):
    yield [*COGS, Cog(name="pseudo", languages=folder)]
    language.load([])


@pytest.fixture
def shown(monkeypatch):
    """Every text, to which all lettering in pictures adds itself."""
    texts = set()
    draw, parse = ImageDraw.ImageDraw.text, sprites.Drawing

    def drawing(self, place, text, *more, **named):
        texts.add(text)
        return draw(self, place, text, *more, **named)

    def parsing(svg):
        texts.update(re.sub("<[^>]*>", "", text) for text in re.findall("<text.*?</text>", svg))
        return parse(svg)

    monkeypatch.setattr(ImageDraw.ImageDraw, "text", drawing)
    monkeypatch.setattr(sprites, "Drawing", parsing)
    cache.STORE.clear()
    return texts


@pytest.fixture(autouse=True)
def words_outside_the_catalogue(monkeypatch):
    """Typed words stay as typed, and the Lost Word has a list of its own for each language."""
    listed, own = things.thing, things.Thing("кот", (), ("раз", "два", "три", "пять", "шесть"))
    monkeypatch.setattr(Table, "said", lambda table, number: "…")
    monkeypatch.setattr("bot.host.rounds.moves.ECHOED", 0)
    monkeypatch.setattr(things, "thing", lambda n, code: own if code == pseudo.LOCALE else listed(n, code))


def texts_in(payload):
    return {node[key] for node in nodes(payload) for key in READ if node.get(key)}


def untranslated(texts):
    return sorted(text for text in texts if set(pseudo.latin_words(text)) - TYPED - OWN_NAMES)


@pytest.mark.slow
async def test_playing_everything_shows_no_english(arcade, shown, monkeypatch):
    discord, faces, submit = arcade.discord, model._faces, arcade.discord.submit

    def submitting(press, *more):
        shown.update(texts_in(press.modal))
        return submit(press, *more)

    def add_user(name, add=discord.add_user):
        user = add(name)
        user.locale = pseudo.LOCALE
        return user

    arcade.ana.locale = arcade.ben.locale = arcade.cam.locale = pseudo.LOCALE
    monkeypatch.setattr(model, "_faces", lambda control: [*map(pseudo.revealed, faces(control))])
    monkeypatch.setattr(discord, "submit", submitting)
    monkeypatch.setattr(discord, "add_user", add_user)
    discord.watch(lambda message: shown.update(texts_in(message.to_json())))
    await play_everything(arcade)
    await explore(arcade)
    await leave_things_going(arcade)
    assert len(shown) > 300
    assert not untranslated(shown)


@pytest.mark.parametrize("scene", [cog.scene for cog in COGS if cog.scene], ids=lambda s: s.rules.key)
def test_no_frame_of_any_mode_shows_english(scene, cogs, folder, shown):
    language.load([folder])
    rules, displays = scene.rules, scene.displays or ("",)
    for seed, options in enumerate(rules.variants.values()):
        for seats, display in ((rules.fewest_seats, displays[0]), (min(3, rules.seats), displays[-1])):
            history = played_at_random(scene, options, seats, display, seed, pseudo.LOCALE)
            for round in [*history[:: 1 + len(history) // 6], *history[-2:]]:
                shown |= texts_in(render(screens.screen_of(scene, round)).payload)
            with language.speaking(pseudo.LOCALE):
                view = rules.visible(round.state)
                shown |= {screens.how_to_play(scene), str(scene.epilogue(view)), str(scene.recipe(view))}
    assert not untranslated(shown)


async def test_every_command_is_described_in_every_language(arcade):
    described = [node for node in nodes(arcade.discord.commands) if "description" in node]
    choices = [choice for node in described for choice in node.get("choices", ())]
    assert len(described) > 40
    for node in described:
        assert {"es-ES", "es-419", pseudo.LOCALE} <= set(node["description_localizations"]), node["name"]
    for choice in choices:
        assert choice["name"].isdigit() or pseudo.LOCALE in choice["name_localizations"]


def unmarked(source):
    """Words that are given straight to a refusal, a note or a button, which play may never reach."""
    for call in (node for node in ast.walk(ast.parse(source)) if isinstance(node, ast.Call)):
        first = {"Refused": 0, "NotPlaying": 0, "note": 0, "Screen": 0, "Button": 1, "Form": 1}
        for argument in call.args[first.get(ast.unparse(call.func), len(call.args)) :]:
            for part in argument.values if isinstance(argument, ast.JoinedStr) else [argument]:
                if isinstance(part, ast.Constant) and pseudo.latin_words(str(part.value or "")):
                    yield part.value


def test_no_refusal_is_left_unmarked():
    assert list(unmarked('Refused(f"No {x} here"), Button("go", "Go"), note(tr("Fine"))')) == [
        "No ",
        " here",
        "Go",
    ]
    sources = [file for package in ("bot", "cogs") for file in Path(str(files(package))).rglob("*.py")]
    assert not {file.name: found for file in sources if (found := list(unmarked(file.read_text("utf-8"))))}
