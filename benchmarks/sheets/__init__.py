"""Sheets composed from real leaves, to train the leaf finder and to measure it."""
