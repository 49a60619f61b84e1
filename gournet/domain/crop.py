"""What is known of a crop's conditions. The facts themselves are data, in gournet/crops."""

from collections.abc import Mapping
from dataclasses import dataclass, field

DEFAULT_LEVEL = 0.10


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
    look_alikes: list[str] = field(default_factory=list)  # what the model may call it instead
    # Set if the model has hardly seen the real thing. Then only a person can rule it out.
    confirm_by: str = ""


@dataclass(frozen=True)
class Crop:
    conditions: Mapping[str, Condition]

    def about(self, name: str) -> Condition:
        """Of a condition of the user's own, nothing is known."""
        return self.conditions.get(name) or Condition()
