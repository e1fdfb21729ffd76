# shellcheck shell=bash
# What the scripts share. It keeps to bash 3.2, which is what macOS has.

root=$(CDPATH='' cd -- "$(dirname -- "${BASH_SOURCE[0]}")/.." && pwd -P)
release=$root/build/release

say() { printf 'faceup: %s\n' "$*" >&2; }
die() {
  say "$@"
  exit 2
}
have() { command -v "$1" >/dev/null 2>&1; }
cores() { echo "${CMAKE_BUILD_PARALLEL_LEVEL:-$(nproc 2>/dev/null || getconf _NPROCESSORS_ONLN)}"; }

apt_install() {
  local apt=(env DEBIAN_FRONTEND=noninteractive apt-get -q -o DPkg::Lock::Timeout=600)
  if [ "$(id -u)" != 0 ]; then
    have sudo || return 1
    apt=(sudo "${apt[@]}")
  fi
  say "installing with apt: $*"
  # One broken source fails the update, and the install may well succeed without that source.
  "${apt[@]}" update || true
  "${apt[@]}" install -y --no-install-recommends "$@"
} >&2 </dev/null

install_missing() {
  local item missing=()
  for item; do
    case $item in
      *:*) have "${item%:*}" || missing+=("${item#*:}") ;;
      *) dpkg-query -W -f '${db:Status-Status}\n' "$item" 2>/dev/null | grep -qx installed || missing+=("$item") ;;
    esac
  done
  if [ ${#missing[@]} != 0 ] && ! apt_install "${missing[@]}"; then
    say "could not install packages; as root, try: apt-get install ${missing[*]}"
  fi
}

# need COMMAND:PACKAGE... PACKAGE...
# Installs the Debian packages that are missing. A command that cannot be had ends the script. A bare
# package that cannot be had is left to whatever uses it: CMake, for one, fetches its libraries.
need() {
  local item
  if have apt-get && have dpkg-query; then locked_as apt install_missing "$@"; fi
  for item; do
    case $item in
      *:*) have "${item%:*}" || die "${item%:*} is missing: install it (Debian calls it ${item#*:}) and try again" ;;
    esac
  done
}

# conda_install NAME PACKAGE...: puts what Debian 12 lacks into build/tools/NAME, from conda-forge.
conda_install() {
  [ ! -e "$root/build/tools/$1/installed" ] || return 0
  have micromamba || die "Debian 12 does not have ${*:2}: put micromamba on the PATH, which fetches that"
  say "installing with micromamba: ${*:2}"
  rm -rf "$root/build/tools/$1"
  micromamba create -q -y -p "$root/build/tools/$1" -c conda-forge "${@:2}" >&2 </dev/null
  touch "$root/build/tools/$1/installed"
}

# need_conda COMMAND: puts such a program on the PATH, unless it is there.
need_conda() {
  have "$1" && return
  conda_install "$1" "$1"
  PATH=$PATH:$root/build/tools/$1/bin
}

# need_to_build [ITEM...]: the same as `need`, with all that the program's build needs.
need_to_build() {
  local tools=(cmake:cmake)
  [ -n "${CXX:-}" ] || tools+=(c++:g++)
  need "${tools[@]}" ninja-build libcli11-dev nlohmann-json3-dev libutfcpp-dev libfast-float-dev libwebsocketpp-dev "$@"
  if have ninja; then export CMAKE_GENERATOR=${CMAKE_GENERATOR:-Ninja}; fi
}

# locked_as NAME COMMAND...: runs a command that writes to build/NAME, while no other of that name does. It
# neither reads standard input nor writes to standard output, which belong to the program.
locked_as() {
  mkdir -p "$root/build"
  (
    if have flock; then
      flock 9
    elif have perl; then
      perl -e 'open(my $lock, ">&=", 9) or die $!; flock($lock, 2) or die $!'
    fi
    "${@:2}" 9>&-
  ) 9>"$root/build/$1.lock" >&2 </dev/null
}

# locked COMMAND...: the same for build/release, and for whatever has no lock of its own.
locked() { locked_as release "$@"; }

# configure DIRECTORY [CMAKE OPTION...]
configure() {
  local directory=$1
  shift
  # CMake refuses a build folder that was moved or copied with its checkout.
  if ! grep -qsxF "CMAKE_HOME_DIRECTORY:INTERNAL=$root" "$directory/CMakeCache.txt"; then
    rm -rf "$directory/CMakeCache.txt" "$directory/CMakeFiles" "$directory/_deps"
  fi
  cmake -S "$root" -B "$directory" --log-level=WARNING -DFACEUP_PYTHON=OFF "$@"
}

# build_preset NAME [CMAKE OPTION...]: builds everything of a preset, tests too, in build/NAME.
build_preset() {
  local name=$1
  shift
  need_to_build libgtest-dev python3-pytest time python3-psutil bubblewrap
  configure "$root/build/$name" --preset "$name" "$@"
  cmake --build "$root/build/$name" --parallel "$(cores)"
}

# build_for_fuzzing TARGET: with clang and its sanitizers, in build/fuzz.
build_for_fuzzing() {
  need_to_build clang++:clang libclang-rt-dev libgtest-dev python3-pytest
  configure "$root/build/fuzz" --preset sanitize -DCMAKE_CXX_COMPILER=clang++ -DFACEUP_COLD_LEVEL=0 \
    -DFACEUP_SANITIZE=address,undefined,fuzzer-no-link
  cmake --build "$root/build/fuzz" --target "$1" --parallel "$(cores)"
}

# A checksum of all that the program is built from. It takes milliseconds; asking CMake takes far longer.
fingerprint() {
  (cd "$root" && find CMakeLists.txt cmake src -type f -exec cksum {} + | LC_ALL=C sort | cksum)
}

program_is_current() {
  local stamp=$release/faceup.stamp
  [ -x "$release/faceup" ] && [ -f "$stamp" ] && [ ! "$release/faceup" -nt "$stamp" ] &&
    [ "$(cat "$stamp")" = "$(fingerprint)" ]
}

# build_release TARGET [CMAKE OPTION...]: one target of build/release, which then needs nothing for the tests.
build_release() {
  local tests=OFF
  need_to_build
  if grep -qsx 'FACEUP_TESTS:BOOL=ON' "$release/CMakeCache.txt" && [ -d "$release/tests" ]; then tests=ON; fi
  configure "$release" -DCMAKE_BUILD_TYPE=Release -DFACEUP_TESTS=$tests "${@:2}" || die "the build could not be set up"
  cmake --build "$release" --target "$1" --parallel "$(cores)" || die "the build failed"
}

rebuild_program() {
  program_is_current && return # another run built it while this one waited
  local sources
  sources=$(fingerprint)
  say "building $release/faceup"
  build_release faceup_cli
  echo "$sources" >"$release/faceup.stamp"
}

# Makes sure that build/release/faceup is built from the present sources.
build_program() { program_is_current || locked rebuild_program; }
