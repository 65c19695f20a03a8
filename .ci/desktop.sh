# A throwaway X desktop for driving the real program. Source it after setting $mazelab to the binary.

scratch=$(mktemp -d)
export XDG_DATA_HOME=$scratch/data XDG_CONFIG_HOME=$scratch/config
# With no session bus, file dialogs come from zenity, where a path can be typed.
export DBUS_SESSION_BUS_ADDRESS=unix:path=$scratch/no-bus NO_AT_BRIDGE=1 LANG=C.UTF-8
unset WAYLAND_DISPLAY

fail() {
    echo "FAILED: $*" >&2
    exit 1
}

# within SECONDS WHAT COMMAND…: repeats the command until it succeeds.
within() {
    local limit=$((SECONDS + $1)) what=$2
    shift 2
    until "$@" >/dev/null 2>&1; do
        ((SECONDS < limit)) || fail "waited in vain for $what"
        sleep 0.1
    done
}

start_desktop() {
    trap 'kill $(jobs -p) 2>/dev/null; wait; rm -rf "$scratch"' EXIT
    Xvfb -displayfd 3 -screen 0 "${1:-1600x1000}x24" -nolisten tcp -noreset 3>"$scratch/display" 2>/dev/null &
    within 30 "the X server" test -s "$scratch/display"
    export DISPLAY=:$(<"$scratch/display")
    openbox >/dev/null 2>&1 &
    within 30 "the window manager" wmctrl -m
}

# settings JSON: what the next launch remembers.
settings() {
    mkdir -p "$XDG_DATA_HOME/mazelab"
    echo "$1" >"$XDG_DATA_HOME/mazelab/settings.json"
}

# launch [FILE]: sets $pid and $window.
launch() {
    "$mazelab" "$@" &
    pid=$!
    within 60 "the window" xdotool search --all --onlyvisible --pid $pid --name " Mazelab$"
    window=$(xdotool search --all --onlyvisible --pid $pid --name Mazelab)
    xdotool windowactivate --sync "$window"
    sleep 1
}

kill_window() {
    kill -9 $pid
    wait $pid 2>/dev/null || true
}

point() { xdotool mousemove --window "$window" "$1" "$2"; }
click() { xdotool mousemove --window "$window" "$1" "$2" sleep 0.2 click "${3:-1}" sleep 0.4; }
keys() { for key; do xdotool key "$key" sleep 0.4; done; }
title_is() { [[ $(xdotool getwindowname "$window") == "$1" ]]; }

shot() {
    sleep 0.8
    import -window "$window" -strip -define png:compression-level=9 "$1"
}
