"""Shows the docs and the source of a library, as they are installed.

python docs.py                     saves the manual of this sample's library under docs/
python docs.py pages LIBRARY       lists its READMEs and the pages of its manual, the main one first
python docs.py files LIBRARY       lists its source files
python docs.py show LIBRARY NAME   prints one page or one file
python docs.py text LIBRARY        prints all of its docs, the READMEs first
python docs.py oracle              prints the part of the docs that this sample needs

Long text comes in parts. The last line says how to get the next.
"""

# An imported repository may need a Python as old as 3.8.
from __future__ import annotations

import argparse
import inspect
import io
import json
import pkgutil
import re
import shlex
import subprocess
import sys
from collections.abc import Iterable, Iterator
from contextlib import redirect_stderr, redirect_stdout
from importlib import metadata, util
from pathlib import Path
from typing import TYPE_CHECKING, Any

SAMPLE = json.loads(Path("data/sample.json").read_text())
REPOSITORY = Path("data/repository")
PART_BYTES = 30_000
SOURCE_ENDINGS = {".py", ".pyi", ".sh", ".yaml", ".yml"}

if TYPE_CHECKING:
    Library = dict[str, Any]


def find_library(name: str) -> Library:
    offered: dict[str, Library] = {it["name"].lower(): it for it in SAMPLE["libraries"]}
    if name.lower() not in offered:
        sys.exit(f"There is no library {name}. There are: {', '.join(offered)}.")
    library = offered[name.lower()]
    if "package" not in library and not REPOSITORY.is_dir():
        sys.exit(f"{name} was not imported with this sample, which has only an oracle segment.")
    return library


def write_page(library: Library, page: str) -> str:
    """A page is the README, the help of a command, or the docstring of a Python name."""
    if page == "README":
        wanted = library["name"].lower()
        for distribution in metadata.distributions():
            if distribution.name.lower().replace("_", "-").removesuffix("-cpu") == wanted:
                return str(distribution.metadata.json["description"])
    if page.endswith(" --help"):
        done = subprocess.run(shlex.split(page), capture_output=True, text=True, check=True)
        return f"$ {page}\n{done.stdout}"
    thing = pkgutil.resolve_name(page)
    own = vars(thing).get("__init__") if inspect.isclass(thing) else None
    docs = [inspect.getdoc(thing), own and own.__doc__ and inspect.cleandoc(own.__doc__)]
    return "\n\n".join([page + signature(thing), *filter(None, docs)])


def signature(thing: Any) -> str:  # noqa: ANN401
    try:
        parameters = inspect.signature(thing).parameters.values()
    except (TypeError, ValueError):
        return ""
    bare = inspect.Signature([it.replace(annotation=it.empty) for it in parameters])
    return re.sub(r" at 0x[0-9a-f]+", "", str(bare))


def saved_page(library: Library, page: str) -> Path:
    path = Path("docs", library["name"], page.removesuffix(" --help").replace(" ", "-") + ".txt")
    if not path.exists():
        text = write_page(library, page)
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text.strip() + "\n")
    return path


def all_files(library: Library) -> dict[str, Path]:
    """By name, those nearest to the top first."""
    root = folder = REPOSITORY
    if "package" in library:
        spec = util.find_spec(library["package"])
        assert spec and spec.origin
        folder = Path(spec.origin).parent
        root = folder.parent
    paths = sorted(folder.rglob("*"), key=lambda path: (len(path.parts), path))
    return {str(path.relative_to(root)): path for path in paths if path.is_file()}


def sources(library: Library) -> list[str]:
    paths = map(Path, all_files(library))
    return [str(it) for it in paths if it.suffix in SOURCE_ENDINGS and "tests" not in it.parts]


def pages(library: Library) -> list[str]:
    if "package" in library:
        return ["README", *library["pages"]]
    return [name for name in all_files(library) if Path(name).name.lower().startswith("readme")]


def show(library: Library, name: str) -> str:
    if "package" in library and name in pages(library):
        return saved_page(library, name).read_text()
    path = all_files(library).get(name)
    if not path:
        sys.exit(f"{library['name']} has no page or file named {name}.")
    return path.read_text(errors="replace")


def whole_text(library: Library) -> Iterator[str]:
    first = pages(library)
    if "package" in library:
        yield from (show(library, name) + "\n" for name in first)
        return
    files = all_files(library)
    for name in dict.fromkeys([*first, *files]):
        content = files[name].read_bytes()
        if b"\0" not in content:
            yield f"{name}:\n{content.decode(errors='replace')}\n\n"


def oracle() -> Iterator[str]:
    if isinstance(SAMPLE["oracle"], str):
        yield SAMPLE["oracle"]
        return
    for part in SAMPLE["oracle"]:
        page, _, heading = part.partition("#")
        text = show(find_library(SAMPLE["library"]), page)
        if heading:
            sections = re.split(r"^#{2,} ", text, flags=re.MULTILINE)
            text = next(it for it in sections if it.startswith(heading))
        yield text + "\n"


def answer(command: str | None, name: str, page: str) -> Iterable[str]:
    if command == "oracle":
        return oracle()
    library = find_library(name)
    if command == "text":
        return whole_text(library)
    if command == "show":
        return [show(library, page)]
    if command:
        return [f"{it}\n" for it in (pages if command == "pages" else sources)(library)]
    installed = "package" in library
    paths = [saved_page(library, it) if installed else REPOSITORY / it for it in pages(library)]
    return [f"{__doc__}\nThe docs of {name} are in:", *(f"\n{path}" for path in paths)]


def part_of(pieces: Iterable[str], start: int) -> bytes:
    content = bytearray()
    for piece in pieces:
        content += piece.encode(errors="replace")
        if len(content) > start + PART_BYTES:
            break
    end = start + PART_BYTES
    # A part never ends inside a character.
    while end < len(content) and content[end] & 0xC0 == 0x80:
        end -= 1
    last_line = f"[For more, add: --from {end}]" if end < len(content) else "[End]"
    return bytes(content[start:end]) + f"\n{last_line}\n".encode()


def main() -> None:
    parser = argparse.ArgumentParser(usage=__doc__)
    parser.add_argument("command", nargs="?", choices=["pages", "files", "show", "text", "oracle"])
    parser.add_argument("library", nargs="?", default=SAMPLE["library"])
    parser.add_argument("name", nargs="?", default="README")
    parser.add_argument("--from", dest="start", type=int, default=0)
    asked = parser.parse_args()
    # What a library says while it is imported is no part of its docs.
    with redirect_stdout(io.StringIO()), redirect_stderr(io.StringIO()):
        part = part_of(answer(asked.command, asked.library, asked.name), asked.start)
    sys.stdout.buffer.write(part)


if __name__ == "__main__":
    main()
