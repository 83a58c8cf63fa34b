# shellcheck shell=bash disable=SC2154
# Fetches and builds the libraries for Windows, each once, in a cache outside the source tree.
# scripts/package-windows sources this, after scripts/packages.sh.

cache=${GRIDPRESS_WINDOWS_CACHE:-${XDG_CACHE_HOME:-$HOME/.cache}/gridpress/windows}
prefix=$cache/prefix # include/, lib/ and licences/
conda=$cache/conda/Library

# conda-forge has these ready-built. Each is the package, its version, and the DLL that is shipped;
# then, if gridpress calls it, its name for pkg-config.
ready_built=(
    "fontconfig 2.18.3 fontconfig-1 fontconfig"
    "lcms2 2.19.1 lcms2 lcms2"
    "libexpat 2.8.1 libexpat expat"
    "libfreetype6 2.14.3 freetype freetype2"
    "libiconv 1.18 iconv iconv"
    "libiconv 1.18 charset"
    "libintl 0.22.5 intl-8"
    "libjpeg-turbo 3.2.0 jpeg8 libjpeg"
    "libpng 1.6.58 libpng16 libpng"
    "libsqlite 3.53.4 sqlite3 sqlite3"
    "vc14_runtime 14.51.36247 vcruntime140"
    "yaml 0.2.5 yaml yaml-0.1"
    "zlib 1.3.2 zlib zlib"
)

# Debian has the source of these. Each is the package, its version, and its licence's file; a
# function build_PACKAGE, below, builds it.
from_source=(
    "harfbuzz 6.0.0+dfsg-3 COPYING"
    "fribidi 1.0.8-2.1 COPYING"
    "jansson 2.14-2 LICENSE"
    "libharu 2.3.0+dfsg-1 README"
    "libmicrohttpd 0.9.75-6 COPYING"
    "md4c 0.4.8-1 LICENSE.md"
    "utf8proc 2.8.0-1 LICENSE.md"
    "zint 2.11.1-1 LICENSE"
    "zlib 1:1.2.13.dfsg-1 contrib/minizip/MiniZip64_info.txt"
    "check 0.15.2-2 COPYING.LESSER"
)

describe() {
    printf 'Name: %s\nDescription:\nVersion: 0\nCflags: -I"%s"\nLibs: -L"%s" -l%s %s\n' \
        "$1" "$prefix/include" "$prefix/lib" "$1" "${2-}" >"$prefix/lib/pkgconfig/$1.pc"
}

# archive NAME 'HEADER...' 'OPTION...' SOURCE...: makes a static library. Compiling the sources
# directly takes less time than these libraries' own builds spend probing the compiler.
archive() {
    local name=$1 headers options
    read -ra headers <<<"$2"
    read -ra options <<<"$3"
    shift 3
    mkdir -p "objects-$name"
    # shellcheck disable=SC2016 # the inner shell expands it
    printf '%s\n' "$@" | xargs -P "$(getconf _NPROCESSORS_ONLN)" -I{} sh -c \
        'exec "$@" -c {} -o "$0/$(basename {}).o"' "objects-$name" "$mingw-gcc-posix" \
        -O1 -w -DNDEBUG -D_UCRT -ffp-contract=off -I"$prefix/include" "${options[@]}"
    rm -f "$prefix/lib/lib$name.a"
    "$mingw-ar" rcs "$prefix/lib/lib$name.a" "objects-$name"/*.o
    # shellcheck disable=SC2068 # the names are patterns
    cp ${headers[@]} "$prefix/include"
    describe "$name"
}

# As one file, since its headers take most of the time.
build_harfbuzz() {
    (cd src && printf '#include "%s"\n' harfbuzz.cc hb-subset*.cc graph/gsubgpos-context.cc >all.cc)
    archive harfbuzz 'src/hb*.h' \
        "-Isrc -fno-exceptions -fno-rtti -fno-threadsafe-statics -Wa,-mbig-obj -DHAVE_FREETYPE" \
        src/all.cc
    describe harfbuzz -lfreetype2
    cp "$prefix"/lib/pkgconfig/harfbuzz{,-subset}.pc
}

build_fribidi() {
    sed 's/@SIZEOF_INT@/4/; /^@/d; s/@[A-Z_]*@/1/; s/^#endif/#define FRIBIDI_LIB_STATIC\n&/' \
        lib/fribidi-config.h.in >lib/fribidi-config.h
    archive fribidi 'lib/fribidi*.h' \
        "-Ilib -DHAVE_STDLIB_H -DHAVE_STRING_H -DHAVE_STRINGIZE -DSTDC_HEADERS" lib/*.c
}

build_jansson() {
    sed 's/@json_inline@/inline/; s/@json_have_[a-z_]*@/1/' src/jansson_config.h.in \
        >src/jansson_config.h
    : >src/jansson_private_config.h
    archive jansson 'src/jansson.h src/jansson_config.h' \
        "-Isrc -DHAVE_STDINT_H -DHAVE_ATOMIC_BUILTINS -DHAVE_SCHED_H -DHAVE_UNISTD_H" src/*.c
}

build_libharu() {
    printf '#define LIBHPDF_HAVE_%s\n' NOPNGLIB LIBZ >include/hpdf_config.h
    archive hpdf 'include/*.h' -Iinclude src/*.c
}

# Its ready-made settings are for Microsoft's compiler.
build_libmicrohttpd() {
    sed '/define MSVC\|AUTH_SUPPORT\|UPGRADE_SUPPORT/d; s/_MSC_VER/1900/; s/__forceinline/inline/' \
        w32/common/MHD_config.h >src/include/MHD_config.h
    archive libmicrohttpd src/include/microhttpd.h \
        "-Isrc/include -DBUILDING_MHD_LIB -DHAVE_UNISTD_H" \
        src/microhttpd/{connection,daemon,internal,memorypool,reason_phrase,response}.c \
        src/microhttpd/{mhd_*,postprocessor,sysfdsetsize,tsearch}.c
    describe libmicrohttpd -lws2_32
}

build_md4c() {
    archive md4c src/md4c.h -DMD4C_USE_UTF8 src/md4c.c
    archive md4c-html src/md4c-html.h -DMD4C_USE_UTF8 src/md4c-html.c src/entity.c
    describe md4c-html -lmd4c
}

build_utf8proc() {
    sed -i '1i #define UTF8PROC_STATIC' utf8proc.h
    archive libutf8proc utf8proc.h "" utf8proc.c
}

build_zint() {
    rm backend/dllversion.c
    archive zint backend/zint.h "-DNO_PNG -DZINT_NO_PNG" backend/*.c
}

# Only minizip is wanted from it.
build_zlib() {
    archive minizip contrib/minizip/zip.h "" contrib/minizip/{zip,ioapi}.c
    mkdir -p "$prefix/include/minizip"
    mv "$prefix/include/zip.h" "$prefix/include/minizip"
    cp contrib/minizip/ioapi.h "$prefix/include/minizip"
    describe minizip -lzlib
}

# For the tests; it is not shipped.
build_check() {
    sed 's/@CHECK_[A-Z]*_VERSION@/0/; s/@ENABLE_SUBUNIT@/0/; s/@HAVE_FORK@/0/' src/check.h.in \
        >src/check.h
    echo '#include <stdint.h>' >src/check_stdint.h
    printf '#define HAVE_%s 1\n' {UNISTD,SYS_TIME,TIME,WINDOWS}_H DECL_STRDUP MALLOC REALLOC \
        CLOCK_GETTIME GETTIMEOFDAY MKSTEMP DECL_PUTENV SNPRINTF VSNPRINTF >src/config.h
    echo "#define timer_t int" >>src/config.h
    archive check 'src/check.h src/check_stdint.h' \
        "-Isrc -Ilib -DHAVE_CONFIG_H -DCK_DLL_EXP= -DENABLE_SUBUNIT=0 -include pthread.h" \
        src/*.c lib/{libcompat,getline,localtime_r,strsignal,alarm,timer_*}.c
}

# apt-get with Debian's sources, which most systems leave out, and with lists of its own.
apt_sources() {
    apt-get -qq -o Dir::Etc::SourceList=/dev/null -o Dir::Etc::SourceParts="$cache/apt/parts" \
        -o Dir::State::Lists="$cache/apt/lists" -o Dir::Cache="$cache/apt/cache" \
        -o APT::Sandbox::User="$(id -un)" "$@"
}

list_debian_sources() {
    mkdir -p "$cache"/apt/{parts,lists/partial,cache}
    # shellcheck disable=SC2016 # these are apt's variables
    apt-get indextargets --format 'deb-src $(REPO_URI) $(RELEASE) main' 'Origin: Debian' \
        'Codename: bookworm' | sort -u >"$cache/apt/parts/debian.list"
    apt_sources update
}

# With Debian's patches, which mend faults in some; md4c has none that matter to us.
unpack_source() {
    local name=$1 version=$2
    if [[ $name == md4c ]]; then
        apt_sources source --tar-only "$name=$version"
        mkdir source
        tar -xf "$name"_*.orig.tar.* -C source --strip-components 1
    else
        apt_sources source --download-only "$name=$version"
        dpkg-source -q --no-check -x ./*.dsc source
    fi
}

# stamp_of NAME RECIPE: the file that says that it has been done in just this way.
stamp_of() {
    echo "$cache/done/$1-$(cksum <<<"$2" | tr ' ' -)"
}

get_from_source() {
    local name=$1 version=$2 licence=$3 work=$cache/work/$1 stamp
    stamp=$(stamp_of "$name" "$version $(declare -f "build_$name")")
    [[ ! -e $stamp ]] || return 0
    echo "Building $name $version for Windows" >&2
    compgen -G "$cache/apt/parts/*" >/dev/null || list_debian_sources
    rm -rf "$work"
    mkdir -p "$work"
    (
        cd "$work" || exit
        unpack_source "$name" "$version"
        cd source || exit
        "build_$name"
        install -D "$licence" "$prefix/licences/$name/$(basename "$licence")"
    )
    rm -rf "$work"
    touch "$stamp"
}

get_ready_built() {
    local row name version dll package wanted=() stamp
    stamp=$(stamp_of conda "${ready_built[*]}")
    [[ ! -e $stamp ]] || return 0
    if ! command -v micromamba >/dev/null; then
        echo "This needs micromamba, to fetch conda-forge's libraries. Install it first." >&2
        return 1
    fi
    echo "Fetching conda-forge's libraries for Windows" >&2
    for row in "${ready_built[@]}"; do
        read -r name version _ <<<"$row"
        wanted+=("$name==$version")
    done
    rm -rf "$cache/conda"
    CONDA_OVERRIDE_WIN=10 CONDA_PKGS_DIRS=$cache/conda-packages micromamba create -qy \
        -p "$cache/conda" --platform win-64 --override-channels -c conda-forge "${wanted[@]}"
    # FreeType and Expat come without headers. Debian's are older, and so ask for nothing new.
    cp -rL "$conda"/include/* /usr/include/freetype2/* /usr/include/expat{,_external}.h \
        "$prefix/include"
    for row in "${ready_built[@]}"; do
        read -r name version dll package <<<"$row"
        mkdir -p "$prefix/licences/$name"
        find "$cache/conda-packages" -path "*/$name-$version-*/info/licenses/*" -type f \
            -exec cp -t "$prefix/licences/$name" {} +
        [[ $package ]] || continue
        cp "$conda/bin/$dll.dll" "$prefix/lib/lib$package.dll.a" # the linker reads a DLL as one
        describe "$package"
    done
    touch "$stamp"
}

get_windows_libraries() {
    local row
    mkdir -p "$cache/done" "$prefix"/{include,lib/pkgconfig}
    get_ready_built
    for row in "${from_source[@]}"; do
        # shellcheck disable=SC2086 # a row is several arguments
        get_from_source $row
    done
}
