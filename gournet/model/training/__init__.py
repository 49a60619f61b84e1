"""Train, adapt and score models. Training from scratch needs the `train` extra."""
