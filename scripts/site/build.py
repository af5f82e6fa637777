"""Builds the offline site: `python scripts/site/build.py [FOLDER]`, after `npm ci`."""

import gzip
import json
import shutil
import subprocess
import sys
import zipfile
from hashlib import sha256
from pathlib import Path

HERE = Path(__file__).parent
ROOT = HERE.parents[1]
PACKAGE = ROOT / "src/fifteentwo"
PYODIDE = ROOT / "node_modules/pyodide"
PYODIDE_FILES = ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm")
REQUIREMENTS = HERE / "requirements.txt"
# MarkupSafe has no wheel for Pyodide. Its Python works alone, so its C module is left out.
PLATFORMS = ("pyemscripten_2026_0_wasm32", "manylinux2014_x86_64")
TYPES = {
    ".css": "text/css",
    ".html": "text/html; charset=utf-8",
    ".js": "text/javascript",
    ".json": "application/json",
    ".mjs": "text/javascript",
    ".png": "image/png",
    ".svg": "image/svg+xml",
    ".txt": "text/plain; charset=utf-8",
    ".wasm": "application/wasm",
}
ONLY_FOR_TOOLS = ("*.d.ts", "tsconfig.json")
ONLY_FOR_A_SERVER = ("invitation", "notifications")
NOT_CACHED = ("404.html", "service-worker.js")


def main(site: Path) -> None:
    work = work_folder()
    if not (work / "wheels").exists():
        download_wheels(work)
    subprocess.run(["node", HERE / "run-in-pyodide.mjs", ROOT, work], check=True)
    draft = work / "site"
    shutil.rmtree(draft, ignore_errors=True)
    unused = shutil.ignore_patterns(*ONLY_FOR_TOOLS, *ONLY_FOR_A_SERVER)
    shutil.copytree(PACKAGE / "offline/static", draft, ignore=unused)
    shutil.copytree(PACKAGE / "web/static", draft / "app/static", ignore=unused)
    shutil.copytree(work / "bundles", draft / "python")
    for name in PYODIDE_FILES:
        shutil.copy(PYODIDE / name, draft / "python")
    write_lock_file(draft / "python/pyodide-lock.json")
    (draft / "licences.txt").write_text(licences(work / "wheels"), "utf-8")
    write_release(draft)
    # Only a folder that this script made is replaced.
    if (site / "release.json").exists():
        shutil.rmtree(site)
    shutil.copytree(draft, site, dirs_exist_ok=True)
    size = sum(file.stat().st_size for file in site.rglob("*") if file.is_file())
    print(f"The site is in {site}: {size / 1e6:.1f} MB")


def work_folder() -> Path:
    """Returns a folder that keeps the libraries' bundles while their inputs stay the same."""
    inputs = (REQUIREMENTS, HERE / "bundle.py", PYODIDE / "package.json")
    digest = sha256(b"".join(file.read_bytes() for file in inputs)).hexdigest()
    folder = ROOT / "build/site" / digest[:12]
    folder.mkdir(parents=True, exist_ok=True)
    return folder


def download_wheels(work: Path) -> None:
    """Fetches the pinned wheels, which pip checks against their hashes."""
    options = ["--quiet", "--no-deps", "--require-hashes", "--only-binary=:all:"]
    options += ["--python-version=3.14", *(f"--platform={name}" for name in PLATFORMS)]
    pip = [sys.executable, "-m", "pip", "download", "--disable-pip-version-check"]
    subprocess.run([*pip, *options, "-r", REQUIREMENTS, "-d", work / "arriving"], check=True)
    (work / "arriving").rename(work / "wheels")


def write_lock_file(path: Path) -> None:
    """Pyodide needs a list of the packages that it may fetch. Here that is none."""
    info = json.loads((PYODIDE / path.name).read_bytes())["info"]
    path.write_text(json.dumps({"info": info, "packages": {}}))


def licences(wheels: Path) -> str:
    texts = {"Fifteen Two": (ROOT / "LICENSE").read_text("utf-8")}
    texts |= {file.stem: file.read_text("utf-8") for file in sorted(HERE.glob("licences/*.txt"))}
    for wheel in sorted(wheels.glob("*.whl")):
        with zipfile.ZipFile(wheel) as archive:
            names = [name for name in archive.namelist() if is_licence(name)]
            if not names:
                sys.exit(f"{wheel.name} has no licence")
            texts |= {name: archive.read(name).decode(errors="replace") for name in names}
    return "\n\n".join(f"{name}\n{'=' * len(name)}\n\n{text}" for name, text in texts.items())


def is_licence(name: str) -> bool:
    return ".dist-info/" in name and not name.endswith("/") and "licen" in name.lower()


def write_release(site: Path) -> None:
    """Lists every file with its hash. Python's are gzipped here, since many hosts would not."""
    files = {}
    for file in sorted(file for file in site.rglob("*") if file.is_file()):
        path, data = file.relative_to(site).as_posix(), file.read_bytes()
        entry: dict[str, object] = {"type": TYPES.get(file.suffix, "application/octet-stream")}
        if path.startswith("python/"):
            # Not ".gz", which some hosts would have the browser unpack before its hash is checked.
            entry["packed"], data = f"{path}.bin", gzip.compress(data, mtime=0)
            file.with_name(f"{file.name}.bin").write_bytes(data)
            file.unlink()
        if path not in NOT_CACHED:
            files[path] = entry | {"hash": sha256(data).hexdigest(), "size": len(data)}
    version = sha256(json.dumps(files).encode()).hexdigest()[:12]
    (site / "release.json").write_text(json.dumps({"version": version, "files": files}))
    # GitHub Pages would otherwise leave out some files, by their names.
    (site / ".nojekyll").touch()


if __name__ == "__main__":
    main(Path(sys.argv[1]) if sys.argv[1:] else ROOT / "site")
