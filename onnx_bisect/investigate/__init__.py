"""The steps that jobs share: triage, sweep, bisection and shrinking."""
