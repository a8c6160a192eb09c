"""Compiles the native modules. Where that fails, the install goes on and they run as Python."""

import os
import sys
from pathlib import Path

from Cython.Build import cythonize
from setuptools import Extension, setup

sys.path.insert(0, str(Path(__file__).parent))

from tools.join import join

# Each is built as `<module>_compiled`, which `solver.backend.load` prefers.
NATIVE_MODULES = [
    "crescent_cli.analysis.players",
    "crescent_cli.solver.wins.kernel",
    "crescent_cli.solver.proofs.exhaustion",
]
DIRECTIVES = {
    "language_level": 3,
    "boundscheck": False,
    "wraparound": False,
    "cdivision": True,
    "infer_types": True,
    "auto_pickle": False,
}


def extension(module: str) -> Extension:
    source = Path("build", "joined", module.replace(".", "_") + ".pyx")
    source.parent.mkdir(parents=True, exist_ok=True)
    text = join(module)
    if not source.exists() or source.read_text(encoding="utf-8") != text:
        source.write_text(text, encoding="utf-8")
    flags = [] if os.name == "nt" else ["-O3", "-g0"]
    return Extension(f"{module}_compiled", [source.as_posix()], extra_compile_args=flags)


only = os.environ.get("CRESCENT_BUILD_ONLY", "")
extensions = cythonize(
    [extension(module) for module in NATIVE_MODULES if only in module],
    compiler_directives=DIRECTIVES,
)
for each in extensions:
    each.optional = True  # set here, since cythonize drops it

setup(ext_modules=extensions)
