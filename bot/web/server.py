"""The listener: the page's own files and its socket, for requests that are addressed to this server."""

import asyncio
import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from ipaddress import ip_address
from pathlib import Path

from aiohttp import web
from aiohttp.typedefs import Handler, Middleware
from yarl import URL

from bot.app.flood import FloodLimit
from bot.app.service import Service
from bot.web.rooms import Admit, Rooms
from bot.web.sockets import Sockets
from encounters.core.errors import Refusal

STATIC = Path(__file__).parent / "static"
SHELL = "index.html"
# Windows can map .js to text/plain, which a browser will not run as a module.
TYPES = {".html": "text/html", ".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml"}
REQUESTS_A_MINUTE = 1200
FINISH_SECONDS = 5
HEADERS = {
    "Content-Security-Policy": (
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data: blob:; "
        "connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
    ),
    "Referrer-Policy": "no-referrer",
    "X-Content-Type-Options": "nosniff",
    "Cross-Origin-Opener-Policy": "same-origin",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Cache-Control": "no-cache",
    "Server": "Umpire",
}


def is_loopback(host: str) -> bool:
    try:
        return ip_address(host).is_loopback
    except ValueError:
        return host == "localhost"


def _guard(service: Service, proxied: bool) -> Middleware:
    """Checks Host against DNS rebinding, and Origin against other sites' scripts."""
    limit = FloodLimit(REQUESTS_A_MINUTE)

    @web.middleware
    async def check(request: web.Request, handler: Handler) -> web.StreamResponse:
        if not (site := service.site):
            raise web.HTTPServiceUnavailable
        public = URL(site.url)
        try:
            host = URL(f"http://{request.headers.get('Host', '')}").raw_host or ""
        except ValueError:
            host = ""
        # A computer may have several addresses, and only a name can be rebound.
        reached = request.get_extra_info("sockname", ("",))[0]
        if not (host in (public.raw_host, reached) or is_loopback(host)):
            raise web.HTTPForbidden(text="Umpire is not served under that name. Use the link that it gave.")
        origin = request.headers.get("Origin")
        ours = origin in (str(public.origin()), f"http://{request.host}")
        if not ours and (origin or request.path == "/socket"):
            raise web.HTTPForbidden(text="Only Umpire's own page may ask for that.")
        # A proxy puts the address that it saw last, after any that the client made up.
        forwarded = request.headers.get("X-Forwarded-For", "").rpartition(",")[2] if proxied else ""
        if not limit.allows(forwarded.strip()[:50] or request.remote, time.monotonic()):
            raise web.HTTPTooManyRequests(text="Too many requests. Try again in a minute.")
        return await handler(request)

    return check


def _file(path: Path) -> Handler:
    async def send(_: web.Request) -> web.FileResponse:
        return web.FileResponse(path, headers={"Content-Type": f"{TYPES[path.suffix]}; charset=utf-8"})

    return send


async def _add_headers(_: web.Request, response: web.StreamResponse) -> None:
    response.headers.update(HEADERS)


@asynccontextmanager
async def listening(
    service: Service, admit: Admit, host: str, port: int, rate_limit: int, proxied: bool = False
) -> AsyncIterator[int]:
    """Serve the board, and yield the port. Nothing is answered until `service.site` is set."""
    rooms = Rooms(service, admit)
    sockets = Sockets(service, rooms, admit, FloodLimit(rate_limit))
    app = web.Application(middlewares=[_guard(service, proxied)])
    app.router.add_get("/", _file(STATIC / SHELL))
    app.router.add_get("/socket", sockets.handle)
    # Each file has a route of its own, so no part of a request is ever used as a path.
    for path in STATIC.rglob("*"):
        if path.suffix in TYPES:
            app.router.add_get(f"/static/{path.relative_to(STATIC).as_posix()}", _file(path))
    app.on_response_prepare.append(_add_headers)
    app.on_shutdown.append(sockets.close)
    runner = web.AppRunner(app, access_log=None, shutdown_timeout=FINISH_SECONDS, keepalive_timeout=30)
    await runner.setup()
    service.on_reply = rooms.hear
    watching = asyncio.create_task(rooms.keep_watching())
    try:
        try:
            await web.TCPSite(runner, host, port).start()
        except (OSError, UnicodeError) as error:
            raise Refusal(f"I cannot listen on {host}, port {port}: {error}.") from None
        yield runner.addresses[0][1]
    finally:
        watching.cancel()
        await runner.cleanup()
        await rooms.finish()
