"""The state of an installation, for `gournet status` and health checks."""

from typing import Any

from gournet.db import facts, jobs, models, orchards, reports, sources, status
from gournet.db.database import Connection
from gournet.domain.folders import shown

_STALLED_SECONDS = 180
_LISTED = 1000


def read_status(connection: Connection) -> dict[str, Any]:
    queued, rate = jobs.remaining(connection), status.recent_rate(connection)
    members = facts.alive(connection).values()
    names = {orchard.id: orchard.name for orchard in orchards.all_orchards(connection)}
    return {
        "files": status.file_counts(connection),
        "queued": queued,
        "oldest_waiting_seconds": status.oldest_waiting(connection),
        "photos_per_second": rate,
        "seconds_left": queued / rate if rate else None,
        "workers": [member for member in members if member["role"] == "worker"],
        "other_processes": [member for member in members if member["role"] != "worker"],
        "model": models.active_version(connection),
        "photos_by_model": models.photos_by_model(connection),
        "awaiting_second_opinion": models.count_without_second_opinion(connection),
        "sources": [
            {
                "path": shown(source.path),
                "state": "online" if source.online else "offline",
                "problem": source.problem,
                "not_read": source.not_read,
                "scanned_at": source.scanned_at,
            }
            for source in sources.all_sources(connection)
        ],
        "problems": facts.problems(connection),
        "unsent_emails": [
            {"orchard": names[email.orchard_id], "day": email.day.isoformat(), "error": email.error}
            for email in reports.unsent_emails(connection)
            if email.error
        ],
        "failed": [vars(file) for file in status.refusals(connection, "failed", _LISTED)],
        "skipped": [vars(file) for file in status.refusals(connection, "skipped", _LISTED)],
    }


def faults(state: dict[str, Any]) -> list[str]:
    """A worker can look alive and take no work, so progress is judged by the queue itself."""
    found = [f"source {s['path']}: {s['problem']}" for s in state["sources"] if s["problem"]]
    found += [f"{name}: {text}" for name, text in state["problems"].items()]
    found += [
        f"e-mail for {email['orchard']}: {email['error']}" for email in state["unsent_emails"]
    ]
    if (state["oldest_waiting_seconds"] or 0) > _STALLED_SECONDS and not state["photos_per_second"]:
        found.append("photos are waiting, and none has been classified in the last minute")
    return found
