"""GourNet, the second opinion, their bundle, and how they are trained and scored."""
