"""What a session would have seen to, against a server that says exactly what it is told."""

import asyncio
import gzip
from contextlib import aclosing, suppress
from types import SimpleNamespace

import aiohttp
import pytest

from bot.transport.connections import Connections

EMPTY = b"HTTP/1.1 204 No Content\r\n\r\n"
ZIPPED = gzip.compress(b"hello")
HANG_UP, SILENCE = b"", None


@pytest.fixture
async def server():
    """It gives its `answers` in turn, and notes each request in `heard`, with its connection's number."""
    told, writers = SimpleNamespace(answers=[], heard=[], listening=asyncio.Event()), []

    async def serve(reader, writer):
        writers.append(writer)
        with suppress(asyncio.IncompleteReadError, ConnectionError):
            while head := (await reader.readuntil(b"\r\n\r\n")).decode():
                length = int(head.partition("Content-Length: ")[2].partition("\r")[0] or 0)
                told.heard.append((writers.index(writer), head, await reader.readexactly(length)))
                told.listening.set()
                if (answer := told.answers.pop(0)) == HANG_UP:
                    break
                writer.write(answer or b"")
        writer.close()

    async with (
        await asyncio.start_server(serve, "127.0.0.1", 0) as listener,
        aclosing(Connections("Tester")) as connections,
    ):
        base = f"http://me:secret@127.0.0.1:{listener.sockets[0].getsockname()[1]}/api v10"
        told.ask = lambda body=b"{}", path="/x?y=1": connections.request(
            "POST" if body else "GET", base, path, body, "application/json"
        )
        yield told


async def test_a_request_is_whole_and_its_connection_is_used_again(server):
    server.answers += [
        b"HTTP/1.1 100 Continue\r\n\r\n" + EMPTY,
        b"HTTP/1.1 200 OK\r\nTransfer-Encoding: chunked\r\n\r\n2\r\nhe\r\n3\r\nllo\r\n0\r\n\r\n",
        b"HTTP/1.1 200 OK\r\ncontent-encoding: gzip\r\nContent-Length: %d\r\n\r\n%s" % (len(ZIPPED), ZIPPED),
    ]
    large = bytes(3_000_000)
    answers = [await server.ask(body) for body in (b"{}", large, b"")]
    assert [(each.status, each.content) for each in answers] == [(204, b""), (200, b"hello"), (200, b"hello")]
    assert answers[2].headers["Content-Encoding"] == "gzip"
    assert [(number, body) for number, _, body in server.heard] == [(0, b"{}"), (0, large), (0, b"")]
    first, *headers = server.heard[0][1].splitlines()
    assert first == "POST /api%20v10/x?y=1 HTTP/1.1"
    assert {"User-Agent: Tester", "Authorization: Basic bWU6c2VjcmV0"} <= set(headers)
    assert any(header.startswith("Host: 127.0.0.1:") for header in headers)


async def test_a_request_that_is_given_up_leaves_its_connection_to_nobody(server):
    server.answers += [SILENCE, EMPTY]
    asking = asyncio.create_task(server.ask())
    await server.listening.wait()
    asking.cancel()
    await asyncio.wait([asking])
    await server.ask()
    assert [number for number, _, _ in server.heard] == [0, 1]


@pytest.mark.parametrize("answer", [HANG_UP, b"SSH-2.0\r\n\r\n"])
async def test_no_answer_is_a_client_error_and_a_write_is_not_repeated(server, answer):
    server.answers += [answer, EMPTY]
    with pytest.raises(aiohttp.ClientError):
        await server.ask()
    assert len(server.heard) == 1


async def test_a_read_is_tried_again_on_a_dead_connection(server):
    server.answers += [HANG_UP, EMPTY]
    assert (await server.ask(b"")).status == 204


async def test_a_path_cannot_add_a_line_to_the_request(server):
    with pytest.raises(aiohttp.InvalidURL):
        await server.ask(path="/x\r\nHost: other")
    assert not server.heard
