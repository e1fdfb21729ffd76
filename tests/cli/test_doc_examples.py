"""Runs the examples of the README, the docs and --help, and compares their output.

In a ```console block, a line that begins with "$ " is a command, and the lines up to the next are what
it prints, on both streams. A command goes on after a closing backslash. "..." in the output stands for
any text within a line, and on a line of its own for any lines. A page's commands run in order in one
scratch folder, which has a copy of examples/. Blocks in other languages are not run.
"""

import os
import re
import shutil
import subprocess
import textwrap

import pytest
from harness import ENVIRONMENT, FACEUP, HELP_EXAMPLES, PATIENCE, ROOT, faceup, help_pages

PAGES = [page for page in (ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))) if page.exists()]
EXAMPLE = re.compile(r"^\$ ((?:.*\\\n)*.*)\n((?:(?!\$ ).*\n)*)", re.MULTILINE)


def page_examples(page):
    blocks = re.findall(
        r"^( *)```console\n(.*?)^\1```", page.read_text(encoding="utf-8"), re.MULTILINE | re.DOTALL
    )
    return [example for _, block in blocks for example in EXAMPLE.findall(textwrap.dedent(block))]


def tidy(text):
    return "".join(line.rstrip() + "\n" for line in text.rstrip().splitlines())


def matches(expected, printed):
    pattern = "".join(
        r"(?:.*\n)*" if line.strip() == "..." else ".*".join(map(re.escape, line.split("..."))) + "\n"
        for line in tidy(expected).splitlines()
    )
    return re.fullmatch(pattern, tidy(printed)) is not None


def check(examples, folder):
    """A command whose expected output is None need only succeed."""
    shutil.copytree(ROOT / "examples", folder / "examples")
    (folder / "scripts").mkdir()
    (folder / "scripts/run").symlink_to(FACEUP)
    environment = {**ENVIRONMENT, "PATH": f"{FACEUP.parent}{os.pathsep}{os.environ['PATH']}"}
    for command, expected in examples:
        done = subprocess.run(
            ["bash", "-o", "pipefail", "-c", command],
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            encoding="utf-8",
            cwd=folder,
            env=environment,
            timeout=PATIENCE,
            check=False,
        )
        right = done.returncode == 0 if expected is None else matches(expected, done.stdout)
        assert right, f"$ {command}\nprinted:\n{done.stdout}\nexpected:\n{expected}"


def test_dots_stand_for_text_and_nothing_else_does():
    assert matches("a ... d\n...\nz\n", "a b c d\n1\n2\nz\n")
    assert not matches("a ... d\n", "a b\nc d\n")
    assert not matches("a.c\n", "abc\n")
    assert not matches("a\n", "a\nb\n")


def test_examples_are_found():
    assert page_examples(ROOT / "README.md")
    assert ("durak", "judge") in help_pages()


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_page(page, tmp_path):
    check(page_examples(page), tmp_path)


@pytest.mark.parametrize("language", ["en", "ru", "az"])
@pytest.mark.parametrize("words", help_pages(), ids=" ".join)
def test_help(words, language, tmp_path):
    """Every --help has examples, and all are run. Those with a "$ " prompt show their output."""
    shown = faceup(*words, "--help", "--lang", language)
    assert (shown.status, shown.err) == (0, "")
    [block] = HELP_EXAMPLES.findall(shown.out)
    block = textwrap.dedent(block)
    assert " ".join(["faceup", *words]) in block
    plain = [(line, None) for line in block.partition("$ ")[0].splitlines() if line]
    check(plain + EXAMPLE.findall(block), tmp_path)
