"""Which address an invitation carries, on machines whose interfaces and routes are mocked."""

import errno
import socket
from types import SimpleNamespace

import psutil
import pytest
from fastapi.testclient import TestClient

from fewest.server import networks, serve
from tests.support.rooms import Room

LINUX = """Iface Destination Gateway Flags RefCnt Use Metric Mask MTU Window IRTT
tun0 00000000 0100080A 0003 0 0 50 00000000 0 0 0
usb0 00000000 012AA8C0 0003 0 0 1000 00000000 0 0 0
wlan0 00000000 0100140A 0003 0 0 600 00000000 0 0 0
eth1 0001A8C0 00000000 0001 0 0 0 00FFFFFF 0 0 0
"""
WINDOWS = """IPv4-Routentabelle
     Netzwerkziel    Netzwerkmaske          Gateway    Schnittstelle Metrik
          0.0.0.0          0.0.0.0   Auf Verbindung         10.8.0.2      1
          0.0.0.0          0.0.0.0     192.168.42.1     192.168.42.9     75
          0.0.0.0          0.0.0.0        10.20.0.1       10.20.3.44     35
      192.168.1.0    255.255.255.0   Auf Verbindung      192.168.1.5    281
          0.0.0.0          0.0.0.0      192.168.1.1  Standard
"""
MACOS = """Destination        Gateway            Flags               Netif Expire
default            link#18            UCSg                utun3
default            10.20.0.1          UGScIg                en0
default            192.168.42.1       UGScIg                en7
192.168.1          link#5             UCS                   en1      !
"""
ADDRESSES = ["192.168.56.1", "10.8.0.2", "192.168.1.5", "192.168.42.9", "10.20.3.44"]
LINUX_NAMES = ["vboxnet0", "tun0", "eth1", "usb0", "wlan0"]


@pytest.fixture
def machine(monkeypatch):
    def fit(routes, interfaces):
        interfaces = {
            "lo": "127.0.0.1",
            "unplugged": "169.254.3.3",
            "off": "10.0.0.9",
            **interfaces,
        }
        entries = {
            name: [SimpleNamespace(family=socket.AF_INET, address=address)]
            for name, address in interfaces.items()
        }
        states = {name: SimpleNamespace(isup=name != "off", flags="") for name in interfaces}
        monkeypatch.setattr(psutil, "net_if_addrs", lambda: entries)
        monkeypatch.setattr(psutil, "net_if_stats", lambda: states)
        monkeypatch.setattr(networks, "routing_table", lambda: routes)

    return fit


@pytest.mark.parametrize(
    ("routes", "names"),
    [
        (LINUX, LINUX_NAMES),
        (WINDOWS, ["Ethernet 2", "Work VPN", "Ethernet", "Ethernet 3", "WLAN"]),
        (MACOS, ["vboxnet0", "utun3", "en1", "en7", "en0"]),
    ],
    ids=["Linux", "Windows", "macOS"],
)
def test_the_default_route_comes_first_and_a_vpn_last(machine, routes, names):
    machine(routes, dict(zip(names, ADDRESSES, strict=True)))
    ranked = [network.address for network in networks.networks()]
    assert ranked == ["10.20.3.44", "192.168.42.9", "192.168.1.5", "192.168.56.1", "10.8.0.2"]


def test_with_no_default_route_a_real_network_beats_a_virtual_one(machine):
    virtual = {"Ethernet 2": "192.168.56.1", "vEthernet (WSL)": "192.168.80.1"}
    machine("", virtual | {"Wi-Fi": "172.20.10.2"})
    assert networks.networks()[0] == ("Wi-Fi", "172.20.10.2")


def test_only_the_servers_own_machine_is_offered_its_other_addresses(machine, ana, http):
    def offered(site, client, path):
        there = TestClient(http.app, site, client=(client, 50_000))
        there.portal = http.portal
        link = there.get(f"/api{path}/invitation", headers=room.host.headers).json()
        assert all(one["link"].endswith(path) for one in [link, *link["alternatives"]])
        return [one["link"].removesuffix(path) for one in [link, *link["alternatives"]]]

    machine(LINUX, {"eth1": "192.168.1.5", "wlan0": "10.20.3.44"})
    http.app.state.shared_port, room = 8765, Room.open(http)
    wifi, cable, here = "http://10.20.3.44:8765", "http://192.168.1.5:8765", "http://localhost:8765"
    for path in (f"/tables/{ana.open('sorting', 'me', 'open')['id']}", f"/rooms/{room.id}"):
        assert offered(here, "127.0.0.1", path) == [wifi, cable]
        assert offered(cable, "192.168.1.5", path) == [cable, wifi]
        assert offered(cable, "192.168.1.77", path) == [cable]
        assert offered("https://games.example", "127.0.0.1", path) == ["https://games.example"]
    machine("", {"wlan0": "10.9.9.9"})
    assert offered(here, "127.0.0.1", path) == ["http://10.9.9.9:8765"]


@pytest.mark.parametrize(
    ("taken", "wanted"),
    [("0.0.0.0", "127.0.0.1"), ("127.0.0.1", "0.0.0.0"), ("10.20.3.44", "0.0.0.0")],
)
def test_a_port_is_busy_if_another_server_has_it_on_an_overlapping_address(
    machine, monkeypatch, taken, wanted
):
    class Lenient(socket.socket):
        """Like Windows and macOS, it refuses only the very same address. It binds nothing."""

        def bind(self, address):
            if address == (taken, 8765):
                raise OSError(errno.EADDRINUSE, "Address already in use")

        def listen(self, backlog):
            pass

    machine("", {"en0": "10.20.3.44"})
    monkeypatch.setattr(socket, "socket", Lenient)
    monkeypatch.setattr(serve, "PORTS_CAN_OVERLAP", True)
    with pytest.raises(serve.PortBusy):
        serve.listen(wanted, 8765)
    serve.listen(wanted, 8766).close()
