"""Ask how the installation is. This only reads."""

from gournet.actions.installation import Installation
from gournet.db import facts
from gournet.reports.health import Health, read_health
from gournet.reports.problems import find_problems
from gournet.runtime.errors import GournetError
from gournet.runtime.machine import HOST


def health(site: Installation, *, thorough: bool = False) -> Health:
    """`thorough` reads the whole SQLite file, and commits wait meanwhile."""
    if thorough and (damage := site.database.damage()):
        raise GournetError(damage)
    with site.database.read() as connection:
        return read_health(connection, find_problems(connection, site.home))


def is_alive_here(site: Installation, role: str) -> bool:
    with site.database.read() as connection:
        return any((member.role, member.host) == (role, HOST) for member in facts.alive(connection))
