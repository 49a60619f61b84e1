"""Post labels, and take them back."""

from flask import Blueprint, abort, flash, redirect, request, session
from flask.typing import ResponseReturnValue

from gournet.actions import labels
from gournet.actions.labels import Labelled, Undoable
from gournet.domain.labels import confirmed
from gournet.reports import wording
from gournet.web.context import author, number, site, way_back

pages = Blueprint("labelling", __name__)

_UNDO_DEPTH = 30


@pages.post("/labels")
def label() -> ResponseReturnValue:
    """Each `leaf` is an id and the outcome that was shown, which "confirm" makes its label."""
    (chosen, is_typed), given, entries = posted_label(), {}, request.form.getlist("leaf")
    for entry in entries:
        leaf_id, _, shown = entry.partition(":")
        if text := confirmed(shown) if chosen == "confirm" else chosen:
            given[number(leaf_id) or 0] = text
    seen = number(request.form.get("seen"))
    done = labels.label_leaves(site(), given, author(), may_be_new=is_typed, seen=seen)
    note_action(done.action)
    if unsure := len(entries) - len(given):
        flash(f"{wording.leaves(unsure)} could not be confirmed, being unsure.", "alert")
    elif not entries:
        flash("No leaf was selected.", "alert")
    if not done.overtaken:
        return redirect(way_back(), 303)
    flash(_overtaken_words(done), "alert")
    return _back_to([label.leaf_id for label in done.overtaken])


@pages.post("/undo")
def undo() -> ResponseReturnValue:
    """The action that the button named, which need not be the last if another tab is open."""
    own = session.get("undo", [])
    action = number(request.form.get("action")) or (own[-1] if own else 0)
    session["undo"] = [other for other in own if other != action]
    if action not in own or not (what := labels.undoable(site(), action)):
        flash("That was undone already.", "alert")
        return redirect(way_back(), 303)
    flash(f"Undone: {action_words(what)}.")
    return _back_to(labels.undo_labels(site(), action))


def posted_label() -> tuple[str, bool]:
    """The button or boxes that were chosen, with any name that was typed, and whether one was."""
    own = request.form.get("own", "").strip()
    if not (names := [*request.form.getlist("label"), *filter(None, [own])]):
        abort(400, "Tick a condition, or type one.")
    return "+".join(names), bool(own)


def note_action(action: int | None) -> None:
    if action and (what := labels.undoable(site(), action)):
        session["undo"] = [*session.get("undo", []), action][-_UNDO_DEPTH:]
        flash(f"Labelled: {action_words(what)}.")


@pages.app_template_global()
def to_undo() -> Undoable | None:
    return next(
        filter(None, (labels.undoable(site(), a) for a in session.get("undo", [])[::-1])), None
    )


@pages.app_template_filter()
def action_words(what: Undoable) -> str:
    name = f" as {wording.named(what.labels[0]).lower()}" if len(what.labels) == 1 else ""
    where = what.orchards[0] if len(what.orchards) == 1 else f"{len(what.orchards)} orchards"
    return f"{wording.leaves(what.leaves)}{name}, in {where}"


def _overtaken_words(done: Labelled) -> str:
    others = done.overtaken
    if len(others) > 1:
        return f"{len(others)} leaves were labelled since your page loaded, and keep those labels."
    said = f"{others[0].author} has just labelled a leaf {wording.named(others[0].label).lower()}"
    return f"{said}, so yours was not saved. Label it again to replace that."


def _back_to(leaf_ids: list[int]) -> ResponseReturnValue:
    """Review shows a single leaf again."""
    back = way_back()
    if len(leaf_ids) == 1 and back.startswith("/review"):
        back += f"{'&' if '?' in back else '?'}leaf={leaf_ids[0]}"
    return redirect(back, 303)
