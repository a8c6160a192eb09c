"""Print the requirements of one extra, so that pip can add them without compiling us again."""

import re
import sys
from importlib.metadata import requires


def requirements(extra: str) -> list[str]:
    marker = re.compile(rf"""\s*(;|and)\s*extra == ["']{re.escape(extra)}["']$""")
    return [marker.sub("", line) for line in requires("crescent") or [] if marker.search(line)]


if __name__ == "__main__":
    found = requirements(sys.argv[1])
    if not found:
        sys.exit(f"pyproject.toml has no extra named {sys.argv[1]}")
    print(*found, sep="\n")
