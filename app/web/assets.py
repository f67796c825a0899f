"""Static files: compressed, and cached for good in a folder named after their contents.

One name for the whole folder lets modules import each other by relative path, with no
build step. The files are read once, at start, so that even an upgrade under a running
server cannot put new bytes under an old name.
"""

import hashlib
from pathlib import Path

from flask import Flask, Response, abort
from flask_compress import Compress

# Not from the system's list, which may call scripts plain text.
TYPES = {".css": "text/css", ".js": "text/javascript", ".png": "image/png", ".svg": "image/svg+xml"}

compress = Compress()


def init_app(app: Flask, folder: Path) -> None:
    app.config.update(
        COMPRESS_REGISTER=False,  # API replies are too small to gain from it
        COMPRESS_ALGORITHM=["br", "gzip"],
        COMPRESS_BR_LEVEL=6,
    )
    compress.init_app(app)
    files = {
        file.relative_to(folder).as_posix(): file.read_bytes()
        for file in folder.rglob("*")
        if file.suffix in TYPES
    }

    @app.get(f"/static/{_fingerprint(files)}/<path:filename>")
    @compress.compressed()
    def static(filename: str) -> Response:
        if filename not in files:
            abort(404)
        for_good = {"Cache-Control": "public, max-age=31536000, immutable"}
        return Response(files[filename], headers=for_good, mimetype=TYPES[Path(filename).suffix])


def _fingerprint(files: dict[str, bytes]) -> str:
    digest = hashlib.sha256()
    for name, data in sorted(files.items()):
        digest.update(name.encode() + hashlib.sha256(data).digest())
    return digest.hexdigest()[:10]
