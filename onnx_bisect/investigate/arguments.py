"""A job's options as the words of a command line."""

from collections.abc import Mapping

# The flags that are not spelled as their options are.
FLAGS = {"from_ref": "from", "to_ref": "to", "branches": "branch", "operators": "operator"}


def flag_of(option: str) -> str:
    return f"--{FLAGS.get(option, option).replace('_', '-')}"


def file_arguments(model: str, inputs: str | None = None) -> list[str]:
    words = [f"./{model}" if model.startswith("-") else model]
    return [*words, "--inputs", inputs] if inputs else words


def option_arguments(options: Mapping[str, object]) -> list[str]:
    """False is the flag's `--no-` form, a sequence repeats the flag, and None leaves it out."""
    words = []
    for name, value in options.items():
        flag = flag_of(name)
        if isinstance(value, bool):
            words.append(flag if value else flag.replace("--", "--no-"))
        elif value is not None:
            for each in value if isinstance(value, list | tuple) else [value]:
                words += [flag, str(each)]
    return words
