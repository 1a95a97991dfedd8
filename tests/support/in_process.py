"""A whole service inside the test's process, with the fake builder. It starts in a blink."""

import threading
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from functools import partial

import uvicorn

from onnx_bisect.cli.serve import open_service
from service.api import tokens
from service.app import create_app
from service.server import listen
from tests.support.fake import FakeWorkspace
from tests.support.stack import Api
from workers.embedded import embedded
from workers.worker import Worker, slots_from


@contextmanager
def running(build_seconds=0, works=True, slots=(), **settings) -> Iterator[Api]:
    with ExitStack() as stack:
        listener = stack.enter_context(listen("127.0.0.1", 0))
        url = f"http://127.0.0.1:{listener.getsockname()[1]}"
        quiet = {"watch_seconds": 0, "backports_after_find": False, "public_url": url}
        service = open_service(**{**quiet, **settings})
        stack.callback(service.engine.dispose)
        if works:
            opening = partial(FakeWorkspace, build_seconds=build_seconds)
            stack.enter_context(embedded(Worker(service, slots_from(slots, 2), opening)))
        config = uvicorn.Config(create_app(service), log_config=None, timeout_graceful_shutdown=1)
        server = uvicorn.Server(config)
        thread = threading.Thread(target=server.run, args=([listener],))
        thread.start()
        stack.callback(thread.join)
        stack.callback(setattr, server, "should_exit", True)
        yield stack.enter_context(Api(url))


def token_for(home, scope):
    service = open_service(home=home)
    try:
        return tokens.create(service, scope, scope)
    finally:
        service.engine.dispose()
