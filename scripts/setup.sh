# shellcheck shell=bash
# Sourced by the other scripts. It writes only to standard error, and never reads standard input.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
jobs=$(getconf _NPROCESSORS_ONLN)
missing=()

# need PACKAGE PROBE...: notes the Debian package as missing unless the probe succeeds.
need() {
    "${@:2}" </dev/null >/dev/null 2>&1 || missing+=("$1")
}

# need_programs NAME...: for packages that are named after their program.
need_programs() {
    local name
    for name; do need "$name" command -v "$name"; done
}

# can_link COMPILER [FLAG...]
can_link() {
    echo 'int main(void) { return 0; }' | "$@" -x c - -o /dev/null
}

need_to_build() {
    need_programs cmake make pkg-config
    need gcc command -v cc
    need libc6-dev can_link cc
    need libjansson-dev pkg-config --exists jansson
    need libminizip-dev pkg-config --exists minizip
    need zlib1g-dev pkg-config --exists zlib
    need libyaml-dev pkg-config --exists yaml-0.1
    need libpcre2-dev pkg-config --exists libpcre2-8
    need libgumbo-dev pkg-config --exists gumbo
    need libhttp-parser-dev can_link cc -lhttp_parser
    need libexpat1-dev pkg-config --exists expat
    need libcmark-gfm-dev pkg-config --exists libcmark-gfm
    need libcmark-gfm-extensions-dev can_link cc -lcmark-gfm-extensions
}

install_missing() {
    ((${#missing[@]})) || return 0
    if ! command -v apt-get >/dev/null; then
        echo "ffwd: please install these (as Debian names them): ${missing[*]}" >&2
        exit 2
    fi
    echo "ffwd: installing ${missing[*]}" >&2
    local apt=(env DEBIAN_FRONTEND=noninteractive apt-get -qq)
    ((EUID == 0)) || apt=(sudo "${apt[@]}")
    "${apt[@]}" update </dev/null >&2 || echo "ffwd: going on with the package lists at hand" >&2
    if ! "${apt[@]}" install -y --no-install-recommends "${missing[@]}" </dev/null >&2; then
        echo "ffwd: could not install: ${missing[*]}" >&2
        exit 2
    fi
    missing=()
}

# build FOLDER [CMAKE OPTION...]: silent unless it fails. Each progress message would cost a process.
build() {
    local folder=$root/$1 log
    [[ -d $folder ]] || echo "ffwd: building in $1/" >&2
    if ! log=$({ cmake -S "$root" -B "$folder" -DCMAKE_RULE_MESSAGES=OFF "${@:2}" &&
        cmake --build "$folder" -j "$jobs"; } </dev/null 2>&1); then
        echo "$log" >&2
        exit 2
    fi
}

need_to_test() {
    need_to_build
    need_programs python3 g++
    need python3 test -x /usr/bin/python3
    need libcmocka-dev pkg-config --exists cmocka
}
