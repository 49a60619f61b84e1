"""Servers, photos and installations for the tests and the benchmarks."""
