"""Compile Python files to bytecode. This script runs in Python 3.14: Pyodide's, or a native one.

It is given a folder that holds `job.zip`, and leaves `done.zip` beside it.
"""

import contextlib
import importlib
import importlib.util
import marshal
import sys
import zipfile

UNCHECKED_HASH = (1).to_bytes(4, "little")  # PEP 552: trust the bytecode, whatever the file's date.


def bytecode(source: bytes, filename: str) -> bytes:
    code = compile(source, filename, "exec", dont_inherit=True, optimize=0)
    header = importlib.util.MAGIC_NUMBER + UNCHECKED_HASH + importlib.util.source_hash(source)
    return header + marshal.dumps(code)


def modules_loaded_by(names: list[str]) -> set[str]:
    for name in names:
        with contextlib.suppress(ImportError):  # Each platform lacks some.
            importlib.import_module(name)
    return set(sys.modules)


def main(folder: str) -> None:
    with (
        zipfile.ZipFile(f"{folder}/job.zip") as job,
        zipfile.ZipFile(f"{folder}/done.zip", "w") as done,
    ):
        # The job's comment names imports. Of the standard library, only what they load is compiled.
        loaded = modules_loaded_by(job.comment.decode().split())
        for path in job.namelist():
            in_stdlib = path.partition(".zip/")[2]
            module = in_stdlib.removesuffix(".py").removesuffix("/__init__").replace("/", ".")
            if not in_stdlib or module in loaded or "pyodide" in module:
                try:
                    done.writestr(path, bytecode(job.read(path), f"/{path}"))
                except SyntaxError:
                    done.writestr(path, b"")  # The page reports it, on importing the source.


if __name__ == "__main__":
    main(sys.argv[1])
