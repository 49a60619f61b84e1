"""How many leaves the model may have got wrong, by its errors on sources that it had not seen.

A leaf that a person has labelled is in no doubt.
"""

from gournet.domain.conditions import ANY_DAMAGE, HEALTHY, OTHER
from gournet.domain.crop import Condition, Crop
from gournet.domain.leaves import Tally

_MOST_DISCOUNTED = 0.75  # of the unnamed damage, so that some never shows as none


def at_most(leaves: Tally, condition: str, facts: Condition) -> int:
    """The leaves that have the condition, and those on which anything points to it."""
    pointing = leaves.leaning_to(condition) + leaves.unnamed_like(condition)
    look_alikes = sum(map(leaves.unchecked_with, facts.look_alikes))
    unseen = leaves.unassessed(condition, damaged_only=True)
    return min(leaves.size, leaves.having(condition) + pointing + look_alikes + unseen)


def discount(leaves: Tally, condition: str, crop: Crop) -> float:
    """The false alarms that are usual among so many healthy leaves. Most of them get no name."""
    if condition not in (ANY_DAMAGE, OTHER):
        return 0
    usual = _odds(crop.errors(ANY_DAMAGE).usual_false_alarms) * leaves.outcomes[HEALTHY]
    return min(usual, _MOST_DISCOUNTED * (leaves.unchecked_with(OTHER) + leaves.chances(OTHER)))


def false_alarms(leaves: Tally, condition: str, crop: Crop) -> float:
    """Leaves that count as having it, and may not."""
    errors, found = crop.errors(condition), leaves.having(condition)
    wrong = _odds(errors.false_alarms) * leaves.outcomes[HEALTHY]
    wrong += _odds(errors.mistaken) * (leaves.unhealthy - found)
    return min(wrong, leaves.expected(condition) - leaves.checked_having(condition))


def missed(leaves: Tally, condition: str, crop: Crop) -> float:
    """Leaves that may have it, though nothing points to it."""
    found = at_most(leaves, condition, crop.about(condition))
    pointing = found - leaves.checked_having(condition)
    real = found - discount(leaves, condition, crop)
    misnamed = max(0, leaves.to_check - pointing)
    called_healthy = min(
        1, _odds(crop.errors(ANY_DAMAGE).missed) * real / max(1, leaves.outcomes[HEALTHY])
    )
    overlooked = called_healthy * leaves.unchecked_with(HEALTHY)
    return min(_odds(crop.errors(condition).missed) * real, misnamed + overlooked)


def _odds(chance: float) -> float:
    return chance / (1 - chance)
