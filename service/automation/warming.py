"""Build new commits of main ahead of need, on workers that have nothing else to do.

A small model is run on each. That compiles the core of ONNX, which is most of every search's
build and the same for every model, into the compiler cache.
"""

from examples import EXAMPLES
from onnx_bisect.history.trees import BUILD_INPUT
from onnx_bisect.workspace import Workspace
from service.context import Service
from service.db.database import timer
from service.db.tables import Timer
from service.queue import jobs
from service.storage.repros import SharedRepros

TIMER = "warm"
# A service that was off for long warms only the newest commits.
MAX_COMMITS = 50


def queue_new_commits(service: Service, workspace: Workspace) -> None:
    history = workspace.history
    main = list(history.lineage(history.main()))
    with service.read() as session:
        turn = session.get(Timer, TIMER)
    last = turn.memo.get("commit") if turn else None
    new = main[main.index(last) + 1 :] if last in main else main[-1:]
    if not new:
        return
    example, repros = EXAMPLES[0], SharedRepros(service)
    repros.publish(repro := repros.add(example.path))
    commits = [
        commit.id
        for commit in history.describe(new[-MAX_COMMITS:])
        if commit.may_change(BUILD_INPUT)
    ]
    with service.write() as session:
        timer(session, TIMER).memo = {"commit": main[-1]}
        for commit in commits:
            asked = {"at": commit, "build": True, "action": example.action}
            jobs.ensure(session, "run", repro.id, jobs.checked_options("run", asked), "idle")
