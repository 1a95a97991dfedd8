"""The repros that gates run: what each asks, the stored list, and their form as folders."""
