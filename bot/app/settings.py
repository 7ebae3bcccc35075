"""Settings, from the environment or a .env file."""

import io
import json
import math
import os
import re
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from difflib import get_close_matches
from pathlib import Path

import charset_normalizer
from dotenv import dotenv_values
from dotenv.parser import Binding, parse_stream
from yarl import URL

from bot.ops.errors import SetupError
from bot.store import location
from bot.store.location import Location

ENV_FILE = Path(".env")
NAMES = ("DISCORD_TOKEN", "DISCORD_API_URL", "PEPITA_DATABASE", "PEPITA_METRICS", "PEPITA_EMOJI_ART")
PROXY_NAMES = ("HTTPS_PROXY", "HTTP_PROXY", "NO_PROXY")
_WRAPPING = " \t\r\n\"'`“”‘’<>\u00a0\u200b\ufeff"
_ON, _OFF = ("on", "yes", "y", "true", "t", "1"), ("off", "no", "n", "false", "f", "0")


@dataclass(frozen=True)
class Settings:
    discord_token: str = field(repr=False)
    discord_api_url: str = field(repr=False)
    pepita_database: str = field(repr=False)
    metrics: tuple[str, int] | None
    pepita_emoji_art: bool
    proxies: Mapping[str, str] = field(repr=False)
    """Its keys are "https", "http" and "no"."""
    variables: Mapping[str, str] = field(repr=False)
    """The environment and the file together."""

    @property
    def database(self) -> Location:
        if self.pepita_database:
            return database_at(self.pepita_database, "PEPITA_DATABASE", self.variables)
        # The Dockerfile moves the default, which must not count as the operator's choice.
        file = Path(self.variables.get("PEPITA_DEFAULT_DATABASE", "data/pepita.db")).resolve()
        if "DATABASE_URL" in self.variables and not file.exists():
            raise SetupError(
                "DATABASE_URL is set but PEPITA_DATABASE is not, and hosts that provide a database often wipe"
                " their disk. To use that database, set PEPITA_DATABASE=$DATABASE_URL. If this disk is kept,"
                f" set PEPITA_DATABASE={file} to use SQLite."
            )
        return file

    def token(self) -> str:
        if self.discord_token:
            return self.discord_token
        misnamed = Path(".env.txt").exists() and not ENV_FILE.exists()
        raise SetupError(
            f"DISCORD_TOKEN is not set. Put the line DISCORD_TOKEN=your-token in {ENV_FILE.resolve()}"
            + (" (yours was saved as .env.txt: rename it)" if misnamed else "")
            + ". The token is on the Bot page of your application in Discord's developer portal."
            " To try Pepita without one, run: pepita play"
        )


def load(env_file: Path = ENV_FILE) -> Settings:
    """The environment wins over the file. An empty value counts as none."""
    text = _read(env_file)
    lines = list(parse_stream(io.StringIO(text, newline=None)))
    _check_lines(lines)
    environment, in_file = _filled(os.environ), _filled(dotenv_values(stream=io.StringIO(text, newline=None)))
    variables = {**in_file, **environment}
    given = {name.upper(): value.strip(_WRAPPING) for name, value in (*in_file.items(), *environment.items())}
    # Unexpanded: python-dotenv turns an unset ${NAME} into nothing, which would select the default file.
    written = _filled({line.key: line.value for line in lines if line.key})
    for name, value in (*written.items(), *environment.items()):
        if name.upper() == "PEPITA_DATABASE":
            given["PEPITA_DATABASE"] = value.strip(_WRAPPING)
    _check_spelling(given, in_file)
    if database := given.get("PEPITA_DATABASE", ""):
        database_at(database, "PEPITA_DATABASE", variables)
    return Settings(
        discord_token=_bare_token(given.get("DISCORD_TOKEN", "")),
        discord_api_url=_web_address(given.get("DISCORD_API_URL", "")),
        pepita_database=database,
        metrics=_metrics_address(given.get("PEPITA_METRICS", "")),
        pepita_emoji_art=_emoji_art(given.get("PEPITA_EMOJI_ART") or "on"),
        proxies={name.removesuffix("_PROXY").lower(): given.get(name, "") for name in PROXY_NAMES},
        variables=variables,
    )


def database_at(text: str, name: str, variables: Mapping[str, str] = os.environ) -> Location:
    """`name` is the setting or the argument that gave the text."""
    try:
        return location.parse(text.strip(_WRAPPING), variables)
    except ValueError as error:
        raise SetupError(f"{name} {error}.") from None


def _read(file: Path) -> str:
    try:
        content = file.read_bytes() if file.is_file() else b""
    except OSError as error:
        raise SetupError(
            f"{file.resolve()} cannot be read ({type(error).__name__}). Check its permissions."
        ) from None
    # Notepad adds a BOM, PowerShell writes UTF-16, and older editors use the Windows code page.
    encodings = [json.detect_encoding(content).removesuffix("-sig"), "cp1252"]
    # Scoring is turned off, since it misreads short texts with symbols. Unicode wins if it is valid.
    text = charset_normalizer.from_bytes(
        content, cp_isolation=encodings, steps=1, chunk_size=1, threshold=math.inf
    ).best()
    if text is None or "\0" in str(text):  # As when PowerShell has appended UTF-16 to a UTF-8 file.
        raise SetupError(f"{file.resolve()} cannot be read as text. Save it as UTF-8.")
    return str(text)


def _filled(values: Mapping[str, str | None]) -> dict[str, str]:
    return {name: value for name, value in values.items() if value}


def _check_lines(lines: list[Binding]) -> None:
    for line in lines:
        for name in NAMES:
            if line.error and re.search(rf"(?i)\b{name}\b", line.original.string):
                raise SetupError(f"The line for {name} in .env cannot be read. Write it as {name}=value.")


def _check_spelling(given: Mapping[str, str], in_file: Mapping[str, str]) -> None:
    """A setting that is silently ignored could put the bot on a new, empty database.

    A name is no typo if the setting is there too. The environment's DISCORD_ names may be another bot's.
    """
    unset = [name for name in NAMES if not given.get(name)]
    ours = set(map(str.upper, in_file))
    for name in sorted(set(given) - set(NAMES)):
        for meant in get_close_matches(name, unset, cutoff=0.88):
            if name in ours or meant.startswith("PEPITA_"):
                raise SetupError(f"There is no setting {name}. Did you mean {meant}?")


def _bare_token(text: str) -> str:
    token = re.sub(r"(?i)^bot\s+", "", text).strip(_WRAPPING)
    if not re.fullmatch(r"[!-~]*", token):
        raise SetupError(
            "DISCORD_TOKEN has a space or an odd character in it. Copy the token again, in one piece."
        )
    return token


def _web_address(text: str) -> str:
    with suppress(ValueError):
        if not text or (URL(text).scheme in ("http", "https") and URL(text).host):
            return text.rstrip("/")
    raise SetupError("DISCORD_API_URL must be a web address, such as http://127.0.0.1:8080/api/v10.")


def _metrics_address(text: str) -> tuple[str, int] | None:
    if text.lower() in ("", "off", "no", "false"):
        return None
    host, _, port = text.rpartition(":")
    if not (re.fullmatch(r"([\w.:\[\]-]*:)?[0-9]{1,5}", text) and 0 < int(port) < 65536):
        raise SetupError(
            "PEPITA_METRICS must be a port, such as 9100, or an address and a port, such as 0.0.0.0:9100."
        )
    return host.strip("[]") or "127.0.0.1", int(port)


def _emoji_art(text: str) -> bool:
    if text.lower() not in _ON + _OFF:
        raise SetupError("PEPITA_EMOJI_ART must be on or off.")
    return text.lower() in _ON
