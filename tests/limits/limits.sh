#!/usr/bin/env bash
# Tries every limit of the rules from both sides, with memory capped at 1 GiB. At the limit
# coil-cli must work; past it, it must refuse within a second of CPU time and name the limit.
#
# Usage: tests/limits/limits.sh [BUILD_FOLDER]
set -uo pipefail
cli=$(realpath "${1:-build/release}/bin/coil-cli")
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch" || exit
export LC_ALL=C.UTF-8 LANGUAGE=en
mib=$((1 << 20))
tried=0 failed=0 slowest_ms=0

# run ARGUMENT...: sets $status and $cpu_ms, and leaves what was printed in the file "said".
run() {
    local TIMEFORMAT='%3U %3S' user system
    { time (ulimit -v $((1 << 20)) -t 120 && "$cli" "$@" >said 2>&1); } 2>spent
    status=$?
    read -r user system < <(tail -n 1 spent)
    cpu_ms=$((10#${user/./} + 10#${system/./}))
    tried=$((tried + 1))
}

report() {
    printf '%-7s %6d ms  %s\n' "$1" "$cpu_ms" "$2"
    [[ $1 == FAILED ]] || return 0
    failed=$((failed + 1))
    echo "    status $status: $(head -c 200 said)"
}

# works WHAT ARGUMENT...
works() {
    run "${@:2}"
    if ((status == 0)); then report works "$1"; else report FAILED "$1"; fi
}

# refuses WHAT WORDS ARGUMENT...
refuses() {
    run "${@:3}"
    ((cpu_ms <= slowest_ms)) || slowest_ms=$cpu_ms
    if ((status == 1 || status == 2)) && ((cpu_ms < 1000)) && grep -qF -- "$2" said; then
        report refused "$1"
    else
        report FAILED "$1"
    fi
}

# A level works if the autopilot plays it and the replay of that game verifies.
level_works() {
    works "$1" play level.coil --autopilot --max-steps 100 --save level.coilreplay
    works "$1, replayed" verify level.coilreplay
}

level_refused() { refuses "$1" "$2" check level.coil; }

# repeat TEXT COUNT
repeat() { yes -- "$1" | head -n "$2" | tr -d '\n'; }

# level WIDTH HEIGHT [SETTING...]: writes an empty map with one start.
level() {
    {
        printf '%s\n' "${@:3}"
        echo ">$(repeat . $(($1 - 1)))"
        yes "$(repeat . "$1")" | head -n $(($2 - 1))
    } >level.coil
}

# range KEY BELOW LEAST MOST ABOVE
range() {
    for value in "$3" "$4"; do
        level 6 6 "$1: $value"
        level_works "$1: $value"
    done
    for value in "$2" "$5"; do
        level 6 6 "$1: $value"
        level_refused "$1: $value" "level.coil:1:"
    done
}

# fill_with LINE BYTES: repeats the line after the level until the file has that size.
fill_with() {
    local missing=$(($2 - $(wc -c <level.coil)))
    yes -- "$1" | head -c "$missing" >>level.coil
}

be32() { printf "$(printf '%08x' "$1" | sed 's/../\\x&/g')"; }

# seal RECORD_FILE: writes forged.coilreplay, of the level and that record, with a true checksum.
seal() {
    {
        printf '\x89Coil\x01'
        be32 "$(wc -c <level.coil)"
        be32 "$(wc -c <"$1")"
        cat level.coil "$1"
    } >forged.coilreplay
    printf "$(sha256sum forged.coilreplay | cut -c 1-16 | sed 's/../\\x&/g')" >>forged.coilreplay
}

# forge STEPS BYTES: a replay of that size, whose turns are padded with zeros.
forge() {
    local header=14 fields=21 checksum=8
    local zeros=$(($2 - header - $(wc -c <level.coil) - fields - checksum))
    {
        printf '\x8a\x01\x82\x00\x60\x60\x00\x20\x1a' && be32 "$1"
        printf '\x01\x00\x00\x5a' && be32 "$zeros"
        head -c "$zeros" /dev/zero
    } >record
    seal record
}

echo "Maps"
for size in "2 2" "512 2" "2 512" "512 512"; do
    level $size
    level_works "${size/ /×}"
done
for size in "1 2" "2 1"; do
    level $size
    level_refused "${size/ /×}" "limit of 2×2"
done
for size in "513 2" "2 513" "513 513" "2000 2000" "2 1300000"; do
    level $size
    level_refused "${size/ /×}" "limit of 512×512"
done
printf '......\n>>>>>>\n......\n' >level.coil
level_works "six starts"
printf '>.....\n>>>>>>\n......\n' >level.coil
level_refused "seven starts" 6

echo "Settings"
range border-period 0.139 0.14 3600 3600.001
range step 19 20 2000 2001
range speedup -1 0 100 101
range length 0 1 35 36
range growth 0 1 100 101
range points 0 1 10000 10001
range food 0 1 1000 1001
range food-period 0.139 0.14 3600 3600.001
range goal 0 1 262144 262145
range format 0 1 1 2
range bonus-every -1 0 1000 1001
range shrink-every -1 0 1000 1001
range shrink-by 0 1 100 101
range poison-food -1 0 100 101
range item-time 0.999 1 3600 3600.001
range rising-walls -1 0 10 11
for key in name author; do
    level 6 6 "$key: $(repeat 🐍 200)"
    level_works "$key of 200 characters"
    level 6 6 "$key: $(repeat 🐍 201)"
    level_refused "$key of 201 characters" "limit of 200"
done
level 512 512 "length: 262143" "growth: 100" "points: 10000" "food: 1000" "goal: 262144"
level_works "the most of everything on 512×512"
level 6 6 "step: $(repeat 1 4000000)x1"
level_refused "a value of four million digits" "out of range"
level 6 6 "step: 1$(repeat $'\u0301\u0316' 1000000)"
level_refused "a value of two million accents" "out of range"
level 6 6 "a$(repeat $'\u0301\u0316' 1000000): 1"
level_refused "a key of two million accents" "unknown key"

echo "Level files"
for line in "" ";" "; A comment"; do
    level 512 512
    fill_with "$line" $((4 * mib))
    level_works "4 MiB of lines “$line”"
done
refuses "4 MiB that a name would make larger, converted" "limit of 4 MiB" convert level.coil out.coil
echo >>level.coil
level_refused "4 MiB and a byte" "limit of 4 MiB"
truncate -s 8G level.coil
level_refused "8 GiB" "limit of 4 MiB"
refuses "a level with no end" "limit of 4 MiB" check /dev/zero
yes a: | head -c $((4 * mib)) >level.coil
level_refused "4 MiB of unknown keys" "unknown key"

echo "Seeds"
for seed in 0 9007199254740991; do
    works "seed $seed" play pocket --seed $seed --autopilot --save seed.coilreplay
    works "seed $seed, replayed" verify seed.coilreplay
done
for seed in -1 9007199254740992; do
    refuses "seed $seed" 9007199254740991 play pocket --seed $seed --moves R
done

echo "Replays"
# The snake runs round the top row and, thanks to the food below it, never eats or grows.
printf 'border: open\nlength: 1\n>...\n.*..\n' >level.coil
repeat RRRRRRRRRR 5000000 >moves
works "50 million moves" play level.coil --moves - --save long.coilreplay --json <moves
grep -q '"steps":50000000,' said || report FAILED "all 50 million were taken"
works "50 million steps, replayed" verify long.coilreplay
printf R >>moves
refuses "50 million moves and one" "limit of 50" play level.coil --moves - <moves
refuses "moves with no end" "limit of" play level.coil --moves - < <(yes R)
refuses "an autopilot game of 50 million steps and one" 50000000 \
    play pocket --autopilot --max-steps 50000001
forge 50000001 1000
refuses "50 million steps and one" "limit of 50" verify forged.coilreplay
forge 0 $((64 * mib))
works "64 MiB" verify forged.coilreplay
forge 0 $((64 * mib + 1))
refuses "64 MiB and a byte" "limit of 64 MiB" verify forged.coilreplay
refuses "a replay with no end" "limit of 64 MiB" verify /dev/zero
{ printf '\x9a' && be32 $((60 * mib)) && head -c $((60 * mib)) /dev/zero; } >record
seal record
refuses "a record of 60 million fields" "damaged" verify forged.coilreplay

echo "$tried tries, $failed failed; the slowest refusal took $slowest_ms ms."
((failed == 0))
