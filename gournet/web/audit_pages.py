"""Start an audit, and answer it blind."""

from flask import Blueprint, flash, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from gournet.actions import audit
from gournet.web import turns
from gournet.web.context import author, number, site
from gournet.web.labelling import note_action, posted_label

pages = Blueprint("audit", __name__)


@pages.get("/orchards/<id:orchard_id>/audits")
def surveys(orchard_id: int) -> str:
    return render_template("audits.html", view=audit.orchard_audits(site(), orchard_id))


@pages.post("/orchards/<id:orchard_id>/audits")
def start(orchard_id: int) -> ResponseReturnValue:
    survey, further = request.form.get("survey", ""), "further" in request.form
    audit_id = audit.start_audit(site(), orchard_id, survey, further=further)
    return redirect(url_for(".ask", audit_id=audit_id), 303)


@pages.get("/audits/<id:audit_id>")
def ask(audit_id: int) -> str:
    with turns.choosing() as (taken, hold):
        view = audit.next_question(site(), audit_id, taken)
        if view.upcoming:
            hold(view.upcoming[0])
    return render_template("audit.html", view=view)


@pages.post("/audits/<id:audit_id>")
def answer(audit_id: int) -> ResponseReturnValue:
    leaf_id, (label, is_typed) = number(request.form.get("leaf")) or 0, posted_label()
    action = audit.answer_audit(site(), audit_id, leaf_id, label, author(), may_be_new=is_typed)
    note_action(action)
    if not action:
        flash("That leaf had been answered already, and keeps its first answer.", "alert")
    return redirect(url_for(".ask", audit_id=audit_id), 303)
