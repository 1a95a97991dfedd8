"""Cutting a C++ change into hunks, ranking them, and finding the fewest that fix a model."""
