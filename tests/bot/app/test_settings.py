import os
from pathlib import Path

import pytest

from bot.app import settings
from bot.ops.errors import SetupError

TOKEN = "MTA.abc-D_e.fgh"


@pytest.fixture(autouse=True)
def _bare_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name in [name for name in os.environ if name.startswith(("DISCORD_", "PEPITA_", "DATABASE_URL"))]:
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


@pytest.mark.parametrize(
    "comment",
    ["", "# Токен бота\n", "# 5 ℃, 6 µm\n", "#------------\n", Path(__file__).parents[3] / ".env.example"],
)
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252"])
def test_accents_in_a_path_or_a_password_are_read_as_they_were_written(encoding, comment):
    comment = comment.read_text("utf-8") if isinstance(comment, Path) else comment
    words = ["é", "José", "año€", "ÀÉÎõü", "ß£¿", "pa§§wörd", "œuf"]
    for word in words if encoding == "cp1252" else [*words, "Żółw", "ポチ", "Иван", "🐥"]:
        for value in (f"{word}.db", f"games/{word}", f"postgresql://u:{word}@db/x"):
            for end in ("", "\r\n"):
                content = f"{comment}PEPITA_DATABASE={value}{end}".encode(encoding, "replace")
                assert load(content).pepita_database == value


@pytest.mark.parametrize(
    "content",
    [bytes(range(256)) * 4, b"A=b\n" + "PEPITA_DATABASE=a.db".encode("utf-16-le")],
    ids=["binary", "mixed"],
)
def test_a_file_that_is_not_text_is_refused(content):
    with pytest.raises(SetupError, match="Save it as UTF-8"):
        load(content)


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
        ("PEPITA_DATABASE_URL=my.db", "Did you mean PEPITA_DATABASE"),
        (f"DISCORD_TOKN={TOKEN}", "Did you mean DISCORD_TOKEN"),
        (f"DISCORD_API_URL=http://u:{TOKEN}:[", "DISCORD_API_URL must be a web address"),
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


@pytest.mark.parametrize("name", ["DISCORD_TOKEN2", "DISCORD_TOKEN_2", "DISCORD_TOKENS", "DISCORD_APP_URL"])
def test_another_bots_variable_stops_nothing(monkeypatch, name):
    monkeypatch.setenv(name, "other")
    assert settings.load().database == Path("data/pepita.db").resolve()
    assert load(f"DISCORD_TOKEN={TOKEN}\nDISCORD_TOKEN2=other\nset DISCORD_TOKEN3=x").token() == TOKEN


def test_a_misspelt_database_in_the_environment_is_refused(monkeypatch):
    monkeypatch.setenv("PEPITA_DATABSE", "my.db")
    with pytest.raises(SetupError, match="Did you mean PEPITA_DATABASE"):
        settings.load()


def test_settings_print_no_secret():
    assert TOKEN not in repr(load(f"DISCORD_TOKEN={TOKEN}\nPEPITA_DATABASE=postgres://u:{TOKEN}@db/x"))


@pytest.fixture(params=["environment", "file"])
def given(request, monkeypatch):
    def given(**variables):
        if request.param == "file":
            return load("".join(f"{name}={value}\n" for name, value in variables.items()))
        for name, value in variables.items():
            monkeypatch.setenv(name, value)
        return settings.load()

    return given


@pytest.mark.parametrize(
    "text",
    [
        "$DATABASE_URL",
        "${DATABASE_URL}",
        "%DATABASE_URL%",
        '"$DATABASE_URL"',
        "${DATABASE_URL:-data/pepita.db}",
        "${NOT_SET:-postgres://u:hunter2@db/x}",
        "postgres://u:${WORD}@db/x",
        "postgres://u:$WORD@%SERVER%/x",
    ],
)
def test_a_variable_gives_its_address(given, text):
    chosen = given(
        DATABASE_URL="postgres://u:hunter2@db/x", WORD="hunter2", SERVER="db", PEPITA_DATABASE=text
    )
    assert chosen.database == "postgresql://u:hunter2@db/x"


@pytest.mark.parametrize("password", ["pa$WORD", "$ecret", "$ECRET", "%C3%A9%AB%", "a=b;c", "$WORD!"])
def test_a_password_is_not_taken_for_a_variable(given, password):
    address = f"postgresql://u:{password}@db/x"
    assert given(WORD="no", C3="no", PEPITA_DATABASE=address).database == address


@pytest.mark.parametrize(
    ("text", "path"),
    [
        ("$STATE/pepita.db", "/srv/state/pepita.db"),
        ("%STATE%/pepita.db", "/srv/state/pepita.db"),
        ("${NOT_SET:-my.db}", "my.db"),
        *((path, path) for path in ("/mnt/disk=1/a.db", "/home/a@b.org/a.db", "100%/c$/a.db", "postgres.db")),
        *((path, path) for path in ("C:/bots/a.db", "my games/a, b.db", "./a=b.db", "sqlite/a.db")),
    ],
)
def test_a_path_is_still_a_path(given, text, path):
    assert given(STATE="/srv/state", PEPITA_DATABASE=text).database == Path(path).resolve()


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        *(
            (text, "names the variable NOT_SET, which is not set")
            for text in ("$NOT_SET", "${NOT_SET}", "%NOT_SET%", "${NOT_SET}/a.db", "postgres://${NOT_SET}/x")
        ),
        *(
            (text, "that nothing has filled in")
            for text in (
                "${{Postgres.DATABASE_URL}}",
                "${{ secrets.DB }}",
                "${db.DATABASE_URL}",
                "{{ database }}",
                "$(cat /run/secrets/db)",
                "DATABASE_URL",
                "process.env.DATABASE_URL",
                "$env:DATABASE_URL",
                "$UNFILLED",
                "my$hunter2",
                "postgres://u:hunter2@$NOT_SET/x",
                "postgres://u:${{Postgres.PGPASSWORD}}@db/x",
            )
        ),
        *(
            (text, "begin with postgresql://")
            for text in (
                "host=127.0.0.1 dbname=app password=hunter2",
                "host=/run/postgresql password=$HUNTER2",
                "dbname = app",
                "Host=db;Username=u;Password=hunter2",
                "User ID=u;Password=hunter2",
                "jdbc:postgresql://db/x?password=hunter2",
                "jdbc:postgresql:x",
                "sqlite:///data/pepita.db",
                "file:pepita.db?mode=rwc",
                ":memory:",
                "mysql://u:hunter2@db/x",
                "DATABASE_URL=postgres://u:hunter2@db/x",
                "psql 'postgresql://u:hunter2@db/x'",
                "psql -h db -U u",
                "PGPASSWORD=hunter2 psql -h db",
                "postgresql//u@db/x",
                "postgres",
                "db.example.org:5432/x",
                "localhost/x",
                "u@db/x",
                '{"host": "db", "password": "hunter2"}',
                "$KEYWORDS",
            )
        ),
    ],
)
def test_what_is_meant_as_an_address_or_a_variable_is_never_a_file(given, text, cause):
    with pytest.raises(SetupError, match=f"^PEPITA_DATABASE .*{cause}") as error:
        given(UNFILLED="${{Postgres.URL}}", KEYWORDS="host=db password=hunter2", PEPITA_DATABASE=text)
    assert "hunter2" not in str(error.value).lower()


def test_database_url_alone_is_refused_until_there_is_a_file(given):
    chosen = given(DATABASE_URL="postgres://u:hunter2@db/x", PEPITA_DEFAULT_DATABASE="volume.db")
    with pytest.raises(SetupError, match=r"PEPITA_DATABASE=\$DATABASE_URL.*PEPITA_DATABASE=/.*volume.db"):
        _ = chosen.database
    Path("volume.db").touch()
    assert chosen.database == Path("volume.db").resolve()


def test_notepads_extra_extension_is_pointed_out():
    Path(".env.txt").touch()
    with pytest.raises(SetupError, match="rename it"):
        settings.load().token()
