# shellcheck shell=bash
# How the scripts build the npm package, on which the board stands. Run these in web/.
# shellcheck source=scripts/lib.sh
. "$(dirname -- "${BASH_SOURCE[0]}")/lib.sh"

install_node_modules() {
  need node:nodejs npm:npm ca-certificates
  cmp -s package-lock.json node_modules/.installed && return
  npm ci --ignore-scripts
  cp package-lock.json node_modules/.installed
}

build_engine() {
  need_to_build em++:emscripten
  # Debian's Emscripten does not find its own Node modules under another build of Node.
  export NODE_PATH=${NODE_PATH:+$NODE_PATH:}/usr/share/nodejs
  local build=$root/build/wasm emscripten
  emscripten=$(em-config EMSCRIPTEN_ROOT)
  # CMake would keep to the Emscripten that it met first.
  grep -qsF "=$emscripten/cmake/" "$build/CMakeCache.txt" || rm -rf "$build"
  configure "$build" -DFACEUP_WEB=ON ${FACEUP_WERROR:+"-DFACEUP_WERROR=$FACEUP_WERROR"} \
    -DCMAKE_TOOLCHAIN_FILE:FILEPATH="$emscripten/cmake/Modules/Platform/Emscripten.cmake"
  cmake --build "$build" --target faceup_web --parallel "$(cores)"
}

# Makes build/npm/faceup, and its tarball beside it.
build_package() {
  install_node_modules
  build_engine
  npm run --silent build-package
  rm -f "$root"/build/npm/faceup-*.tgz
  (cd "$root/build/npm" && npm pack --silent ./faceup >/dev/null)
}

need_chromium() {
  [ -n "${CHROMIUM:-}" ] || need chromium:chromium fonts-dejavu-core
  CHROMIUM=${CHROMIUM:-$(command -v chromium)}
  export CHROMIUM
}
