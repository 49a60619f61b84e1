"""The part of an orchard's report that accounts for its photos and files."""

from dataclasses import replace
from datetime import date

from gournet.db import copies, labels, photos, status
from gournet.db.database import Connection
from gournet.db.leaves import to_retake
from gournet.db.selection import Selection
from gournet.domain.conditions import HEALTHY, UNSURE
from gournet.domain.figures import Figures
from gournet.domain.files import FileState
from gournet.domain.leaves import Tally
from gournet.domain.reasons import Reason, in_words
from gournet.reports.languages import translated
from gournet.reports.orchard_view import CountRow, PhotosView, Retake
from gournet.reports.wording import named

_LISTED = 30
_RECENT_DAYS = 14


def photos_view(
    connection: Connection, which: Selection, figures: Figures, new: Tally, day: date
) -> PhotosView:
    """`which` is all of the orchard that the report speaks of, and `new` what has come lately."""
    survey, total, orchard_id = figures.latest, figures.total, which.orchard_id or 0
    columns = {translated("This survey"): survey.total} if survey else {}
    columns |= {translated("New since last report"): new, translated("All to date"): total}
    files = status.file_counts(connection, orchard_id)
    excluded = photos.count_photos(connection, replace(which, excluded=True))
    failed, leaves = _failed_files(connection, orchard_id), _to_retake(connection, which, figures)
    here, elsewhere = photos.shared_with_other_orchards(connection, orchard_id)
    new_days = [group.day for group in new.groups]
    return PhotosView(
        headings=list(columns),
        rows=_count_rows(figures, list(columns.values())),
        photos=[tally.photos for tally in columns.values()],
        has_two_conditions=total.conditions.total() > total.unhealthy,
        new_days=(min(new_days), max(new_days)) if new_days else None,
        not_counted=_not_counted(files, excluded),
        waiting=files[FileState.WAITING],
        undated=sum(group.photos for group in total.groups if group.undated),
        bad_clocks=sum(group.bad_clocks for group in total.groups),
        dated_by_people=photos.count_photos(connection, replace(which, dated_by_a_person=True)),
        merged_copies=copies.count_merged(connection, orchard_id),
        counted_only_here=here,
        counted_elsewhere=elsewhere,
        labels_to_place=len(labels.to_place(connection, which)),
        spot_checks=_spot_checks(total, day),
        retakes=failed[:_LISTED] + leaves[:_LISTED],
        has_more_retakes=max(len(failed), len(leaves)) > _LISTED,
    )


def _count_rows(figures: Figures, columns: list[Tally]) -> list[CountRow]:
    rows = [
        CountRow(named(HEALTHY), [tally.outcomes[HEALTHY] for tally in columns]),
        *(CountRow(named(c), [tally.having(c) for tally in columns]) for c in figures.conditions),
        CountRow(named(UNSURE), [tally.unsure for tally in columns]),
    ]
    if figures.total.leaves != figures.total.photos:
        rows.append(CountRow(translated("All leaves"), [tally.size for tally in columns]))
    rows.append(CountRow(translated("Not a leaf, or unusable"), [t.no_leaf for t in columns]))
    return [row for row in rows if any(row.counts)]


def _not_counted(files: dict[FileState, int], excluded: int) -> list[tuple[str, int]]:
    kinds = (
        (translated("Photos that a person excluded"), excluded),
        (translated("Duplicates"), files[FileState.DUPLICATE]),
        (translated("Files that could not be read"), files[FileState.FAILED]),
        (translated("Files that are no photos"), files[FileState.SKIPPED]),
    )
    return [kind for kind in kinds if kind[1]]


def _spot_checks(total: Tally, day: date) -> list[tuple[str, list[tuple[str, int]]]]:
    every = [group for group in total.groups if group.spot_check]
    recent = [group for group in every if (day - group.day).days < _RECENT_DAYS]
    lately = translated("Last %(count)s days", count=_RECENT_DAYS)
    periods = (lately, recent), (translated("All to date"), every)
    return [(name, Tally(groups).outcomes.most_common()) for name, groups in periods if groups]


def _why(reason: str | None, detail: str | None = None) -> str:
    words = (
        translated(str(in_words(reason))) if reason else translated("marked unusable by a person")
    )
    return f"{words}: {detail}" if detail else words


def _failed_files(connection: Connection, orchard_id: int) -> list[Retake]:
    failed = status.refused_files(connection, FileState.FAILED, _LISTED + 1, orchard_id)
    # No retake mends a file that this machine cannot read.
    own_fault = (file for file in failed if file.reason != Reason.UNREADABLE)
    return [
        Retake(f.path, _why(f.reason, f.detail if f.reason != Reason.DAMAGED else None))
        for f in own_fault
    ]


def _to_retake(connection: Connection, which: Selection, figures: Figures) -> list[Retake]:
    """From the latest survey on, since a visit whose photos all need a retake is no full one."""
    surveys = [*figures.strays[::-1], figures.latest] if figures.latest else []
    retakes = []
    for survey in surveys[-_LISTED:]:
        its_own, done = which.within(survey.extent), survey.trees_with_a_sheet
        for photo in to_retake(connection, its_own, _LISTED + 1, done):
            why = _why(photo.reason)
            if photo.flawed < photo.leaves:
                why = translated(
                    "%(flawed)s of %(leaves)s leaves: %(reason)s. Then exclude this photo",
                    flawed=photo.flawed,
                    leaves=photo.leaves,
                    reason=why,
                )
            retakes.append(Retake(photo.path, why))
    return retakes
