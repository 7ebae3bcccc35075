import discord as library
import pytest

from bot.playground.limits import command_faults
from bot.playground.locales import LOCALES, wording
from tests.bot.playground.parts import text
from tests.support.browser import PHONE, expect


def command(**more):
    return {"name": "pet", "description": "A pet"} | more


def with_choices(*names):
    choices = [{"name": "a", "value": "a", "name_localizations": name} for name in names]
    return {"type": 3, "name": "kind", "description": "Which", "choices": choices}


def test_the_locales_are_those_that_the_library_knows():
    assert {locale.value for locale in library.Locale} == LOCALES


def test_latin_america_falls_back_to_spain_and_others_to_the_default():
    spec = command(description_localizations={"es-ES": "Mascota"})
    assert [wording(spec, "description", locale) for locale in ("es-419", "fr")] == ["Mascota", "A pet"]
    assert not command_faults(spec)


@pytest.mark.parametrize(
    ("spec", "fault"),
    [
        (command(description_localizations={"es": "Mascota"}), "'es' is not one of Discord's locales"),
        (command(description_localizations={"es-ES": "a" * 101}), "description of pet in es-ES is 101"),
        (command(name_localizations={"es-ES": "Mi mascota"}), "'Mi mascota' in es-ES is not a name"),
        (command(options=[with_choices({"es-419": ""})]), "a choice's name in es-419 is 0"),
        (command(options=[with_choices({"es-MX": "a"})]), "'es-MX' is not one"),
        (command(options=[with_choices(*[{"fr": "a" * 100}] * 20)] * 4), "the text of pet is 8124"),
    ],
)
def test_a_translation_is_held_to_the_limits(spec, fault):
    [found] = command_faults(spec)
    assert fault in found


async def test_a_mention_that_would_do_nothing_is_a_fault(site, post):
    ids = {command["name"]: command["id"] for command in site.discord.commands}
    dead = [f"</pet:{ids['pet']}>", f"</pet show:{ids['maze']}>", f"</pet feed:{ids['pet']}>"]
    post(text(" ".join([f"</pet show:{ids['pet']}>", f"</maze:{ids['maze']}>", *dead])))
    assert [fault.partition(" is not")[0] for fault in site.discord.faults] == dead


async def test_a_player_switches_language_picks_a_choice_in_it_and_taps_a_mention(site, toy_tabs, post):
    maze, pet = (next(c for c in site.discord.commands if c["name"] == name) for name in ("maze", "pet"))
    maze["description_localizations"] = {"es-ES": "Dibuja un campo"}
    maze["options"][0]["choices"][1]["name_localizations"] = {"es-ES": "Difícil"}
    ana = await toy_tabs.open("Ana", PHONE)
    suggestions = ana.page.locator("#suggestions")
    await ana.speak("Español")
    await ana.input.fill("/maz")
    await expect(suggestions).to_contain_text("Dibuja un campo")
    await ana.input.fill("/maze mode:")
    await suggestions.get_by_text("Difícil").click()
    await ana.key("Enter")
    await expect(ana.last_message).to_contain_text("A hard field")
    assert (site.toy.seen[-1].locale.value, site.ben.locale) == ("es-ES", "en-US")

    await ana.message(post(text(f"Try </pet show:{pet['id']}>."))).get_by_text("/pet show").click()
    await ana.key("Enter")
    await expect(ana.last_message).to_contain_text("Pet of Ana")


@pytest.mark.parametrize("size", [(), (PHONE,)], ids=["desktop", "phone"])
async def test_timestamps_follow_each_players_language(site, toy_tabs, post, size):
    ana, ben = await toy_tabs.open("Ana", *size), await toy_tabs.open("Ben")
    post(text(f"<t:{site.clock.now() // 1000 + 12 * 3600}:R> / <t:1800021000:f>"))
    english = ["Today at ", "in 12 hours", "January 15, 2027 at 1:50 PM"]
    await expect(ana.last_message.locator("time")).to_contain_text(english)
    await ana.speak("Español")
    spanish = ["Hoy, ", "dentro de 12 horas", "15 de enero de 2027"]
    await expect(ana.last_message.locator("time")).to_contain_text(spanish)
    await expect(ben.last_message.locator("time")).to_contain_text(english)
    await ana.page.reload()
    await expect(ana.last_message.locator("time")).to_contain_text(spanish)
    await ana.speak("English")
    await expect(ana.last_message.locator("time")).to_contain_text(english)
