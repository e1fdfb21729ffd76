"""Has CMake build faceup._native. CMAKE_ARGS gives it more options, and FACEUP_BUILD a folder to build in."""

import os
import re
import shlex
import subprocess
import sys
from pathlib import Path

from setuptools import Extension, setup
from setuptools.command.build_ext import build_ext


class BuildWithCMake(build_ext):
    def build_extension(self, extension: Extension) -> None:
        folder = os.environ.get("FACEUP_BUILD", self.build_temp)
        options = [
            "-DFACEUP_PYTHON=ON",
            "-DFACEUP_CLI=OFF",
            "-DFACEUP_INSTALL=OFF",
            f"-DPython_EXECUTABLE={sys.executable}",
        ]
        options += shlex.split(os.environ.get("CMAKE_ARGS", ""))
        jobs = os.environ.get("CMAKE_BUILD_PARALLEL_LEVEL", str(os.cpu_count() or 1))
        subprocess.run(["cmake", "-S", ".", "-B", folder, *options], check=True)
        subprocess.run(["cmake", "--build", folder, "--target", "faceup_python", "-j", jobs], check=True)
        module = Path(self.get_ext_fullpath(extension.name))
        module.parent.mkdir(parents=True, exist_ok=True)
        self.copy_file(str(Path(folder, "python", module.name)), str(module))


setup(
    version=re.findall(r"project\(faceup VERSION (\S+)", Path("CMakeLists.txt").read_text(encoding="utf-8"))[
        0
    ],
    ext_modules=[Extension("faceup._native", [])],
    cmdclass={"build_ext": BuildWithCMake},
)
