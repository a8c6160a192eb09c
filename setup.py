"""Compiles the native modules. Where that fails, the install goes on and they run as Python."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

from setuptools import Extension, setup
from setuptools.command.build_ext import build_ext
from setuptools.command.build_py import build_py

if sys.version_info < (3, 10):  # noqa: UP036 (pip runs this file before it checks the version)
    sys.exit(f"crescent needs Python 3.10 or later, and this is {sys.version.split()[0]}")

sys.path.insert(0, str(Path(__file__).parent))

from tools.join import LOADER, join


class BuildJoined(build_ext):
    """Joins, translates and compiles each module, all of them side by side."""

    def finalize_options(self) -> None:
        super().finalize_options()
        self.parallel = self.parallel or len(self.extensions)

    def build_extension(self, extension: Extension) -> None:
        source = Path("build", "joined", extension.name.replace(".", "_") + ".pyx")
        translated = source.with_suffix(".c")
        text = join(extension.name.removesuffix("_compiled")).encode()
        if not (translated.exists() and source.exists() and source.read_bytes() == text):
            translated.unlink(missing_ok=True)
            source.parent.mkdir(parents=True, exist_ok=True)
            source.write_bytes(text)
            cython = [sys.executable, "-m", "cython", "--module-name", extension.name]
            subprocess.run([*cython, source, "-o", translated], check=True)
        extension.sources = [translated.as_posix()]
        super().build_extension(extension)


class BuildWithCases(build_py):
    """The conformance cases are kept in deals/, and installed in the package."""

    def run(self) -> None:
        super().run()
        cases = Path(self.build_lib, "crescent_cli", "programs", "cases")
        shutil.rmtree(cases, ignore_errors=True)
        shutil.copytree("deals/conformance", cases)


flags = [] if os.name == "nt" else ["-O3", "-g0"]
setup(
    cmdclass={"build_ext": BuildJoined, "build_py": BuildWithCases},
    ext_modules=[
        Extension(f"{module}_compiled", [], extra_compile_args=flags, optional=True)
        for module in LOADER["NATIVE_MODULES"]
        if os.environ.get("CRESCENT_BUILD_ONLY", "") in module
    ],
)
