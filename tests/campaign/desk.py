"""An event on a server, worked through its forms."""

import time
from datetime import datetime, timedelta

from tests.campaign.club import BOTH


def settings(**changes):
    now = datetime.now()
    times = {
        "start": now - timedelta(minutes=1),
        "last_start": now + timedelta(hours=7),
        "end": now + timedelta(hours=8),
    }
    form = {name: moment.strftime("%Y-%m-%dT%H:%M") for name, moment in times.items()}
    form |= {"title": "Club day", "format": "gazala", "method": "at-once"}
    form |= dict.fromkeys(("waivers", "sign_up", "phone_entry"), "on") | changes
    return {name: value for name, value in form.items() if value is not None}


class Event:
    """An event on a server, worked through its forms as a browser would."""

    def __init__(self, host, players="", **changes):
        self.host = host
        self.desk = self.post("/campaigns/new/upload", **settings(**changes))["go"].removesuffix(
            "/players"
        )
        self.public = self.desk.split("/desk/")[0]
        self.phones = {
            name: self.post(f"{self.public}/join", name=name, **BOTH)["go"] for name in players
        }
        self.post(f"{self.desk}/players/check-in")

    def post(self, path, status=200, **form):
        answer = self.host.http.post(path, data=form)
        assert answer.status_code == status, answer.text
        return answer.json()

    def page(self, path):
        answer = self.host.http.get(path)
        assert answer.status_code == 200, answer.text
        return answer.text

    def log(self, kind):
        entries = self.host.http.get(f"{self.desk}/event.json").json()["entries"]
        return [entry for entry in entries if entry["kind"] == kind]

    def seated(self, game=1):
        """Return the phones of a game's North and South."""
        seats = self.log("seated")[game - 1]["pairing"]
        return [
            next(p for p in self.phones.values() if f"/{seats[end]}/" in p)
            for end in ("north", "south")
        ]

    def wait_for(self, kind, count):
        deadline = time.monotonic() + 60
        while len(self.log(kind)) < count:
            assert time.monotonic() < deadline
            time.sleep(0.1)
        return self.log(kind)
