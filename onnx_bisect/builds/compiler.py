"""The commands that compile and link, for the pinned clang or for the host's compiler."""

import os
import re
import shlex
from dataclasses import dataclass
from pathlib import Path

from onnx_bisect.builds.objects import ObjectCaches
from onnx_bisect.builds.recipe import RECIPE
from onnx_bisect.builds.toolchain import LIBSTDCXX, TRIPLE, Toolchain, Tools
from onnx_bisect.core.observation import Flavour
from onnx_bisect.core.settings import Settings
from onnx_bisect.sandbox.sandbox import HUGE_PAGES

CLANG_FLAGS = (
    "-gline-tables-only",
    "-fdebug-compilation-dir=.",
    "-fpch-instantiate-templates",
    *("-Xclang", "-fno-pch-timestamp"),
)
TRACE_FLAGS = (
    "-fsanitize-coverage=func,trace-pc",
    "-fsanitize-coverage-allowlist=probe/traced.txt",
)
CCACHE_ENV = {
    "CCACHE_SLOPPINESS": "pch_defines,time_macros,include_file_mtime,include_file_ctime",
    # Depend mode: on a cache miss, compile at once without preprocessing first.
    "CCACHE_DEPEND": "1",
    "CCACHE_NOHASHDIR": "1",
    "CCACHE_NOINODECACHE": "1",
    "CCACHE_TEMPDIR": "/tmp",
}


@dataclass(frozen=True)
class Compiler:
    tools: Tools
    program: Path
    is_clang: bool
    flags: tuple[str, ...]
    link_flags: tuple[str, ...]

    @property
    def compile(self) -> str:
        launcher = [str(ccache)] if (ccache := self.tools.find("ccache")) else []
        # One name for every work folder, so that precompiled headers come out byte for byte alike.
        # It is set here because bubblewrap overwrites PWD.
        return "PWD=/proc/self/cwd " + shlex.join([*launcher, str(self.program), *self.flags])

    @property
    def link(self) -> list[str]:
        return [str(self.program), *self.link_flags]


def compiler_for(settings: Settings, toolchain: Toolchain, flavour: Flavour) -> Compiler:
    tools = toolchain.compiler(sanitizer=flavour == "asan")
    flags = [*RECIPE["flags"], *RECIPE["flavours"][flavour], "-I."]
    link = ["-pie", "-pthread", "-Wl,--gc-sections", *RECIPE["flavours"][flavour]]
    if tools.find("mold"):
        link += ["-fuse-ld=mold", "-Wl,--no-fork,--no-threads,--compress-debug-sections=zlib"]
    if prefix := tools.prefix:
        program = next(prefix.glob("bin/clang++-*"))
        place = [
            "--no-default-config",
            f"--sysroot={prefix}/{TRIPLE}/sysroot",
            f"--gcc-install-dir={prefix}/lib/gcc/{TRIPLE}/{LIBSTDCXX}",
        ]
        flags += [*place, "-isystem", f"{prefix}/include"]
        link += [*place, f"-B{prefix}/bin", f"-L{prefix}/lib"]
    else:
        program = tools.program(host_compiler())
    is_clang = bool(re.search("clang", program.resolve().name))
    flags += CLANG_FLAGS if is_clang else ["-g1", "-fpch-preprocess"]
    return Compiler(tools, program, is_clang, tuple(flags), tuple(link))


def host_compiler() -> str:
    named = os.environ.get("CXX", "clang++")
    return named if Tools(None).find(named) else "g++"


def build_env(compiler: Compiler, caches: ObjectCaches) -> dict[str, str]:
    env = {**CCACHE_ENV, **caches.env, **HUGE_PAGES}
    if compiler.tools.prefix is None:
        env["PATH"] = os.environ["PATH"]
    return env
