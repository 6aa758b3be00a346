"""A real `sandtable serve` on loopback, and a real browser. The benchmarks use these too."""

import json
import os
import re
import shutil
import signal
import subprocess
import sys
import time
from contextlib import contextmanager

import httpx
from websockets.sync.client import connect

QUIET_BROWSER = ["--disable-background-networking", "--disable-component-update", "--disable-sync"]


class Server:
    def __init__(self, data, port=0, database=None, options=(), python=sys.executable):
        """With the URL of a `database`, the `data` folder holds only scenarios and studies."""
        self.data = data
        self.port = port
        self.database = database
        self.storage = ["--data", str(data), *(["--database", database] if database else [])]
        self.options = options
        self.python = python
        self.start()

    def start(self):
        command = [self.python, "-m", "sandtable", "serve", "--port", str(self.port)]
        self.process = subprocess.Popen(
            [*command, *self.storage, *self.options], stdout=subprocess.PIPE, text=True
        )
        self.greeting = self.process.stdout.readline()
        self.url, port = re.search(r"(http://127\.0\.0\.1:(\d+))", self.greeting).groups()
        self.port = int(port)
        self.http = httpx.Client(base_url=self.url, timeout=30, trust_env=False)

    def stop(self, how=signal.SIGTERM):
        self.process.send_signal(how)
        self.process.wait(10)
        self.process.stdout.close()
        self.http.close()

    def new_game(self, scenario="gazala/rush", axis="human", allies="human", **more):
        seats = {"axis": axis, "allies": allies}
        answer = self.http.post("/api/games", json={"scenario": scenario, "seats": seats, **more})
        assert answer.status_code == 200, answer.text
        return Seats(self, answer.json())


class Seats:
    """One game on a server, with the tokens that creating it gave."""

    def __init__(self, server, created):
        self.server = server
        self.id, self.tokens, self.invites = created["id"], created["tokens"], created["invites"]
        self.path = f"/api/games/{self.id}"

    def on(self, server):
        """Return the same game, reached through another server."""
        return Seats(server, {"id": self.id, "tokens": self.tokens, "invites": self.invites})

    def headers(self, side):
        return {"Authorization": f"Bearer {self.tokens[side]}"} if side else {}

    def view(self, side=None, **query):
        answer = self.server.http.get(self.path, headers=self.headers(side), params=query)
        assert answer.status_code == 200, answer.text
        return answer.json()

    def post(self, what, side, **body):
        return self.server.http.post(f"{self.path}/{what}", headers=self.headers(side), json=body)

    def my_turn(self):
        """Wait for the computer, and return the view of the human side that is to act."""
        deadline = time.monotonic() + 30
        view = self.view()
        while not view["over"] and (
            view["to_act"] not in self.tokens or view["to_act"] in view["delegated"]
        ):
            assert time.monotonic() < deadline, "the computer did not move"
            view = self.view(after=view["step"])
        return self.view(view["to_act"])

    def play(self, random, count):
        for _ in range(count):
            view = self.my_turn()
            if view["over"]:
                return
            action = random.choice(view["actions"])["text"]
            answer = self.post("actions", view["side"], step=view["step"], action=action)
            assert answer.status_code == 200, answer.text


@contextmanager
def line(game, side, **greeting):
    """Open a game's WebSocket for a side, for a token, or for a spectator with None."""
    url = f"{game.server.url.replace('http', 'ws')}{game.path}/live"
    with connect(url, proxy=None, max_size=None) as socket:
        socket.send(json.dumps({"token": game.tokens.get(side, side), **greeting}))
        yield socket


def news(socket):
    while not (message := json.loads(socket.recv(15))):
        pass
    return message


def system_browser():
    """Return the path of an installed Chromium, or None to use Playwright's own."""
    # The shell draws no browser window for each test, which saves a fifth of their time.
    names = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome")
    return os.environ.get("CHROMIUM") or next(filter(None, map(shutil.which, names)), None)


def launch(playwright):
    return playwright.chromium.launch(executable_path=system_browser(), args=QUIET_BROWSER)
