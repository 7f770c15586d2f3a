"""Find the imports of our ES modules. They are relative and literal, so a pattern is enough."""

import posixpath
import re

from sat.host.download import Files

ENTRY = re.compile(r'<script type="module" src="([^"]+)"')
IMPORT = re.compile(r"""(?P<lead>\b(?:from|import)\s*(?P<lazy>\(\s*)?["'])(?P<to>\.\.?/[^"']+)""")
COMMENT = re.compile(r"/\*\*.*?\*/", re.DOTALL)


def resolve(importer: str, relative: str) -> str:
    return posixpath.normpath(posixpath.join(posixpath.dirname(importer), relative))


def needed_at_start(page: str, web: Files) -> list[str]:
    """The modules that a page loads before it runs, script by script. `import()` is left out."""
    found: list[str] = []

    def visit(module: str) -> None:
        if module not in found:
            found.append(module)
            for match in IMPORT.finditer(COMMENT.sub("", web.get(module, b"").decode())):
                if not match["lazy"]:
                    visit(resolve(module, match["to"]))

    for source in ENTRY.findall(web[page].decode()):
        visit(resolve(page, source))
    return found


def with_bare_imports(module: str, code: str) -> str:
    """Turn "./x.js" into "static/x.js", a name that an import map can send anywhere."""
    return IMPORT.sub(lambda match: match["lead"] + resolve(module, match["to"]), code)
