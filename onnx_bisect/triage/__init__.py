"""Run a model through every layer apart, and say whose fault its failure is.

`examiner`, `inference`, `reference` and `rules` parse the model, so they run in the sandbox.
"""
