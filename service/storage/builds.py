"""Builds that the fleet shares: made once, then fetched by whoever needs them."""

import logging
from collections.abc import Callable
from datetime import datetime
from pathlib import Path
from typing import Literal

from sqlalchemy import bindparam, delete, select, update

from onnx_bisect.builds.record import LOG_FILE, RECORD_FILE, BuildRecord
from onnx_bisect.core.folders import is_ready, make_once
from onnx_bisect.core.observation import Target
from service.columns import utc_now
from service.context import Service
from service.db.database import insert_new
from service.db.tables import Build
from service.queue import steps

log = logging.getLogger(__name__)

SIZE = select(Build.size).where(Build.identity == bindparam("build"))
CHANGE = update(Build).where(Build.identity == bindparam("build")).returning(Build.size)
HIT = CHANGE.values(hits=Build.hits + 1)


def fetch(
    service: Service, target: Target, folder: Path
) -> Literal["recorded", "unrecorded", "missing"]:
    """Bring a finished build to this machine. A missing one has to be made."""
    archive = _archive(target.identity)
    if not (is_ready(folder) or service.store.has(archive)):
        service.change(CHANGE, build=target.identity, size=0)
        return "missing"
    make_once(folder, lambda to: service.store.get_folder(archive, to))
    known = service.change(HIT, build=target.identity, used_at=utc_now())
    return "recorded" if known and known.size else "unrecorded"


def publish(
    service: Service, target: Target, folder: Path, worker: str, may_share: Callable[[], bool]
) -> None:
    """Record a build that this machine has, and share it unless that is done or not allowed."""
    with service.connect() as connection:
        is_new = not connection.scalar(SIZE, {"build": target.identity})
    row = _stored(service, target, folder, may_share()) if is_new else None
    with service.write() as session:
        if row and not insert_new(session, Build, identity=target.identity, worker=worker, **row):
            session.execute(update(Build).filter_by(identity=target.identity).values(row))
        steps.built(session, target.identity)


def log_of(service: Service, build: Build) -> str:
    return service.store.text(_log(build.identity))


def prune(service: Service) -> None:
    """Keep the shared builds within `cache_size`. Those unused for longest go first."""
    kept = select(Build.identity, Build.size).where(Build.size > 0)
    with service.read() as session:
        newest_first = session.execute(kept.order_by(Build.used_at.desc())).all()
    room = int(service.settings.cache_size)
    for identity, size in newest_first:
        if (room := room - size) < 0:
            with service.write() as session:
                session.execute(update(Build).filter_by(identity=identity).values(size=0))
            service.store.remove(_archive(identity))
            log.info("Removed the build %s from the shared store", identity)


def forget_removed(service: Service, before: datetime) -> None:
    """Delete the records and logs of builds that `prune` removed, and no one used since then."""
    gone = delete(Build).where(Build.size == 0, Build.used_at < before)
    with service.write() as session:
        identities = session.scalars(gone.returning(Build.identity)).all()
    for identity in identities:
        service.store.remove(_log(identity))


def _stored(service: Service, target: Target, folder: Path, share: bool) -> dict[str, object]:
    record = BuildRecord.model_validate_json((folder / RECORD_FILE).read_bytes())
    service.store.put(_log(target.identity), folder / LOG_FILE)
    if service.settings.store_url:
        # With no size, it is known as a build that each machine makes for itself.
        size = service.store.put_folder(_archive(target.identity), folder) if share else 0
    else:
        # The default store is in this very home, where a second copy would serve no one.
        size = sum(path.stat().st_size for path in folder.rglob("*") if path.is_file())
    return {
        "target": target.model_dump(mode="json", exclude_defaults=True),
        "kind": target.kind,
        "label": target.label,
        "outcome": "unbuildable" if record.error else "built",
        "error": record.error,
        "size": size,
        "seconds": record.seconds,
        "used_at": utc_now(),
    }


def _archive(identity: str) -> str:
    return f"builds/{identity}.tar.zst"


def _log(identity: str) -> str:
    return f"builds/{identity}.log"
