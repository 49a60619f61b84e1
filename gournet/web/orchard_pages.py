"""Add an orchard, and manage one: its links, its name, and its photos' dates."""

import segno
from flask import Blueprint, abort, flash, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from gournet.actions import browsing, links, orchards, photos
from gournet.domain.links import Role
from gournet.reports.wording import counted
from gournet.runtime.network import is_for_this_machine
from gournet.web.context import author, chosen_filter, day, number, site, typed, way_back

pages = Blueprint("orchards", __name__, url_prefix="/orchards")


@pages.get("")
def listing() -> str:
    return render_template("orchards.html", orchards=orchards.list_orchards(site()))


@pages.post("")
def add() -> ResponseReturnValue:
    return _to(orchards.add_orchard(site(), typed("name")))


@pages.get("/<id:orchard_id>")
def one(orchard_id: int) -> ResponseReturnValue:
    if (counted_in := orchards.feeds(site(), orchard_id)) != orchard_id:
        return _to(counted_in)
    others = orchards.names(site())
    name = others.pop(orchard_id)
    made = links.list_links(site(), name)
    return render_template("manage.html", id=orchard_id, name=name, links=made, others=others)


@pages.post("/<id:orchard_id>/rename")
def rename(orchard_id: int) -> ResponseReturnValue:
    orchards.rename_orchard(site(), _name(orchard_id), typed("name"))
    flash("Renamed. Its links, and folders with its old name, still lead here.", "alert")
    return _to(orchard_id)


@pages.post("/<id:orchard_id>/merge")
def merge(orchard_id: int) -> ResponseReturnValue:
    if not (into := number(request.form.get("into"))) or "sure" not in request.form:
        abort(400, "Choose an orchard, and tick the box.")
    orchards.merge_orchards(site(), name := _name(orchard_id), _name(into))
    flash(f"{name} now counts here. Its growers need a new link.", "alert")
    return _to(into)


@pages.post("/<id:orchard_id>/remove")
def remove(orchard_id: int) -> ResponseReturnValue:
    orchards.set_removed(site(), _name(orchard_id), removed="undo" not in request.form)
    return redirect(url_for(".listing"), 303)


@pages.post("/<id:orchard_id>/links")
def make_link(orchard_id: int) -> str:
    """Shown at once: only its hash is kept, so no other page could."""
    if (role := typed("role")) not in Role:
        abort(400, "A link is for a scout or a grower.")
    name, start = _name(orchard_id), links.served_at(site())
    if not site().settings.public_url and not is_for_this_machine(request.host_url):
        start = request.host_url.rstrip("/")
    url = start + links.make_link(site(), name, Role(role), typed("note"), author())
    code = segno.make(url, error="m").svg_data_uri(scale=6, light="#fff")
    shown = {"url": url, "code": code, "is_local": is_for_this_machine(url)}
    return render_template("link.html", id=orchard_id, name=name, role=role, **shown)


@pages.post("/<id:orchard_id>/links/<id:link_id>/revoke")
def revoke(orchard_id: int, link_id: int) -> ResponseReturnValue:
    links.revoke_link(site(), link_id)
    return _to(orchard_id)


@pages.get("/<id:orchard_id>/photos")
def list_photos(orchard_id: int) -> str:
    chosen, excluded = chosen_filter(orchard_id), True if typed("excluded") else None
    view = browsing.browse_photos(site(), chosen, excluded=excluded)
    name = _name(orchard_id)
    return render_template("dates.html", id=orchard_id, name=name, view=view, skip=chosen.skip)


@pages.post("/<id:orchard_id>/photos")
def change_photos(orchard_id: int) -> ResponseReturnValue:
    chosen, change = chosen_filter(orchard_id), typed("change")
    ids = [] if "all" in request.form else [number(i) or 0 for i in request.form.getlist("photo")]
    if not ids and "all" not in request.form:
        abort(400, "Select some photos first.")
    choice = photos.Choice((), _name(orchard_id), None, chosen.first_day, chosen.last_day, ids)
    if change in ("exclude", "restore"):
        done = photos.set_excluded(site(), choice, author(), excluded=change == "exclude")
    elif change == "reset" or (change == "date" and typed("day")):
        done = photos.set_date(
            site(), choice, day(typed("day")) if change == "date" else None, author()
        )
    else:
        abort(400, "Give the date.")
    flash(f"{counted(done.changed, 'photo')} changed.", "alert")
    return redirect(way_back(), 303)


def _name(orchard_id: int) -> str:
    return orchards.name_of(site(), orchard_id)


def _to(orchard_id: int) -> ResponseReturnValue:
    return redirect(url_for(".one", orchard_id=orchard_id), 303)
