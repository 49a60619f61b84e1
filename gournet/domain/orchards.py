"""An orchard, and the names that lead to it."""

import re
from collections.abc import Collection, Mapping
from dataclasses import dataclass
from datetime import date
from itertools import count

from gournet.domain.policy import OrchardRules, Policy
from gournet.runtime.spelling import loose_name

_UNSAFE = re.compile(r'[<>:"/\\|?*\x00-\x1f\x7f]')
_RESERVED = re.compile(r"(con|prn|aux|nul|com\d|lpt\d)(\..*)?|index\.html", re.IGNORECASE)


@dataclass(frozen=True)
class Orchard:
    id: int
    name: str
    slug: str  # its folder of reports
    slug_of: str  # the name that the folder was named after
    source_id: int
    timezone: str  # that its photos' days are in
    created_at: float
    removed: bool
    merged_into: int | None
    revision: int
    reported_revision: int
    reported_at: float
    scheduled_day: date | None

    @property
    def is_stale(self) -> bool:
        return self.revision != self.reported_revision

    def rules(self, policy: Policy) -> OrchardRules:
        return policy.for_orchard(self.name)

    def title(self, policy: Policy) -> str:
        return self.rules(policy).name or self.name

    def region(self, policy: Policy) -> str:
        """Unless set, the folders above its own. It may be empty."""
        return self.rules(policy).region or self.name.rpartition("/")[0]


class Names:
    """Every name that an orchard, or its folder, has had."""

    def __init__(self, orchard_by_name: Mapping[str, int]) -> None:
        self.exact = dict(orchard_by_name)
        self._loose: dict[str, set[int]] = {}
        for name, orchard_id in orchard_by_name.items():
            self._loose.setdefault(loose_name(name), set()).add(orchard_id)

    def find(self, name: str) -> int | None:
        """In any letter case, unless that fits two orchards."""
        alike = self._loose.get(loose_name(name), set())
        return self.exact.get(name) or (min(alike) if len(alike) == 1 else None)

    def find_in_regions(self, name: str) -> int | None:
        """Without its region's folder, unless that fits two orchards."""
        ending = f"/{loose_name(name)}"
        alike = {owner for known, owner in self.exact.items() if loose_name(known).endswith(ending)}
        return min(alike) if len(alike) == 1 else None

    def of(self, orchard_id: int) -> list[str]:
        return [name for name, owner in self.exact.items() if owner == orchard_id]


def safe_name(name: str) -> str:
    """For a file or folder, on any system. It may be empty."""
    base = _UNSAFE.sub("-", name).encode()[:150].decode(errors="ignore").strip(". ")
    return f"orchard-{base}" if _RESERVED.fullmatch(base) else base


def free_slug(name: str, others: Collection[str]) -> str:
    """A safe folder name that no other orchard has in any case."""
    base, taken = safe_name(name) or "orchard", set(map(loose_name, others))
    options = (base if n == 1 else f"{base}-{n}" for n in count(1))
    return next(slug for slug in options if loose_name(slug) not in taken)
