"""Runs the review desk or the studio, and calls its routes as the page does."""

import http.client
import json
import signal
from urllib.parse import urlencode


class Server:
    def __init__(self, gridpress, *command, **options):
        self.gridpress = gridpress
        self.process = gridpress.start(*command or ["review"], "--port", 0, **options)
        self.address = self.process.stdout.readline().strip()
        self.host = self.address.split("/")[2]
        self.port = int(self.host.split(":")[1])

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.process.send_signal(signal.SIGINT)
        _, self.notes = self.process.communicate(timeout=60)
        assert self.process.returncode in (0, -signal.SIGINT), self.notes

    def send(self, method, target, body=None, headers=None):
        connection = http.client.HTTPConnection("127.0.0.1", self.port, timeout=120)
        connection.request(method, target, body, headers or {})
        reply = connection.getresponse()
        reply.body = reply.read()
        connection.close()
        return reply

    def get(self, route, code=200, **parameters):
        return self.parse(self.send("GET", f"/api/{route}?{urlencode(parameters)}"), code)

    def post(self, route, code=200, **parameters):
        return self.parse(self.send("POST", f"/api/{route}", urlencode(parameters)), code)

    def ids(self, **parameters):
        return [row["id"] for row in self.get("puzzles", limit=200, **parameters)["puzzles"]]

    @staticmethod
    def parse(reply, code):
        assert reply.status == code, reply.body
        return json.loads(reply.body)


class Studio(Server):
    def __init__(self, gridpress, *arguments, **options):
        super().__init__(gridpress, "studio", *arguments, **options)
        self.secret = self.address.partition("?secret=")[2]

    def send(self, method, target, body=None, headers=None):
        return super().send(method, target, body,
                            {"X-Gridpress-Secret": self.secret, **(headers or {})})

    def finish(self, job):
        while "code" not in (state := self.get("job", job=job)):
            pass
        return state

    def preview(self, text, path="book.yaml", **answer):
        state = self.finish(self.post("book/preview", path=path, text=text, **answer)["job"])
        assert state["code"] == 200, state
        return state["reply"]

    def page(self, page, path="book.yaml", **parameters):
        reply = self.send("GET", "/api/book/page?" + urlencode(
            {"path": path, "page": page, **parameters}))
        assert reply.status == 200, reply.body
        return reply.body

    def upload(self, name, content, code=200, path="book.yaml"):
        target = "/api/upload?" + urlencode({"path": path, "name": name})
        return self.parse(self.send("POST", target, content), code)

    def edit(self, text, action, at, code=200, **more):
        if "value" in more:
            more["value"] = json.dumps(more["value"], ensure_ascii=False)
        return self.post("layout/edit", code, path="book.yaml", text=text, action=action, at=at,
                         **more)
