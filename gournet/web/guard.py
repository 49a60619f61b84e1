"""Who may ask: the Host check, the password, and the guard against cross-site requests."""

import hmac
import ipaddress
import socket
from urllib.parse import urlsplit

from flask import (
    Blueprint,
    Flask,
    abort,
    redirect,
    render_template,
    request,
    session,
    url_for,
)
from flask.typing import ResponseReturnValue
from flask_limiter import Limiter
from flask_limiter.util import get_remote_address
from flask_wtf.csrf import CSRFError, CSRFProtect
from werkzeug import Response

from gournet.web.context import site, way_back

guard = Blueprint("guard", __name__)

_POLICY = (
    "default-src 'none'; img-src 'self' data:; style-src 'self' 'unsafe-inline'; "
    "script-src 'self'; connect-src 'self'; form-action 'self'; frame-ancestors 'none'; "
    "base-uri 'none'"
)


def install_guard(app: Flask) -> None:
    app.config.update(WTF_CSRF_FIELD_NAME="token", WTF_CSRF_TIME_LIMIT=None)
    limiter = Limiter(get_remote_address, storage_uri="memory://", strategy="moving-window")
    for limit, visitor in (("5 per 5 minutes", None), ("50 per 5 minutes", lambda: "all")):
        limiter.limit(
            limit,
            key_func=visitor,
            methods=["POST"],
            deduct_when=lambda response: response.status_code == 401,
            error_message="Too many wrong passwords. Wait five minutes.",
        )(guard)
    app.register_blueprint(guard)  # first, so that the Host is checked before all else
    limiter.init_app(app)
    CSRFProtect(app)
    app.register_error_handler(CSRFError, _form_expired)


def _form_expired(error: CSRFError) -> ResponseReturnValue:
    message = "This form has expired. Go back and reload the page."
    return render_template("error.html", message=message), 403


def is_loopback(host: str) -> bool:
    address = _address(host)
    return host == "localhost" or bool(address and address.is_loopback)


def _address(host: str) -> ipaddress.IPv4Address | ipaddress.IPv6Address | None:
    try:
        return ipaddress.ip_address(host)
    except ValueError:
        return None


def _is_our_host() -> bool:
    """Another site can point its own name at this machine, but a bare address is never its own."""
    settings = site().settings
    try:
        host = urlsplit(f"//{request.host}").hostname or ""
    except ValueError:
        return False
    own = socket.gethostname().lower()
    named = host in (own, f"{own}.local", *map(str.lower, settings.allowed_hosts))
    return is_loopback(host) or bool(settings.password and (named or _address(host)))


@guard.before_app_request
def check_request() -> ResponseReturnValue | None:
    if not _is_our_host():
        return "Unknown host name. Add it to GOURNET_ALLOWED_HOSTS.", 400
    # Another site may link to a page here, but not embed a photo or post a form.
    foreign = request.headers.get("Sec-Fetch-Site") in ("cross-site", "same-site")
    if foreign and (request.method != "GET" or request.headers.get("Sec-Fetch-Mode") != "navigate"):
        abort(403, "Requests from other sites are refused.")
    if (
        site().settings.password
        and not session.get("admitted")
        and request.endpoint not in ("guard.login", "static")
    ):
        return redirect(
            url_for("guard.login", back=request.full_path if request.method == "GET" else "/")
        )
    return None


@guard.after_app_request
def add_headers(response: Response) -> Response:
    response.headers["Content-Security-Policy"] = _POLICY
    response.headers["X-Content-Type-Options"] = "nosniff"
    response.headers["Referrer-Policy"] = "same-origin"
    response.headers.setdefault("Cache-Control", "no-store")
    return response


@guard.route("/login", methods=["GET", "POST"])
def login() -> ResponseReturnValue:
    """With no password set, this only asks for the name to put on labels."""
    password = None if session.get("admitted") else site().settings.password
    is_right = not password or _same(request.form.get("password", ""), password)
    if request.method == "POST" and is_right:
        name = "".join(filter(str.isprintable, request.form.get("name", ""))).strip()[:60]
        session.clear()
        session.update(admitted=True, name=name)
        return redirect(way_back(), 303)
    refused = request.method == "POST"
    page = render_template(
        "login.html", asks_password=bool(password), refused=refused, back=way_back()
    )
    return page, 401 if refused else 200


def _same(given: str, wanted: str) -> bool:
    return hmac.compare_digest(given.encode(), wanted.encode())
