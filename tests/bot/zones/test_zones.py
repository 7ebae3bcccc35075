"""Time zones as people type them. A zone is set only when it is certain; anything else is a question."""

import subprocess
import sys
from datetime import UTC, datetime
from random import Random

import pytest

from bot import language, zones
from bot.engine import dates
from bot.language import speaking
from bot.ops import zone_names
from bot.ui.screen import MOST_CHOICES
from bot.zones import atlas, index, reading

WINTER, SUMMER = (int(datetime(2026, month, 15, 13, 30, tzinfo=UTC).timestamp()) * 1000 for month in (1, 7))

CERTAIN = {
    "Europe/Madrid": "Europe/Madrid|madrid| EUROPE / MADRID |`Europe\\Madrid`|Madrid, Spain|Barcelona"
    "|Europe/Madrid, where it is 09:15|Córdoba, Spain|hora de Madrid|Madrid 🇪🇸|Europe/Barcelona"
    "|Madrid, UTC+1",
    "America/New_York": "new york|New_York|newyork|new-york|NYC|est|america/new york|EST (UTC-5)|US/Eastern"
    "|Nueva York|New York, NY|Atlanta, Georgia|Springfield, Ohio, USA|Eastern Daylight Time|EST/EDT"
    "|(UTC-05:00) Eastern Time (US & Canada)",
    "America/Chicago": "Central Standard Time|Austin, TX|Texas|Dallas Texas",
    "America/Mexico_City": "CDMX|Ciudad de México|Central Standard Time (Mexico)",
    "America/Caracas": "Valencia, Venezuela|Maracaibo, Venezuela",
    "America/Sao_Paulo": "São Paulo|sao paulo|São Paulo, SP|Brazil/East",
    "America/Argentina/Buenos_Aires": "Argentina|buenos aires|America/Buenos_Aires",
    "America/Santiago": "Santiago de Chile",
    "America/Puerto_Rico": "San Juan, Puerto Rico",
    "America/Port_of_Spain": "Trinidad and Tobago|Trinidad & Tobago",
    "Europe/London": "British Summer Time|London UK|london, england|Londres|London (GMT)|GMT Standard Time",
    "Europe/Amsterdam": "(UTC+01:00) Amsterdam, Berlin|The Netherlands|Holland"
    "|(UTC+01:00) Amsterdam, Berlin, Bern, Rome, Stockholm, Vienna",
    "Europe/Berlin": "Berlin Germany|Alemania|Deutschland|Berlin DE|Munich, Bavaria, Germany|🇩🇪",
    "Europe/Paris": "Lyon, France|CET",
    "Europe/Warsaw": "Polska|Warszawa",
    "Europe/Vienna": "Wien|Österreich",
    "Europe/Kyiv": "Київ|Kiev|Europe/Kiev",
    "Europe/Copenhagen": "København|Kobenhavn",
    "Europe/Moscow": "Москва|St. Petersburg|MSK",
    "Europe/Istanbul": "İSTANBUL|Turkey|Türkiye",
    "Europe/Tallinn": "Eesti",
    "Africa/Cairo": "مصر",
    "Asia/Tbilisi": "Tbilisi Georgia",
    "Asia/Tokyo": "japan|Ｔｏｋｙｏ|東京|JST",
    "Asia/Shanghai": "CST (UTC+8)|China",
    "Asia/Kolkata": "india|Mumbai|Calcutta|भारत",
    "UTC": "utc|GMT|(UTC) Coordinated Universal Time",
    "UTC+02:00": "UTC+2|utc + 2|+2|GMT+0200|(UTC+02:00)|UTC＋２|+2h",
    "UTC-05:00": "GMT-5|UTC−5|UTC‑5|utc –05:00|-0500|-5 GMT",
    "UTC+05:30": "+05:30|UTC+5:30|+530|GMT+5.5|utc+5,5|UTC+5.30",
    "UTC+14:00": "+14",
}
FIRST_ASKED = {
    "America/Toronto": "London, Ontario|Canada",
    "America/Chicago": "Paris, Texas|El Paso, Texas|Miami, Oklahoma|CST|hora central",
    "America/New_York": "East|Dublin, Ohio|St Petersburg, FL|USA|EE. UU.",
    "America/Sao_Paulo": "Brazil|Brasil",
    "America/Argentina/Buenos_Aires": "Buenos Ai",
    "America/Guatemala": "Central America",
    "America/Mexico_City": "México",
    "Europe/Kyiv": "Ukraine|Україна",
    "Europe/Lisbon": "Portugal",
    "Europe/London": "Perth, Scotland",
    "Europe/Madrid": "España|Granada|Guadalajara, España|madird",
    "Europe/Moscow": "Russia",
    "Australia/Sydney": "Australia",
    "UTC+02:00": "UTC 2|gmt2",
}
NEVER_SET = (
    "North|South|West|Center|Petersburg|Victoria|Córdoba|San Juan|Georgia|New England|East London|not London"
    "|Santiago de Compostela|Salvador, BA|New Orleans, LA|Paris IN|Vancouver, WA|Athens, Georgia|Jersey City"
    "|Aruba, Netherlands|Madrid GMT|Madrid UTC+5|MSK+2|London 9:30|Miami, Oklahoma UTC-5|Europe|no|de|me"
    "|hora del Pacífico|(UTC+01:00) West Central Africa"
)


def read(typed, now=WINTER):
    return reading.read(typed, now)


@pytest.mark.parametrize("zone", CERTAIN)
def test_a_zone_is_found_however_it_is_spelt(zone):
    for typed in CERTAIN[zone].split("|"):
        assert [read(typed, now).zone for now in (WINTER, SUMMER)] == [zone] * 2, typed
        assert reading.suggest(typed, WINTER)[0] == zone, typed


@pytest.mark.parametrize("zone", FIRST_ASKED)
def test_a_question_begins_with_the_likeliest_zone(zone):
    for typed in FIRST_ASKED[zone].split("|"):
        assert (read(typed).zone, read(typed).zones[0]) == (None, zone), typed
        assert reading.suggest(typed, WINTER)[0] == zone, typed


@pytest.mark.parametrize("now", [WINTER, SUMMER])
def test_what_could_be_elsewhere_is_asked_about(now):
    assert [typed for typed in NEVER_SET.split("|") if read(typed, now).verdict != "unsure"] == []


def test_what_is_no_zone_is_unknown():
    for typed in (
        "",
        "2",
        "UTC+15",
        "GMT-13",
        "+05:70",
        "25:00",
        "../../etc/passwd",
        "Narnia",
        "🌍",
        "\ud800",
    ):
        assert read(typed).verdict == "unknown", typed


def test_an_offset_has_the_sign_that_people_mean():
    assert [f"{dates.local(read(typed).zone, 0):%H:%M}" for typed in ("GMT-5", "+05:30")] == [
        "19:00",
        "05:30",
    ]


@pytest.mark.parametrize(
    ("spellings", "clocks", "among"),
    [
        ("14:30|14.30|14h30|2:30 p.m.|son las 14:30|14:33", {"14:30"}, {"Europe/Madrid", "Africa/Lagos"}),
        ("3pm|3 PM|15h|it's 3pm", {"15:30"}, {"Europe/Athens", "Africa/Cairo"}),
        (
            "8:30|las 8:30 de la noche",
            {"08:30", "20:30"},
            {"America/New_York", "America/Bogota", "Asia/Jakarta"},
        ),
        ("19:00", {"19:00"}, {"Asia/Kolkata"}),
        ("12:30 am|0:30|24:30", {"00:30"}, {"Australia/Sydney"}),
    ],
)
def test_a_time_offers_the_zones_where_it_is_that_time(spellings, clocks, among):
    for found in map(read, spellings.split("|")):
        assert (found.verdict, found.zone) == ("time", None)
        assert {f"{dates.local(zone, WINTER):%H:%M}" for zone in found.zones} == clocks, found.typed
        assert among <= set(found.zones), found.typed


@pytest.mark.parametrize("now", [WINTER, SUMMER])
def test_everybody_finds_their_own_way_of_keeping_time_by_typing_the_time(now):
    for zone in atlas.one_for_each(atlas.places()):
        there = dates.local(zone, now)
        for typed in (f"{there:%H:%M}", f"{there.hour % 12 or 12}:{there:%M}"):
            offered = read(typed, now).zones
            assert atlas.clock_of(zone) in map(atlas.clock_of, offered), (zone, typed)
            assert len(offered) <= MOST_CHOICES


def test_a_time_tells_namesakes_apart():
    assert read("Córdoba 14:30").zone == "Europe/Madrid"
    assert read("Córdoba 10:30").zone == "America/Argentina/Cordoba"


@pytest.mark.parametrize("code", ["en", "es"])
def test_a_zone_as_it_is_shown_never_reads_back_as_another_time(code):
    asked = []
    for zone in atlas.places():
        with speaking(code):
            found = read(zones.title(zone))
        assert read(zone).zone == zone
        assert atlas.clock_of(zone) in map(atlas.clock_of, found.zones), found
        asked += [] if found.zone else [found.typed]
    assert len(asked) < len(atlas.places()) / 20, asked


def test_any_text_gets_an_answer_that_discord_would_take():
    rng = Random(1)
    scraps = [*"+-:.,/()· \t\n03🇪🇸ß\u0301٣", "utc", "pm", "New", "York", "de", "US", "12", "30", "Київ"]
    for _ in range(120):
        typed = "".join(rng.choices(scraps, k=rng.randint(1, 8)))
        for offered in (read(typed).zones, reading.suggest(typed, WINTER)):
            assert len(set(offered)) == len(offered) <= MOST_CHOICES, typed
            assert all(zones.describe(zone, WINTER) for zone in offered)


def test_babel_keeps_no_locale_loaded_for_it():
    script = (
        "from babel import localedata; from bot import zones;"
        "print(zones.title(zones.reading.read('Polska', 0).zone), list(localedata._cache))"
    )
    done = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=True)
    assert done.stdout == "Warsaw, Poland []\n"


def test_the_file_of_foreign_names_is_what_babel_has():
    is_current = index.FOREIGN_NAMES.read_text(encoding="utf-8") == zone_names.collected().decode()
    assert is_current, "Run `python -m bot.ops.zone_names`"


def test_a_language_that_discord_lacks_is_read_once_pepita_speaks_it(monkeypatch):
    assert reading.read("Països Baixos", WINTER).zone is None
    monkeypatch.setattr(language, "codes", lambda: ["en", "ca"])
    monkeypatch.setattr(index, "_added_languages", index._added_languages.__wrapped__)
    assert reading.read("Països Baixos", WINTER).zone == "Europe/Amsterdam"
