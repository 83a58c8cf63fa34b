"""Where Windows differs: paths, open files, fonts and streams; and where it must not."""

import json
import re
import shutil
import subprocess
from pathlib import Path

import pytest

from stocking import sql
from wine import DRIVE, UNPACKED, USER, on_linux, start, windows_path

BOOK = "title: Łąka\nsections: [{level: easy, count: 4}, {level: hard, count: 2}]\n"
OWN_DATABASE = {"GRIDPRESS_DB": None}


def printed(manifest):
    grids = json.loads(Path(manifest).read_text())["grids"]
    return [grid["id"] for grid in grids if grid["role"] == "puzzle"]


def run(*command):
    return subprocess.check_output(command, text=True)


@pytest.mark.parametrize("order", [
    "--level beginner --count 200", "--level medium --count 50", "--level expert --count 10",
    "--level extreme --count 3", "--minutes 8-10 --count 10", "--size 6 --count 20",
    "--size 12 --level easy --count 2", "--variant killer --count 3", "--variant jigsaw --count 3",
    "--variant thermo --size 6 --count 3"])
def test_a_seed_gives_the_same_bytes_as_on_linux(gridpress, order):
    command = ["generate", "--seed", 7, "--format", "json", *order.split()]
    output = gridpress(*command, encoding=None).stdout
    assert output and output == on_linux(*command).encode()


def test_a_book_has_the_same_puzzles_and_pages_as_on_linux(gridpress):
    for name, build in {"windows": gridpress, "linux": on_linux}.items():
        build("book", "starter", "--seed", 3, "--db", f"{name}.db", "-o", f"{name}.pdf",
              "--manifest", f"{name}.json")
    assert printed("windows.json") == printed("linux.json") != []
    run("qpdf", "--check", "windows.pdf")
    for name in ("windows", "linux"):
        run("pdftoppm", "-r", "40", "-gray", f"{name}.pdf", name)
    assert [page.read_bytes() for page in sorted(Path().glob("windows-*.pgm"))] == \
           [page.read_bytes() for page in sorted(Path().glob("linux-*.pgm"))] != []


def test_paths_may_have_drives_backslashes_and_any_script(gridpress):
    here = windows_path(".")
    Path("Układy").mkdir()
    Path("Układy/数独.yaml").write_text(BOOK)
    database = ["--db", rf"{here}\baza\Zażółć.db"]
    gridpress("book", rf"{here}\Układy\数独.yaml", "-o", r"C:\out\s.pdf", *database,
              "--manifest", r"a\b\first.json")
    gridpress("book", r"układy\数独.YAML", *database, "--manifest", "second.json")
    assert "Łąka" in run("pdftotext", DRIVE / "out" / "s.pdf", "-")
    assert printed("a/b/first.json") == printed("second.json")
    assert sql("baza/Zażółć.db", "SELECT name FROM editions") == \
        [(here.replace("\\", "/") + "/Układy/数独.yaml",)]


@pytest.mark.parametrize("name", ["what?.pdf", "part 1: easy.pdf"])
def test_a_name_that_windows_forbids_is_refused(gridpress, name):
    error = gridpress("book", "kids", "--draft", "-o", name, status=1).stderr
    assert "this disk forbids" in error
    assert list(Path().iterdir()) == []


def test_a_pattern_names_many_files(gridpress):
    for seed in (1, 2):
        on_linux("generate", "--seed", seed, "--store", "--db", f"ż{seed}.db")
    gridpress("merge", "ż*.db")
    assert sql(gridpress.db, "SELECT count(*) FROM puzzles") == [(2,)]


def test_a_file_that_a_viewer_holds_is_named_and_nothing_changes(gridpress, test_programs):
    Path("book.yaml").write_text(BOOK)
    gridpress("book", "book.yaml", "-o", "out/book.pdf")
    before = {file: file.read_bytes() for file in Path("out").iterdir()}
    again = ["book", "book.yaml", "-o", "out/book.pdf", "--new-edition"]
    with start(test_programs / "bystander.exe", "view", "out/book.pdf") as viewer:
        assert viewer.stdout.readline() == "open\n"
        error = gridpress(*again, status=1).stderr
    assert "out/book.pdf: cannot write: another program, such as a PDF viewer, has it open" in error
    assert {file: file.read_bytes() for file in Path("out").iterdir()} == before
    assert sql(gridpress.db, "SELECT count(*) FROM editions") == [(1,)]
    gridpress(*again)
    assert Path("out/book.pdf").read_bytes() != before[Path("out/book.pdf")]


@pytest.mark.parametrize("starts_on_linux", [True, False])
def test_a_project_moves_between_the_systems_with_its_ledger(gridpress, starts_on_linux):
    def build(is_linux, folder, name):
        command = ["book", f"books/{name}.yaml", "--manifest", "made.json", "--seed", 1]
        if is_linux:
            on_linux(*command, cwd=folder)
        else:
            gridpress(*command, cwd=folder, env=OWN_DATABASE)
        return printed(f"{folder}/made.json")

    for folder in ("db", "books"):
        Path("first", folder).mkdir(parents=True)
    Path("first/books/one.yaml").write_text(BOOK)
    one = build(starts_on_linux, "first", "one")
    Path("first").rename("second")
    assert build(not starts_on_linux, "second", "one") == one
    Path("second/books/two.yaml").write_text(BOOK.replace("Łąka", "Forest"))
    two = build(not starts_on_linux, "second", "two")
    assert not set(one) & set(two)
    Path("second").rename("third")
    assert [build(starts_on_linux, "third", name) for name in ("one", "two")] == [one, two]
    assert sql("third/db/puzzles.db", "SELECT count(*) FROM editions") == [(2,)]


def test_a_database_in_onedrive_is_warned_of(gridpress):
    Path("OneDrive").mkdir()
    env = {"OneDrive": windows_path("onedrive")}
    for folder, is_synced in {"OneDrive/Books": True, "OneDrive-not": False}.items():
        notes = gridpress("generate", "--store", "--db", f"{folder}/p.db", env=env).stderr
        assert notes.count("Warning: OneDrive keeps") == is_synced, notes


def test_outside_a_project_the_database_is_in_the_users_local_data(gridpress):
    gridpress("generate", "--store", env=OWN_DATABASE)
    gridpress("backup", "copy.db", env=OWN_DATABASE)
    assert (USER / "AppData/Local/gridpress/puzzles.db").exists()
    assert [path.name for path in Path().iterdir()] == ["copy.db"]


def test_standard_input_is_read_as_bytes(gridpress):
    line = gridpress("generate", "--format", "line", "--seed", 1).stdout
    solved = gridpress("solve", "-", input=f"# \x1a\r\n{line}".encode("utf-16"), encoding=None)
    assert solved.stdout == on_linux("solve", "-", input=f"#\n{line}").encode() != b""


@pytest.mark.parametrize("theme", sorted(
    path.stem for path in Path(__file__).parents[2].glob("templates/themes/*.yaml")))
def test_each_theme_finds_its_fonts_in_the_zip(gridpress, theme):
    def fonts(name):
        return set(re.findall(r"(?m)^[A-Z]{6}\+(\S+)", run("pdffonts", name)))

    Path("book.yaml").write_text(f"theme: {theme}\n{BOOK}")
    gridpress("book", "book.yaml", "--draft", "--seed", 1, "-o", "windows.pdf")
    on_linux("book", "book.yaml", "--draft", "--seed", 1, "-o", "linux.pdf", env=gridpress.env)
    assert fonts("windows.pdf") == fonts("linux.pdf") != set()


def test_a_font_and_the_press_profile_come_from_windows_and_not_from_debian(gridpress):
    Path("book.yaml").write_text(
        f"fonts: {{text: Vollkorn}}\ntheme: playful\nprinter: ingramspark\n{BOOK}"
        "cover: {spine: 0.42in}\n")
    command = ["book", "book.yaml", "--draft", "--cover", "cover.pdf"]
    assert 'no font "Vollkorn" is installed' in gridpress(*command, status=1).stderr
    font = DRIVE / "windows/Fonts/Vollkorn.ttf"
    profile = DRIVE / "windows/system32/spool/drivers/color/RSWOP.icm"
    try:
        shutil.copy(next(Path("/usr/share/fonts").rglob("Vollkorn-Regular.?tf")), font)
        assert "no press profile was found" in gridpress(*command).stderr
        shutil.copy("/usr/share/color/icc/ghostscript/default_cmyk.icc", profile)
        assert "press profile" not in gridpress(*command).stderr
    finally:
        font.unlink(missing_ok=True)
        profile.unlink(missing_ok=True)


def test_an_svg_picture_is_refused_with_the_way_round(gridpress):
    Path("logo.svg").write_text('<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"/>')
    Path("book.yaml").write_text(f"cover: {{image: logo.svg}}\n{BOOK}")
    error = gridpress("book", "book.yaml", "--draft", "--cover", "cover.pdf", status=1).stderr
    assert "gridpress for Windows does not have; save the image as a PNG" in error


def test_the_zip_has_each_library_that_windows_lacks_and_all_licences():
    of_windows = r"api-ms-win-.*|(kernel32|user32|shell32|ole32|advapi32|ws2_32|bcrypt)\.dll"
    programs = [UNPACKED / "bin/gridpress.exe", *UNPACKED.glob("bin/*.dll")]
    programs.remove(UNPACKED / "bin/ucrtbase.dll")  # which scripts/test-windows adds
    listing = run("x86_64-w64-mingw32-objdump", "-p", *programs).lower()
    needed = {name for name in re.findall(r"dll name: (\S+)", listing)
              if not re.fullmatch(of_windows, name)}
    assert needed == {file.name for file in programs[1:]}
    licences = UNPACKED / "licences"
    names = [line.split()[0] for line in (licences / "sources.txt").read_text().splitlines()]
    names += [f"fonts-{folder.name}" for folder in (UNPACKED / "fonts").iterdir()]
    assert [name for name in names if not list((licences / name).iterdir())] == []
