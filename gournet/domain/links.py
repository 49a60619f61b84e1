"""A link lets a scout or a grower into one orchard, with no password."""

import hashlib
from dataclasses import dataclass
from enum import StrEnum

from gournet.domain.orchards import Orchard


class Role(StrEnum):
    SCOUT = "scout"
    GROWER = "grower"


class LinkState(StrEnum):
    WORKING = "working"
    REVOKED = "revoked"
    MERGED = "ended by a merge"
    REMOVED = "its orchard is removed"


@dataclass(frozen=True)
class Link:
    id: int
    orchard_id: int
    role: Role
    note: str
    author: str
    created_at: float
    revoked_at: float | None

    def state(self, leads_to: Orchard) -> LinkState:
        """A merge must not show a grower an orchard that nobody chose to show them."""
        if self.revoked_at:
            return LinkState.REVOKED
        if self.role is Role.GROWER and leads_to.id != self.orchard_id:
            return LinkState.MERGED
        return LinkState.REMOVED if leads_to.removed else LinkState.WORKING


def secret_hash(secret: str) -> str:
    """All that is stored. A secret is long and random, so a fast hash is enough."""
    return hashlib.sha256(secret.encode()).hexdigest()
