"""Part a survey into the leaves that an audit speaks for, and all the others.

It is done anew from the leaves as they now lie, with their labels as they now are. So a move, a
merge, a late photo or a corrected answer needs no bookkeeping.
"""

from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import dataclass

from gournet.domain import audits
from gournet.domain.conditions import NOT_A_LEAF, UNSURE
from gournet.domain.labels import shows
from gournet.domain.leaves import LeafGroup, Tally


@dataclass(frozen=True)
class Stratum:
    """The survey's leaves that had one verdict when one audit was drawn."""

    audit_id: int
    verdict: str
    leaves: Tally
    answers: Counter[str]  # the labels of those that were asked


@dataclass(frozen=True)
class Coverage:
    strata: list[Stratum]
    others: Tally  # they count by label or verdict

    @property
    def answers(self) -> int:
        return sum(stratum.answers.total() for stratum in self.strata)

    @property
    def is_thin(self) -> bool:
        """Moves have left too few answers here to speak firmly for the leaves that have none."""
        return self.answers < audits.MIN_ANSWERS and any(s.leaves.unchecked for s in self.strata)

    @property
    def sampled(self) -> list[Stratum]:
        return [stratum for stratum in self.strata if stratum.answers]

    @property
    def unsampled(self) -> Tally:
        """Drawn from, but all who were asked of their verdict now lie elsewhere."""
        return Tally(g for s in self.strata if not s.answers for g in s.leaves.groups)

    @property
    def by_verdict(self) -> Tally:
        """The leaves whose count no answer corrects."""
        return Tally([*self.others.groups, *self.unsampled.groups])

    def model_accuracy(self) -> tuple[float, int] | None:
        """How often the model's diagnoses were the person's, and on how many answers."""
        diagnosed = [s for s in self.sampled if s.verdict not in (UNSURE, NOT_A_LEAF)]
        if not diagnosed or self.is_thin:
            return None
        right = sum(
            stratum.leaves.leaves * count / stratum.answers.total()
            for stratum in diagnosed
            for label, count in stratum.answers.items()
            if label == stratum.verdict or shows(label, stratum.verdict)
        )
        answers = sum(stratum.answers.total() for stratum in diagnosed)
        return right / sum(stratum.leaves.leaves for stratum in diagnosed), answers


def coverage(groups: Iterable[LeafGroup]) -> Coverage:
    drawn, others = defaultdict(list), []
    for group in groups:
        if group.audit_id and group.stratum:
            drawn[group.audit_id, group.stratum].append(group)
        else:
            others.append(group)
    strata = [
        Stratum(*key, Tally(members), Tally(g for g in members if g.answered).outcomes)
        for key, members in sorted(drawn.items())
    ]
    return Coverage(strata, Tally(others))
