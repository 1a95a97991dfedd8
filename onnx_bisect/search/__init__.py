"""The pure part: observations in, the next step or the answer out."""
