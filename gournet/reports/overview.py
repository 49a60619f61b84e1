"""All orchards on one page, ranked by need."""

from dataclasses import dataclass
from datetime import date, datetime
from typing import Any

from gournet.db import facts, orchards, reports, sources
from gournet.db.database import Connection
from gournet.domain.folders import shown
from gournet.domain.proportions import wilson
from gournet.domain.rates import MIN_LEAVES, Status


@dataclass(frozen=True)
class Line:
    orchard: orchards.Orchard
    name: str
    summary: dict[str, Any]
    age: int | None  # of its latest survey, in days
    overdue: bool
    offline: bool

    def having(self, status: Status | str) -> list[dict[str, Any]]:
        return [finding for finding in self.summary["findings"] if finding["status"] == status]

    @property
    def status(self) -> Status | None:
        return next((status for status in Status if self.having(status)), None)

    @property
    def need(self) -> tuple[int, float]:
        """Findings come first, then orchards that we know too little about."""
        excess = sum((f["rate"] or 0) / f["level"] for f in self.having(self.status or ""))
        if self.status in (Status.ABOVE, Status.POSSIBLY):
            return list(Status).index(self.status), -excess
        if self.overdue or self.offline or self.status is None:
            return 2, -(self.age or 10**6)
        return 3 if self.status is Status.UNKNOWN else 4, -excess


def overview_values(connection: Connection, now: float) -> dict[str, Any]:
    policy, summaries = facts.policy(connection), reports.summaries(connection)
    offline = {source.id: source for source in sources.all_sources(connection) if not source.online}
    lines = []
    for orchard in orchards.all_orchards(connection):
        if summary := summaries.get(orchard.id):
            rules = orchard.rules(policy)
            today = datetime.fromtimestamp(now, rules.zone).date()
            age = (today - date.fromisoformat(summary["day"])).days if summary["day"] else None
            overdue = age is not None and age > rules.overdue_days
            lines.append(
                Line(
                    orchard,
                    rules.name or orchard.name,
                    summary,
                    age,
                    overdue,
                    orchard.source_id in offline,
                )
            )
    names = {line.orchard.id: line.name for line in lines}
    return {
        "day": datetime.fromtimestamp(now, policy.zone).date(),
        "notice": policy.notice,
        "lines": sorted(lines, key=lambda line: line.need),
        "spread": _spread(lines),
        "offline": [(shown(source.path), source.problem) for source in offline.values()],
        "problems": facts.problems(connection),
        "unsent": [
            (names.get(e.orchard_id, ""), e) for e in reports.unsent_emails(connection) if e.error
        ],
    }


def _spread(lines: list[Line]) -> list[dict[str, Any]]:
    """For each condition, its prevalence: the share of surveyed orchards that have it."""
    by_condition: dict[str, list[dict[str, Any]]] = {}
    for line in lines:
        for finding in line.summary["findings"]:
            if finding["leaves"] >= MIN_LEAVES:
                by_condition.setdefault(finding["condition"], []).append(finding)
    rows: list[dict[str, Any]] = []
    for condition, found in by_condition.items():
        affected = sum(finding["affected"] > 0 for finding in found)
        low, high = wilson(affected / len(found), len(found))
        above = sum(finding["status"] == Status.ABOVE for finding in found)
        counts = {"orchards": len(found), "affected": affected, "above": above}
        rows.append(
            {
                "condition": condition,
                "rate": affected / len(found),
                "low": low,
                "high": high,
                **counts,
            }
        )
    return sorted(rows, key=lambda row: (-row["above"], -row["affected"], row["condition"]))
