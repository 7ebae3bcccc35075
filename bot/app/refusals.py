"""Turns each failure to connect to Discord into one line that an operator can act on."""

import ssl
import sys
from collections.abc import Iterator
from contextlib import contextmanager

import aiohttp
import discord
from yarl import URL

from bot.ops.errors import SetupError
from bot.transport import proxy
from bot.transport.library import NotTheApi, api_url

AUTHENTICATION_FAILED = 4004
DISALLOWED_INTENTS = 4014
_REJECTED = (
    "Discord rejected DISCORD_TOKEN. On the Bot page of your application in the developer portal,"
    " press Reset Token and copy the new one."
)
_CLOSE_CODES = {
    4010: "the shard is not one that it accepts. Check --shards and --shard-count",
    4011: "the bot is in too many servers for its shards. Raise --shard-count, or leave it out",
    4012: "it no longer speaks this version of its API. Upgrade Pepita",
    4013: "it does not know the intents that were asked for. Upgrade Pepita",
    DISALLOWED_INTENTS: "an intent was asked for that the application may not use. Pepita needs no privileged"
    " intent, so check any added cog or gateway proxy, and the Bot page in the developer portal",
}


@contextmanager
def explained() -> Iterator[None]:
    try:
        yield
    except discord.LoginFailure as error:
        raise SetupError(_not_the_api(401) if _is_a_page(error.__cause__) else _REJECTED) from None
    except discord.PrivilegedIntentsRequired:
        raise SetupError(_closed(DISALLOWED_INTENTS)) from None
    except discord.ConnectionClosed as error:
        raise SetupError(_closed(error.code)) from None
    except discord.HTTPException as error:
        raise SetupError(_refused(error)) from None
    except discord.RateLimited as error:
        raise SetupError(f"Discord asks for a pause of {error.retry_after:.0f} s. Try again then.") from None
    except discord.GatewayNotFound:
        raise SetupError("Discord's API named no gateway. Try again in a few minutes.") from None
    except NotTheApi:
        raise SetupError(_not_the_api(200)) from None
    except (OSError, aiohttp.ClientError) as error:
        raise SetupError(about_connection(error) or _unreachable()) from None


def _unreachable() -> str:
    if through := proxy.for_url(URL(api_url())):
        return f"{through} brought no answer from {_host()}. Check that it is an HTTP proxy, and is online."
    return "Discord cannot be reached. Check this machine's network, and DISCORD_API_URL if it is set."


def about_connection(error: BaseException) -> str | None:
    """Explains a failure of the proxy or of TLS. None for any other error."""
    if isinstance(error, proxy.ProxyError):
        return str(error)
    if isinstance(error, aiohttp.ClientConnectorCertificateError):
        why = getattr(error.certificate_error, "verify_message", "it is not trusted")
        cure = (
            "Run Install Certificates.command, in Python's folder under Applications"
            if sys.platform == "darwin"
            else "Install the system's certificates (on macOS, Python's Install Certificates.command)"
        )
        return (
            f"The certificate of {error.host} cannot be verified ({why.rstrip('.')}). {cure},"
            " and check this machine's date. Behind a proxy with its own certificate, set SSL_CERT_FILE."
        )
    if isinstance(error, ssl.SSLError):
        return (
            f"A secure connection to {_host()} failed. If DISCORD_API_URL is set, check its https and port."
        )
    return None


def _closed(code: int) -> str:
    if code == AUTHENTICATION_FAILED:
        return _REJECTED
    why = f": {_CLOSE_CODES[code]}" if code in _CLOSE_CODES else ". Start Pepita again"
    return f"Discord closed the connection for good (code {code}){why}."


def _refused(error: discord.HTTPException) -> str:
    if error.status == proxy.LOGIN_REQUIRED and (through := proxy.for_url(URL(api_url()))):
        return through.refusal(_host(), error.status)
    passing = error.status == 429 or error.status >= 500
    if not _is_a_page(error):
        reason = " ".join(str(error).split())[:300]
    elif error.status == 429:
        wait = error.response.headers.get("Retry-After", "")
        reason = "this machine's address is rate limited" + (f" for {wait} s" if wait.isdecimal() else "")
    elif passing:
        reason = f"it answered with a web page (HTTP {error.status})"
    else:
        return _not_the_api(error.status)
    advice = "Try again later" if passing else "Check the developer portal"
    return (
        f"Discord's API refused to start the bot: {reason}. {advice}, and check DISCORD_API_URL if it is set."
    )


def _is_a_page(error: BaseException | None) -> bool:
    if not isinstance(error, discord.HTTPException):
        return False
    return "html" in error.response.headers.get("Content-Type", "")


def _not_the_api(status: int) -> str:
    return (
        f"{_host()} answered with a web page or the like (HTTP {status}), not as Discord's API does."
        " If DISCORD_API_URL is set, it should end in /api/v10."
        " If not, a proxy, a filter or a Wi-Fi sign-in page is in the way."
    )


def _host() -> str | None:
    return URL(api_url()).host
