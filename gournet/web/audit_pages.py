"""Start an audit, and answer it blind."""

from flask import Blueprint, abort, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from gournet.actions.audit import start_audit
from gournet.db import audits, facts, models
from gournet.domain.audits import MIN_ANSWERS, is_sufficient
from gournet.domain.conditions import conditions
from gournet.domain.rates import audit_finding
from gournet.domain.surveys import tally
from gournet.reports.figures import read_figures
from gournet.web.context import author, number, orchard_or_404, site
from gournet.web.review_pages import label_choices, remember_for_undo

pages = Blueprint("audit", __name__)


@pages.get("/orchards/<id:orchard_id>/audits")
def surveys(orchard_id: int) -> str:
    with site().database.read() as connection:
        orchard, policy = orchard_or_404(connection, orchard_id), facts.policy(connection)
        figures = read_figures(connection, orchard, policy)
        newest = {
            audit.survey: audit for audit in audits.find_audits(connection, orchard_id=orchard_id)
        }
    return render_template(
        "audits.html", name=orchard.title(policy), surveys=figures.surveys[::-1], audits=newest
    )


@pages.post("/orchards/<id:orchard_id>/audits")
def start(orchard_id: int) -> ResponseReturnValue:
    with site().database.read() as connection:
        orchard = orchard_or_404(connection, orchard_id)
    audit_id = start_audit(site().database, orchard, request.form.get("survey", ""))
    return redirect(url_for(".ask", audit_id=audit_id), 303)


@pages.get("/audits/<id:audit_id>")
def ask(audit_id: int) -> str:
    with site().database.read() as connection:
        audit = next(iter(audits.find_audits(connection, id=audit_id)), None) or abort(404)
        orchard, policy = orchard_or_404(connection, audit.orchard_id), facts.policy(connection)
        upcoming, choices = audits.next_photos(connection, audit_id, 2), label_choices(connection)
        names = conditions(models.active_classes(connection))
    rules = orchard.rules(policy)
    return render_template(
        "audit.html",
        name=orchard.title(policy),
        orchard=orchard,
        audit=audit,
        upcoming=upcoming,
        choices=choices,
        findings=[audit_finding(audit, tally([]), name, rules.level(name)) for name in names]
        if audit.answers
        else [],
        counts=is_sufficient(audit.strata, audit.answers),
        needed=min(MIN_ANSWERS, sum(audit.strata.values())),
    )


@pages.post("/audits/<id:audit_id>")
def answer(audit_id: int) -> ResponseReturnValue:
    label, photo_id = request.form.get("label", ""), number(request.form.get("photo")) or 0
    with site().database.write() as connection:
        if label not in label_choices(connection):
            abort(400, "No such label.")
        # If someone else has answered this photo meanwhile, the next one is simply shown.
        if action := audits.answer(connection, audit_id, photo_id, label, author()):
            remember_for_undo(action)
    return redirect(url_for(".ask", audit_id=audit_id), 303)
