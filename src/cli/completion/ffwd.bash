# shellcheck shell=bash
# Bash completion for ffwd. The words come from the command's own tables, so they cannot go stale.

_ffwd() {
    local words=() word current=${COMP_WORDS[COMP_CWORD]#=}
    # Bash makes three words of --format=json.
    for word in "${COMP_WORDS[@]:1:COMP_CWORD-1}"; do
        [[ $word == = ]] || words+=("$word")
    done
    mapfile -t COMPREPLY < <(ffwd --complete "${words[@]}" "$current" 2>/dev/null)
    mapfile -t COMPREPLY < <(((${#COMPREPLY[@]})) && printf '%q\n' "${COMPREPLY[@]}")
    # A PROBLEM may be a file too.
    if ((COMP_CWORD == 2)) && [[ $current != -* ]]; then
        compopt -o filenames 2>/dev/null
        mapfile -t -O "${#COMPREPLY[@]}" COMPREPLY < <(compgen -f -- "$current")
    fi
}

complete -o default -F _ffwd ffwd
