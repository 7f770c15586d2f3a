"""Installed outside the checkout, `sat-demo` does all that serve.py does."""

import shutil
import subprocess
import sys
import venv

import pytest

from tests.browser.main_job import do_main_job
from tests.hosting import running


def run(*command, cwd):
    done = subprocess.run(command, cwd=cwd, capture_output=True, text=True, check=False)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def as_wheel(checkout):
    run(sys.executable, "-m", "build", cwd=checkout)  # By way of the source archive.
    [wheel] = checkout.glob("dist/separating_axis-*-py3-none-any.whl")
    return str(wheel)


def as_git_url(checkout):
    identity = ["-c", "user.name=Test", "-c", "user.email=test@example.org"]
    run("git", "init", cwd=checkout)
    run("git", "add", ".", cwd=checkout)
    run("git", *identity, "commit", "--no-gpg-sign", "-m", "All", cwd=checkout)
    return f"git+{checkout.as_uri()}"


@pytest.mark.parametrize("package", [as_wheel, as_git_url])
def test_an_installed_copy(package, checkout, tmp_path, page):
    home = tmp_path / "elsewhere"
    venv.create(home, symlinks=sys.platform != "win32")
    programs = home / ("Scripts" if sys.platform == "win32" else "bin")
    python = shutil.which("python", path=programs)
    run(sys.executable, "-m", "pip", "--python", python, "install", package(checkout), cwd=home)
    checkout.rename(tmp_path / "gone")

    marker = next(home.glob("**/site-packages/sat/py.typed"))
    installed = {path.name.partition("-")[0] for path in marker.parent.parent.iterdir()}
    assert installed == {"sat", "separating_axis"}

    sat_demo = shutil.which("sat-demo", path=programs)
    with running([sat_demo, "--no-browser", "--port", "0"], cwd=home) as url:
        page.goto(url)
        do_main_job(page)
    run(sat_demo, "--export", "demo.html", cwd=home)
    assert (home / "demo.html").stat().st_size > 5_000_000
