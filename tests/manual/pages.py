"""Reads the manual's Markdown: its headings, links and blocks of code."""

import re
from collections import Counter
from dataclasses import dataclass, field
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]


@dataclass
class Block:
    language: str
    section: str  # The last heading of the first two levels.
    text: str = ""


@dataclass
class Page:
    path: Path
    prose: str = ""
    anchors: set[str] = field(default_factory=set)
    blocks: list[Block] = field(default_factory=list)

    def links(self) -> list[str]:
        return re.findall(r"\]\(([^)\s]+)\)", re.sub(r"`[^`\n]*`", "", self.prose))

    def spans_of_code(self) -> list[str]:
        return [" ".join(span.split()) for span in re.findall(r"`([^`]+)`", self.prose)]


def read_page(path: Path) -> Page:
    page = Page(path)
    uses: Counter[str] = Counter()
    section = ""
    block: Block | None = None
    for line in path.read_text().splitlines(keepends=True):
        if line.startswith("```"):
            block = Block(line[3:].strip(), section) if block is None else None
            page.blocks += [block] if block else []
        elif block is not None:
            block.text += line
        elif heading := re.match(r"(#+) (.*)", line):
            anchor = re.sub(r"[^\w -]", "", heading[2].lower()).replace(" ", "-")
            page.anchors.add(f"{anchor}-{uses[anchor]}" if uses[anchor] else anchor)
            uses[anchor] += 1
            section = heading[2] if len(heading[1]) <= 2 else section
        else:
            page.prose += line
    return page


def all_pages() -> dict[Path, Page]:
    return {path: read_page(path) for path in [*sorted(ROOT.glob("*.md")), *sorted(ROOT.glob("docs/**/*.md"))]}
