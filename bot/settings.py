"""Settings, from the environment or a .env file as people really save it."""

import io
import os
import re
from difflib import get_close_matches
from pathlib import Path
from typing import Annotated

import chardet
from dotenv.parser import parse_stream
from pydantic import BeforeValidator, SecretStr, ValidationError, field_validator
from pydantic_settings import BaseSettings, SettingsConfigDict
from yarl import URL

from bot.store import location
from bot.store.location import Location

ENV_FILE = Path(".env")
_ENCODINGS = ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252")
"""Notepad adds a BOM, PowerShell writes UTF-16, and older editors use the Windows code page."""
_WRAPPING = " \t\r\n\"'`“”‘’<>\u00a0\u200b\ufeff"


class SetupError(Exception):
    """Something that the operator has to mend. The text says what, and how."""


def _unwrapped(value: object) -> str:
    return str(value).strip(_WRAPPING)


Text = Annotated[str, BeforeValidator(_unwrapped)]


class Settings(BaseSettings):
    model_config = SettingsConfigDict(extra="ignore", env_ignore_empty=True, hide_input_in_errors=True)

    discord_token: SecretStr = SecretStr("")
    discord_api_url: Text = ""
    pepita_database: Text = ""
    pepita_metrics: Text = ""
    pepita_emoji_art: Annotated[bool, BeforeValidator(_unwrapped)] = True
    https_proxy: Text = ""
    http_proxy: Text = ""
    no_proxy: Text = ""

    @field_validator("discord_token", mode="before")
    @classmethod
    def _bare_token(cls, value: object) -> str:
        text = value.get_secret_value() if isinstance(value, SecretStr) else str(value)
        token = re.sub(r"(?i)^bot\s+", "", text.strip(_WRAPPING)).strip(_WRAPPING)
        if not re.fullmatch(r"[!-~]*", token):
            raise ValueError("has a space or an odd character in it. Copy the token again, in one piece")
        return token

    @field_validator("discord_api_url")
    @classmethod
    def _web_address(cls, value: str) -> str:
        if value and (URL(value).scheme not in ("http", "https") or not URL(value).host):
            raise ValueError("must be a web address, such as http://127.0.0.1:8080/api/v10")
        return value.rstrip("/")

    @field_validator("pepita_database")
    @classmethod
    def _location(cls, value: str) -> str:
        location.parse(value)
        return value

    @field_validator("pepita_metrics")
    @classmethod
    def _port(cls, value: str) -> str:
        if value.lower() in ("off", "no", "false"):
            return ""
        if value and not (re.fullmatch(r"([\w.:\[\]-]*:)?[0-9]+", value) and 0 < _split(value)[1] < 65536):
            raise ValueError("must be a port, such as 9100, or an address and a port, such as 0.0.0.0:9100")
        return value

    @property
    def database(self) -> Location:
        return location.parse(self.pepita_database or "data/pepita.db")

    @property
    def metrics(self) -> tuple[str, int] | None:
        return _split(self.pepita_metrics) if self.pepita_metrics else None

    def token(self) -> str:
        if token := self.discord_token.get_secret_value():
            return token
        misnamed = Path(".env.txt").exists() and not ENV_FILE.exists()
        raise SetupError(
            f"DISCORD_TOKEN is not set. Put the line DISCORD_TOKEN=your-token in {ENV_FILE.resolve()}"
            + (" (yours was saved as .env.txt: rename it)" if misnamed else "")
            + ". The token is on the Bot page of your application in Discord's developer portal."
            " To try Pepita without one, run: pepita play"
        )


def _split(address: str) -> tuple[str, int]:
    host, _, port = address.rpartition(":")
    return host.strip("[]") or "127.0.0.1", int(port)


def load(env_file: Path = ENV_FILE) -> Settings:
    """The environment wins over the file."""
    try:
        content = env_file.read_bytes() if env_file.is_file() else b""
        encoding = chardet.detect(content, include_encodings=_ENCODINGS)["encoding"]
        _check_spelling(env_file.read_text(encoding) if env_file.is_file() else "")
        return Settings(_env_file=env_file, _env_file_encoding=encoding)
    except ValidationError as error:
        fault = error.errors(include_input=False)[0]
        why = "must be on or off" if fault["type"] == "bool_parsing" else fault["msg"]
        raise SetupError(f"{str(fault['loc'][0]).upper()} {why.removeprefix('Value error, ')}.") from None
    except (OSError, UnicodeError) as error:
        cure = "Check its permissions" if isinstance(error, OSError) else "Save it as UTF-8"
        raise SetupError(f"{env_file.resolve()} cannot be read ({type(error).__name__}). {cure}.") from None


def _check_spelling(text: str) -> None:
    """A setting that is silently ignored could put the bot on a new, empty database."""
    known = [name.upper() for name in Settings.model_fields]
    lines = list(parse_stream(io.StringIO(text)))
    for line in lines:
        for name in known:
            if line.error and name in line.original.string.upper():
                raise SetupError(f"The line for {name} in .env cannot be read. Write it as {name}=value.")
    for name in {(key or "").upper() for key in (*os.environ, *(line.key for line in lines))}.difference(
        known
    ):
        for meant in get_close_matches(name, known, cutoff=0.9):
            raise SetupError(f"There is no setting {name}. Did you mean {meant}?")
