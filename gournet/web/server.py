"""Serve the pages with waitress."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import waitress

from gournet.actions.installation import Installation
from gournet.actions.links import record_address
from gournet.actions.publish import refresh_reports
from gournet.domain.uploads import PIECE_BYTES
from gournet.runtime.errors import GournetError, UsageError
from gournet.runtime.loops import repeating
from gournet.runtime.network import is_loopback, local_address
from gournet.web.app import create_app


@contextmanager
def serving(site: Installation, host: str, port: int) -> Iterator[str]:
    """Serve from threads until the block ends. Gives the address to open."""
    own = site.settings
    for_others = own.allowed_hosts or own.public_url or own.trusted_proxy or not is_loopback(host)
    if for_others and len(own.password or "") < 8:
        raise UsageError("to serve other machines, set GOURNET_PASSWORD to 8 or more characters")
    host = "127.0.0.1" if host == "localhost" else host
    options: dict[str, Any] = {"threads": 8, "max_request_body_size": PIECE_BYTES + 1}
    if own.trusted_proxy:
        headers = "x-forwarded-for x-forwarded-proto"
        options |= {"trusted_proxy": own.trusted_proxy, "trusted_proxy_headers": headers}
    app = create_app(site)
    try:
        server = waitress.create_server(app, host=host, port=port, ident="gournet", **options)
    except (OSError, ValueError) as error:
        raise GournetError(f"cannot listen on {host}:{port}: {error}") from error
    port, is_everywhere = getattr(server, "effective_port", port), host in ("0.0.0.0", "::")
    name = "localhost" if is_everywhere else f"[{host}]" if ":" in host else host
    for_links = f"http://{local_address() if is_everywhere else name}:{port}"
    record_address(site, own.public_url or for_links)
    threading.Thread(target=server.run, daemon=True).start()
    with repeating(lambda: refresh_reports(site), 3):
        yield f"http://{name}:{port}/"
