#!/usr/bin/python3
"""Follows the manual's links, checks its YAML and runs its commands. Usage: manual_test.py ORRERY"""

import functools
import json
import os
import re
import shlex
import subprocess
import sys
import tempfile
import unittest
from itertools import groupby
from pathlib import Path
from typing import Any

import yaml  # type: ignore[import]
from pages import ROOT, Block, all_pages
from stand_ins import USUAL_FILES, make_asset, make_file

ORRERY = Path(sys.argv.pop(1)).resolve()
PAGES = all_pages()
EXAMPLE_LEVELS = {
    "In an orbit level": {"format": 1, "kind": "orbit", "size": [2400, 2000], "objects": []},
    "In a surface level": {"format": 1, "kind": "surface", "size": [16000, 16000], "objects": []},
}
INPUTS = ["art/hero/run.png", "ship.png", "walk1.png", "walk2.png", "ship.glb", "ship.fbx", "cave.svg", "fly.txt", "laser.wav"]
OPENS_A_WINDOW = ("orrery edit ", "orrery play ")


def orrery(*arguments: object) -> Any:
    command = [str(ORRERY), *map(str, arguments), "--json"]
    return json.loads(subprocess.run(command, capture_output=True, check=False).stdout)


@functools.cache
def help_of(command: str) -> str:
    """Empty if there is no such command."""
    shown = subprocess.run([ORRERY, command, "--help"], capture_output=True, text=True, check=False).stdout
    return shown if f"orrery {command}" in shown else ""


def unknown_words(line: str) -> list[str]:
    command = line.split()[1]
    options = re.findall(r"(?<![\w-])--[a-z-]+", re.sub(r"'[^']*'", "", line))
    return [word for word in [command, *options] if not re.search(rf"{re.escape(word)}(?![\w-])", help_of(command))]


def label_of(block: Block) -> str:
    return block.text.partition("\n")[0].removeprefix("# ")


def write_examples(project: Path, blocks: list[Block]) -> None:
    """Examples of one file are joined: their lists are added together, and a later value replaces an earlier one."""
    files: dict[str, dict[str, Any]] = {"orrery.yaml": {"format": 1, "name": "Example"}}
    for block in blocks:
        label = label_of(block)
        path = f"levels/{label.split()[2]}.yaml" if label in EXAMPLE_LEVELS else label
        file = files.setdefault(path, dict(EXAMPLE_LEVELS.get(label, {"format": 1})))
        for key, value in yaml.safe_load(block.text).items():
            file[key] = file.get(key, []) + value if key in ("objects", "types") else value
    for path, file in files.items():
        (project / path).parent.mkdir(parents=True, exist_ok=True)
        (project / path).write_text(yaml.safe_dump(file, sort_keys=False))


def problems_with_stand_ins(project: Path) -> list[str]:
    """An example is a part of a game, so the warnings about what it leaves out do not count."""
    settings = (project / "orrery.yaml").read_text()
    for pattern in re.findall(r"\b(?:sprites|sounds|models|terrain)/[\w/*-]+", settings):
        make_asset(project, pattern)
    for path in re.findall(r"licence: (\S+)", settings):
        make_file(project / path)
    for problem in orrery("check", project)["problems"]:
        if (missing := re.match(r"there is no (\w+) '([^']+)'", problem["message"])) and missing[1] in USUAL_FILES:
            make_file(project / USUAL_FILES[missing[1]].format(missing[2]))
    problems = orrery("check", project, "--target", "psx" if "psx:" in settings else "desktop")["problems"]
    return [problem["message"] for problem in problems if problem["severity"] == "error"]


def commands_of(block: Block) -> list[str]:
    if block.language == "sh":
        return [line.split("  #")[0].strip() for line in block.text.replace("\\\n", "").splitlines() if line.strip()]
    if label_of(block).startswith(".github/"):
        steps = [step for job in yaml.safe_load(block.text)["jobs"].values() for step in job["steps"]]
        return [f"(cd my-game && {step['run'].strip()})" for step in steps if "run" in step]
    return []


class ManualTest(unittest.TestCase):
    def scratch(self) -> Path:
        return Path(self.enterContext(tempfile.TemporaryDirectory()))

    def test_every_link_leads_somewhere_and_every_page_and_picture_is_linked(self) -> None:
        unlinked = {path for path in ROOT.glob("docs/**/*") if path.is_file()}
        for page in PAGES.values():
            for link in (link for link in page.links() if "://" not in link):
                path, _, anchor = link.partition("#")
                target = (page.path.parent / path).resolve() if path else page.path
                unlinked.discard(target)
                with self.subTest(page=page.path.name, link=link):
                    self.assertTrue(target.exists() and (not anchor or anchor in PAGES[target].anchors))
        self.assertEqual(unlinked, set())

    def test_every_block_says_what_it_is(self) -> None:
        for page in PAGES.values():
            for block in page.blocks:
                with self.subTest(page=page.path.name, section=block.section):
                    self.assertTrue(block.language and (block.language != "yaml" or block.text.startswith("# ")))

    def test_every_yaml_example_passes_the_check(self) -> None:
        for page in PAGES.values():
            examples = [b for b in page.blocks if b.language == "yaml" and not label_of(b).startswith(("From ", ".github/"))]
            for section, blocks in groupby(examples, lambda block: block.section):
                with self.subTest(page=page.path.name, section=section):
                    project = self.scratch()
                    parts = list(blocks)
                    write_examples(project, parts)
                    self.assertEqual(problems_with_stand_ins(project), [])
                    if any(label_of(block).startswith("levels/") for block in parts):
                        self.assertTrue(orrery("solve", project, "--direct")["ok"])

    def test_every_excerpt_is_as_its_sample_has_it(self) -> None:
        for page in PAGES.values():
            for block in (block for block in page.blocks if label_of(block).startswith("From ")):
                sample = yaml.safe_load((ROOT / label_of(block).removeprefix("From ")).read_text())
                for shown in yaml.safe_load(block.text)["objects"]:
                    with self.subTest(page=page.path.name, id=shown["id"]):
                        self.assertEqual(shown, next(each for each in sample["objects"] if each["id"] == shown["id"]))

    def test_every_command_option_and_script_that_is_named_exists(self) -> None:
        for page in PAGES.values():
            for line in page.spans_of_code() + [line for block in page.blocks for line in commands_of(block)]:
                with self.subTest(page=page.path.name, line=line):
                    if re.match(r"orrery [a-z]", line):
                        self.assertEqual(unknown_words(line), [])
                    if path := re.match(r"(scripts|samples|tests|formats|runtime|pipeline|editor)/[a-z0-9_/.-]+", line):
                        self.assertTrue((ROOT / path[0]).exists())

    def test_every_command_that_needs_no_window_succeeds(self) -> None:
        """Each page's commands run in order, in a folder of their own. They share a cache, which saves most of the time."""
        cache = self.scratch()
        for page in PAGES.values():
            lines = [line for block in page.blocks for line in commands_of(block) if re.search(r"(^|&& |do )orrery ", line)]
            lines = [line for line in lines if not line.startswith(OPENS_A_WINDOW) and self.has_player_for(line)]
            folder = self.folder_with_inputs(has_project="orrery new my-game" not in lines) if lines else cache
            for line in lines:
                if (folder / "my-game").exists() and not (folder / "my-game/.orrery").exists():
                    (folder / "my-game/.orrery").mkdir()
                    (folder / "my-game/.orrery/cache").symlink_to(cache)
                environment = os.environ | {"PATH": f"{ORRERY.parent}:{os.environ['PATH']}", "RUNNER_TEMP": str(folder)}
                ran = subprocess.run(line, shell=True, cwd=folder, env=environment, capture_output=True, text=True, check=False)
                with self.subTest(page=page.path.name, line=line):
                    self.assertEqual(ran.returncode, 0, ran.stderr)

    @staticmethod
    def has_player_for(line: str) -> bool:
        words = shlex.split(line)
        return "--for" not in words or (ORRERY.parent / "players" / words[words.index("--for") + 1]).exists()

    def folder_with_inputs(self, has_project: bool) -> Path:
        folder = self.scratch()
        subprocess.run(["git", "init", "--quiet", folder], check=True)
        for path in INPUTS + [f"sounds/{name}.wav" for name in "abc"]:
            make_file(folder / path)
        if has_project:
            orrery("new", folder / "my-game")
        return folder


unittest.main()
