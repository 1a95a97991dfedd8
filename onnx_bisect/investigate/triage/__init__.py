"""Run a model through each layer by itself, and say whose fault its failure is."""
