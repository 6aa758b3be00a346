"""The network check. Adapters and other devices are made up, and no socket is opened."""

from contextlib import ExitStack

import ifaddr
import pytest
from fastapi.testclient import TestClient

from sandtable.server import network
from sandtable.server.app import create_app
from sandtable.store.database import connect, url_in
from tests.campaign.club import paused_day

LAPTOP = {"docker0": "172.17.0.1", "tun0": "10.8.0.2", "lo": "127.0.0.1", "wlan0": "192.168.1.20"}


@pytest.fixture
def adapters(monkeypatch):
    def have(found):
        made = [ifaddr.Adapter(name, name, [ifaddr.IP(ip, 24, name)]) for name, ip in found.items()]
        monkeypatch.setattr(ifaddr, "get_adapters", lambda: made)

    have(LAPTOP)
    return have


@pytest.fixture
def start(tmp_path, adapters):
    with ExitStack() as stack:

        def started(lan):
            event = paused_day().save(tmp_path)
            app = create_app(connect(url_in(tmp_path)), tmp_path, lan)
            desk = TestClient(app, "http://localhost:8123", client=("127.0.0.1", 1))
            return event, stack.enter_context(desk)

        yield started


def come_from(host, desk):
    TestClient(desk.app, "http://192.168.1.20:8123", client=(host, 1)).get("/static/favicon.svg")


@pytest.mark.parametrize(
    ("found", "best"),
    [
        (LAPTOP, "192.168.1.20"),
        ({"virbr0": "192.168.122.1", "eth0": "10.0.0.7"}, "10.0.0.7"),
        ({"utun3": "100.64.0.9", "en5": "192.168.0.4", "en0": "172.20.10.2"}, "172.20.10.2"),
        ({"VirtualBox Host-Only": "192.168.56.1", "Intel(R) Wi-Fi 6": "10.1.1.9"}, "10.1.1.9"),
        ({"eth0": "203.0.113.5", "eth1": "192.168.4.2", "eth2": "169.254.1.1"}, "192.168.4.2"),
    ],
)
def test_the_halls_address_comes_first(adapters, found, best):
    adapters(found)
    assert network.addresses()[0].ip == best


def test_without_lan_the_page_gives_the_command_and_the_slips_warn(start):
    event, desk = start(lan=False)
    text = desk.get(f"{event.desk}/network").text
    assert "Phones cannot reach this laptop" in text
    assert "sandtable serve --lan --port 8123" in text
    assert "Do not print" in desk.get(f"{event.desk}/paper/sign-in").text


def test_with_lan_every_link_uses_the_halls_address(start):
    event, desk = start(lan=True)
    slips = desk.get(f"{event.desk}/paper/sign-in").text
    assert f"http://192.168.1.20:8123{event.public}/p/p1/" in slips
    assert "Do not print" not in slips
    assert "192.168.1.20:8123" in desk.get(event.public).text
    text = desk.get(f"{event.desk}/network").text
    assert text.index("192.168.1.20") < text.index("172.17.0.1")
    assert text.count('class="qr"') == 3


def test_a_desk_opened_by_another_address_hands_that_one_out(start):
    event, desk = start(lan=True)
    slips = desk.get(f"http://10.8.0.2:8123{event.desk}/paper/sign-in").text
    assert f"http://10.8.0.2:8123{event.public}/p/p1/" in slips


def test_a_laptop_on_no_network_is_told_so(start, adapters):
    adapters({"lo": "127.0.0.1"})
    event, desk = start(lan=True)
    assert "It is on no network" in desk.get(f"{event.desk}/network").text
    assert "Do not print" in desk.get(f"{event.desk}/paper/sign-in").text


def test_only_a_recent_visit_by_another_device_is_proof(start):
    event, desk = start(lan=True)
    devices = desk.app.state.devices

    def page(moment):
        devices.clock = lambda: moment
        return desk.get(f"{event.desk}/network").text

    come_from("192.168.1.20", desk)
    assert "No phone has reached this laptop yet" in page(0)
    come_from("192.168.1.77", desk)
    assert "Phones can reach this laptop" in page(12)
    assert "A device at 192.168.1.77 reached the laptop 12 s ago" in page(12)
    assert "No device has reached this laptop lately" in page(600)
    assert "10 min ago" in page(600)
