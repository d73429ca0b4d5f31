# shellcheck shell=bash
# The Debian and Ubuntu packages that the project needs, and how to get them. Sourced by ./kz and .ci/run.

build_packages=(
    g++ cmake ninja-build ccache mold cc65
    qt6-base-dev qt6-multimedia-dev qt6-qpa-plugins libqt6sql6-sqlite libgl-dev fonts-dejavu-core
    libqcustomplot-dev libqcustomplot2.1-qt6 libtomlplusplus-dev libcli11-dev libboost-dev zlib1g-dev libzstd-dev
    libminiupnpc-dev libnatpmp-dev libqrcodegencpp-dev libgif-dev
)
test_packages=(librapidcheck-dev libbenchmark-dev qt6-websockets-dev iproute2)
windows_packages=(g++-mingw-w64-x86-64-posix libz-mingw-w64-dev dpkg-dev tcl nsis zip)

is_installed() {
    # Any version of Boost will do, and installing the default one would remove it.
    if [ "$1" = libboost-dev ] && [ -f /usr/include/boost/beast.hpp ]; then return 0; fi
    [ "$(dpkg-query -W -f='${db:Status-Status}' "$1" 2>/dev/null)" = installed ]
}

as_root() {
    if [ "$(id -u)" -eq 0 ]; then "$@"; else sudo "$@"; fi
}

# Without apt, asks CMake for each dependency and names all that are absent.
list_missing_dependencies() {
    local missing=() tool package probe
    for tool in c++ cmake ninja cl65; do
        command -v "$tool" >/dev/null || missing+=("the program $tool")
    done
    if command -v cmake >/dev/null && command -v c++ >/dev/null; then
        local packages=("Qt6 6.4 COMPONENTS Widgets Network Concurrent PrintSupport Sql" "Boost 1.74 CONFIG" QCustomPlotQt6 tomlplusplus CLI11 ZLIB zstd GIF)
        [[ " $* " != *" ${test_packages[0]} "* ]] || packages+=(rapidcheck benchmark Qt6WebSockets)
        probe=$(mktemp -d)
        {
            echo 'cmake_minimum_required(VERSION 3.16)'
            echo 'project(probe CXX)'
            for package in "${packages[@]}"; do
                echo "find_package($package QUIET)"
                echo "if(NOT ${package%% *}_FOUND)"
                echo "  message(STATUS \"missing: the library ${package/ COMPONENTS/ with}\")"
                echo 'endif()'
            done
        } >"$probe/CMakeLists.txt"
        while IFS= read -r package; do missing+=("$package"); done \
            < <(cmake -S "$probe" -B "$probe/build" 2>/dev/null | sed -n 's/^-- missing: //p')
        rm -r "$probe"
    fi
    [ ${#missing[@]} -gt 0 ] || return 0
    echo "Install these with your system's package manager, then run this again:" >&2
    printf '  %s\n' "${missing[@]}" >&2
    echo "On Debian and Ubuntu, everything comes from: $*" >&2
    return 1
}

install_packages() {
    if ! command -v apt-get >/dev/null || ! command -v dpkg-query >/dev/null; then
        list_missing_dependencies "$@"
        return
    fi
    local missing=() package
    for package in "$@"; do
        is_installed "$package" || missing+=("$package")
    done
    [ ${#missing[@]} -gt 0 ] || return 0
    if [ "$(id -u)" -ne 0 ] && ! command -v sudo >/dev/null; then
        echo "Packages are missing. As root, run: apt-get install ${missing[*]}" >&2
        return 1
    fi
    echo "Installing ${missing[*]}" >&2
    as_root apt-get update -qq >&2 || echo "Could not refresh the package lists; trying the ones at hand." >&2
    as_root env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "${missing[@]}" >&2
}
