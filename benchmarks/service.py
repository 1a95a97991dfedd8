"""The service under load, on PostgreSQL and Redis, with the fake builder.

python -m benchmarks.service
"""

import re
import tempfile
import time
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager
from pathlib import Path
from statistics import median
from typing import Any

import numpy as np
import onnx
import psycopg

from tests.support.fake import mended_in_turn
from tests.support.repository import Repo
from tests.support.servers import Postgres, Redis, eventually
from tests.support.stack import Stack, tiny_model

COMMITS = 200
BUILD_SECONDS = 10
GROW = """
WITH made AS (
    INSERT INTO jobs (key, kind, repro_id, options, origin, priority, state, progress, report,
        headline, exit_status, created_at, queued_at, finished_at)
    SELECT md5(random()::text), kind, repro_id, options, origin, priority, state, progress, report,
        headline, exit_status, created_at, queued_at, finished_at
    FROM jobs, generate_series(1, {count}) WHERE id = 1 RETURNING id
), runs AS (
    INSERT INTO job_runs (job_id, key)
    SELECT id, left(md5(id || '/' || n), 24) FROM made, generate_series(1, 10) n RETURNING key
)
INSERT INTO observations (key, repro_id, action, target, label, outcome, request, data,
    log_in_store, worker, created_at)
SELECT runs.key, repro_id, action, target, label, outcome, request, data, log_in_store, worker,
    created_at
FROM runs, (SELECT * FROM observations LIMIT 1) one
"""
CALLS = (
    "/jobs",
    "/jobs?state=done&kind=find",
    "/jobs?state=active",
    "/jobs/500",
    "/jobs/500/observations",
)


def fix_of(model: int) -> int:
    return 1 + (137 + 53 * model) % COMMITS


@contextmanager
def fleet(
    postgres: Any, workers: int, seconds: float, models: int = 1
) -> Iterator[tuple[Any, list[str]]]:
    """Each commit changes what is built, and mends the models whose turn it is."""
    with tempfile.TemporaryDirectory() as folder, closing(Redis()) as redis:
        with closing(Repo(Path(folder, "onnx"))) as repo:
            commits = mended_in_turn(repo, COMMITS, [fix_of(model) for model in range(models)])
            repo.save()
        with closing(Stack(Path(folder, "stack"))) as stack:
            stack.fake_builds(repo.path, seconds).fleet(postgres.new_database(), redis.url)
            stack.serve(max_active_jobs=max(models, 1000))
            for number in range(workers):
                stack.worker("--slots", "runtime=0" if number < 2 else "runtime=0,plan=0,quick=0")
            eventually(lambda: len(stack.api.read("/workers")["workers"]) == workers)
            yield stack, commits


def one_search(postgres: Any, workers: int) -> float:
    with fleet(postgres, workers, BUILD_SECONDS) as (stack, commits):
        started = time.monotonic()
        report = stack.api.report(stack.api.search("m0", bad="1.1.0", patch="false"), 900)
        assert report["fix_commit"] == commits[fix_of(0)]
        return time.monotonic() - started


def many_jobs(postgres: Any, count: int = 200) -> None:
    with fleet(postgres, 8, 0.5, count) as (stack, commits), ThreadPoolExecutor(8) as pool:
        jobs = list(
            pool.map(lambda m: stack.api.search(f"m{m}", bad="1.1.0", patch="false"), range(count))
        )
        stack.api.idle(3600)
        right = sum(
            stack.api.report(job)["fix_commit"] == commits[fix_of(m)] for m, job in enumerate(jobs)
        )
        twice = len(stack.ledger) - len(set(stack.ledger))
        print(f"{count} jobs: {right} right, {len(stack.ledger)} builds, {twice} twice")


def latencies(stack: Any) -> list[float]:
    def timed(path: str) -> float:
        started = time.monotonic()
        stack.api.get(path).raise_for_status()
        return 1000 * (time.monotonic() - started)

    return [median(timed(path) for _ in range(51)) for path in CALLS]


def large_database(postgres: Any) -> None:
    with fleet(postgres, 1, 0) as (stack, _):
        stack.api.report(stack.api.search("m0", bad="1.1.0", patch="false"))
        sizes = []
        for count in (999, 99_000):
            with psycopg.connect(stack.settings["database_url"], autocommit=True) as connection:
                connection.execute(GROW.format(count=count))
                connection.execute("ANALYZE")
            sizes.append(latencies(stack))
        for path, small, large in zip(CALLS, *sizes, strict=True):
            print(
                f"{path:28} {small:5.1f} ms, {large:5.1f} ms at 100,000 jobs: {large / small:.2f}"
            )


def large_upload(postgres: Any) -> None:
    with fleet(postgres, 0, 0) as (stack, _):

        def peak_mib() -> float:
            status = Path(f"/proc/{stack.processes[0].pid}/status").read_text()
            return int(re.findall(r"VmHWM:\s*(\d+)", status)[0]) / 1024

        stack.api.upload(kind="none").raise_for_status()
        model = onnx.parser.parse_model(tiny_model("large").decode())
        weights = np.random.default_rng(0).random(1 << 28, np.float32)
        model.graph.initializer.append(onnx.numpy_helper.from_array(weights, "w"))
        onnx.save(model, file := stack.folder / "large.onnx")
        before = peak_mib()
        stack.curl(file)
        print(f"a 1 GiB upload raises the API's peak from {before:.0f} to {peak_mib():.0f} MiB")


if __name__ == "__main__":
    with closing(Postgres()) as server:
        alone, together = one_search(server, 1), one_search(server, 8)
        print(f"one search: {alone:.0f} s; {together:.0f} s with 8 workers: {together / alone:.2f}")
        large_database(server)
        large_upload(server)
