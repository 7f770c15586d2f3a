"""Gather everything that the site is made of, ready to be laid out as a folder or as one file."""

import gzip
import json
from pathlib import PurePosixPath
from typing import NamedTuple

from sat.host import cache, sources
from sat.host.download import Files
from sat.host.notices import notices
from sat.host.packages import Packages
from sat.host.pins import ACE, FONT_FAMILIES, PYODIDE
from sat.host.precompile import cached_bytecode, precompile
from sat.host.still import render_still

# A worker cannot import our modules in the one-file export, so it is handed these two as assets.
WORKER_SCRIPTS = ("static/boot/in-worker.js", "static/boot/launch.js")


class Site(NamedTuple):
    web: Files  # Pages, scripts, styles and notices, by address.
    assets: Files  # What static/boot/assets.js loads, by name. Each is gzipped.
    fonts: Files  # By family.
    still: dict[str, str]


class Builder:
    """Does the slow work once, so that building again after an edit is quick."""

    def __init__(self, packages: Packages) -> None:
        runtime = dict(packages[PYODIDE.name])
        stdlib = runtime["python_stdlib.zip"]
        runtime["python_stdlib.zip"] = precompile(stdlib, sources.python_files())
        for path, content in packages.get(ACE.name, {}).items():
            if path.endswith(".js"):
                runtime[PurePosixPath(path).name] = content
        self.third_party = {name: compress_once(content) for name, content in runtime.items()}
        self.fonts = {
            family: content
            for name, family in FONT_FAMILIES.items()
            for path, content in packages.get(name, {}).items()
            if path.endswith(".woff2")
        }
        self.notices = notices(packages)
        self.python: Files = {}
        self.bundle = b""
        self.still: dict[str, str] = {}

    def build(self) -> Site:
        python = sources.python_files()
        if python != self.python:
            self.bundle = compress(bundle(python | cached_bytecode(python)))
            self.still = render_still()
            self.python = python
        web = sources.web_files() | {"notices.txt": self.notices}
        assets = self.third_party | {"demo.bundle": self.bundle}
        assets |= {PurePosixPath(path).name: compress(web[path]) for path in WORKER_SCRIPTS}
        return Site(web, assets, self.fonts, self.still)


def bundle(files: Files) -> bytes:
    """One line of JSON with each file's path and size, then the files end to end."""
    index = json.dumps([[path, len(content)] for path, content in files.items()])
    return b"".join([index.encode(), b"\n", *files.values()])


def compress(content: bytes) -> bytes:
    return gzip.compress(content, compresslevel=6, mtime=0)  # No date, so the hash is steady.


def compress_once(content: bytes) -> bytes:
    return cache.recall_or_build(cache.digest(content) + ".gz", lambda: compress(content))
