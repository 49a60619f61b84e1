"""The history of the model in use, and what it takes for an adapted one to replace it."""

from dataclasses import dataclass
from enum import StrEnum

_MAY_FORGET = 0.02  # of the remembered examples


class ChangeKind(StrEnum):
    FIRST = "first"
    UPGRADED = "upgraded"
    CHOSEN = "chosen"
    ADAPTED = "adapted"
    NOT_ADAPTED = "not_adapted"  # it was tried, and the model stayed
    ROLLED_BACK = "rolled_back"


@dataclass(frozen=True)
class Score:
    """On labelled leaves that the model had not learnt from."""

    right: int
    vague: int  # `other` for a named disease
    undecided: int
    wrong: int
    top_class_right: int
    remembered: float  # how much of its accuracy on its own training examples it has kept

    @property
    def cost(self) -> float:
        return self.wrong + 0.4 * self.undecided + 0.2 * self.vague - 0.3 * self.top_class_right


class Refusal(StrEnum):
    NO_BETTER = "no_better"
    MORE_WRONG = "more_wrong"
    FEWER_RIGHT = "fewer_right"
    FORGETS = "forgets"


@dataclass(frozen=True)
class Trial:
    labels: dict[int, int]  # by orchard
    before: Score  # the model in use
    after: Score

    @property
    def refusal(self) -> Refusal | None:
        before, after = self.before, self.after
        if after.right < before.right:  # labels that follow no pattern only teach it to say less
            return Refusal.FEWER_RIGHT
        if after.cost >= before.cost:
            return Refusal.MORE_WRONG if after.wrong > before.wrong else Refusal.NO_BETTER
        return Refusal.FORGETS if after.remembered < 1 - _MAY_FORGET else None


@dataclass(frozen=True)
class Effect:
    """A rate in an orchard's latest survey that moved with the model."""

    orchard_id: int
    condition: str
    before: float
    after: float


@dataclass(frozen=True)
class ModelChange:
    kind: ChangeKind
    version: str  # in use afterwards
    author: str
    changed_at: float
    trial: Trial | None = None
    effects: list[Effect] | None = None  # once they are measured
