"""The three examples, sent by curl, with real builds."""

import pytest

from examples import EXAMPLES

pytestmark = pytest.mark.proof

KEYS = ("status", "owner", "affected_releases", "first_fixed_release", "candidates", "patch")


@pytest.mark.parametrize("set_up", ["stack", "fleet"])
def test_the_service_gives_the_command_lines_answers(request, set_up, warm_cli, warm_home):
    expected = warm_cli.answer("demo", "--all")
    service = request.getfixturevalue(set_up)
    # Only the compiler's objects are shared: the service makes every build and run again.
    service.settings["ccache_remote"] = warm_home / "ccache-shared"
    service.serve()
    if set_up == "fleet":
        service.worker()
    for example in EXAMPLES:
        expect = {"expect": example.expect[0]} if example.expect else {}
        report = service.api.report(
            service.curl(example.path, action=example.action, **expect), 1800
        )
        assert report["patch"]
        assert {k: report[k] for k in KEYS} == {k: expected[example.name][k] for k in KEYS}
