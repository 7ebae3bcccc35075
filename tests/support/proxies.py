"""An HTTP proxy on loopback. Whatever host is asked for, it connects to the stand-in and nothing else."""

import asyncio
from contextlib import suppress

from yarl import URL


class Proxy:
    def __init__(self, discord, tls):
        """It ends each tunnel's TLS itself, with `tls`, since the stand-in speaks none."""
        self._port, self._tls = discord.port, tls
        self.authorization, self.status = None, None
        """The header that it insists on, and a status with which it refuses everybody."""
        self.tunnels, self.requests = [], []
        self._serving = []

    async def start(self, tls=None):
        self._server = await asyncio.start_server(self._accept, "127.0.0.1", 0, ssl=tls)
        self.address = f"127.0.0.1:{self._server.sockets[0].getsockname()[1]}"

    def stop(self):
        self._server.close()
        for task in self._serving:
            task.cancel()

    def saw(self, part):
        return sum(part in request for request in self.requests)

    def _accept(self, reader, writer):
        self._serving.append(asyncio.create_task(self._serve(reader, writer)))

    async def _serve(self, reader, writer):
        answers, upstream = await asyncio.open_connection("127.0.0.1", self._port)
        back = asyncio.create_task(_copy(answers, writer))
        try:
            with suppress(OSError, asyncio.IncompleteReadError):
                await self._forward(reader, writer, upstream)
        finally:
            back.cancel()
            upstream.close()
            writer.close()

    async def _forward(self, reader, writer, upstream):
        tunnelled = False
        while first := await reader.readexactly(1):
            if not first.isalpha():  # TLS, where none is spoken.
                return writer.write(b"HTTP/1.1 400 Bad Request\r\n\r\n")
            line, *rest = (first + await reader.readuntil(b"\r\n\r\n")).decode().strip().split("\r\n")
            method, target, _ = line.split()
            headers = dict(header.split(": ", 1) for header in rest)
            login = headers.pop("Proxy-Authorization", None)
            # Inside a tunnel a login would reach Discord.
            if status := self.status or (login != (None if tunnelled else self.authorization) and 407):
                return writer.write(f"HTTP/1.1 {status} No\r\nContent-Length: 0\r\n\r\n".encode())
            if method == "CONNECT":
                self.tunnels.append(target)
                writer.write(b"HTTP/1.1 200 OK\r\n\r\n")
                await writer.start_tls(self._tls)
                tunnelled = True
                continue
            path = URL(target, encoded=True).raw_path_qs
            self.requests.append(f"{method} {path}")
            headers["Host"] = f"127.0.0.1:{self._port}"
            head = [f"{method} {path} HTTP/1.1", *map(": ".join, headers.items()), "", ""]
            upstream.write("\r\n".join(head).encode())
            upstream.write(await reader.readexactly(int(headers.get("Content-Length", 0))))
            if "Upgrade" in headers:
                return await _copy(reader, upstream)
        return None


async def _copy(reader, writer):
    with suppress(OSError):
        while data := await reader.read(1 << 16):
            writer.write(data)
    writer.close()
