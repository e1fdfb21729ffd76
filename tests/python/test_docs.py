"""The examples in the docstrings and the manual, and the programs whose figures the manual quotes."""

import doctest
import inspect
import re
import subprocess
import sys

import faceup
import pytest
from faceup.durak import env
from harness import PATIENCE, ROOT

PAGES = ("python.md", "library.md", "hosting.md", "learning.md")
MANUAL = "".join((ROOT / "docs" / page).read_text(encoding="utf-8") for page in PAGES)


def documented():
    for module in (faceup, faceup.durak, env, faceup.blackjack):
        yield module, module.__name__, module
        for name in module.__all__:
            item = getattr(module, name)
            if inspect.isfunction(item) or inspect.isclass(item):
                yield module, name, item
            if inspect.isclass(item):
                for member, value in vars(item).items():
                    if not member.startswith("_") and (
                        inspect.isroutine(value) or isinstance(value, property)
                    ):
                        yield module, f"{name}.{member}", getattr(item, member)


def run_examples(text, names):
    results = doctest.DocTestRunner().run(doctest.DocTestParser().get_doctest(text, names, "", None, 0))
    assert results.failed == 0
    return results.attempted


def test_all_that_is_public_has_a_docstring_whose_examples_hold():
    assert [name for _, name, item in documented() if not item.__doc__] == []
    assert sum(run_examples(item.__doc__, dict(vars(module))) for module, _, item in documented()) > 20


def test_the_manuals_examples_hold():
    assert run_examples("\n".join(re.findall(r"```pycon\n(.*?)```", MANUAL, re.DOTALL)), {}) > 10


def test_the_stub_names_all_that_is_compiled():
    stub = (ROOT / "bindings/python/faceup/_native.pyi").read_text()
    owners = (
        faceup._native,
        faceup._native.Position,
        faceup._native.Solver,
        faceup._native.View,
        faceup._native.Game,
        faceup._native.Batch,
    )
    compiled = [name for owner in owners for name in vars(owner) if not name.startswith("_")]
    assert sorted(re.findall(r"^(?: *def |class |(?=\w+:))([A-Za-z]\w*)", stub, re.MULTILINE)) == sorted(
        compiled
    )


@pytest.mark.parametrize("program", ["bot.py", "study.py"])
def test_the_manual_quotes_what_the_program_prints(program):
    printed = subprocess.check_output(
        [sys.executable, "-X", "utf8", ROOT / "examples/python" / program], encoding="utf-8", timeout=PATIENCE
    )
    assert "%" in printed
    assert printed in MANUAL
