"""What crash_report.h does, for probes that run a wheel. Needs no compiler, and Python 3.9.

It takes the native halves of signal and json, since the Python halves import enum and re.
"""

import _signal as signal  # type: ignore[import-not-found]
import ctypes
import faulthandler
import os
from _json import encode_basestring_ascii

SA_ONSTACK, SA_NODEFER, SA_RESETHAND = 0x08000000, 0x40000000, 0x80000000
FATAL = (signal.SIGSEGV, signal.SIGABRT, signal.SIGBUS, signal.SIGFPE, signal.SIGILL)
MAX_FRAMES = 96
STANDARD_ERROR = 2

Handler = ctypes.CFUNCTYPE(None, ctypes.c_int)
libc = ctypes.CDLL(None)


class Stack(ctypes.Structure):
    _fields_ = (("start", ctypes.c_void_p), ("flags", ctypes.c_int), ("size", ctypes.c_size_t))


class Action(ctypes.Structure):
    _fields_ = (
        ("handler", Handler),
        ("mask", ctypes.c_ulong * 16),
        ("flags", ctypes.c_uint),
        ("restorer", ctypes.c_void_p),
    )


class Location(ctypes.Structure):
    _fields_ = (
        ("file", ctypes.c_char_p),
        ("base", ctypes.c_size_t),
        ("symbol", ctypes.c_char_p),
        ("address", ctypes.c_size_t),
    )


def _on_signal(number: int) -> None:
    os.write(_channel, b"\n")
    if _channel != STANDARD_ERROR:
        faulthandler.dump_traceback(_channel, all_threads=False)
    where = Location()
    for address in _frames[: libc.backtrace(_frames, MAX_FRAMES)]:
        if libc.dladdr(ctypes.c_void_p(address), ctypes.byref(where)):
            os.write(_channel, b"@@frame %s(+0x%x)\n" % (where.file, address - where.base))
    os.kill(os.getpid(), number)


_channel = STANDARD_ERROR
_frames = (ctypes.c_void_p * MAX_FRAMES)()
_memory = ctypes.create_string_buffer(1 << 20)
_action = Action(handler=Handler(_on_signal), flags=SA_ONSTACK | SA_NODEFER | SA_RESETHAND)


def install(channel: int = STANDARD_ERROR) -> None:
    """Report to this file descriptor. One of its own also gets a crash's Python traceback."""
    global _channel
    _channel = channel
    libc.backtrace(_frames, 1)
    libc.sigaltstack(ctypes.byref(Stack(ctypes.addressof(_memory), 0, len(_memory))), None)
    for number in FATAL:
        libc.sigaction(number, ctypes.byref(_action), None)


def stage(name: str) -> None:
    os.write(_channel, f"\n@@stage {name}\n".encode())


def result(**fields: object) -> None:
    """Report `outcome`, `message` or `too_new`. Later reports add to earlier ones."""
    pairs = ", ".join(f'"{name}": {_as_json(value)}' for name, value in fields.items())
    os.write(_channel, f"\n@@result {{{pairs}}}\n".encode())


def _as_json(value: object) -> str:
    if isinstance(value, str):
        return encode_basestring_ascii(value)
    return str(value).lower() if isinstance(value, bool) else __import__("json").dumps(value)
