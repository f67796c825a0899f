"""Static files: minified, compressed, and cached for good in a folder named after their contents.

One name for the whole folder lets modules import each other by relative path, with no
build step. The files are read once, at start, so that even an upgrade under a running
server cannot put new bytes under an old name.
"""

import hashlib
from collections.abc import Iterable
from pathlib import Path

from flask import Flask, Response, abort
from flask_compress import Compress
from rcssmin import cssmin
from rjsmin import jsmin

from app.web.linker import link_pages

# Not from the system's list, which may call scripts plain text.
TYPES = {".css": "text/css", ".js": "text/javascript", ".png": "image/png", ".svg": "image/svg+xml"}
SOURCES = (".py", ".html", ".po", ".toml", ".tsv", ".txt")
compress = Compress()


def init_app(app: Flask, folder: Path, also_from: Iterable[Path] = ()) -> None:
    """The release is named after all that its pages are made from, for a browser keeps them too."""
    app.config.update(
        COMPRESS_REGISTER=False,  # API replies are too small to gain from it
        COMPRESS_ALGORITHM=["br", "gzip"],
        COMPRESS_BR_LEVEL=6,
    )
    compress.init_app(app)
    app.extensions["files"] = files = _read(folder)
    sources = {
        path.relative_to(root).as_posix(): path.read_bytes()
        for root in also_from
        for path in root.rglob("*")
        if path.suffix in SOURCES
    }
    app.config["RELEASE"] = release = _fingerprint(sources | files)

    @app.get(f"/static/{release}/<path:filename>")
    @compress.compressed()
    def static(filename: str) -> Response:
        if filename not in files:
            abort(404)
        for_good = {"Cache-Control": "public, max-age=31536000, immutable"}
        return Response(files[filename], headers=for_good, mimetype=TYPES[Path(filename).suffix])


def _read(folder: Path) -> dict[str, bytes]:
    paths = {path.relative_to(folder).as_posix(): path for path in folder.rglob("*")}

    def texts(suffix: str) -> dict[str, str]:
        return {name: p.read_text("utf-8") for name, p in paths.items() if p.suffix == suffix}

    # These drop comments and spaces. jsmin would spoil a template literal inside another.
    return {
        **{name: cssmin(text).encode() for name, text in texts(".css").items()},
        **{name: jsmin(text).encode() for name, text in link_pages(texts(".js")).items()},
        **{name: p.read_bytes() for name, p in paths.items() if p.suffix in (".png", ".svg")},
    }


def _fingerprint(files: dict[str, bytes]) -> str:
    digest = hashlib.sha256()
    for name, data in sorted(files.items()):
        digest.update(name.encode() + hashlib.sha256(data).digest())
    return digest.hexdigest()[:10]
