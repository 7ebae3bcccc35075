"""`run` and `doctor` obey HTTPS_PROXY, HTTP_PROXY and NO_PROXY. The playground and the test rig do not."""

import base64
import shutil
import ssl
import subprocess
from types import SimpleNamespace

import pytest
from yarl import URL

from bot.transport import proxy as proxies
from tests.bot.app.test_first_run import refusal
from tests.support.proxies import Proxy

pytestmark = pytest.mark.sqlite

LOGIN = "carol:s3cr%40t/ñ#@"
AUTHORIZATION = "Basic " + base64.b64encode("carol:s3cr@t/ñ#".encode()).decode()


@pytest.fixture(scope="module")
def tls(tmp_path_factory):
    if not shutil.which("openssl"):
        pytest.skip("There is no openssl on PATH.")
    key, certificate = (tmp_path_factory.mktemp("tls") / name for name in ("key.pem", "certificate.pem"))
    request = "openssl req -x509 -newkey rsa:2048 -nodes -subj /CN=proxy -addext subjectAltName=IP:127.0.0.1"
    subprocess.run([*request.split(), "-keyout", key, "-out", certificate], check=True, capture_output=True)
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    context.load_cert_chain(certificate, key)
    return SimpleNamespace(context=context, certificate=str(certificate))


@pytest.fixture
async def proxy(process, tls):
    proxy = Proxy(process.discord, tls.context)
    await proxy.start()
    yield proxy
    proxy.stop()


def only_by_tunnel(process, tls):
    """The API and the gateway get addresses with TLS, which only the proxy speaks."""
    process.discord.origin = process.discord.origin.replace("http", "https")
    return {"DISCORD_API_URL": process.discord.api_url, "SSL_CERT_FILE": tls.certificate}


def assert_no_login_in(text):
    assert not [secret for secret in ("carol", "s3cr", AUTHORIZATION[6:]) if secret in text]


@pytest.mark.parametrize(
    ("variable", "scheme"), [("HTTPS_PROXY", "http://"), ("https_proxy", "https://"), ("http_proxy", "")]
)
async def test_every_connection_goes_through_it(process, proxy, tls, variable, scheme):
    if scheme == "https://":
        proxy.stop()
        await proxy.start(tls.context)
    proxy.authorization, discord = AUTHORIZATION, process.discord
    settings = {variable: f"{scheme}{LOGIN}{proxy.address}"} | (
        only_by_tunnel(process, tls) if scheme else {}
    )
    code, said = await process.run("doctor", **settings)
    assert (code, proxy.saw("/gateway/bot")) == (0, 1), said

    await process.launch(**settings)
    await process.start("maze")
    await discord.autocomplete(process.ana, process.channel, "leaderboard", game="")  # discord.py answers.
    assert (proxy.saw("PUT /api/v10/applications"), proxy.saw("/callback")) == (1, 3)
    discord.drop_gateway()
    await discord.until(lambda: proxy.saw("GET /gateway") == 2 and discord.online, 20)
    assert "Find Your Hat" in (await process.command(process.ben, "maze")).text
    assert len(proxy.tunnels) in (range(1, proxy.saw("/api/")) if scheme else [0])  # They are reused.
    assert not discord.faults
    assert_no_login_in(said + process.log)


async def test_it_can_be_in_the_env_file_and_no_proxy_can_exempt_the_api_alone(process, proxy):
    (process.folder / ".env").write_text(f"HTTP_PROXY=http://{proxy.address}\nNO_PROXY=localhost\n")
    await process.launch(DISCORD_API_URL=process.discord.api_url.replace("127.0.0.1", "localhost"))
    await process.start("maze")
    assert [request.partition("?")[0] for request in proxy.requests] == ["GET /gateway"]


@pytest.mark.parametrize(
    ("exempt", "direct"),
    [
        ("", []),
        ("*", ["example.com", "gateway.example.org"]),
        ("localhost, EXAMPLE.com", ["example.com"]),
        ("example.com:443,ample.org", ["example.com"]),
        (".example.org", ["gateway.example.org"]),
        ("*.example.org", ["gateway.example.org"]),
    ],
)
def test_no_proxy_as_people_write_it(exempt, direct):
    proxies.use({"https": "127.0.0.1:3128", "no": exempt})
    urls = [URL("https://example.com/api"), URL("wss://gateway.example.org")]
    assert [url.host for url in urls if not proxies.for_url(url)] == direct
    assert not proxies.for_url(URL("http://example.com"))


@pytest.mark.parametrize(
    ("address", "state", "cause"),
    [
        ("http://{login}{address}", "down", "({address}) cannot be reached"),
        ("http://{login}{address}", 403, "would not connect to 127.0.0.1 (HTTP 403)"),
        ("http://{login}{address}", 407, "rejected the user name or password"),
        ("http://{address}", 407, "wants a login"),
        ("http://{login}{address}", "nonsense", "Check that it is an HTTP proxy"),
        ("https://{login}{address}", None, "Begin its address with http://"),
        ("socks5h://{login}{address}", None, "SOCKS"),
        ("ftp://{login}{address}", None, "not a proxy's address"),
        ("http://carol:s3cr", None, "not a proxy's address"),
    ],
)
async def test_a_proxy_that_cannot_be_used_is_named(process, proxy, address, state, cause):
    proxy.status = state
    if state == "down":
        proxy.stop()
    said = await refusal(
        process,
        DISCORD_API_URL=process.discord.api_url.replace("http", "https"),
        HTTPS_PROXY=address.format(login=LOGIN, address=proxy.address),
    )
    assert "HTTPS_PROXY" in said
    assert cause.format(address=proxy.address) in said
    assert_no_login_in(said)


async def test_a_login_is_asked_for_without_a_tunnel_too(process, proxy):
    proxy.authorization = AUTHORIZATION
    assert "wants a login" in await refusal(process, HTTP_PROXY=proxy.address)


async def test_a_proxy_that_goes_down_later_is_named_in_the_log(process, proxy):
    await process.launch(HTTP_PROXY=proxy.address)
    proxy.stop()
    await process.discord.until(lambda: f"HTTP_PROXY ({proxy.address}) cannot be reached" in process.log, 30)
    assert "Traceback" not in process.log


async def test_so_it_is_when_an_answer_is_lost(process, proxy):
    api = process.discord.api_url.replace("127.0.0.1", "localhost")
    await process.launch(DISCORD_API_URL=api, HTTP_PROXY=proxy.address, NO_PROXY="127.0.0.1")
    proxy.stop()
    await process.discord.command(process.ana, process.channel, "arcade")
    await process.discord.until(lambda: "did not reach Discord: The proxy in HTTP_PROXY" in process.log, 30)


async def test_the_rig_ignores_the_machines_proxy(process, proxy, monkeypatch):
    for variable in ("HTTP_PROXY", "http_proxy"):
        monkeypatch.setenv(variable, f"http://{proxy.address}")
    await process.launch()
    await process.command(process.ana, "arcade")
    assert not proxy.requests


async def test_the_playground_ignores_it(process, proxy):
    await process.spawn("play", "--port=0", "--no-browser", HTTP_PROXY=f"http://{proxy.address}")
    await process.discord.until(lambda: "Play at" in process.log, 60)
    assert not proxy.requests
