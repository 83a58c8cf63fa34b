# shellcheck shell=bash disable=SC2034
# The Debian 12 packages that gridpress needs, and how to build it. The other scripts source this.

build_packages=(
    gcc libc6-dev make cmake pkg-config
    libhpdf-dev libyaml-dev libsqlite3-dev libfontconfig-dev libfreetype-dev libpng-dev
    libjpeg-dev zlib1g-dev libutf8proc-dev libjansson-dev libexpat1-dev libmicrohttpd-dev
    libharfbuzz-dev libfribidi-dev liblcms2-dev libzint-dev libmd4c-dev libmd4c-html0-dev
    libminizip-dev libgs-common librsvg2-2
    libthai0 xdg-utils
    fonts-roboto-unhinted fonts-dejavu-core
    fonts-sil-charis fonts-oldstandard fonts-manrope fonts-league-spartan fonts-sil-andika
    fonts-dosis fonts-clear-sans fonts-roboto-slab fonts-cabin fonts-lobstertwo
)
test_packages=(
    check python3-pytest python3-pil python3-numpy python3-yaml python3-jsonschema
    poppler-utils qpdf ghostscript librsvg2-bin zbar-tools fonts-ipaexfont-gothic
    libharfbuzz-bin python3-fonttools fonts-noto-core fonts-inter-variable fonts-symbola
    fonts-urw-base35 fonts-vollkorn fonts-ebgaramond
    qqwing cadical sgt-puzzles sqlite3 parallel chromium-headless-shell firefox-esr
    dpkg-dev file groff-base locales
)
mingw=x86_64-w64-mingw32
mingw_compiler=gcc-mingw-w64-x86-64-posix
lint_packages=(git clang-format clang-tidy shellcheck flake8 "$mingw_compiler")
windows_packages=(
    "$mingw_compiler" g++-mingw-w64-x86-64-posix dpkg-dev xz-utils bzip2 zip
    librsvg2-bin python3-pil
)

# Node.js is often installed by other means, and Debian's would then only get in its way.
command -v npm >/dev/null || test_packages+=(nodejs npm)

project_version() {
    sed -n 's/^project(gridpress VERSION \([0-9.]*\).*/\1/p' CMakeLists.txt
}

as_root() {
    if ((EUID == 0)); then
        "$@"
    elif command -v sudo >/dev/null; then
        sudo "$@"
    else
        echo "This needs an administrator. Ask one to run: $*" >&2
        return 1
    fi
}

# need_packages NAME...: installs those that are missing, or on other systems lists them.
need_packages() {
    if ! command -v apt-get >/dev/null || ! command -v dpkg-query >/dev/null; then
        echo "This is not a Debian system. Install its equivalents of these, if you have not:" >&2
        printf '  %s\n' "$@" >&2
        return
    fi
    local name missing=()
    for name in "$@"; do
        dpkg-query -W -f '${db:Status-Status}\n' "$name" 2>/dev/null | grep -qx installed ||
            missing+=("$name")
    done
    ((${#missing[@]})) || return 0
    echo "Installing: ${missing[*]}" >&2
    # The timeout waits for any other installer, such as the automatic updates of a new machine.
    as_root sh -c "apt-get update -qq; DEBIAN_FRONTEND=noninteractive apt-get install -y -qq \
-o DPkg::Lock::Timeout=300 --no-install-recommends ${missing[*]}" >/dev/null
}

# Installs everything that building and running the tests takes.
need_test_tools() {
    need_packages "${build_packages[@]}" "${test_packages[@]}"
    if [[ package-lock.json -nt node_modules/.package-lock.json ]]; then
        npm ci --no-audit --no-fund --loglevel=error
    fi
}

# build FOLDER [CMAKE-OPTION...]: configures and builds, showing only warnings and errors.
build() {
    local folder=$1
    shift
    echo "Building in $folder/" >&2
    cmake -S . -B "$folder" --no-warn-unused-cli -DCMAKE_RULE_MESSAGES=OFF \
        -DCMAKE_TARGET_MESSAGES=OFF "$@" >/dev/null
    cmake --build "$folder" --parallel "$(getconf _NPROCESSORS_ONLN)"
}

# build_tests FOLDER [CMAKE-OPTION...]: builds with the tests, while their tools are installed.
build_tests() {
    need_packages "${build_packages[@]}" check python3
    {
        renice 19 $BASHPID >/dev/null # the installer has one thread, and takes longer
        build "$@" -DGRIDPRESS_TESTS=ON
    } &
    need_test_tools
    wait $!
}

# run_ctest FOLDER [CTEST-ARGUMENT...]
run_ctest() {
    ctest --test-dir "$1" --parallel "$(nproc)" --output-on-failure --no-tests=error "${@:2}"
}
