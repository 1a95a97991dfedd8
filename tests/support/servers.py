"""Real servers on loopback, each started by the test that needs it and none as root."""

import json
import os
import secrets
import shutil
import signal
import socket
import subprocess
import tempfile
import threading
import time
from collections.abc import Callable
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any, TypeVar

import psycopg
import redis

from onnx_bisect.builds.toolchain import Toolchain
from onnx_bisect.core.settings import Settings
from tests.support.places import TOOLS

Found = TypeVar("Found")
NOBODY: dict[str, Any] = {"user": 65534, "group": 65534} if os.geteuid() == 0 else {}


def eventually(look: Callable[[], Found | None], seconds: float = 120) -> Found:
    """The limit is generous, because it only stops a test that would hang."""
    deadline = time.monotonic() + seconds
    while not (found := look()):
        assert time.monotonic() < deadline, f"Nothing came of {look} in {seconds} s"
        time.sleep(0.1)
    return found


def installed(package: str, version: str) -> Path:
    """The programs of a conda-forge package."""
    return Toolchain(Settings(tools=TOOLS)).environment(package, [f"{package}={version}"]) / "bin"


def free_port() -> int:
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return int(listener.getsockname()[1])


class Server:
    process: subprocess.Popen[bytes]
    stop_signal = signal.SIGKILL

    def __init__(self) -> None:
        self.port = free_port()
        # Not under pytest's own folder, which another user cannot enter.
        self.folder = Path(tempfile.mkdtemp(prefix="onnx-bisect-test-"))
        if NOBODY:
            shutil.chown(self.folder, **NOBODY)

    def spawn(self, *command: str | Path, **more: Any) -> subprocess.Popen[bytes]:
        quiet: dict[str, Any] = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
        return subprocess.Popen(command, cwd=self.folder, **quiet, **NOBODY, **more)

    def stop(self) -> None:
        self.process.send_signal(self.stop_signal)
        self.process.wait()

    def close(self) -> None:
        self.stop()
        shutil.rmtree(self.folder)

    def _listens(self) -> bool:
        with socket.socket() as client:
            return client.connect_ex(("127.0.0.1", self.port)) == 0


class Postgres(Server):
    # Ends without a checkpoint, so that the next start recovers as after a crash.
    stop_signal = signal.SIGQUIT

    def __init__(self) -> None:
        super().__init__()
        self.programs = installed("postgresql", "17")
        options = ("-U", "test", "-A", "trust", "-E", "UTF8", "--no-locale", "--no-sync")
        assert self.spawn(self.programs / "initdb", "-D", "data", *options).wait() == 0
        self.start()

    def start(self) -> None:
        options = ("-h", "127.0.0.1", "-p", str(self.port), "-k", "", "-F")
        self.process = self.spawn(self.programs / "postgres", "-D", "data", *options)
        eventually(self._answers)

    def new_database(self) -> str:
        name = f"test_{secrets.token_hex(4)}"
        with psycopg.connect(self._url("postgres"), autocommit=True) as connection:
            connection.execute(f"CREATE DATABASE {name} STRATEGY file_copy")
        return self._url(name)

    def _url(self, name: str) -> str:
        return f"postgresql://test:open-sesame@127.0.0.1:{self.port}/{name}"

    def _answers(self) -> bool:
        try:
            psycopg.connect(self._url("postgres")).close()
        except psycopg.OperationalError:
            return False
        return True


class Redis(Server):
    """It saves nothing, so each start is empty."""

    def __init__(self) -> None:
        super().__init__()
        self.url = f"redis://127.0.0.1:{self.port}/0"
        self.client = redis.Redis("127.0.0.1", self.port, retry=None)
        self.start()

    def start(self) -> None:
        options = ("--bind", "127.0.0.1", "--port", str(self.port), "--save", "")
        self.process = self.spawn(installed("redis-server", "8") / "redis-server", *options)
        eventually(self._answers)

    def _answers(self) -> bool:
        try:
            return bool(self.client.ping())
        except redis.RedisError:
            return False


class RabbitMQ(Server):
    stop_signal = signal.SIGTERM

    def __init__(self) -> None:
        super().__init__()
        self.url = f"amqp://guest:guest@127.0.0.1:{self.port}//"
        self.programs = installed("rabbitmq-server", "4")
        mapper = str(free_port())
        self._mapper = self.spawn(self.programs / "epmd", "-address", "127.0.0.1", "-port", mapper)
        self._environment = {
            "HOME": str(self.folder),
            "PATH": f"{self.programs}:{os.defpath}",
            "ERL_EPMD_PORT": mapper,
            "RABBITMQ_NODENAME": "test@localhost",
            "RABBITMQ_NODE_IP_ADDRESS": "127.0.0.1",
            "RABBITMQ_NODE_PORT": str(self.port),
            "RABBITMQ_DIST_PORT": str(free_port()),
            "RABBITMQ_SERVER_ADDITIONAL_ERL_ARGS": "-kernel inet_dist_use_interface {127,0,0,1}",
            "RABBITMQ_MNESIA_BASE": str(self.folder / "data"),
            "RABBITMQ_LOG_BASE": str(self.folder / "log"),
            "RABBITMQ_ENABLED_PLUGINS_FILE": str(self.folder / "plugins"),
        }
        self.start()

    def start(self) -> None:
        self.process = self.spawn(self.programs / "rabbitmq-server", env=self._environment)
        eventually(self._listens)

    def close(self) -> None:
        super().close()
        self._mapper.kill()
        self._mapper.wait()


class S3(Server):
    """rclone, with one bucket named `bucket`."""

    def __init__(self) -> None:
        super().__init__()
        self.spawn("mkdir", "bucket").wait()
        options = ("--addr", f"127.0.0.1:{self.port}", "--auth-key", "test,open-sesame")
        rclone = installed("rclone", "1") / "rclone"
        self.process = self.spawn(rclone, "serve", "s3", ".", "--config", "", *options)
        self.environment = {
            "AWS_ENDPOINT_URL": f"http://127.0.0.1:{self.port}",
            "AWS_ACCESS_KEY_ID": "test",
            "AWS_SECRET_ACCESS_KEY": "open-sesame",
            "AWS_EC2_METADATA_DISABLED": "true",
        }
        eventually(self._listens)


class Slack(ThreadingHTTPServer):
    """A stand-in for an incoming webhook. It gives the `refusals` in turn, and then 200."""

    def __init__(self) -> None:
        super().__init__(("127.0.0.1", 0), _Hook)
        self.url = f"http://127.0.0.1:{self.server_port}/services/T0/B0/webhook-secret"
        self.refusals: list[tuple[int, str, dict[str, str]]] = []
        # The time and status of every call, and the messages that it took.
        self.calls: list[tuple[float, int]] = []
        self.messages: list[dict[str, Any]] = []
        threading.Thread(target=self.serve_forever, args=(0.05,), daemon=True).start()


class _Hook(BaseHTTPRequestHandler):
    server: Slack

    def do_POST(self) -> None:
        payload = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        status, body, headers = (self.server.refusals or [(200, "ok", {})]).pop(0)
        if body == "ok":
            self.server.messages.append(payload)
        self.server.calls.append((time.monotonic(), status))
        self.send_response(status)
        for name, value in {**headers, "Content-Length": str(len(body))}.items():
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write(body.encode())

    def log_message(self, format: str, *args: object) -> None:
        pass
