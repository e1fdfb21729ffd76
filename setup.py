"""Compiles faceup._native. It uses neither CMake nor any C++ library, so Python and a compiler are enough."""

import json
import re
import sys
import sysconfig
from pathlib import Path

from pybind11.setup_helpers import ParallelCompile, Pybind11Extension
from setuptools import setup

FOLDERS = [
    "bindings/python/native",
    "bindings/cpp",
    "src/api",
    "src/durak",
    "src/blackjack",
    "src/cards",
    "src/text",
    "src/engine",
]
# Python hands over options, not JSON, so it needs no JSON parser.
LEFT_OUT = ["src/api/request.cpp"]


def files(pattern: str, folders: list[str]) -> list[str]:
    return [path.as_posix() for folder in folders for path in sorted(Path(folder).rglob(pattern))]


def version() -> str:
    return str(
        re.findall(r"project\(faceup VERSION (\S+)", Path("CMakeLists.txt").read_text(encoding="utf-8"))[0]
    )


def message_headers() -> str:
    """Writes what src/text/catalogue/headers.cmake writes, without its checks, and returns the folder."""
    folder = Path("build/generated")
    (folder / "messages").mkdir(parents=True, exist_ok=True)
    for area in Path("src/text/catalogue/en").glob("*.json"):
        paths = [area.parents[1] / language / area.name for language in ("en", "ru", "az")]
        languages = [json.loads(path.read_text(encoding="utf-8")) for path in paths]
        lines = ["#pragma once", '#include "text/message.hpp"', "namespace faceup::core::msg {"]
        for code, english in languages[0].items():
            count = len(set(re.findall(r"\{\d", english)))
            texts = ", ".join(f'R"~({language[code]})~"' for language in languages)
            lines.append(f'inline constexpr Phrase<{count}> {code}{{{{"{code}", {{{texts}}}}}}};')
        (folder / "messages" / f"{area.stem}.hpp").write_text("\n".join([*lines, "}\n"]), encoding="utf-8")
    return folder.as_posix()


def compiler_options() -> list[str]:
    """Those of CMake's release build, in place of the ones that Python was built with."""
    platform = sysconfig.get_platform()
    options = ["-O3", "-fno-wrapv", "-ffp-contract=off", "-fno-math-errno", "-fvisibility-inlines-hidden"]
    return options + ["-mpopcnt"] * platform.endswith("x86_64")


if sys.platform == "win32":
    sys.exit("faceup needs a POSIX system. On Windows, install it under WSL.")

ParallelCompile("CMAKE_BUILD_PARALLEL_LEVEL").install()
setup(
    version=version(),
    ext_modules=[
        Pybind11Extension(
            "faceup._native",
            [path for path in files("*.cpp", FOLDERS) if path not in LEFT_OUT],
            depends=files("*.h*", ["include", *FOLDERS]) + files("*.inc", FOLDERS) + files("*.json", FOLDERS),
            include_dirs=["include", "src", "bindings", message_headers()],
            define_macros=[("FACEUP_VERSION", f'"{version()}"'), ("NDEBUG", None)],
            libraries=["iconv"] * (sys.platform == "darwin"),
            cxx_std=20,
            extra_compile_args=compiler_options(),
        )
    ],
)
