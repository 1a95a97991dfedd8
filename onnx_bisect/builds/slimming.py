"""Remove from a conda prefix what is never read: two fifths of a compiler or a Python."""

import shutil
import subprocess
from pathlib import Path

NEVER_READ = (
    *("*/sysroot/usr/lib64/locale", "*/sysroot/usr/lib64/gconv", "*/sysroot/usr/share"),
    *("share/man", "share/doc", "share/info", "share/locale", "share/terminfo"),
    *("lib/python3.*/idlelib", "lib/python3.*/test"),
)
# By the start of the environment's name. All that we link is linked dynamically, and Python's
# program holds its own copy of its library.
ALSO = {
    "compiler": ("lib/gcc/*/*/libstdc++.a", "*/sysroot/usr/lib64/libc.a", "include/unicode"),
    "python": ("lib/libpython3*.so*", "lib/python3.*/ensurepip", "lib/t[ck]*", "lib/libt[ck]*"),
}
# Of the programs that match the pattern, only these are run.
PROGRAMS = {
    "compiler": ("bin/*-20", ("clang-20", "clang++-20", "llvm-symbolizer-20")),
    "run": ("bin/*-linux-gnu-*", ("-addr2line", "-c++filt", "-strip")),
}
# Their symbols and debug information serve only those who debug the tools themselves.
STRIPPED = ("bin/mold", "bin/python3.*", "lib/*.so*", "*-gnu/lib/*.so*", "lib/*/lib-dynload/*.so")


def remove_unread(prefix: Path, name: str) -> None:
    for pattern in (*NEVER_READ, *ALSO.get(name.rstrip("0123456789."), ())):
        for path in prefix.glob(pattern):
            shutil.rmtree(path) if path.is_dir() and not path.is_symlink() else path.unlink()
    if name in PROGRAMS:
        pattern, kept = PROGRAMS[name]
        for program in [each for each in prefix.glob(pattern) if not each.name.endswith(kept)]:
            program.unlink()


def strip(prefix: Path, program: Path) -> None:
    """Some of the files are scripts, which `program` refuses and leaves as they are."""
    found = (each for pattern in STRIPPED for each in prefix.glob(pattern))
    files = [each for each in found if not each.is_symlink() and "san" not in each.name]
    subprocess.run([program, "--strip-unneeded", *files], capture_output=True, check=False)
