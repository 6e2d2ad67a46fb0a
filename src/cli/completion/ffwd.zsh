#compdef ffwd
# Zsh completion for ffwd. The words come from the command's own help, so they cannot go stale.

# _ffwd_section HEADING ARG...: the first word of each line under that heading of the help.
_ffwd_section() {
    ffwd "${@:2}" --help 2>/dev/null |
        awk -v heading="$1:" '!/^  /{inside = $0 == heading; next} inside{print $1}'
}

local command=$words[2] problem=$words[3]
local -a found
case $CURRENT:$command:$words[CURRENT-1]:${words[CURRENT][1]} in
2:*) found=($(_ffwd_section Problems) $(_ffwd_section Commands) --help --version) ;;
*:--family:*) found=($(ffwd gen "$problem" --list 2>/dev/null | cut -d' ' -f1)) ;;
*:explain:--format:*) found=(text json svg) ;;
*:stress:--format:*) found=(text json) ;;
*:judge:--format:*) found=(text json csv) ;;
*:package:--format:*) found=(legacy domjudge 2025-09 dmoj sinol) ;;
*:--view:*) found=(process method) ;;
*:--subtask:*) found=(small) ;;
*:-) found=($(ffwd "$command" --help 2>/dev/null | grep -oE -- '--[a-z-]+' | sort -u)) ;;
3:*) _ffwd_section Commands | grep -qxF -- "$command" && found=($(_ffwd_section Problems)) ;;
5:ask:*) found=($(_ffwd_section "Questions of $problem" ask)) ;;
esac

if (($#found)); then
    compadd -- $found
else
    _files
fi
