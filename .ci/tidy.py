#!/usr/bin/env python3
"""Runs clang-tidy on every source in build/ (or in $KZ_BUILD), or on those under the given paths.

The linter reads the whole precompiled header each time it starts, so it is given each folder's unity source.
The compiler then shows that each file of that folder also stands alone.
A run is skipped when it has passed before with the same text, project headers, flags and linter.
"""
import concurrent.futures
import functools
import hashlib
import json
import os
import re
import shlex
import subprocess
import sys
from pathlib import Path

CLANG, TIDY = "clang++-22", "clang-tidy-22"
ROOT = Path(__file__).resolve().parent.parent
BUILD = ROOT / os.environ.get("KZ_BUILD", "build")
CACHE = Path(os.environ.get("XDG_CACHE_HOME", Path.home() / ".cache")) / "killzone-tidy"
VERSION = subprocess.check_output([TIDY, "--version"], text=True)


def digest(*parts):
    return hashlib.sha256("\0".join(parts).replace(str(ROOT), "").encode()).hexdigest()


@functools.cache
def read(path):
    return path.read_text(errors="replace")


def included_by(path):
    return [ROOT / name for name in re.findall(r'^#include "(.+)"', read(path), re.M)]


def with_project_headers(source):
    found, pending = set(), [source]
    while pending:
        path = pending.pop()
        if path not in found and path.is_file():
            found.add(path)
            pending += included_by(path)
    return sorted(found)


def sources_of(entry):
    source = Path(entry["file"])
    sources = included_by(source) if source.parent.suffix == ".unity" else [source]
    return [source for source in sources if source.suffix == ".cpp"]


def flags_and_header(entry):
    """The entry's flags that clang understands, and its precompiled header if it has one."""
    words = (word for word in shlex.split(entry["command"])[1:] if word != "-Xclang")
    flags, header = [], None
    for word in words:
        if word == "-include":
            header = Path(next(words))
        elif word == "-isystem":
            flags += [word, next(words)]
        elif word.startswith(("-I", "-D", "-std", "-fPIC")):
            flags.append(word)
    return flags, header


def precompile(header, flags):
    """GCC's precompiled header is no use to clang, so build clang's own from the same text."""
    qt = subprocess.check_output(["dpkg-query", "-W", "qt6-base-dev", "libc6-dev", "g++"], text=True)
    source = CACHE / (digest(VERSION, qt, read(header), *flags) + ".h")
    output = source.with_suffix(".pch")
    if not output.exists():
        source.write_text(read(header))
        scratch = f"{output}.{os.getpid()}"
        subprocess.run([CLANG, "-x", "c++-header", "-w", "-fpch-instantiate-templates", "-Xclang",
                        "-fno-pch-timestamp", *flags, source, "-o", scratch], check=True)
        os.replace(scratch, output)
    return output


def hide_moc_output():
    """Units include moc's output, which is not ours to lint. Returns the option that has it read as empty."""
    overlay, empty = BUILD / "without-moc.json", BUILD / "without-moc.cc"
    empty.write_text("")
    files = [{"type": "file", "name": str(path), "external-contents": str(empty)}
             for path in BUILD.rglob("*.moc/classes.cc")]
    overlay.write_text(json.dumps({"version": 0, "roots": files}))
    return f"--vfsoverlay={overlay}"


def run(command, stamp):
    result = subprocess.run(command, capture_output=True, text=True)
    if result.returncode == 0:
        stamp.touch()
    else:
        print(result.stdout or result.stderr, flush=True)
    return result.returncode == 0


def main():
    CACHE.mkdir(parents=True, exist_ok=True)
    wanted = [Path(name).resolve() for name in sys.argv[1:]] or [ROOT]
    entries = json.loads(read(BUILD / "compile_commands.json"))
    header_flags = {Path(entry["file"]).with_suffix(""): flags_and_header(entry)[0]
                    for entry in entries if entry["file"].endswith("cmake_pch.hxx.cxx")}
    precompiled = functools.cache(lambda header: precompile(header, header_flags[header]))
    tidy = [TIDY, "--quiet", f"--config-file={ROOT / '.clang-tidy'}", hide_moc_output()]
    jobs, total = [], 0
    for entry in entries:
        sources = [source for source in sources_of(entry) if not source.is_relative_to(BUILD)]
        if not any(source.is_relative_to(path) for source in sources for path in wanted):
            continue
        unit = Path(entry["file"])
        flags, header = flags_and_header(entry)
        runs = [(unit, [*tidy, unit, "--"])]
        runs += [(source, [CLANG, "-fsyntax-only", source]) for source in sources if len(sources) > 1]
        for source, command in runs:
            total += 1
            stamp = CACHE / digest(VERSION, command[0], read(ROOT / ".clang-tidy"), *flags,
                                   *map(read, with_project_headers(source)))
            if not stamp.exists():
                pch = ["-include-pch", precompiled(header)] if header else []
                jobs.append(([*command, "-w", *flags, *pch], stamp))
    with concurrent.futures.ThreadPoolExecutor(os.cpu_count()) as pool:
        failed = list(pool.map(lambda job: run(*job), jobs)).count(False)
    print(f"clang-tidy: {total} runs, {total - len(jobs)} unchanged, {failed} with findings")
    return 1 if failed else 0


if __name__ == "__main__":
    sys.exit(main())
