"""Shrink a model for as long as it fails in the same way.

All but `task` runs in the sandbox, from `reducer`. That hands each candidate out to be run, since
a sandbox cannot start another.
"""
