"""Runs a solution under a contest's limits."""

from __future__ import annotations

import dataclasses
import re
from dataclasses import dataclass
from pathlib import Path

from judge.running.process import Launcher, Run
from judge.running.program import RUNTIME_MEMORY, Program
from judge.running.sandbox import Sandbox
from judge.running.watch import Limits
from judge.words import say

JAVA_STACK = "-Xss64m"


@dataclass(frozen=True)
class Conditions:
    limits: Limits
    sandbox: Sandbox | None = None
    files: bool = False  # the input is also input.txt, and output.txt is the output if there is one
    alone: bool = True  # the program is the user's own, and not one of a class


def java_options(program: Program, limits: Limits) -> str:
    """Left alone, Java lets garbage grow with the machine's memory. Here its old objects get the limit."""
    chose_collector = any(re.fullmatch(r"-XX:\+Use\w+GC", word) for word in program.command)
    return f"-Xmx{limits.mib + 8}m -Xmn8m {JAVA_STACK}" + ("" if chose_collector else " -XX:+UseSerialGC")


class Runner:
    def __init__(self, program: Program, conditions: Conditions, folder: Path) -> None:
        self.program, self.conditions, self.folder = program, conditions, folder
        self.limits, self.runtime = conditions.limits, program.runtime
        self.runtime_mib = RUNTIME_MEMORY[self.runtime] if self.runtime else 0
        command, variables = list(program.command), {}
        if self.runtime == "java":
            # The main thread is made before JAVA_TOOL_OPTIONS is read. Java 8 lacks JDK_JAVA_OPTIONS.
            options = java_options(program, self.limits)
            variables = {"JAVA_TOOL_OPTIONS": options, "JDK_JAVA_OPTIONS": JAVA_STACK, "LC_ALL": "C.UTF-8"}
            command[1:1] = [JAVA_STACK] if Path(command[0]).name == "java" else []
        self.launcher = Launcher(command, self.limits, folder, variables)
        if conditions.sandbox:
            self.launcher.confine(conditions.sandbox, program.needs)

    def description(self) -> str:
        limits = say("limits", seconds=f"{self.limits.seconds:g}", mib=self.limits.mib)
        if self.runtime:
            limits += say("runtime_memory", mib=self.runtime_mib, runtime=self.runtime)
        if self.runtime == "java":
            limits += f" ({java_options(self.program, self.limits)})"
        return f"{self.program.description()}\n{limits}"

    def run(self, case: str, through_files: bool = False) -> Run:
        through_files |= self.conditions.files
        in_place = self.program.wrapper and self.conditions.alone and not through_files
        run = self.launcher.run(case, through_files, in_place)
        errors = re.sub(r"(NOTE: )?Picked up \w+_OPTIONS.*\n", "", run.errors)
        return dataclasses.replace(run, errors=errors.replace(f"{self.folder}/build/", ""))
