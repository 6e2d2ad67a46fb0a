# shellcheck shell=bash
# Sourced after setup.sh: what the builds for other platforms need, and the builds themselves.
# shellcheck disable=SC2154 # root comes from setup.sh

sources=$root/build-sources
conda_tools=${XDG_CACHE_HOME:-$HOME/.cache}/ffwd/tools

need_for_windows() {
    need gcc-mingw-w64-x86-64-win32 command -v x86_64-w64-mingw32-gcc
}

need_for_musl() {
    need musl-tools command -v musl-gcc
}

need_for_wasm() {
    need_programs clang lld
    need nodejs command -v node
    need npm command -v npm
    need wasi-libc test -f /usr/lib/wasm32-wasi/libc.a
    need libclang-rt-14-dev-wasm32 compgen -G '/usr/lib/llvm-*/lib/clang/*/lib/wasi/*builtins-wasm32.a'
}

# Puts Debian's sources of the dependencies in $sources, without touching the system's own lists.
fetch_sources() {
    local packages=(jansson zlib libyaml cmark-gfm pcre2 expat gumbo-parser http-parser)
    [[ -d $sources/${packages[-1]} ]] && return
    need dpkg-dev command -v dpkg-source
    need xz-utils command -v xz
    install_missing
    echo "ffwd: fetching the sources of ${packages[*]}" >&2
    rm -rf "$sources"
    mkdir -p "$sources"/apt/{lists/partial,parts}
    local file package version order
    for file in /etc/apt/sources.list /etc/apt/sources.list.d/{debian,ubuntu}.sources; do
        [[ ! -f $file ]] || sed -e 's/^deb /deb-src /' -e 's/^Types:.*/Types: deb-src/' "$file" \
            >"$sources/apt/parts/${file##*/}"
    done
    # Debian 12's gumbo is unmaintained, and some mirrors lack its source, so 13's is taken.
    file=$sources/apt/parts/debian.sources
    if grep -qs '^Suites: bookworm ' "$file"; then
        sed -i 's/^Suites: bookworm /&trixie /' "$file"
    fi
    local apt=(apt-get -qq -o Dir::Etc::SourceList=/dev/null -o Dir::Cache="$sources/apt"
        -o Dir::Etc::SourceParts="$sources/apt/parts" -o Dir::State::Lists="$sources/apt/lists"
        -o APT::Sandbox::User="$(id -un)")
    "${apt[@]}" update </dev/null >&2
    for package in "${packages[@]}"; do
        # The distribution's own version: the sources of later ones come and go.
        order=-V
        [[ $package != gumbo-parser ]] || order=-Vr
        version=$(apt-cache "${apt[@]:2}" showsrc --only-source "$package" |
            sed -n 's/^Version: //p' | sort "$order" | head -1)
        (cd "$sources" && "${apt[@]}" source --only-source "$package=$version" </dev/null >/dev/null)
        mv "$sources/$package"-*/ "$sources/$package"
    done
}

# Installs zig, actionlint, geckodriver, and the newest clang and gcc from conda-forge.
fetch_conda_tools() {
    if ! command -v micromamba >/dev/null; then
        echo "ffwd: please install micromamba, for the tools that Debian lacks" >&2
        exit 2
    fi
    [[ -x $conda_tools/zig/bin/zig ]] ||
        micromamba create -y -q -p "$conda_tools/zig" -c conda-forge zig actionlint </dev/null >&2
    [[ -x $conda_tools/gecko/bin/geckodriver ]] ||
        micromamba create -y -q -p "$conda_tools/gecko" -c conda-forge geckodriver </dev/null >&2
    [[ -x $conda_tools/newest/bin/clang ]] ||
        micromamba create -y -q -p "$conda_tools/newest" -c conda-forge clang gcc </dev/null >&2
}

# cross_build FOLDER SYSTEM COMPILER [CMAKE OPTION...]
cross_build() {
    fetch_sources
    build "$1" -DCMAKE_SYSTEM_NAME="$2" -DCMAKE_C_COMPILER="$3" -DFFWD_SOURCES="$sources" \
        -DFFWD_STRICT=ON "${@:4}"
}

build_windows() {
    cross_build build-windows Windows x86_64-w64-mingw32-gcc
}

build_musl() {
    cross_build build-musl Linux musl-gcc
}

build_wasm() {
    cross_build build-wasm WASI clang -DCMAKE_C_COMPILER_TARGET=wasm32-wasi -DCMAKE_SYSROOT=/usr \
        -DCMAKE_C_FLAGS=-msimd128 -DCMAKE_C_FLAGS_RELEASE=-O2 -DFFWD_THREADS=OFF \
        -DCMAKE_AR="$(clang -print-prog-name=llvm-ar)" \
        -DCMAKE_RANLIB="$(clang -print-prog-name=llvm-ranlib)"
}

# build_macos PROCESSOR. It cannot be run here, so it is not worth optimising.
build_macos() {
    local folder=$root/build-macos-$1 tool
    mkdir -p "$folder"
    for tool in "cc -target $1-macos" ar ranlib; do
        printf '#!/bin/sh\nexec "%s" %s "$@"\n' "$conda_tools/zig/bin/zig" "$tool" \
            >"$folder/zig-${tool%% *}"
    done
    chmod +x "$folder"/zig-*
    cross_build "build-macos-$1" Darwin "$folder/zig-cc" -DCMAKE_AR="$folder/zig-ar" \
        -DCMAKE_RANLIB="$folder/zig-ranlib" -DCMAKE_BUILD_TYPE=None \
        -DCMAKE_C_FLAGS=-fno-sanitize=undefined -DCMAKE_INSTALL_NAME_TOOL=true
}

install_web_packages() {
    [[ $root/web/node_modules/.package-lock.json -nt $root/web/package-lock.json ]] ||
        npm --prefix "$root/web" ci --silent --no-audit --no-fund </dev/null >&2
}
