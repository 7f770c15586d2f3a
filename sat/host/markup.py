"""Fill in the markers of a page. Both layouts of the site share this."""

import json
import re

from sat.host.download import Files
from sat.host.modules import resolve

SOURCE_ONLY = re.compile(r"<!-- source-only -->.*?<!-- /source-only -->", re.DOTALL)
STYLESHEET = re.compile(r'<link rel="stylesheet" href="([^"]+)">')
MARKER = re.compile(r"<!-- (site-head|still:[\w-]+) -->")

MEDIA_TYPES = {
    # Not the `mimetypes` module: on Windows it reads the registry, which often has .js wrong.
    "html": "text/html;charset=utf-8",
    "css": "text/css;charset=utf-8",
    "js": "text/javascript;charset=utf-8",
    "txt": "text/plain;charset=utf-8",
    "json": "application/json",
    "svg": "image/svg+xml",
    "png": "image/png",
    "wasm": "application/wasm",
    "woff2": "font/woff2",
}


def media_type(path: str) -> str:
    return MEDIA_TYPES.get(path.rpartition(".")[2], "application/octet-stream")


def fill(page: str, head: list[str], still: dict[str, str]) -> str:
    parts = {"site-head": "\n".join(head)} | {f"still:{name}": html for name, html in still.items()}
    return MARKER.sub(lambda marker: parts.get(marker[1], ""), SOURCE_ONLY.sub("", page))


def with_styles(path: str, page: str, web: Files) -> str:
    """Style sheets go in the page, because nothing can be shown until they have all arrived."""
    return STYLESHEET.sub(
        lambda link: f"<style>{web[resolve(path, link[1])].decode()}</style>", page
    )


def policy(own: str, inline_script: str = "") -> str:
    """Allow the site's own files and no other origin. The learner's worker inherits this."""
    rules = [
        "default-src 'none'",
        f"script-src {own} blob: 'wasm-unsafe-eval' {inline_script}".strip(),
        f"connect-src {own}",
        "worker-src data: blob:",
        f"style-src {own} 'unsafe-inline'",
        "img-src 'self' data: blob:",
        "font-src 'self' data: blob:",
        "base-uri 'none'",
        "form-action 'none'",
    ]
    return f'<meta http-equiv="Content-Security-Policy" content="{"; ".join(rules)}">'


def manifest(urls: dict[str, str], assets: dict[str, bytes]) -> str:
    """Tell static/boot/assets.js where each asset is, and how many bytes to expect."""
    entries = {name: {"url": url, "size": len(assets[name])} for name, url in urls.items()}
    return f'<script type="application/json" id="asset-manifest">{json.dumps(entries)}</script>'


def font_face(family: str, url: str) -> str:
    return (
        f'<style>@font-face {{ font-family: "{family}"; font-weight: 100 900; '
        f'font-display: swap; src: url("{url}") format("woff2"); }}</style>'
    )
