"""Carrying commits to a branch: merging, the earlier commits needed, its suite, the handover."""
