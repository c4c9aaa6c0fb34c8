"""Pyodide, the editor and the reader of Markdown: libraries.json has their versions and hashes."""

from __future__ import annotations

import json
import shutil
import subprocess
import tarfile
from base64 import b64encode
from hashlib import sha384
from pathlib import Path
from tempfile import TemporaryDirectory

from gridworld.support.errors import MazeError

CDN = "https://cdn.jsdelivr.net/npm"  # which serves each npm package's files just as they are
FOLDER = "libraries"  # of an offline site
HASHES: dict[str, dict[str, str]] = json.loads(Path(__file__).with_suffix(".json").read_bytes())


def addresses(name: str, offline: bool) -> dict[str, dict[str, str]]:
    """Where each of a library's files is to be fetched from, and the hash that it must have."""
    (package,) = (each for each in HASHES if each.startswith(f"{name}@"))
    home = FOLDER if offline else CDN
    return {
        file: {"address": f"{home}/{package}/{file}", "integrity": integrity}
        for file, integrity in HASHES[package].items()
    }


def copies() -> dict[str, bytes]:
    """All their files, by their names in an offline site."""
    files = {}
    for package, hashes in HASHES.items():
        for file, data in from_npm(package, list(hashes)).items():
            if integrity_of(data) != hashes[file]:
                raise MazeError(f"npm gave a {file} that is not the one in {package}.")
            files[f"{FOLDER}/{package}/{file}"] = data
    return files


def from_npm(package: str, files: list[str]) -> dict[str, bytes]:
    """Some of a package's files. Nothing is installed, and none of its scripts is run."""
    npm = shutil.which("npm")
    if not npm:
        raise MazeError("--offline fetches Python and the editor with npm. Install Node.js first.")
    with TemporaryDirectory() as folder:
        command = [npm, "pack", "--prefer-offline", "--loglevel=error", package]
        done = subprocess.run(command, cwd=folder, capture_output=True)
        if done.returncode:
            raise MazeError(
                f"npm could not fetch {package}:\n{done.stderr.decode(errors='replace')}"
            )
        with tarfile.open(next(Path(folder).glob("*.tgz"))) as archive:
            found = {file: archive.extractfile(f"package/{file}") for file in files}
            return {file: reader.read() if reader else b"" for file, reader in found.items()}


def integrity_of(data: bytes) -> str:
    """A hash, as a browser checks it."""
    return "sha384-" + b64encode(sha384(data).digest()).decode("ascii")
