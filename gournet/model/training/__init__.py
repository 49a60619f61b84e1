"""Train both stages and write a bundle. Needs the `train` extra."""
