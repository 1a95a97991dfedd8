"""A NUL or half a character is refused in a request, and breaks nothing where it is stored."""

import json
import re

import pytest
from sqlalchemy import JSON, select, update

from onnx_bisect.cli.serve import open_service
from service.db.tables import Base
from tests.support.fake import released
from tests.support.stack import tiny_model

PAGE = {"Accept": "text/html"}
# Keys whose values are free text, and no code or name of a record.
PROSE = {"headline", "message", "reason", "name", "model", "subject", "step", "text", "patch"}


def test_broken_text_is_refused_wherever_it_is_sent(serve):
    api = serve(works=False)
    repro = api.upload(kind="none").json()["repro"]["id"]

    def as_json(path, body):
        headers = {"Content-Type": "application/json"}
        return api.post(path, content=json.dumps(body), headers=headers)

    def as_form(url, field):
        file = b'name="model"; filename="m.onnxtxt"\r\n\r\n' + tiny_model("m")
        parts = (b"--b\r\nContent-Disposition: form-data; %s\r\n" % each for each in (file, field))
        headers = {"Content-Type": "multipart/form-data; boundary=b"}
        return api.post(url, content=b"".join(parts) + b"--b--\r\n", headers=headers)

    answers = [
        api.get("/findings?signature=a%00"),
        api.get("/repros/a%00"),
        api.get(f"{api.url}/crashes?q=%00"),
        api.post(f"{api.url}/readiness", data={"branch": "a\0"}),
        as_form("/repros", b'name="inputs"; filename="a\0.npz"\r\n\r\nx'),
    ]
    for url in ("/repros", f"{api.url}/submit"):
        answers.append(as_form(url, b'name="expect"\r\n\r\nno-op:\0'))
    for text in ("\0", "\ud800", "\udcff"):
        for options in ({"expect": [f"no-op:{text}"]}, {text: 1}):
            answers.append(
                as_json("/jobs", {"kind": "find", "repro_id": repro, "options": options})
            )
        answers.append(as_json("/jobs", {"kind": "build", "options": {"patch": text}}))
        answers.append(as_json("/jobs", {"kind": "find", "repro_id": text}))
        answers.append(as_json("/findings/1/retract", {"reason": f"a{text}"}))
    for answer in answers:
        assert (answer.status_code, "This text holds" in answer.text) == (422, True), answer.request
    assert api.items("/jobs") == []
    whole = {"expect": ["no-op:\U0001f600"]}
    assert as_json("/jobs", {"kind": "find", "repro_id": repro, "options": whole}).is_success


def spoil(value, mark, key=None):
    if isinstance(value, dict):
        return {name: spoil(each, mark, name) for name, each in value.items()}
    if isinstance(value, list):
        return [spoil(each, mark, key) for each in value]
    return value + mark if isinstance(value, str) and key in PROSE else value


@pytest.fixture
def spoiled(repo, serve, database_url, tmp_path):
    released(repo, "F|FP|")
    api = serve(database_url=database_url, backports_after_find=True)
    api.search()
    api.idle()
    service, mark = open_service(home=tmp_path / "home", database_url=database_url), "\0\ud800"
    with service.write() as session:
        for table in Base.metadata.sorted_tables:
            key = next(iter(table.primary_key))
            for column in (each for each in table.c if isinstance(each.type, JSON)):
                for name, value in session.execute(select(key, column)).all():
                    value = spoil(value, mark)
                    if column.name == "options":
                        value["expect"] = [f"no-op:{mark}"]
                    session.execute(update(table).where(key == name).values({column: value}))
    service.engine.dispose()
    return api


def test_stored_broken_text_breaks_no_list_or_page(spoiled):
    api = spoiled
    for name in ("jobs", "findings", "candidates", "repros"):
        for each in api.items(f"/{name}"):
            api.read(f"/{name}/{each['id']}")
    assert api.items("/notices") and api.items("/builds")
    assert api.read("/jobs/1")["options"]["expect"] == ["no-op:\0?"]
    for run in api.items("/jobs/1/observations"):
        api.read(f"/observations/{run['key']}")
    waiting, seen = ["/"], set()
    while waiting:
        if (path := waiting.pop()) not in seen:
            seen.add(path)
            page = api.get(api.url + path, headers=PAGE, follow_redirects=True)
            assert page.status_code == 200, path
            waiting += re.findall(r'href="(/[^"#]*)', page.text)
    assert "/downloads/jobs/1/fix.patch" in seen
    api.act("/jobs/1/retry")
    assert "This text holds" in api.ended(1)["error"]
