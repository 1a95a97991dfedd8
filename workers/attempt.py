"""One try at a step, and what each way of failing means for its job."""

import logging
import threading
from contextlib import suppress
from functools import partial

from sqlalchemy.exc import OperationalError
from sqlalchemy.exc import TimeoutError as PoolTimeout

from onnx_bisect.core.errors import BisectError, Cancelled, MachineError
from service import conclusion
from service.queue import steps
from service.queue.steps import Claim
from workers import planning, running
from workers.slot import Slot

log = logging.getLogger(__name__)

DATABASE_DOWN = (OperationalError, PoolTimeout)
DATABASE_PAUSE_SECONDS = 1


def attempt(slot: Slot, held: Claim, stopping: threading.Event) -> None:
    """Do a step, waiting for the database if it is down: the build may have taken an hour."""
    while True:
        try:
            # Cancelled here means that the lease is gone, and the step someone else's.
            with suppress(Cancelled):
                _once(slot, held)
            return
        except DATABASE_DOWN as error:
            log.warning("The database failed, and the step waits for it: %s", error)
            if stopping.wait(DATABASE_PAUSE_SECONDS):
                return


def _once(slot: Slot, held: Claim) -> None:
    service = slot.service
    fail = partial(steps.fail, service, held, fail_job=conclusion.fail)
    try:
        (running.run if held.requests else planning.plan)(slot, held)
    except DATABASE_DOWN:
        raise
    except Cancelled:
        steps.give_back(service, held)
    except (MachineError, OSError, MemoryError) as error:
        log.warning("This machine failed: %s", error)
        fail(str(error) or "Out of memory.", exit_status=3, again=True)
    except BisectError as error:
        fail(str(error), error.exit_status, again=False)
    except Exception as error:
        log.exception("The step met a fault in onnx-bisect")
        reason = (
            f"This is a fault in onnx-bisect ({type(error).__name__}). The log of the worker "
            f"{slot.worker} has the details."
        )
        fail(reason, exit_status=3, again=False)
