"""Run the product's command, and plain servers, as a user would."""

import contextlib
import functools
import os
import re
import shutil
import subprocess
import sys
import threading
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parent.parent
PRODUCT = ("index.html", "app.py", "serve.py", "pyproject.toml", "README.md", "sat", "static")


def missing(what):
    """A test that lacks a tool fails in CI. Elsewhere it is skipped, and the summary says why."""
    (pytest.fail if os.environ.get("CI") else pytest.skip)(what)


def copy_checkout(folder):
    def not_product(parent, names):
        return set(names) - set(PRODUCT) if Path(parent) == ROOT else {"__pycache__"}

    return shutil.copytree(ROOT, folder, ignore=not_product)


def serve_py(checkout):
    """The command. With -S it has no installed package to lean on."""
    return [sys.executable, "-S", str(checkout / "serve.py")]


def run_serve_py(*options, checkout=ROOT):
    """For a run that ends by itself: an export, or a refusal."""
    command = [*serve_py(checkout), "--no-browser", *map(str, options)]
    return subprocess.run(command, capture_output=True, text=True, timeout=300, check=False)


def exported(target, checkout=ROOT):
    done = run_serve_py("--export", target, checkout=checkout)
    assert done.returncode == 0, done.stderr
    return target


def serving(checkout):
    return running([*serve_py(checkout), "--no-browser", "--port", "0"])


@contextlib.contextmanager
def running(command, cwd=None):
    """Yield the address that the command prints, and stop it afterwards."""
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True, cwd=cwd) as process:
        try:
            address = re.search(r"http://\S+/", process.stdout.readline())
            assert address, "the server printed no address; see its standard error"
            yield address[0]
        finally:
            process.terminate()


class PlainHandler(SimpleHTTPRequestHandler):
    """A static host with no special headers."""

    def log_message(self, *_):
        pass

    def handle(self):
        with contextlib.suppress(ConnectionError):
            super().handle()


@contextlib.contextmanager
def static_host(folder, handler=PlainHandler):
    """Serve a folder on loopback, and yield its address."""
    serve_folder = functools.partial(handler, directory=folder)
    with ThreadingHTTPServer(("127.0.0.1", 0), serve_folder) as server:
        threading.Thread(target=server.serve_forever, args=[0.02], daemon=True).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}/"
        finally:
            server.shutdown()
