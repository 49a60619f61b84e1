"""What is known of a crop's conditions. The facts themselves are data, in gournet/crops."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from gournet.domain.conditions import ANY_DAMAGE
from gournet.domain.events import Stage

DEFAULT_LEVEL = 0.10


@dataclass(frozen=True)
class Errors:
    """How often the model errs about a condition, on the worst source that it had not seen."""

    false_alarms: float = 0  # of healthy leaves: those given it
    mistaken: float = 0  # of leaves with other damage: those given it
    missed: float = 0  # of leaves that have it: those on which nothing points to it
    usual_false_alarms: float = 0  # for any damage: the mean of the sources, not the worst


@dataclass(frozen=True)
class Advice:
    cause: str
    look_for: str
    first_steps: str
    model_sees: str = ""  # where its training photos differ from the textbook


@dataclass(frozen=True)
class Condition:
    advice: Advice | None = None
    level: float = DEFAULT_LEVEL  # the share of leaves at which to act
    level_is_published: bool = False
    stage_levels: dict[Stage, float] = field(default_factory=dict)
    errors: Errors | None = None
    look_alikes: list[str] = field(default_factory=list)  # what the model may call it instead
    # Set if the model has hardly seen the real thing. Then only a person can rule it out.
    confirm_by: str = ""


@dataclass(frozen=True)
class Crop:
    conditions: Mapping[str, Condition]

    def about(self, name: str) -> Condition:
        """Of a condition of the user's own, nothing is known."""
        return self.conditions.get(name) or Condition()

    def errors(self, name: str) -> Errors:
        """Where none were measured, those for any damage."""
        return self.about(name).errors or self.about(ANY_DAMAGE).errors or Errors()
