# shellcheck shell=bash
# Sourced by the other scripts. It moves to the top of the checkout.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."

source_files() {
    find formats runtime pipeline editor tests -name '*.cpp' -o -name '*.h' | sort
}

# With no Emscripten, build-players says how to get it, and all else goes on without the web player.
build_players_that_can_be() {
    scripts/build-players || (($? == 3))
}
