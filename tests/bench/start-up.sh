#!/usr/bin/env bash
# Times programs from their start to their first window, and reads their peak memory two seconds
# later. They take turns, so that each meets the same machine. It needs Linux, xprop, and an X
# display with a window manager on which no other window opens meanwhile.
#
# Usage: start-up.sh ROUNDS COMMAND...
set -euo pipefail
rounds=$1
shift
scratch=$(mktemp -d)
export XDG_DATA_HOME=$scratch/data XDG_CONFIG_HOME=$scratch/config XDG_CACHE_HOME=$scratch/cache

coproc windows { exec xprop -root -spy _NET_CLIENT_LIST; }
trap 'kill "$windows_PID"; rm -rf "$scratch"' EXIT
read -r before <&"${windows[0]}"

# Prints the microseconds to the window, and the peak memory in KiB.
measure() {
    local start=${EPOCHREALTIME/./} now=$before
    eval "exec $1" >/dev/null 2>&1 &
    while [[ $now == "$before" ]]; do read -r -t 30 now <&"${windows[0]}"; done
    echo -n "$((${EPOCHREALTIME/./} - start)) "
    sleep 2
    awk '/^VmHWM/ { print $2 }' "/proc/$!/status"
    kill $!
    wait $! || true
    while [[ $now != "$before" ]]; do read -r -t 30 now <&"${windows[0]}"; done
}

median() { cut -d ' ' -f "$1" "$2" | sort -n | sed -n "$(((rounds + 1) / 2))p"; }

for command in "$@"; do measure "$command" >/dev/null; done # Warms the caches.
for ((round = 0; round < rounds; ++round)); do
    for ((index = 1; index <= $#; ++index)); do measure "${!index}" >>"$scratch/$index"; done
done
for ((index = 1; index <= $#; ++index)); do
    printf '%7.1f ms %7.1f MiB  %s\n' "$(median 1 "$scratch/$index")e-3" \
        "$(($(median 2 "$scratch/$index") * 100 / 1024))e-2" "${!index}"
done
