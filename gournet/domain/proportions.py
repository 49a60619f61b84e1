"""The interval for a share, which scoring and reports both use."""

import math


def wilson(share: float, size: float, quantile: float = 1.96) -> tuple[float, float]:
    """Wilson's score interval. `size` may be an effective sample size."""
    if size <= 0:
        return 0.0, 1.0
    pull = quantile**2 / size
    centre = (share + pull / 2) / (1 + pull)
    reach = math.sqrt(pull * share * (1 - share) + pull**2 / 4) / (1 + pull)
    return min(share, max(0.0, centre - reach)), max(share, min(1.0, centre + reach))
