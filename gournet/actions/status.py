"""Ask how the installation is. This only reads."""

from dataclasses import replace

from gournet.actions.installation import Installation
from gournet.actions.model_history import better_has_shipped
from gournet.db import facts, sources
from gournet.domain.folders import shown
from gournet.domain.problems import Kind, Problem
from gournet.reports.health import Health, read_health
from gournet.reports.problems import find_problems
from gournet.runtime.errors import GournetError
from gournet.runtime.machine import EMPTY, HOST, why_unreachable_within

_PATIENCE_SECONDS = 5


def health(site: Installation, *, thorough: bool = False) -> Health:
    """`thorough` reads the whole SQLite file, and commits wait meanwhile."""
    if thorough and (damage := site.database.damage()):
        raise GournetError(damage)
    vanished = vanished_sources(site).values()
    has_better = better_has_shipped(site)
    with site.database.read() as connection:
        problems = [*find_problems(connection, site.home), *vanished]
        state = read_health(connection, problems, has_better=has_better)
    gone = {problem.subject: problem.cause for problem in vanished}
    seen_now = [
        replace(source, state="offline", problem=gone[source.path])
        if source.path in gone
        else source
        for source in state.sources
    ]
    return replace(state, sources=seen_now)


def vanished_sources(site: Installation) -> dict[int, Problem]:
    """Those that have gone since their last scan, with no watcher to notice."""
    if site.settings.database_url or site.settings.source_map:  # they may be another machine's
        return {}
    with site.database.read() as connection:
        watched = {member.source_id for member in facts.alive(connection)}
        unwatched = [
            s for s in sources.photo_folders(connection) if s.online and s.id not in watched
        ]
    return {
        source.id: Problem(Kind.SOURCE_OFFLINE, shown(source.path), reason)
        for source in unwatched
        if (reason := why_unreachable_within(_PATIENCE_SECONDS, source.path)) and reason != EMPTY
    }


def is_alive_here(site: Installation, role: str) -> bool:
    with site.database.read() as connection:
        return any((member.role, member.host) == (role, HOST) for member in facts.alive(connection))
