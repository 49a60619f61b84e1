"""Run a model: the two networks, and the verdict that follows from them."""
