"""Shrink a model for as long as it fails in the same way.

`plan`, `report`, `runner` and `trials` never parse a model. The rest runs in the sandbox, from
`reducer`, which hands each candidate out to be run: a sandbox cannot start another.
"""
