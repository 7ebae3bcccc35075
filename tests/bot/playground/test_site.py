"""The playground's server, as its page and other pages meet it."""

import aiohttp
import pytest

from bot.playground.session import MOST_PLAYERS


@pytest.fixture
async def http(site):
    async with aiohttp.ClientSession(site.discord.origin) as session:
        yield session


class Line:
    """The socket of a page, which keeps everything that it has `heard`."""

    def __init__(self, socket):
        self.socket, self.heard = socket, []

    async def reply(self):
        while True:
            self.heard.append(event := await self.socket.receive_json(timeout=20))
            if "reply" in event:
                return event

    async def ask(self, do, **fields):
        await self.socket.send_json({"id": 1, "request": {"do": do, **fields}})
        return await self.reply()


async def connect(http, name):
    line = Line(await http.ws_connect("/live"))
    await line.ask("become", name=name)
    return line


async def test_the_page_comes_with_a_strict_policy(http):
    response = await http.get("/")
    policy = response.headers["Content-Security-Policy"]
    assert "<title>Pepita" in await response.text()
    assert policy.startswith("default-src 'none'")
    assert not any(leak in policy for leak in ("unsafe", "*", "http", "data:"))


@pytest.mark.parametrize(
    "headers",
    [{"Origin": "http://other.example"}, {"Host": "other.example"}, {"Sec-Fetch-Site": "cross-site"}],
)
async def test_other_origins_are_refused(site, http, headers):
    message = (await site.discord.command(site.ana, site.channel, "arcade")).message
    picture = message.attachments[0]["url"].removeprefix(site.discord.origin)
    for path in ("/main.js", picture):
        assert (await http.get(path)).status == 200
        assert (await http.get(path, headers=headers)).status == 403
    with pytest.raises(aiohttp.WSServerHandshakeError, match="403"):
        await http.ws_connect("/live", headers=headers)


async def test_wrong_addresses_get_plain_refusals(http):
    statuses = {"/nothing": 404, "/..%2Fsite.py": 404, "/attachments/x/y": 404, "/live": 400}
    assert {path: (await http.get(path)).status for path in statuses} == statuses
    assert (await http.post("/")).status == 405


async def test_the_picture_of_a_frame_just_replaced_is_still_served(site, http):
    message = (await site.discord.command(site.ana, site.channel, "arcade")).message
    before = message.snapshot()
    await site.discord.press(site.ana, message, "Add")
    response = await http.get(before.attachments[0]["url"].removeprefix(site.discord.origin))
    assert await response.read() == before.files["board.png"] != message.files["board.png"]


async def test_bad_requests_are_told_why_and_the_socket_lives_on(site, http):
    ben, here = await connect(http, "Ben"), str(site.channel.id)
    for garbage in ("{", "[]", '{"id": 1}', '{"id": 1, "request": {"do": "become", "name": "\\ud800"}}'):
        await ben.socket.send_str(garbage)
        assert "cannot read that request" in (await ben.reply())["error"]
    for do, fields, cause in [
        ("dance", {}, "dance"),
        ("lag", {"ms": -1}, "ms"),
        ("skip", {"seconds": 10**12}, "seconds"),
        ("become", {"name": "x" * 33}, "at most 32"),
        ("become", {"name": "\u200b"}, "visible"),
        ("command", {"channel": str(site.discord.dm(site.ana).id), "name": "arcade"}, "cannot see"),
        ("command", {"channel": here, "name": "manage"}, "Ben has no command /manage"),
        ("command", {"channel": here, "name": "maze", "options": {"width": "99"}}, "at most 13"),
        ("suggest", {"channel": here, "name": "pet timezone"}, "being typed"),
        ("submit", {"values": {}}, "No form is open"),
        ("dismiss", {"message": "1"}, "private reply"),
    ]:
        assert cause in (await ben.ask(do, **fields))["error"]
    assert (site.toy.seen, site.clock.offset) == ([], 0)
    assert "error" not in await ben.ask("command", channel=here, name="arcade")


async def test_private_replies_and_dms_never_travel_to_another_player(site, http):
    ana, early = await connect(http, "Ana"), await connect(http, "Ben")
    board = (await site.discord.command(site.ana, site.channel, "arcade")).message
    await site.discord.press(site.ana, board, "Secret")
    dm = (await site.discord.command(site.ana, site.discord.dm(site.ana), "arcade")).message
    await ana.ask("lag", ms=0)
    assert "Just for" in str(ana.heard)
    assert str(dm.id) in str(ana.heard)
    for ben in (early, await connect(http, "Ben")):
        assert (await ben.ask("press", message=str(dm.id), control="add"))["stale"]
        assert str(board.id) in str(ben.heard)
        assert "Just for" not in str(ben.heard)
        assert str(dm.id) not in str(ben.heard)
    assert site.toy.score == 0


async def test_players_join_by_name_until_the_playground_is_full(site, http):
    line = await connect(http, "ana")
    assert line.heard[0]["world"]["me"] == {
        "id": str(site.ana.id),
        "name": "Ana",
        "admin": True,
        "locale": "en-US",
    }
    replies = [await line.ask("become", name=f"Guest {number}") for number in range(MOST_PLAYERS)]
    assert "full" in replies[-1]["error"]
    assert [user.admin for user in site.discord.users.values()] == [True] + [False] * (MOST_PLAYERS - 1)
