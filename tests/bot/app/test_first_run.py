"""What can stand between a new bot and Discord or its database. Each is one line that names the cause."""

import shutil
import ssl
import subprocess
from contextlib import aclosing, asynccontextmanager

import pytest
from aiohttp import web

from bot.store import location
from bot.store.database import StoreError
from tests.support.postgres import PASSWORD


@asynccontextmanager
async def impostor(tls=None, **response):
    """A local server that gives every request the same answer."""

    async def answer(request):
        return web.Response(**response)

    runner = web.ServerRunner(web.Server(answer, access_log=None))
    await runner.setup()
    try:
        await web.TCPSite(runner, "127.0.0.1", 0, ssl_context=tls).start()
        yield f"127.0.0.1:{runner.addresses[0][1]}/api/v10"
    finally:
        await runner.cleanup()


async def refusal(process, **settings):
    """What `run` says, which `doctor` must say too."""
    code, said = await process.run("run", **settings)
    assert code == 1
    line = said.splitlines()[-1].removeprefix("pepita: ")
    assert f"FAIL  Token: {line}\n" in (await process.run("doctor", **settings))[1]
    return line


@pytest.fixture
def self_signed(tmp_path):
    if not shutil.which("openssl"):
        pytest.skip("There is no openssl on PATH.")
    key, certificate = tmp_path / "key.pem", tmp_path / "certificate.pem"
    request = ["openssl", "req", "-x509", "-newkey", "rsa:2048", "-nodes", "-subj", "/CN=127.0.0.1"]
    subprocess.run([*request, "-keyout", key, "-out", certificate], check=True, capture_output=True)
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    context.load_cert_chain(certificate, key)
    return context


@pytest.mark.sqlite
async def test_a_certificate_that_cannot_be_verified(process, self_signed):
    async with impostor(self_signed) as address:
        said = await refusal(process, DISCORD_API_URL=f"https://{address}")
    assert said.startswith("The certificate of 127.0.0.1 cannot be verified (self")
    assert "Install Certificates.command" in said
    async with impostor() as address:
        assert "check its https" in await refusal(process, DISCORD_API_URL=f"https://{address}")


@pytest.mark.sqlite
@pytest.mark.parametrize(
    ("status", "kind", "body", "cause"),
    [
        (200, "text/html", b"<html>Sign in</html>", "web page"),
        (200, "text/html", b"<html>Caf\xe9</html>", "web page"),
        (200, "application/json", b"{}", "not as Discord's API does"),
        (401, "text/html", b"<html>Sign in</html>", "(HTTP 401)"),
        (404, "text/html", b"<html>Not here</html>", "should end in /api/v10"),
        (503, "text/html", b"<html>Down</html>", "Try again later"),
        (429, "text/html", b"<html>Banned</html>", "rate limited for 3600 s"),
    ],
)
async def test_an_address_that_is_not_the_api(process, status, kind, body, cause):
    async with impostor(
        status=status, content_type=kind, body=body, headers={"Retry-After": "3600"}
    ) as address:
        said = await refusal(process, DISCORD_API_URL=f"http://{address}")
    assert cause in said
    assert "<html" not in said


@pytest.mark.sqlite
@pytest.mark.parametrize(("code", "cause"), [(4014, "intent"), (4013, "intents"), (4011, "--shard-count")])
async def test_a_close_code_is_explained(process, code, cause):
    process.discord.gateway_refusal = code
    exit_code, said = await process.run("run")
    assert exit_code == 1
    assert f"(code {code})" in said.splitlines()[-1]
    assert cause in said.splitlines()[-1]


@pytest.mark.sqlite
async def test_close_code_4014_in_mid_run(process):
    await process.launch()
    process.discord.gateway_refusal = 4014
    process.discord.drop_gateway()
    await process.discord.until(lambda: process.process.returncode == 1, 30)
    assert "(code 4014)" in process.log.splitlines()[-1]
    assert "Traceback" not in process.log


async def test_an_entry_point_command_is_kept_and_causes_no_needless_sync(arcade):
    await arcade.stop()
    arcade.discord.entry_point, arcade.discord.commands = True, []
    await arcade.launch()
    await arcade.restart()
    assert [command["handler"] for command in arcade.discord.commands if command["type"] == 4] == [2]
    assert arcade.discord.requests["PUT /applications/{id}/commands"] == 2
    assert "Find Your Hat" in (await arcade.command(arcade.ana, "maze")).text


@pytest.mark.sqlite
async def test_output_to_a_pipe_that_lacks_a_letter(process, tmp_path):
    folder, encoding = tmp_path / "Żółw", "cp437"
    folder.mkdir()
    process.folder, process.database = folder, folder / "pepita.db"
    await (await location.connect(process.database)).aclose()
    for command in ("doctor", "db backup", "db copy pepita.db b.db", "db copy --help", "db new"):
        assert await (await process.spawn(*command.split(), PYTHONIOENCODING=encoding)).wait() == 0
    assert "\\u017bó\\u0142w" in (folder / "log").read_text(encoding)


@pytest.mark.postgres
@pytest.mark.parametrize(
    "parts",
    [
        "connect_timeout=5",
        "sslmode=prefer&channel_binding=prefer&gssencmode=disable&connect_timeout=0",
        "keepalives=1&keepalives_idle=30&application_name=pepita&options=-c%20statement_timeout%3D9000",
    ],
)
async def test_an_address_as_hosted_databases_write_it(database, parts):
    async with aclosing(await location.connect(f"{database}?{parts}")) as db:
        assert await db.value("SHOW statement_timeout") == ("9s" if "options" in parts else "0")


@pytest.mark.postgres
@pytest.mark.parametrize(
    ("parts", "named"),
    [
        ("sslmode=require&channel_binding=require", "channel_binding=require"),
        ("connect_timeout=soon", "connect_timeout"),
        ("pgbouncer=true", "pgbouncer"),
        ("schema=public", "schema"),
        ("ssl=true", '"ssl"'),
        ("sslmode=required", "sslmode"),
        ("sslmode=require", "TLS off"),
        ("sslmode=verify-full&sslrootcert=system", "TLS off"),
        ("sslmode=verify-full&sslrootcert=missing.pem", "sslrootcert"),
        ("target_session_attrs=standby", "target_session_attrs"),
    ],
)
async def test_a_part_of_an_address_that_cannot_work_is_named(database, parts, named):
    with pytest.raises(StoreError, match=named) as error:
        await location.connect(f"{database}?{parts}")
    assert PASSWORD not in str(error.value)
    assert "\n" not in str(error.value)
