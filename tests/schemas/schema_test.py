#!/usr/bin/python3
"""Checks the JSON Schemas with python-jsonschema, which shares no code with Orrery. Usage: schema_test.py ORRERY"""

import json
import re
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

import jsonschema
import yaml  # type: ignore[import]

ORRERY = Path(sys.argv.pop(1)).resolve()
SAMPLES = Path(__file__).resolve().parents[2] / "samples"
OWN_TYPES = """
types:
  - {id: Chest/1, fields: [{name: gold, type: integer, min: 0, max: 99}, {name: path, type: place, list: true}]}
  - {id: planet, fields: [{name: climate, type: choice, choices: [dry, 2]}]}
"""


def orrery(*arguments: object) -> bool:
    return subprocess.run([str(ORRERY), *map(str, arguments)], capture_output=True, check=False).returncode == 0


def faults(file: Path, schema_file: Path) -> list[str]:
    validator = jsonschema.Draft7Validator(json.loads(schema_file.read_text()))
    return [error.message for error in validator.iter_errors(yaml.safe_load(file.read_text()))]


class SchemaTest(unittest.TestCase):
    def setUp(self) -> None:
        scratch = tempfile.TemporaryDirectory()
        self.addCleanup(scratch.cleanup)
        self.scratch = Path(scratch.name)
        self.game = self.scratch / "game"
        self.assertTrue(orrery("new", self.game))

    def test_the_samples_are_valid(self) -> None:
        self.assertGreater(len(list(SAMPLES.glob("*/levels/*.yaml"))), 10)
        for sample in SAMPLES.iterdir():
            self.assertTrue(orrery("schema", sample, "-o", self.scratch))
            self.assertEqual(faults(sample / "orrery.yaml", self.scratch / "project.schema.json"), [])
            for level in [*sample.glob("levels/*.yaml"), *sample.glob("prefabs/*.yaml")]:
                self.assertEqual(faults(level, self.scratch / "level.schema.json"), [], level)

    def test_a_clone_of_a_new_project_finds_its_schemas(self) -> None:
        commit = "git init && git add . && git -c user.name=t -c user.email=t@example.com commit -m t && git clone . ../clone"
        subprocess.run(commit, shell=True, cwd=self.game, capture_output=True, check=True)
        clone = self.scratch / "clone"
        mapped = json.loads((clone / ".vscode/settings.json").read_text())["yaml.schemas"]
        for file in [clone / "orrery.yaml", clone / "levels/first-flight.yaml"]:
            relative = re.findall(r"^# yaml-language-server: \$schema=(.*)", file.read_text())[0]
            schema = (file.parent / relative).resolve().relative_to(clone.resolve())
            jsonschema.Draft7Validator.check_schema(json.loads((clone / schema).read_text()))
            self.assertEqual(faults(file, clone / schema), [])
            self.assertTrue(any(file in clone.glob(pattern) for pattern in mapped[f"./{schema}"]))

    def test_the_schema_and_the_reader_agree(self) -> None:
        settings = self.game / "orrery.yaml"
        settings.write_text(settings.read_text() + OWN_TYPES)
        self.assertTrue(orrery("schema", self.game))
        level = self.game / "levels/first-flight.yaml"
        start = level.read_text()
        (self.game / "prefabs").mkdir(exist_ok=True)
        (self.game / "prefabs/p.yaml").write_text(
            "format: 1\nkind: orbit\nsize: [9, 9]\nobjects: [{id: m, type: planet, at: [4, 4]}]\n"
            "parameters: [{name: r, sets: [{object: m, field: radius}]}]\n"
        )
        instance = "  - {id: a, type: prefab, prefab: p, at: [9, 9], "
        for is_valid, line in [
            (True, '  - {id: 7, type: planet, at: ["9", 9], radius: "12", goal: "Yes", layer: , custom: [1]}'),
            (True, "  - {id: a, type: planet, at: [9, 9], climate: 2}"),
            (True, "  - {id: a, type: Chest/1, at: [9, 9], gold: 99, path: [[1, 2]]}"),
            (True, "targets: desktop"),
            (True, instance + "with: {r: 9}, overrides: [{id: m, type: planet, climate: 2, unset: [goal]}]}"),
            (False, instance + "overrides: [{id: m, type: planet, raduis: 12}]}"),
            (False, instance + "overrides: [{id: m, radius: 12}]}"),
            (False, instance + "with: 9}"),
            (False, "  - {id: a, type: Chest/1, at: [9, 9], gold: 100}"),
            (False, "  - {id: a, type: Chest/1, at: [9, 9], gold: 1.5}"),
            (False, "  - {id: a, type: Chest/1, at: [9, 9], path: [1, 2]}"),
            (False, "  - {id: a, type: planet, at: [9, 9], raduis: 12}"),
            (False, "  - {id: a, type: planet, at: [9, 9], radius: 12px}"),
            (False, "  - {id: a, type: planet, at: [9, 9], goal: maybe}"),
            (False, "  - {id: a, type: planet, at: [9]}"),
            (False, "  - {id: a, type: planet}"),
            (False, "  - {id: a, type: terrain, at: [9, 9]}"),
            (False, "targets: [amiga]"),
            (False, "sea_level: 0"),
        ]:
            with self.subTest(line):
                level.write_text(start + line + "\n")
                self.assertEqual(not faults(level, self.game / "schemas/level.schema.json"), is_valid)
                self.assertEqual(orrery("gravity", level), is_valid)


if __name__ == "__main__":
    unittest.main()
