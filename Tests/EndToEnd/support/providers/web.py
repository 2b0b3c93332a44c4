"""An HTTPS server for webhooks, Twilio, gorush and Google's token endpoint."""

import asyncio
import email
from urllib.parse import parse_qsl

from support.providers.standin import Reply, Request, StandIn


def form(request):
    assert request.headers["content-type"] == "application/x-www-form-urlencoded"
    return dict(parse_qsl(request.body.decode("ascii"), strict_parsing=True))


class Web(StandIn):
    """`recipient` says whom a request is for."""

    def __init__(self, authority, recipient, host=None):
        super().__init__()
        self.recipient = recipient
        self.listen(
            lambda: asyncio.StreamReaderProtocol(asyncio.StreamReader(), self.serve), authority.server_context(host)
        )

    def judge(self, request):
        return self.record(self.recipient(request), request, Reply(body={}))

    async def serve(self, reader, writer):
        try:
            while line := await reader.readline():
                method, path, _ = line.decode().split()
                fields = email.message_from_bytes(await reader.readuntil(b"\r\n\r\n"))
                assert method == "POST"
                body = await reader.readexactly(int(fields["Content-Length"]))
                reply = self.judge(Request(path, {name.lower(): value for name, value in fields.items()}, body))
                headers = reply.headers | {"Content-Length": len(reply.content)}
                lines = [f"HTTP/1.1 {reply.status} Answer", *(f"{name}: {value}" for name, value in headers.items())]
                writer.write("\r\n".join([*lines, "", ""]).encode() + reply.content)
        except (OSError, EOFError):
            pass
        except Exception as error:
            self.violations.append(repr(error))
        writer.close()
