"""`faceup serve`: JSON-RPC 2.0 by its specification, and requests side by side."""

import json
import os
import signal
from pathlib import Path

import pytest
from deals import ENDLESS
from harness import SANITIZED, faceup, running

SMALL = {"position": "H: 6C 7S / 6S 6H"}


def request(identity, method="durak.solve", params=SMALL):
    return {"jsonrpc": "2.0", "id": identity, "method": method, "params": params}


def notification(method, params):
    return {"jsonrpc": "2.0", "method": method, "params": params}


def endless(identity):
    return request(identity, params={"position": ENDLESS})


def cancel(identity):
    return notification("$/cancelRequest", {"id": identity})


def lines(*messages):
    return b"".join(
        (each if isinstance(each, bytes) else json.dumps(each).encode()) + b"\n" for each in messages
    )


def serve(*messages, options=()):
    result = faceup("serve", *options, stdin=lines(*messages))
    assert (result.status, result.err) == (0, "")
    return result.objects


def outcome(response):
    assert response["jsonrpc"] == "2.0"
    assert ("result" in response) != ("error" in response)
    return response["id"], response.get("error", {}).get("code")


@pytest.mark.parametrize("identity", [1, 0, -7, 2**63, 1.5, "", "я\n", None])
def test_a_result_is_the_commands_json_under_the_same_id(identity):
    [response] = serve(request(identity, params={**SMALL, "moves": True}))
    [expected] = faceup("durak", "solve", "--json", "--moves", SMALL["position"]).objects
    assert outcome(response) == (identity, None)
    assert {**response["result"], "seconds": 0, "nodes": 0} == {**expected, "seconds": 0, "nodes": 0}


@pytest.mark.parametrize(
    ("line", "identity", "code"),
    [
        (b'{"jsonrpc": "2.0", "method": "foobar, "params": "bar", "baz]', None, -32700),
        (b"\xff\xfe\xfa", None, -32700),
        (json.dumps(request(1)).encode() + b"\0x", None, -32700),
        (json.dumps(request(1)).encode() * 2, None, -32700),
        ({"jsonrpc": "2.0", "method": 1, "params": "bar"}, None, -32600),
        ({**request(1), "jsonrpc": "1.0"}, 1, -32600),
        (request(1, params="bar"), 1, -32600),
        (request([1]), None, -32600),
        (request(True), None, -32600),
        (7, None, -32600),
        ([], None, -32600),
        ([1] * 10_001, None, -32600),
        (b"[" * 1_000_000, None, -32600),
        (b" " * (16 * 2**20 + 1), None, -32600),
        (request("a", "durak.slove"), "a", -32601),
        (request(1, params={"position": "H: 6S / 6S"}), 1, -32602),
        (request(1, params={**SMALL, "colour": 1}), 1, -32602),
        (request(1, params={**SMALL, "rules": {"a": 1}}), 1, -32602),
        (request(1, params=["H: 6S / 7S"]), 1, -32602),
        (request(1, "$/cancelRequest", {}), 1, -32602),
    ],
    ids=range(20),
)
def test_a_bad_line_gets_an_error_and_the_process_goes_on(line, identity, code):
    responses = {each["id"]: each for each in serve(line, request("next"))}
    assert {outcome(each) for each in responses.values()} == {(identity, code), ("next", None)}
    error = responses[identity]["error"]
    assert error["data"]["code"].isidentifier()
    assert error["message"] == error["data"]["error"]


def test_lines_as_other_systems_end_them_and_the_longest():
    one, two, three = (json.dumps(request(number)).encode() for number in (1, 2, 3))
    result = faceup(
        "serve", stdin=b"\xef\xbb\xbf" + one + b"\r\n\r\n" + two.ljust(16 * 2**20) + b"\n" + three
    )
    assert sorted(map(outcome, result.objects)) == [(1, None), (2, None), (3, None)]


def test_a_batch_gets_one_line_and_a_notification_none():
    silent = [notification("durak.solve", {"position": ENDLESS}), notification("nothing", {}), cancel(99)]
    [batch] = serve(*silent, silent, [request(1), *silent, {"foo": "boo"}, request(2, "x"), 1, request(3)])
    assert sorted(map(outcome, batch), key=str) == sorted(
        [(1, None), (2, -32601), (3, None), (None, -32600), (None, -32600)], key=str
    )
    assert [list(map(outcome, each)) for each in serve([request(1)])] == [[(1, None)]]


def test_a_client_may_write_all_before_it_reads_and_give_whole_numbers_a_point():
    with running("serve") as server:
        with open(server.stdin.fileno(), "wb", closefd=False) as buffered:
            buffered.write(lines(*(request(n, "game.deal", {"players": 3.0}) for n in range(5000))))
        server.stdin.close()
        assert sorted(outcome(json.loads(line)) for line in server.stdout.readall().splitlines()) == [
            (n, None) for n in range(5000)
        ]


def test_it_lists_its_methods_and_speaks_the_language():
    [listing] = serve({"jsonrpc": "2.0", "id": 1, "method": "describe"})
    [play] = (each for each in listing["result"]["operations"] if each["name"] == "game.play")
    assert [option["name"] for option in play["options"]] == ["seat", "move"]
    bad = {"position": "H: 6S / 6S"}
    [russian], [asked] = (
        serve(request(1, params=bad), options=["--lang=ru"]),
        serve(request(1, params={**bad, "lang": "ru"}), options=["--lang=az"]),
    )
    assert russian == asked
    assert "карт" in russian["error"]["data"]["message"]


@pytest.mark.parametrize(("threads", "memory", "long"), [(1, 1024, 1), (1, 64, 7), (2, 1024, 9)])
def test_quick_requests_pass_long_ones_which_can_be_cancelled(threads, memory, long):
    with running("serve", f"--threads={threads}", f"--memory={memory}") as server:
        server.send(lines(*map(endless, range(long))))
        for method, params in (
            ("durak.solve", SMALL),
            ("durak.hint", {"view": "H: 6S 7S AD 9C TC QH / 6? / stock 3? 9H", "level": 4}),
        ):
            server.send(lines(request("quick", method, params)))
            assert outcome(json.loads(server.read_line())) == ("quick", None)
        for identity in range(long):
            server.send(lines(cancel(str(identity)), cancel(identity), cancel(identity)))
            assert outcome(json.loads(server.read_line())) == (identity, -32800)
        server.stdin.close()
        result = server.result()
        assert (result.status, result.out) == (0, "")


@pytest.mark.parametrize(
    ("method", "params"),
    [
        ("durak.match", {"a": 5, "b": 5, "deals": 10**6}),
        ("durak.puzzles", {"count": 10**6}),
        ("durak.prove", {"position": ENDLESS}),
        ("blackjack.shoe", {"deck": "8" * 1_000_000}),
    ],
)
def test_other_long_work_gives_way_too(method, params):
    with running("serve", "--threads=1") as server:
        server.send(lines([request(1, method, params), request(2)], request(3)))
        assert outcome(json.loads(server.read_line())) == (3, None)
        server.send(lines(cancel(1)))
        assert sorted(map(outcome, json.loads(server.read_line()))) == [(1, -32800), (2, None)]
        server.stdin.close()
        assert server.result().status == 0


def test_what_gives_way_is_still_answered_and_the_same():
    views = [{"view": "H: 6S 7S AD 9C TC QH / 6? / stock 5? 9H", "seed": seed} for seed in range(10)]
    asked = [request(seed, "durak.hint", view) for seed, view in enumerate(views)]
    crowded = {each["id"]: each for each in serve(*asked, options=["--threads=1"])}
    assert [crowded[seed] for seed in range(10)] == [serve(each)[0] for each in asked]


@pytest.mark.skipif(SANITIZED or not Path("/proc/self/status").exists(), reason="needs Linux's own figures")
def test_it_keeps_within_its_memory_and_opens_no_socket():
    hard = [request(n, params={"position": ENDLESS, "node_limit": 400_000}) for n in range(4)]
    with running("serve", "--threads=2", "--memory=16") as server:
        server.send(lines(*hard))
        assert {json.loads(server.read_line())["result"]["winner"] for _ in hard} == {"unknown"}
        status = Path(f"/proc/{server.pid}/status").read_text()
        assert int(status.partition("VmHWM:")[2].split()[0]) < (16 + 16) * 1024
        assert not any("socket" in os.readlink(each) for each in Path(f"/proc/{server.pid}/fd").iterdir())


def test_a_signal_ends_it_and_so_does_a_failed_write():
    with running("serve") as server:
        server.send(lines(endless(1), request(2)))
        server.read_line()
        server.send_signal(signal.SIGTERM)
        assert server.result().status == -signal.SIGTERM
    with open("/dev/full", "wb") as full, running("serve", stdout=full) as server:
        server.send(lines(endless(1), request(2)))
        result = server.result()
        assert (result.status, "no space" in result.err.lower()) == (2, True)
