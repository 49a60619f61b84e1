"""Who may ask: the Host check, the password, and the guard against cross-site requests."""

import hmac
import secrets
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
from flask.sessions import SecureCookieSessionInterface
from flask.typing import ResponseReturnValue
from flask_limiter import Limiter
from flask_limiter.util import get_remote_address
from flask_wtf.csrf import CSRFError, CSRFProtect
from werkzeug import Response

from gournet.actions.installation import Installation
from gournet.runtime.network import as_address, is_loopback
from gournet.runtime.secret_files import SESSION_KEY, read_secret, write_secret
from gournet.web import grower_pages, upload_pages
from gournet.web.context import site, typed, way_back

guard = Blueprint("guard", __name__)

_BY_LINK = upload_pages.scout_pages, grower_pages.pages  # they check their link themselves
_POLICY = (
    "default-src 'none'; img-src 'self' data: blob:; style-src 'self' 'unsafe-inline'; "
    "script-src 'self'; connect-src 'self'; form-action 'self'; frame-ancestors 'none'; "
    "base-uri 'none'"
)


def install_guard(app: Flask, site: Installation) -> None:
    app.secret_key, app.session_interface = _session_key(site), _Sessions()
    app.config.update(SESSION_COOKIE_NAME="gournet", SESSION_COOKIE_SAMESITE="Lax")
    app.config.update(SESSION_REFRESH_EACH_REQUEST=False)  # or a slow picture undoes a sign-out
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
    forms = CSRFProtect(app)
    for pages in _BY_LINK:  # they use no cookie, so another site has nothing to ride on
        forms.exempt(pages)
        limiter.limit("3000 per minute")(pages)
    app.register_error_handler(CSRFError, _form_expired)


def _form_expired(error: CSRFError) -> ResponseReturnValue:
    message = "This form has expired. Go back and reload the page."
    return render_template("error.html", message=message), 403


def _is_our_host() -> bool:
    """Another site can point its own name at this machine, but a bare address is never its own."""
    settings = site().settings
    try:
        host = urlsplit(f"//{request.host}").hostname or ""
    except ValueError:
        return False
    own = socket.gethostname().lower()
    public = urlsplit(settings.public_url or "").hostname
    named = host in (own, f"{own}.local", public, *map(str.lower, settings.allowed_hosts))
    return is_loopback(host) or bool(settings.password and (named or as_address(host)))


@guard.before_app_request
def check_request() -> ResponseReturnValue | None:
    if not _is_our_host():
        return "Unknown host name. Add it to GOURNET_ALLOWED_HOSTS.", 400
    # Another site may link to a page here, but not embed a photo or post a form.
    foreign = request.headers.get("Sec-Fetch-Site") in ("cross-site", "same-site")
    if foreign and (request.method != "GET" or request.headers.get("Sec-Fetch-Mode") != "navigate"):
        abort(403, "Requests from other sites are refused.")
    if request.endpoint not in ("guard.login", "static") and not is_by_link() and not is_admitted():
        return redirect(
            url_for("guard.login", back=request.full_path if request.method == "GET" else "/")
        )
    return None


@guard.after_app_request
def add_headers(response: Response) -> Response:
    response.headers["Content-Security-Policy"] = _POLICY
    response.headers["X-Content-Type-Options"] = "nosniff"
    response.headers["Referrer-Policy"] = "same-origin"
    response.headers["X-Robots-Tag"] = "noindex"
    response.headers.setdefault("Cache-Control", "no-store")
    return response


@guard.route("/login", methods=["GET", "POST"])
def login() -> ResponseReturnValue:
    """With no password set, this only asks for the name to put on labels."""
    password = None if session.get("admitted") else site().settings.password
    is_right = not password or _same(request.form.get("password", ""), password)
    if request.method == "POST" and is_right:
        session.clear()
        session.update(admitted=True, name=typed("name")[:60])
        session.permanent = True
        return redirect(way_back(), 303)
    refused = request.method == "POST"
    page = render_template(
        "login.html", asks_password=bool(password), refused=refused, back=way_back()
    )
    return page, 401 if refused else 200


@guard.post("/logout")
def logout() -> ResponseReturnValue:
    session.clear()
    return redirect("/login", 303)


@guard.app_template_global()
def is_by_link() -> bool:
    """Also for a link that was cut short, which fits no page."""
    is_meant = not request.blueprint and request.path.startswith(("/scout/", "/grower/"))
    return is_meant or any(request.blueprint == pages.name for pages in _BY_LINK)


@guard.app_template_global()
def is_admitted() -> bool:
    return not site().settings.password or bool(session.get("admitted"))


def _session_key(site: Installation) -> str:
    """Kept, so that a restart signs nobody out. A new password signs everyone out."""
    if not (key := read_secret(site.home, SESSION_KEY)):
        write_secret(site.home, SESSION_KEY, key := secrets.token_hex(32))
    return key + (site.settings.password or "")


class _Sessions(SecureCookieSessionInterface):
    def get_cookie_secure(self, app: Flask) -> bool:
        return request.is_secure


def _same(given: str, wanted: str) -> bool:
    return hmac.compare_digest(given.encode(), wanted.encode())
