# shellcheck shell=bash disable=SC2034 # its readers use these
# What the scripts of this folder share.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)
here=$root/packaging/windows
build=$root/build-windows
cache=${XDG_CACHE_HOME:-$HOME/.cache}/killzone-windows
export KZ_WINDOWS_PREFIX=$cache/prefix
prefix=$KZ_WINDOWS_PREFIX
# Where the libraries that a program may need are.
dll_folders=("$prefix/bin" "$(dirname "$(x86_64-w64-mingw32-g++-posix -print-file-name=libstdc++-6.dll)")"
    /usr/x86_64-w64-mingw32/lib)

# cross_build TESTS TARGET...: TESTS is ON or OFF. A build folder that has the tests keeps them.
cross_build() {
    local options=()
    [ "$1" = OFF ] || options+=(-DKZ_BUILD_TESTS=ON -DCMAKE_CROSSCOMPILING_EMULATOR=wine)
    "$here/build-libraries"
    cmake -S "$root" -B "$build" -G Ninja --toolchain "$here/mingw.cmake" --log-level=WARNING \
        -DQCUSTOMPLOT_SOURCE="$prefix/qcustomplot" -DCMAKE_INSTALL_BINDIR=. -DCMAKE_INSTALL_DOCDIR:PATH=manual \
        "${options[@]}" >&2
    cmake --build "$build" --parallel "$(nproc)" --target "${@:2}" >&2
}
