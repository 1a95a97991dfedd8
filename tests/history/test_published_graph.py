from onnx_bisect.history.published_graph import arrange


def test_dates_and_not_versions_decide_where_a_line_forks():
    graph = arrange(
        {
            "1.20.0": "2025-01-01",
            "1.20.1": "2025-02-01",
            "1.22.0.dev20260601": "2026-06-01",
            "1.22.0rc1": "2026-06-08",
            "1.22.0.dev20260615": "2026-06-15",
            "1.22.0": "2026-06-20",
        }
    )
    assert graph.main == ["1.20.0", "1.22.0.dev20260601", "1.22.0.dev20260615"]
    assert graph.parents["1.22.0rc1"] == "1.22.0.dev20260601"
    assert graph.parents["1.20.1"] == "1.20.0"
    assert graph.lines["1.22"] == ["1.22.0rc1", "1.22.0"]


def test_without_weeklies_main_runs_through_the_first_release_of_each_line():
    graph = arrange(dict.fromkeys(["1.14.0", "1.14.1", "1.15.0"]))
    assert graph.main == ["1.14.0", "1.15.0"]
