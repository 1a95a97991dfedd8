"""A package index on this machine, whose answers a test sets."""

import io
import json
import threading
import zipfile
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer


def wheel(name: str, version: str, files: dict[str, str], requires=()) -> bytes:
    about = f"{name}-{version}.dist-info"
    metadata = f"Metadata-Version: 2.1\nName: {name}\nVersion: {version}\n"
    files = {
        **files,
        f"{about}/METADATA": metadata + "".join(f"Requires-Dist: {each}\n" for each in requires),
        f"{about}/WHEEL": "Wheel-Version: 1.0\nRoot-Is-Purelib: true\n",
    }
    record = "".join(f"{path},,{len(text)}\n" for path, text in files.items())
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w") as archive:
        for path, text in {**files, f"{about}/RECORD": f"{record}{about}/RECORD,,\n"}.items():
            archive.writestr(path, text)
    return content.getvalue()


class Index(ThreadingHTTPServer):
    def __init__(self) -> None:
        super().__init__(("127.0.0.1", 0), _Handler)
        self.url = f"http://127.0.0.1:{self.server_port}/simple"
        self.files: dict[str, bytes] = {}
        # Or "empty", "silent", "html" or an HTTP status.
        self.behaviour: str | int = "sound"
        self.asked: list[str] = []
        self.closing = threading.Event()
        threading.Thread(target=self.serve_forever, args=(0.01,), daemon=True).start()

    def close(self) -> None:
        self.closing.set()
        self.shutdown()
        self.server_close()


class _Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        index, name = self.server, self.path.strip("/").rpartition("/")[2]
        index.asked.append(name)
        listed = [each for each in index.files if each.startswith(f"{name}-")]
        if index.behaviour == "silent":
            index.closing.wait()
        elif isinstance(index.behaviour, int):
            self.send_error(index.behaviour)
        elif name in index.files:
            self._send("application/octet-stream", index.files[name])
        elif not listed:
            self.send_error(404)
        elif index.behaviour == "html":
            links = "".join(f'<a href="/files/{each}">{each}</a>' for each in listed)
            self._send("text/html", f"<html><body>{links}</body></html>".encode())
        else:
            files = [{"filename": each, "url": f"/files/{each}", "hashes": {}} for each in listed]
            page = {"meta": {"api-version": "1.0"}, "name": name, "files": files}
            page |= {"files": []} if index.behaviour == "empty" else {}
            self._send("application/vnd.pypi.simple.v1+json", json.dumps(page).encode())

    do_HEAD = do_GET

    def _send(self, kind: str, content: bytes) -> None:
        self.send_response(200)
        self.send_header("Content-Type", kind)
        self.send_header("Content-Length", str(len(content)))
        self.send_header("Cache-Control", "max-age=3600")
        self.end_headers()
        self.wfile.write(b"" if self.command == "HEAD" else content)

    def log_message(self, *_):
        pass
