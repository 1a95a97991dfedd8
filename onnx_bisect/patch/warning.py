"""What is said of a patch that is smaller than the whole fix, wherever it is shown or saved."""

PATCH_WARNING = "This patch is proven for this model only, and may break something else."


def with_warning(patch: str) -> str:
    """The text of a patch file. `git apply` and `patch` skip what stands before the first diff."""
    return f"{PATCH_WARNING}\n\n{patch}"
