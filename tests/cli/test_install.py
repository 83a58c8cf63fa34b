"""The installed program, library and package, used with nothing from the checkout."""

import os
import re
import shutil
import subprocess
import tempfile
from pathlib import Path

import pytest

from program import PROGRAM, ROOT, SANITIZED

pytestmark = pytest.mark.skipif(SANITIZED, reason="a sanitized library needs a sanitized caller")

BUILD = Path(PROGRAM).parent
EXAMPLE = ROOT / "examples" / "embed.c"
NOBODY = 65534


def run(*command, **options):
    done = subprocess.run(command, capture_output=True, text=True, **options)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


@pytest.fixture(scope="module")
def prefix(tmp_path_factory):
    folder = tmp_path_factory.mktemp("prefix")
    run("cmake", "--install", BUILD, "--prefix", folder)
    return folder


@pytest.fixture(scope="module")
def library(prefix):
    return next(prefix.rglob("libgridpress.so"))


@pytest.fixture(scope="module")
def german(tmp_path_factory):
    """An environment whose locale writes 1,5 for 1.5."""
    folder = tmp_path_factory.mktemp("locales")
    run("localedef", "-i", "de_DE", "-f", "ISO-8859-1", folder / "de_DE")
    env = {"LOCPATH": str(folder), "LC_ALL": "de_DE"}
    assert run("locale", "decimal_point", env={**os.environ, **env}) == ",\n"
    return env


def test_the_example_builds_with_pkg_config_and_prints_alike_in_any_locale(
        library, german, tmp_path):
    env = {**os.environ, "PKG_CONFIG_PATH": str(library.parent / "pkgconfig"),
           "LD_LIBRARY_PATH": str(library.parent), "SOURCE_DATE_EPOCH": "1800000000"}
    flags = run("pkg-config", "--cflags", "--libs", "gridpress", env=env).split()
    run("cc", "-std=c99", "-Wall", "-Wpedantic", "-Werror", EXAMPLE, *flags, cwd=tmp_path)
    puzzle, level, rating = run("./a.out", cwd=tmp_path, env=env).splitlines()[0].split()
    assert (len(puzzle), level) == (81, "hard")
    book = (tmp_path / "starter.pdf").read_bytes()
    assert book.startswith(b"%PDF")
    assert rating.replace(".", ",") in run("./a.out", cwd=tmp_path, env={**env, **german})
    assert (tmp_path / "starter.pdf").read_bytes() == book


def test_the_programs_output_ignores_the_locale(gridpress, german):
    order = ("generate", "--seed", 1, "--count", 3)
    assert gridpress(*order, env=german).stdout == gridpress(*order).stdout


def test_the_example_builds_with_the_cmake_package(prefix, tmp_path):
    (tmp_path / "CMakeLists.txt").write_text(f"""
        cmake_minimum_required(VERSION 3.18)
        project(embed C)
        find_package(gridpress 1.0 REQUIRED)
        add_executable(embed "{EXAMPLE}")
        target_link_libraries(embed gridpress::gridpress)""")
    run("cmake", "-S.", "-Bbuild", f"-DCMAKE_PREFIX_PATH={prefix}", cwd=tmp_path)
    run("cmake", "--build", "build", cwd=tmp_path)
    assert " hard " in run("build/embed", cwd=tmp_path)


def test_the_library_exports_every_released_name_and_no_other(library):
    symbols = run("nm", "--dynamic", "--defined-only", "--format=just-symbols", library).split()
    assert sorted(symbols) == (ROOT / "tests" / "data" / "public-names.txt").read_text().split()


def test_every_man_page_formats_without_a_warning(prefix):
    pages = sorted((prefix / "share" / "man" / "man1").iterdir())
    assert {"gridpress.1", "gridpress-book.1"} <= {page.name for page in pages}
    done = subprocess.run(["groff", "-k", "-man", "-ww", "-Tutf8", "-P-cbu", *pages],
                          capture_output=True, text=True)
    assert done.stderr == "" and "--new-edition" in done.stdout


@pytest.mark.parametrize("words, offered", [
    ("new", "newspaper"),
    ("generate --sy", "--symmetry"),
    ("generate --level ex", "expert extreme"),
    ("list --technique xy", "xy-wing xyz-wing"),
    ("rate puz", ""),
])
def test_bash_completes_commands_flags_and_values(prefix, words, offered):
    script = f"""source {prefix}/share/bash-completion/completions/gridpress
        COMP_WORDS=(gridpress {words}) COMP_CWORD={len(words.split())}
        _gridpress; echo "${{COMPREPLY[*]}}" """
    assert run("bash", "-c", script).strip() == offered


def test_the_library_keeps_the_first_releases_soname(library):
    assert "[libgridpress.so.1]" in run("readelf", "--dynamic", library)
    assert library.with_name("libgridpress.so.1").resolve() == library.resolve()


def test_the_program_its_manual_and_its_packages_give_one_version(prefix, library):
    version = run("pkg-config", "--modversion", library.parent / "pkgconfig/gridpress.pc").strip()
    assert run(prefix / "bin/gridpress", "--version") == f"gridpress {version}\n"
    assert f'"gridpress {version}"' in (prefix / "share/man/man1/gridpress.1").read_text()


def test_under_a_users_own_prefix_systemd_finds_the_unit_and_its_program(prefix):
    unit = (prefix / "share/systemd/user/gridpress.service").read_text()
    assert f'\nExecStart="{prefix}/bin/gridpress" daemon\n' in unit


@pytest.fixture(scope="module")
def unpacked():
    """The Debian package's files, with its control file in DEBIAN/, where anyone can read them."""
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        folder.chmod(0o755)
        run("cpack", "--config", BUILD / "CPackConfig.cmake", "-B", folder)
        run("dpkg-deb", "--raw-extract", next(folder.glob("gridpress_*.deb")), folder / "root")
        yield folder / "root"


@pytest.fixture(scope="module")
def depends(unpacked):
    line = re.search(r"^Depends: (.*)", (unpacked / "DEBIAN/control").read_text(), re.MULTILINE)
    return [each.split()[0] for each in line[1].split(",")]


@pytest.fixture(scope="module")
def run_as_user(unpacked, depends):
    """Runs the packaged program in an empty home, with only the fonts that it depends on."""
    home, fonts = unpacked.with_name("home"), unpacked.with_name("fonts")
    home.mkdir()
    fonts.mkdir()
    packages = [name for name in depends if name.startswith("fonts-")]
    for file in map(Path, run("dpkg-query", "--listfiles", *packages).splitlines()):
        if file.suffix in (".ttf", ".otf") and file.is_relative_to("/usr/share/fonts"):
            (fonts / file.name).symlink_to(file)
    settings = unpacked.with_name("fonts.conf")
    settings.write_text(f"<fontconfig><dir>{fonts}</dir><cachedir>{home}</cachedir></fontconfig>")
    user = {}
    if os.geteuid() == 0:
        shutil.chown(home, NOBODY, NOBODY)
        user = {"user": NOBODY, "group": NOBODY, "extra_groups": []}

    def gridpress(*arguments):
        done = subprocess.run([unpacked / "usr/bin/gridpress", *arguments], cwd=home, text=True,
                              env={"HOME": str(home), "FONTCONFIG_FILE": str(settings)},
                              capture_output=True, **user)
        assert done.returncode == 0 and "warning" not in done.stderr, done.stderr
    gridpress.home = home
    return gridpress


def test_the_debian_package_is_whole_and_needs_no_checkout(unpacked, depends):
    for needed in ("libhpdf", "libsqlite3", "libyaml", "libmicrohttpd", "xdg-utils"):
        assert any(name.startswith(needed) for name in depends)
    unit = (unpacked / "usr/lib/systemd/user/gridpress.service").read_text()
    assert '\nExecStart="/usr/bin/gridpress" daemon\n' in unit
    entry = (unpacked / "usr/share/applications/gridpress.desktop").read_text()
    assert "\nExec=gridpress studio " in entry
    assert list(unpacked.glob("usr/share/icons/hicolor/*/apps/gridpress.svg"))
    for binary in [unpacked / "usr/bin/gridpress", *unpacked.rglob("libgridpress.so")]:
        assert bytes(ROOT / "templates") not in binary.read_bytes()
        assert bytes(BUILD) not in binary.read_bytes()


def test_the_debian_package_brings_the_press_profile(unpacked, depends):
    profile, = set(re.findall(rb"/usr/[\w/]+\.icc", (unpacked / "usr/bin/gridpress").read_bytes()))
    assert run("dpkg-query", "--search", profile).split(":")[0] in depends


def test_the_debian_package_makes_a_book_for_an_ordinary_user_in_an_empty_folder(run_as_user):
    run_as_user("book", "starter")
    run("qpdf", "--check", run_as_user.home / "output" / "starter.pdf")
    assert (run_as_user.home / ".local/share/gridpress/puzzles.db").exists()


@pytest.mark.parametrize("theme", sorted(path.stem for path in ROOT.glob("templates/themes/*")))
def test_the_debian_package_brings_the_fonts_of_every_theme(run_as_user, theme):
    (run_as_user.home / f"{theme}.yaml").write_text(
        f"{{title: Sudoku, author: A Setter, theme: {theme}, printer: kdp,"
        " sections: [{level: easy, count: 24, per_page: 1}]}")
    run_as_user("book", f"{theme}.yaml", "--draft", "--cover", "cover.pdf")
