"""Builds in the cache: keyed by their inputs, made once, and safe under several commands."""

import hashlib
import shutil
from collections.abc import Callable, Iterable
from functools import cache
from pathlib import Path

from filelock import FileLock

from frodov import paths, progress

_COMPLETE = ".complete"


@cache
def _digest_of(source: Path) -> bytes:
    files = sorted(source.rglob("*")) if source.is_dir() else [source]
    digest = hashlib.sha256()
    for file in files:
        if file.is_file() and "__pycache__" not in file.parts:
            digest.update(f"{file.relative_to(source)}\0".encode())
            digest.update(hashlib.sha256(file.read_bytes()).digest())
    return digest.digest()


def fingerprint(inputs: Iterable[str | Path]) -> str:
    """Hashes strings as they are, and files and folders by their content."""
    digest = hashlib.sha256()
    for item in inputs:
        is_source = isinstance(item, Path)
        digest.update(
            _digest_of(item) if is_source else hashlib.sha256(str(item).encode()).digest()
        )
    return digest.hexdigest()[:20]


def built(
    kind: str, inputs: Iterable[str | Path], build: Callable[[Path], None], announce: str = ""
) -> Path:
    """The folder that `build` fills for these inputs. An unfinished one is never handed out."""
    folder = paths.cache_dir() / kind / fingerprint(inputs)
    if (folder / _COMPLETE).exists():
        return folder
    folder.parent.mkdir(parents=True, exist_ok=True)
    with FileLock(folder.with_suffix(".lock")):
        if not (folder / _COMPLETE).exists():
            if announce:
                progress.say(announce)
            shutil.rmtree(folder, ignore_errors=True)
            folder.mkdir()
            try:
                build(folder)
            except BaseException:
                shutil.rmtree(folder, ignore_errors=True)
                raise
            (folder / _COMPLETE).touch()
    return folder
