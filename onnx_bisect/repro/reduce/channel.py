"""The two named pipes over which the reducer asks and the runner answers, a line of JSON each."""

ASKS, REPLIES = "asks", "replies"
RESULT_FOLDER = "reduced"


def trial_folder(position: int) -> str:
    return f"trial-{position}"
