"""Running the server: its socket, the addresses that it prints, and the browser that it opens."""

import socket
import sys
import threading
import webbrowser
from contextlib import suppress
from ipaddress import IPv4Address
from urllib.parse import quote

import ifaddr
import uvicorn
from fastapi import FastAPI

from tablewright.errors import TablewrightError
from tablewright.table.host import Host
from tablewright.web.addresses import is_loopback
from tablewright.web.app import create_app
from tablewright.web.collector import Sweeping, calm_the_collector
from tablewright.web.limits import MOST_MESSAGE_BYTES
from tablewright.web.sockets import DroppingStalled

EVERY_INTERFACE = "0.0.0.0"
_VIRTUAL = ("docker", "br-", "veth", "virbr", "vbox", "vmnet", "tun", "utun", "wg", "virtual", "hyper-v")


def lan_ip() -> str | None:
    """This machine's likeliest address on the home network, read from its adapters without sending anything."""
    found = []
    for adapter in ifaddr.get_adapters():
        virtual = adapter.nice_name.lower().startswith(_VIRTUAL)
        for address in (IPv4Address(ip.ip) for ip in adapter.ips if isinstance(ip.ip, str)):
            if not address.is_loopback and not address.is_link_local:
                found.append((virtual, not str(address).startswith("192.168."), not address.is_private, str(address)))
    return min(found)[-1] if found else None


def listen(address: str, port: int) -> socket.socket:
    try:
        listener = socket.create_server((address, port), family=socket.AF_INET6 if ":" in address else socket.AF_INET)
    except OSError as error:
        cause = str(error.strerror or error).partition(" (while")[0]
        hint = "If Tablewright is not already running there, choose another --port or --host."
        raise TablewrightError("cannot-listen", f"Cannot listen on {address}, port {port}: {cause}. {hint}") from None
    # Connections inherit this. Without it, the second half of an answer waits 40 ms for the first to be acknowledged.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def _url(address: str, port: int) -> str:
    return f"http://[{address}]:{port}" if ":" in address else f"http://{address}:{port}"


def serve(host: Host, address: str, port: int, *, open_browser: bool, public_url: str | None = None) -> None:
    listener = listen(address, port)
    port = listener.getsockname()[1]
    everywhere = address in (EVERY_INTERFACE, "::")
    shared = lan_ip() if everywhere else None if is_loopback(address) else address
    own = {EVERY_INTERFACE: "127.0.0.1", "::": "::1"}.get(address, address)
    link = f"{public_url or _url(own, port)}/?key={quote(host.key, safe='')}"
    app = create_app(host, shared and _url(shared, port), public_url)

    print(f"Tablewright is running. The host's link, which is for you alone:\n\n  {link}\n")
    if public_url:
        print(f"Players reach it at {public_url}, which your proxy should pass on to {_url(own, port)}.")
    elif shared:
        print(f"Players on this network reach it at {_url(shared, port)}, through the table's invitation link.")
    elif everywhere:
        print("This computer seems to be on no network, so only it can reach the table.")
    else:
        print("Only this computer can reach it. Start it with --lan to let phones on your network join.")
    print("Everything is saved as you play. Press Ctrl+C to stop.", flush=True)
    if open_browser:
        threading.Thread(target=webbrowser.open, args=[link], daemon=True).start()
    run(app, listener)


def run(app: FastAPI, listener: socket.socket) -> None:
    calm_the_collector()
    # A commit takes the interpreter's lock back a dozen times. By default, a busy loop keeps it for 5 ms each time.
    sys.setswitchinterval(0.0002)
    with suppress(KeyboardInterrupt):
        server_for(app).run([listener])


def server_for(app: FastAPI) -> uvicorn.Server:
    config = uvicorn.Config(
        Sweeping(app),
        # Addresses hold the host key and invitations, so they are not logged.
        access_log=False,
        log_level="warning",
        ws=DroppingStalled,
        ws_max_size=MOST_MESSAGE_BYTES,
        timeout_graceful_shutdown=3,
    )
    return uvicorn.Server(config)
