"""Checks the built objects: each folder calls just the libraries that src/CMakeLists.txt gives it,
and no files call each other in a circle.

Usage: structure.py NM FOLDERS, where cmake/Folders.cmake has described each folder in FOLDERS.
"""

import graphlib
import subprocess
import sys
from pathlib import Path

Names = dict[str, set[str]]


def symbols(files: list[str], *options: str) -> Names:
    """The global names that nm lists for each file."""
    listing = subprocess.check_output([sys.argv[1], "-APg", *options, *files], text=True)
    names: Names = {file: set() for file in files}
    for line in listing.splitlines():
        file, _, entry = line.rpartition(": ")
        names[file.partition(".a[")[0] + ".a" if ".a[" in file else file].add(
            entry.split()[0].partition("@")[0])
    return names


def exported(library: str) -> set[str]:
    dynamic = [] if library.endswith(".a") else ["-D"]
    return symbols([library], "--defined-only", *dynamic)[library]


def library_faults(objects: Names, libraries: Names, needs: Names) -> list[str]:
    faults = []
    for library in sorted(set().union(*libraries.values())):
        offered = exported(library)
        for folder, files in objects.items():
            called = offered & set().union(*(needs[file] for file in files))
            if called and library not in libraries[folder]:
                faults.append(f"{folder}/ calls {min(called)} in {library}, which its line in "
                              "src/CMakeLists.txt does not list")
            elif not called and library in libraries[folder]:
                faults.append(f"{folder}/ does not call {library}; take it off its line in "
                              "src/CMakeLists.txt")
    return faults


def circle_faults(defines: Names, needs: Names) -> list[str]:
    home = {name: file for file, names in defines.items() for name in names}
    callees = {file: {home[name] for name in names & home.keys()} for file, names in needs.items()}
    faults = []
    while True:
        try:
            graphlib.TopologicalSorter(callees).prepare()
            return faults
        except graphlib.CycleError as error:
            circle = error.args[1][::-1]
        faults.append("These files call each other in a circle:")
        for caller, callee in zip(circle, circle[1:]):
            source = caller.partition(".dir/")[2].removesuffix(".o")
            faults.append(f"  {source} uses {', '.join(sorted(needs[caller] & defines[callee]))}")
        callees[circle[0]].remove(circle[1])


def main() -> None:
    objects: Names = {}
    libraries: Names = {}
    for path in Path(sys.argv[2]).glob("*.txt"):
        objects[path.stem], libraries[path.stem] = (
            set(line.split(";")) - {""} for line in path.read_text().splitlines())
    files = sorted(set().union(*objects.values()))
    needs = symbols(files, "--undefined-only")
    faults = library_faults(objects, libraries, needs)
    faults += circle_faults(symbols(files, "--defined-only"), needs)
    sys.exit("\n".join(faults) or None)


if __name__ == "__main__":
    main()
