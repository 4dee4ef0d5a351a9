"""Addresses, tokens, origins and rates."""

import socket
from unittest.mock import Mock

import pytest
from websockets.exceptions import InvalidStatus

from bot.settings import ServerSettings
from bot.web.errors import RateLimited
from bot.web.listener import listen
from bot.web.rates import Rates
from keywords.errors import OptionError
from tests.bot.web.serving import Client, EchoBot, http, running

CHAT = [("GET", "/api/info"), ("GET", "/api/conversations"), ("POST", "/api/reply"), ("GET", "/")]
PRIVATE = [("GET", "/metrics"), ("GET", "/actions"), ("POST", "/webhook"), ("POST", "/nlg")]
HELLO = {"context": "hello"}


def refusals(server, routes, query="", headers=None):
    """401 or 403 for each route that was refused, and None for each that was reached."""
    statuses = {http(server, method, path + query, headers=headers).status for method, path in routes}
    return {status if status in (401, 403) else None for status in statuses}


def websocket_refusal(server, **options):
    with pytest.raises(InvalidStatus) as caught:
        Client(server, **options)
    return caught.value.response.status_code


def test_the_default_address_is_loopback():
    with listen(ServerSettings(port=0)) as listener:
        assert listener.getsockname()[0] == "127.0.0.1"


def test_connections_send_each_frame_at_once():
    with listen(ServerSettings(port=0)) as listener, socket.create_connection(listener.getsockname()):
        connection, _ = listener.accept()
        with connection:
            assert connection.getsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY)


@pytest.mark.parametrize("host", ["0.0.0.0", "::"])
def test_any_other_address_needs_a_token_or_public(host, monkeypatch):
    monkeypatch.setattr("socket.create_server", lambda address, **_: Mock(host=address[0]))  # opens nothing
    with pytest.raises(OptionError, match=r"token.*--public"):
        listen(ServerSettings(host=host, token=""))
    assert listen(ServerSettings(host=host, token="t")).host == host
    assert listen(ServerSettings(host=host, public=True)).host == host


def test_a_token_guards_everything_but_health(tmp_path):
    with running(EchoBot(), tmp_path, server={"token": "sesame"}) as server:
        for query in ("", "?token=", "?token=wrong", "?token=%E9%94%99"):
            assert refusals(server, CHAT + PRIVATE, query) == {401}
        assert websocket_refusal(server) == 401
        assert http(server, "GET", "/health").status == 200
        assert refusals(server, CHAT + PRIVATE, "?token=sesame") == {None}
        assert refusals(server, CHAT + PRIVATE, headers={"Authorization": "Bearer sesame"}) == {None}


def test_a_browser_trades_the_token_for_a_cookie_that_opens_only_the_chat(tmp_path):
    with running(EchoBot(), tmp_path, server={"token": "sesame"}) as server:
        answer = http(server, "GET", "/?token=sesame")
        cookie = {
            "Cookie": "; ".join(each.partition(";")[0] for each in answer.headers.get_all("Set-Cookie"))
        }
        assert answer.headers["Location"] == "./" and "sesame" not in cookie["Cookie"]
        assert refusals(server, CHAT, headers=cookie) == {None}
        assert refusals(server, PRIVATE, headers=cookie) == {401}
        with Client(server, additional_headers=cookie) as client:
            assert client.ask("hello")["type"] == "reply"


@pytest.mark.parametrize(("token", "status"), [(None, 403), ("sesame", 401)])
def test_public_opens_only_the_chat(tmp_path, token, status):
    with running(EchoBot(), tmp_path, server={"public": True, "token": token}) as server:
        assert refusals(server, CHAT) == {None}
        assert refusals(server, PRIVATE) == {status}
        assert refusals(server, PRIVATE, "?token=sesame") == {None if token else 403}
        assert "cueword_token" not in http(server, "GET", "/?token=wrong").headers["Set-Cookie"]


def test_origin_and_host_are_checked(tmp_path):
    with running(EchoBot(), tmp_path, server={"allowed_hosts": ["chat.example.org"]}) as server:
        for origin in ("http://other.example", "null", "http://127.0.0.1:1", f"{server.url}.other.example"):
            assert refusals(server, CHAT + PRIVATE, headers={"Origin": origin}) == {403}
            assert websocket_refusal(server, origin=origin) == 403
        rebound = {"Host": "other.example", "Origin": "http://other.example"}
        assert refusals(server, CHAT + PRIVATE, headers=rebound) == {403}
        for host in ("Chat.Example.org", "localhost:8765", "[::1]:8765"):
            assert refusals(server, CHAT, headers={"Host": host, "Origin": f"https://{host}"}) == {None}


def test_a_rate_is_earned_back_evenly_and_each_client_has_its_own():
    now = 0
    rates = Rates(2, clock=lambda: now)
    for client in "aab":
        rates.spend(client)
    now = 20
    with pytest.raises(RateLimited, match=r"Wait 1[01] s"):
        rates.spend("a")
    now = 31
    rates.spend("a")
    with pytest.raises(RateLimited):
        rates.spend("a")


def statuses(server, forwarded_for):
    return [
        http(server, "POST", "/api/reply", HELLO, {"X-Forwarded-For": each}).status for each in forwarded_for
    ]


def test_the_chat_counts_by_address_and_believes_no_unknown_proxy(tmp_path):
    with running(EchoBot(), tmp_path, server={"rate_limit": 2}) as server, Client(server) as client:
        assert statuses(server, ["192.0.2.1", "192.0.2.2", "192.0.2.3"]) == [200, 200, 429]
        error = client.ask("hello", id="m1")
        assert (error["code"], error["retry"], error["id"]) == ("rate_limited", True, "m1")
        with Client(server), Client(server) as third:
            assert "Too many connections" in third.opening["message"]


def test_behind_a_trusted_proxy_only_what_it_reports_counts(tmp_path):
    with running(EchoBot(), tmp_path, server={"rate_limit": 1, "trusted_proxies": "127.0.0.0/8"}) as server:
        assert statuses(server, ["192.0.2.1", "192.0.2.2", "192.0.2.9, 192.0.2.1"]) == [200, 200, 429]
        assert statuses(server, ["2001:db8::1", "2001:db8::2", "2001:db8:1::1"]) == [200, 429, 200]


@pytest.mark.parametrize(("public", "expected"), [(False, [200, 200, 429]), (True, [200, 429, 429])])
def test_only_the_owners_programs_are_counted_by_sender(tmp_path, public, expected):
    with running(EchoBot(), tmp_path, server={"rate_limit": 1, "public": public}) as server:
        assert [
            http(server, "POST", "/api/reply", HELLO | {"sender_id": who}).status for who in "aba"
        ] == expected
