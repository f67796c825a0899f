"""Static files: compressed, and cached for good in a folder named after their contents.

One name for the whole folder lets modules import each other by relative path, with no
build step, and means that a page only ever gets the scripts of its own release.
"""

import hashlib
import mimetypes
from pathlib import Path

from flask import Flask, Response, send_from_directory
from flask_compress import Compress

ONE_YEAR = 365 * 24 * 3600

compress = Compress()


def init_app(app: Flask, folder: Path) -> None:
    # Some systems call scripts plain text, and browsers then refuse them as modules.
    mimetypes.add_type("text/javascript", ".js")
    app.config.update(
        COMPRESS_REGISTER=False,  # API replies are too small to gain from it
        COMPRESS_ALGORITHM=["br", "gzip"],
        COMPRESS_BR_LEVEL=6,
    )
    compress.init_app(app)

    @app.get(f"/static/{fingerprint(folder)}/<path:filename>")
    @compress.compressed()
    def static(filename: str) -> Response:
        response = send_from_directory(folder, filename, max_age=ONE_YEAR, conditional=False)
        # Read whole, for they are small: compressed as a stream, the file would stay open.
        response.direct_passthrough = False
        response.make_sequence()
        response.cache_control.immutable = True
        return response


def fingerprint(folder: Path) -> str:
    digest = hashlib.sha256()
    files = {file.relative_to(folder).as_posix(): file for file in folder.rglob("*.*")}
    for name, file in sorted(files.items()):
        digest.update(name.encode() + hashlib.sha256(file.read_bytes()).digest())
    return digest.hexdigest()[:10]
