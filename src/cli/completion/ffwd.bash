# shellcheck shell=bash
# Bash completion for ffwd. The words come from the command's own help, so they cannot go stale.

# _ffwd_section HEADING ARG...: the first word of each line under that heading of the help.
_ffwd_section() {
    ffwd "${@:2}" --help 2>/dev/null |
        awk -v heading="$1:" '!/^  /{inside = $0 == heading; next} inside{print $1}'
}

_ffwd_words() {
    local command=${COMP_WORDS[1]} problem=${COMP_WORDS[2]-} before=${COMP_WORDS[COMP_CWORD - 1]}
    [[ $before == = ]] && before=${COMP_WORDS[COMP_CWORD - 2]}
    case $COMP_CWORD:$command:$before:${1:0:1} in
    1:*) _ffwd_section Problems && _ffwd_section Commands && echo --help --version ;;
    *:--family:*) ffwd gen "$problem" --list 2>/dev/null | cut -d' ' -f1 ;;
    *:explain:--format:*) echo text json svg ;;
    *:stress:--format:*) echo text json ;;
    *:judge:--format:*) echo text json csv ;;
    *:package:--format:*) echo legacy domjudge 2025-09 dmoj sinol ;;
    *:--view:*) echo process method ;;
    *:--subtask:*) echo small ;;
    *:-) ffwd "$command" --help 2>/dev/null | grep -oE -- '--[a-z-]+' | sort -u ;;
    2:*) _ffwd_section Commands | grep -qxF -- "$command" && _ffwd_section Problems ;;
    4:ask:*) _ffwd_section "Questions of $problem" ask ;;
    esac
}

_ffwd() {
    local current=${COMP_WORDS[COMP_CWORD]#=}
    mapfile -t COMPREPLY < <(compgen -W "$(_ffwd_words "$current")" -- "$current")
}

complete -o default -F _ffwd ffwd
