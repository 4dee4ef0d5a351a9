"""Taking the port. This comes first and imports little, so that a mistake shows before the model loads."""

import errno
import ipaddress
import os
import socket

from bot.settings import ServerSettings
from keywords.errors import OptionError

BACKLOG = 1024


def listen(settings: ServerSettings) -> socket.socket:
    host, port = settings.host, settings.port
    try:
        family, *_, address = min(socket.getaddrinfo(host, port, type=socket.SOCK_STREAM))  # IPv4 first
    except (socket.gaierror, UnicodeError):
        raise OptionError(f"Unknown host '{host}'. Give --host an address of this machine.") from None
    if not (ipaddress.ip_address(address[0]).is_loopback or settings.token or settings.public):
        raise OptionError(
            f"Other machines could reach {host}. Set a token (CUEWORD_TOKEN or --token), "
            "or add --public to open only the chat."
        )
    try:
        listener = socket.create_server(address, family=family, backlog=BACKLOG)
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            raise OptionError(
                f"Port {port} is in use. Stop what uses it, or choose another with --port."
            ) from None
        cause = os.strerror(error.errno or 0)
        raise OptionError(f"Cannot listen on {host}:{port}: {cause}. Check --host and --port.") from None
    # Connections inherit this. Without it, a reply waits 40 ms for TCP to confirm the frame before it.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def url_of(listener: socket.socket) -> str:
    """An address that a browser on this machine can open."""
    host, port = listener.getsockname()[:2]
    host = {"0.0.0.0": "127.0.0.1", "::": "::1"}.get(host, host)
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"
