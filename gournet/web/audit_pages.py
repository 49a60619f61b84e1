"""Start an audit, and answer it blind."""

from flask import Blueprint, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from gournet.actions import audit
from gournet.web.context import author, number, posted_label, remember_for_undo, site

pages = Blueprint("audit", __name__)


@pages.get("/orchards/<id:orchard_id>/audits")
def surveys(orchard_id: int) -> str:
    return render_template("audits.html", view=audit.orchard_audits(site(), orchard_id))


@pages.post("/orchards/<id:orchard_id>/audits")
def start(orchard_id: int) -> ResponseReturnValue:
    audit_id = audit.start_audit(site(), orchard_id, request.form.get("survey", ""))
    return redirect(url_for(".ask", audit_id=audit_id), 303)


@pages.get("/audits/<id:audit_id>")
def ask(audit_id: int) -> str:
    return render_template("audit.html", view=audit.next_question(site(), audit_id))


@pages.post("/audits/<id:audit_id>")
def answer(audit_id: int) -> ResponseReturnValue:
    """If someone else has answered this leaf meanwhile, the next one is simply shown."""
    leaf_id, (label, is_typed) = number(request.form.get("leaf")) or 0, posted_label()
    action = audit.answer_audit(site(), audit_id, leaf_id, label, author(), may_be_new=is_typed)
    remember_for_undo(action)
    return redirect(url_for(".ask", audit_id=audit_id), 303)
