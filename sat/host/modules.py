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
    """The modules that a page loads before it runs, which leaves out `import()`."""
    found = [resolve(page, source) for source in ENTRY.findall(web[page].decode())]
    for module in found:  # The list grows as it is walked.
        code = COMMENT.sub("", web.get(module, b"").decode())
        for match in IMPORT.finditer(code):
            target = resolve(module, match["to"])
            if not match["lazy"] and target not in found:
                found.append(target)
    return found


def with_bare_imports(module: str, code: str) -> str:
    """Turn "./x.js" into "static/x.js", a name that an import map can send anywhere."""
    return IMPORT.sub(lambda match: match["lead"] + resolve(module, match["to"]), code)
