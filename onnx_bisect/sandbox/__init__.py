"""Running an untrusted program, and reading how it ended."""
