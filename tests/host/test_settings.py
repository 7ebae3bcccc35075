import os
from pathlib import Path

import pytest

from bot import settings
from bot.settings import SetupError

TOKEN = "MTA.abc-D_e.fgh"


@pytest.fixture(autouse=True)
def _bare_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name in [name for name in os.environ if name.startswith(("DISCORD_", "PEPITA_"))]:
        monkeypatch.delenv(name)


def load(content):
    Path(".env").write_bytes(content if isinstance(content, bytes) else content.encode())
    return settings.load()


@pytest.mark.parametrize(
    "content",
    [
        f"DISCORD_TOKEN={TOKEN}",
        f'DISCORD_TOKEN = "{TOKEN}"  \r\n',
        f"export DISCORD_TOKEN='Bot {TOKEN}' # mine\n",
        f"discord_token=bot {TOKEN}\nOTHER=1\n",
        f"DISCORD_TOKEN=“{TOKEN}”\u00a0\n",
        f"DISCORD_TOKEN=<{TOKEN}>\n",
        f"DISCORD_TOKEN={TOKEN}\r\n".encode("utf-8-sig"),
        f"DISCORD_TOKEN={TOKEN}\r\n".encode("utf-16"),
        f"DISCORD_TOKEN={TOKEN}\r\n".encode("utf-16-le"),
        f"# café\r\nDISCORD_TOKEN={TOKEN}\r\n".encode("cp1252"),
    ],
)
def test_a_token_is_read_however_it_was_saved(content):
    assert load(content).token() == TOKEN


@pytest.mark.parametrize("comment", ["", "# Токен бота\n", Path(__file__).parents[2] / ".env.example"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252"])
def test_accents_in_a_path_or_a_password_are_read_as_they_were_written(encoding, comment):
    comment = comment.read_text("utf-8") if isinstance(comment, Path) else comment
    words = ["é", "José", "año€", "ÀÉÎõü", "ß£¿", "pa§§wörd", "œuf"]
    for word in words if encoding == "cp1252" else [*words, "Żółw", "ポチ", "Иван", "🐥"]:
        for value in (f"{word}.db", f"games/{word}", f"postgresql://u:{word}@db/x"):
            for end in ("", "\r\n"):
                content = f"{comment}PEPITA_DATABASE={value}{end}".encode(encoding, "replace")
                assert load(content).pepita_database == value


def test_a_file_that_is_not_text_is_refused():
    with pytest.raises(SetupError, match="Save it as UTF-8"):
        load(bytes(range(256)) * 4)


def test_the_environment_wins_unless_it_is_empty(monkeypatch):
    monkeypatch.setenv("DISCORD_TOKEN", f'"Bot {TOKEN}"')
    monkeypatch.setenv("PEPITA_DATABASE", "")
    chosen = load("DISCORD_TOKEN=other\nPEPITA_DATABASE=my games/é.db\n")
    assert chosen.token() == TOKEN
    assert chosen.database == Path("my games/é.db").resolve()


def test_the_games_own_emoji_are_on_unless_turned_off():
    lines = ["", "PEPITA_EMOJI_ART=", "PEPITA_EMOJI_ART=on", "PEPITA_EMOJI_ART=“Off”", "PEPITA_EMOJI_ART=no"]
    assert [load(line).pepita_emoji_art for line in lines] == [True, True, True, False, False]


def test_the_default_database():
    assert settings.load().database == Path("data/pepita.db").resolve()


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (f"DISCORD_TOKEN={TOKEN} {TOKEN}", "DISCORD_TOKEN has a space"),
        (f"PEPITA_DATABASE=postgresql:/u:{TOKEN}@db/x", "begin with postgresql://"),
        (f"PEPITA_DATABASE=u:{TOKEN}@db/x", "begin with postgresql://"),
        ("PEPITA_DATABSE=my.db", "Did you mean PEPITA_DATABASE"),
        ("PEPITA_DATABASE: my.db", "Write it as PEPITA_DATABASE=value"),
        (f"set DISCORD_TOKEN={TOKEN}", "Write it as DISCORD_TOKEN=value"),
        ("PEPITA_EMOJI_ART=maybe", "PEPITA_EMOJI_ART must be on or off"),
        ("DISCORD_API_URL=localhost:80", "DISCORD_API_URL must be a web address"),
        ('PEPITA_DATABASE="C:\\bots\\new.db"', "PEPITA_DATABASE has a backslash"),
    ],
)
def test_a_bad_value_is_named_and_never_quoted(content, cause):
    with pytest.raises(SetupError, match=cause) as error:
        load(content)
    assert TOKEN not in str(error.value)


def test_notepads_extra_extension_is_pointed_out():
    Path(".env.txt").touch()
    with pytest.raises(SetupError, match="rename it"):
        settings.load().token()
