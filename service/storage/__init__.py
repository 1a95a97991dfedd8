"""Repros and builds, shared between machines."""
