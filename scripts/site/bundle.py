"""Packs the site's Python as bytecode, leaving out what it never imports. This runs on Pyodide."""

import io
import marshal
import re
import sys
import tarfile
import zipfile
from importlib.util import MAGIC_NUMBER
from pathlib import Path

BUNDLES = Path("/build/bundles")
SOURCE = Path("/project/src")
[PACKAGES] = (Path(path) for path in sys.path if path.endswith("site-packages"))
UNUSED_STANDARD_LIBRARY = re.compile(
    r"""(_pyrepl|_pydatetime|_pydecimal|_pyio|argparse|bdb|cmd|cProfile|curses|dbm|doctest
    |ftplib|getopt|http/(cookiejar|server)|imaplib|logging/(config|handlers)|mailbox|modulefinder
    |multiprocessing|optparse|pdb|pickletools|plistlib|poplib|profile|pstats|pyclbr|pydoc|pydoc_data
    |smtplib|socketserver|tabnanny|tarfile|tomllib|trace|turtle|unittest|wave|wsgiref|xml|xmlrpc
    |zipapp|zoneinfo|encodings/(?!__init__|aliases|ascii|cp1|cp437|cp874|idna|iso8859|latin
    |mac_roman|punycode|raw_|unicode_|utf_)\w+)[./]""",
    re.VERBOSE,
)
UNUSED_LIBRARIES = re.compile(
    r""".*(\.dist-info/|/tests/|-linux-gnu\.so$)
    |numpy/(_pyinstaller|char|ctypeslib|f2py|fft|polynomial|testing|linalg/lapack_lite)\b
    |numpy/_core/_\w+_tests\.""",
    re.VERBOSE,
)
UNUSED_APPLICATION = re.compile(
    r"fifteentwo/(arena|cli|env|server|solver|terminal|offline/static|web/static"
    r"|web/templates/server|storage/(copies|daily_backups|restore|subscriptions|invitations))\b"
)


def compiled(files):
    """Yields each file, with Python as bytecode that has no docstrings and needs no source."""
    for name, data in files:
        # anyio reads the source of these, to import each of its parts only when it is used.
        if name.endswith(".py") and not re.fullmatch(r"anyio/(abc/)?__init__\.py", name):
            code = compile(data, name, "exec", dont_inherit=True, optimize=2)
            yield f"{name}c", MAGIC_NUMBER + bytes(12) + marshal.dumps(code)
        else:
            yield name, data


def unzipped(path, unused):
    with zipfile.ZipFile(path) as archive:
        for name in archive.namelist():
            if name.endswith((".py", ".so")) and not unused.match(name):
                yield name, archive.read(name)


def write_tar(name, files):
    with tarfile.open(BUNDLES / f"{name}.part", "w", format=tarfile.USTAR_FORMAT) as archive:
        for path, data in sorted(files):
            assert len(path) <= 100, f"the worker cannot unpack a name as long as {path}"
            entry = tarfile.TarInfo(path)
            entry.size = len(data)
            archive.addfile(entry, io.BytesIO(data))
    (BUNDLES / f"{name}.part").rename(BUNDLES / f"{name}.tar")


def bundle_libraries():
    [standard] = (path for path in sys.path if path.endswith(".zip"))
    with zipfile.ZipFile(BUNDLES / "python_stdlib.zip", "w") as archive:
        for name, data in compiled(unzipped(standard, UNUSED_STANDARD_LIBRARY)):
            archive.writestr(zipfile.ZipInfo(name), data)
    wheels = Path("/build/wheels").glob("*.whl")
    files = dict(compiled(file for wheel in wheels for file in unzipped(wheel, UNUSED_LIBRARIES)))
    numpy = {name: files.pop(name) for name in list(files) if name.startswith("numpy/")}
    write_tar("numpy", numpy.items())
    write_tar("libraries", files.items())


def bundle_application():
    files = {}
    for file in (SOURCE / "fifteentwo").rglob("*"):
        name = file.relative_to(SOURCE).as_posix()
        if file.suffix in (".py", ".html", ".npz", ".txt") and not UNUSED_APPLICATION.match(name):
            files[name] = file.read_bytes()
    # The solution is the largest part and seldom changes, so an update need not fetch it again.
    solution = {name: files.pop(name) for name in list(files) if name.endswith(".npz")}
    write_tar("solution", solution.items())
    write_tar("app", [*compiled(files.items()), *compiled_templates(files)])


def compiled_templates(files):
    """Yields the files of Jinja's bytecode cache, which are keyed by where each template lies."""
    for name, data in files.items():
        (PACKAGES / name).parent.mkdir(parents=True, exist_ok=True)
        (PACKAGES / name).write_bytes(data)
    with tarfile.open(BUNDLES / "libraries.tar") as archive:
        archive.extractall(PACKAGES, filter="data")
    from fifteentwo.offline.templates import COMPILED, offline_templates

    COMPILED.mkdir()
    environment = offline_templates("").env
    for name in environment.list_templates():
        environment.get_template(name)
    for file in COMPILED.iterdir():
        yield file.relative_to(PACKAGES).as_posix(), file.read_bytes()


BUNDLES.mkdir(exist_ok=True)
if not (BUNDLES / "libraries.tar").exists():
    bundle_libraries()
bundle_application()
