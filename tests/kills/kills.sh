#!/usr/bin/env bash
# Kills a program that is saving games, at random moments, and checks after each kill that the
# next start has all that the program had saved, with no game missing, doubled or damaged.
#
# Usage: tests/kills/kills.sh [BUILD_FOLDER [KILLS]]
set -euo pipefail
build=${1:-build/release}
kills=${2:-200}
victim=$build/tests/kill_victim

scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
export XDG_DATA_HOME=$scratch
data=$scratch/coil

fail() {
    echo "After kill $kill: $1" >&2
    exit 1
}

in_database=0
in_journal=0
for ((kill = 1; kill <= kills; kill++)); do
    : >"$scratch/said"
    "$victim" >>"$scratch/said" &
    pid=$!
    until [[ -s $scratch/said ]]; do
        kill -0 "$pid" || fail "the program did not start"
        sleep 0.005
    done
    sleep "$(printf '0.%04d' $((RANDOM % 600)))"
    kill -9 "$pid" || fail "the program had stopped by itself"
    wait "$pid" 2>/dev/null || true

    [[ ! -e $data/games.sqlite-journal ]] || in_database=$((in_database + 1))
    [[ -z $(compgen -G "$data/journal/*.ended.coilreplay") ]] || in_journal=$((in_journal + 1))
    read -r _ saved_game saved_steps < <(tail -n 1 "$scratch/said")
    found=$("$victim" --recover) || fail "the stored games are damaged"
    read -r _ game steps <<<"$found"
    ((game > saved_game || (game == saved_game && steps >= saved_steps))) ||
        fail "step $saved_steps of game $saved_game was saved, but step $steps of game $game is back"
    # Each game's player is its number.
    cmp -s <("$build/bin/coil-cli" scores --csv | tail -n +2 | cut -d, -f1) <(seq $((game - 1))) ||
        fail "a finished game is missing or doubled"
done
echo "$kills kills, $in_database inside a database transaction and $in_journal with a finished" \
    "game still in the journal: all $((game - 1)) finished games are there."
