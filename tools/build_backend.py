"""setuptools, with one setting: `pip install --config-settings compile=no .` compiles nothing."""

import os

from setuptools import build_meta
from setuptools.build_meta import *  # noqa: F403

CYTHON = "Cython>=3.1"


def _compiles(settings):
    wanted = (settings or {}).get("compile", "yes")
    if wanted not in ("yes", "no"):
        raise SystemExit(f"the setting `compile` must be yes or no, not {wanted!r}")
    if wanted == "no":
        os.environ["CRESCENT_BUILD_ONLY"] = "nothing"  # setup.py finds no module of that name
    return wanted == "yes"


def get_requires_for_build_wheel(config_settings=None):
    return [CYTHON] if _compiles(config_settings) else []


get_requires_for_build_editable = get_requires_for_build_wheel


def build_wheel(wheel_directory, config_settings=None, metadata_directory=None):
    _compiles(config_settings)
    return build_meta.build_wheel(wheel_directory, config_settings, metadata_directory)


def build_editable(wheel_directory, config_settings=None, metadata_directory=None):
    _compiles(config_settings)
    return build_meta.build_editable(wheel_directory, config_settings, metadata_directory)
