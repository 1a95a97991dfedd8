"""Run a part of a plan to its end."""

from onnx_bisect.search.evidence import Evidence, Wanted


def drive(plan, perform, store=None):
    store = {} if store is None else store
    while True:
        try:
            return plan(Evidence(lambda keys: {key: store[key] for key in keys if key in store}))
        except Wanted as wanted:
            store.update({request.key: perform(request) for request in wanted.requests})
