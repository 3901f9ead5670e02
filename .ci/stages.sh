# What .ci/run and .ci/release share. Source this file.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."
source third_party/debian.sh
jobs=$(getconf _NPROCESSORS_ONLN)
export BACKTRACK_WERROR=ON

stage() { echo "== $1 (at $SECONDS s)"; }

# configure FOLDER OPTION...: each target as one file. Most of the time goes on system headers, and
# clang cannot read those that g++ precompiled.
configure() {
  cmake -S . -B "$@" -G Ninja --log-level=WARNING -DBACKTRACK_TESTS=ON -DCMAKE_DISABLE_PRECOMPILE_HEADERS=ON
}
