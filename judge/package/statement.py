"""A problem's statement from docs/statements/, under the rules and limits that are set."""

from __future__ import annotations

import re
from collections.abc import Mapping
from dataclasses import dataclass

from judge.problems.problem import ROOT

STATEMENTS = ROOT / "docs/statements"
SLOT = re.compile(r"<!--(\w+)-->(.*?)<!---->", re.S)  # what other rules replace
TEX_OF_MARKDOWN = (
    (r"([%&#_$])(?!#| )", r"\\\1"),
    (r"^## (.*)$", r"\\section*{\\textrm{\1}}"),  # Kattis's font for headings has no Cyrillic, and no ə
    (r"`([^`]+)`", r"\\texttt{\1}"),
    (r"\*\*([^*]+)\*\*", r"\\textbf{\1}"),
    (r"((?:^\d\. .*\n(?: +.*\n)*)+)", r"\\begin{enumerate}\n\1\\end{enumerate}\n"),
    (r"((?:^- .*\n(?: +.*\n)*)+)", r"\\begin{itemize}\n\1\\end{itemize}\n"),
    (r"^(\d\.|-) ", r"\\item "),
)


@dataclass(frozen=True)
class Statement:
    title: str
    body: str  # Markdown, up to the examples
    examples_heading: str
    examples: list[str]  # their inputs

    def tex(self) -> str:
        body = self.body
        for pattern, replacement in TEX_OF_MARKDOWN:
            body = re.sub(pattern, replacement, body, flags=re.M)
        return f"%% plainproblemname: {self.title}\n\\problemname{{\\textrm{{{self.title}}}}}\n\n{body}"

    def plain(self) -> str:
        return f"{self.title}\n\n" + re.sub(r"`|\*\*|^## ", "", self.body, flags=re.M)


def read_statement(game: str, language: str, slots: Mapping[str, str]) -> Statement:
    """The page has a title, a line of links, the task with its input and output, the examples, and help."""
    page = (STATEMENTS / f"{game}.{language}.md").read_text(encoding="utf-8")
    title, _, rest = SLOT.sub(lambda slot: slots.get(slot[1], slot[2]), page).split("\n\n", 2)
    *task, examples = rest.split("\n## ")[:4]
    inputs = re.findall(r"^```text\n(.*?)^```", examples, re.S | re.M)[::2]
    return Statement(title.removeprefix("# "), "\n## ".join(task), examples.partition("\n")[0], inputs)
