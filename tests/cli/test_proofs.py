"""durak prove and durak verify. tests/proof damages proofs move by move."""

import fcntl
import re
import resource
import signal
import stat
import subprocess
import time
from pathlib import Path

import pytest
from harness import FACEUP, ROOT, faceup, running

SMALL = "H: 6C 7S / 6S 6H"
OVER_A_MIB = "H: 6H 7S 7H 8C 9D QD QH AH / 9S 9H JC JD KS KH AS AC"
ENDLESS = (
    "S: 6H 7S 7D 8C 9S 9C TS TC TD JC JH QS QD KH AD AH / 6C 6D 7H 8S 8D 8H 9H TH JS JD QC QH KS KD AS AC"
)
OLDER = b"an older file"


@pytest.fixture
def older(tmp_path):
    """A file that a failed run must leave as it is, and alone in its folder."""
    path = tmp_path / "kept.proof"
    path.write_bytes(OLDER)
    yield path
    assert [file.read_bytes() for file in tmp_path.iterdir()] == [OLDER]


def claim(result):
    assert (result.status, result.err) == (0, "")
    return [line.partition(": ")[2] for line in result.lines[:3]]


@pytest.mark.parametrize(
    ("arguments", "expected"),
    [
        (["♥: 7♠, 6♣ / 6♥ 6♠", "--rules=contest"], [SMALL, "contest", "attacker"]),
        (
            ["D: 6S 9C / 7S KH / stock QC 8D"],
            ["D: 6S 9C / 7S KH / stock QC 8D", "classic", "attacker"],
        ),
        (["1 1 H 6S 7S"], ["H: 6S / 7S", "contest", "attacker"]),
        (["H: 6S / 7S", "--lang=ru"], ["H: 6S / 7S", "classic", "draw"]),
        (
            ["H: 6S 6C / 7H", "--limit=none", "--memory=1"],
            ["H: 6S 6C / 7H", "classic --limit none", "defender"],
        ),
    ],
)
def test_verify_repeats_what_was_proved(tmp_path, arguments, expected):
    path = tmp_path / "new.proof"
    assert claim(faceup("durak", "prove", *arguments, "-o", path)) == expected
    assert claim(faceup("durak", "verify", path)) == expected
    assert claim(faceup("durak", "verify", stdin=path.read_bytes())) == expected
    assert list(tmp_path.iterdir()) == [path]


@pytest.mark.parametrize(
    ("name", "expected"),
    [
        ("win", ["H: 6S 6C 7D 9S 9H AH / 8C 9D TH KS / 6H-7H 7S", "classic", "attacker"]),
        ("cycle", ["H: 6S 6C 6D 7D 8C / 7H 8D", "transfer --both-out attacker", "draw"]),
    ],
)
def test_proofs_of_version_1_are_read_for_good(name, expected):
    """Never write these files again: they stand for the proofs that users have kept."""
    assert claim(faceup("durak", "verify", ROOT / f"tests/fuzz/seeds/proof/version-1-{name}")) == expected


def test_proofs_of_version_2_are_read_for_good():
    kept = faceup("durak", "verify", ROOT / "tests/fuzz/seeds/proof/version-2-win")
    assert claim(kept) == ["H: 6S 7C 9D / 8S 9C TD / stock 7S 8H", "transfer --hand 3", "defender"]


@pytest.mark.parametrize(
    ("old", "new", "status", "words"),
    [
        (b"winner attacker", b"winner defender", 1, r"after \d+ bytes.*missing reply .* in H: 6C 7S / 6S 6H"),
        (b"6C 7S /", b"8S 8C /", 1, "illegal move"),
        (b"proof 1", b"proof 3", 2, 'unknown proof version "3"'),
        (b"\n", b"\r\n", 2, "line ends were changed"),
        (b"faceup", b"\x1b[2J", 2, "not a proof"),
        (b"6C 7S /", b"6C 6S /", 2, "repeated"),
        (b"6C 7S /", b"7S 6C /", 2, "spelling"),
    ],
)
def test_a_damaged_proof_gets_one_message(tmp_path, old, new, status, words):
    path = tmp_path / "damaged.proof"
    faceup("durak", "prove", SMALL, "--rules=contest", "-o", path)
    path.write_bytes(path.read_bytes().replace(old, new))
    result = faceup("durak", "verify", path)
    assert (result.status, result.out) == (status, "")
    assert re.fullmatch(f"faceup: [^\x1b]*damaged.proof: [^\x1b\n]*{words}[^\x1b\n]*\n", result.err)


@pytest.mark.parametrize(
    ("arguments", "status", "words"),
    [
        (["H: 6S / 6S"], 2, "repeated"),
        ([ENDLESS, "--node-limit=100"], 3, "limit"),
        ([ENDLESS, "--time-limit=0.01"], 3, "limit"),
        ([OVER_A_MIB, "--memory=1"], 3, "--memory"),
    ],
)
def test_an_unfinished_proof_is_not_written(older, arguments, status, words):
    result = faceup("durak", "prove", *arguments, "-o", older)
    assert (result.status, result.out) == (status, "")
    assert words in result.err


def test_ctrl_c_leaves_the_older_file(older):
    with running("durak", "prove", ENDLESS, "-o", older) as process:
        time.sleep(0.3)
        process.send_signal(signal.SIGINT)
        assert process.result().status == -signal.SIGINT


def test_a_failed_write_leaves_the_older_file(older):
    done = subprocess.run(
        [FACEUP, "durak", "prove", SMALL, "-o", older],
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (50, 50)),
        capture_output=True,
        check=False,
    )
    assert (done.returncode, done.stdout) == (2, b"")
    assert b"cannot write" in done.stderr


@pytest.mark.parametrize("name", ["", ".", "missing/new.proof", "/dev/fd/9"])
def test_a_bad_place_is_refused_before_the_work(tmp_path, name):
    result = faceup("durak", "prove", ENDLESS, "--node-limit=1", "-o", name, cwd=tmp_path)
    assert result.status == 2
    assert "cannot write" in result.err


def test_links_permissions_and_pipes_stay_what_they_are(tmp_path):
    real, link = tmp_path / "real", tmp_path / "link"
    real.touch(0o600)
    link.symlink_to("real")
    assert faceup("durak", "prove", SMALL, "-o", link).status == 0
    assert (link.is_symlink(), stat.S_IMODE(real.stat().st_mode)) == (True, 0o600)
    for name in ("-", "/dev/stdout"):
        piped = subprocess.run([FACEUP, "durak", "prove", SMALL, "-o", name], capture_output=True, check=True)
        assert piped.stdout == real.read_bytes()


@pytest.mark.parametrize("name", ["/dev/fd/3", "/proc/self/fd/3", "/proc/$$/fd/3", "link"])
def test_a_descriptor_is_added_to(tmp_path, name):
    if name.startswith("/proc") and not Path("/proc/self/fd").exists():
        pytest.skip("this system has no /proc")
    (tmp_path / "log").write_bytes(OLDER)
    (tmp_path / "link").symlink_to("/dev/fd/3")
    script = f'exec 3>>log; "$0" durak prove "$1" -o {name} && "$0" durak prove "$1" -o - >proof'
    subprocess.run(["sh", "-c", script, FACEUP, SMALL], cwd=tmp_path, capture_output=True, check=True)
    assert (tmp_path / "log").read_bytes() == OLDER + (tmp_path / "proof").read_bytes()


def test_a_descriptor_that_is_only_read_is_left_alone(older):
    with (
        older.open() as source,
        running("durak", "prove", SMALL, "-o", "/dev/stdin", stdin=source) as process,
    ):
        assert process.result().status == 2


def test_an_abandoned_draft_is_removed_and_one_in_use_is_not(tmp_path):
    (tmp_path / ".faceup-draft-1-0").write_text("half a proof")
    with (tmp_path / ".faceup-draft-2-0").open("w") as in_use:
        fcntl.flock(in_use, fcntl.LOCK_EX)
        assert faceup("durak", "prove", SMALL, "-o", tmp_path / "new").status == 0
    assert sorted(path.name for path in tmp_path.iterdir()) == [".faceup-draft-2-0", "new"]


def test_the_checker_includes_nothing_of_the_search():
    source = ROOT / "src"
    seen, waiting = set(), set((source / "durak/proof").iterdir())
    while waiting:
        file = waiting.pop()
        seen.add(file)
        headers = [source / name for name in re.findall(r'#include "(.*)"', file.read_text(encoding="utf-8"))]
        waiting |= {
            path for header in headers for path in (header, header.with_suffix(".cpp")) if path.exists()
        }
        waiting -= seen
    assert not {"read.hpp", "reader.hpp"} & {file.name for file in seen}
    assert {file.parent.name for file in seen} == {"proof", "notation", "rules", "cards", "text"}
