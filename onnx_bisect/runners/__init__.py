"""Turning a request into an observation. `table` picks the runner."""
