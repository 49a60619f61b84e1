"""From a file's bytes to pixels, capture time and position."""
