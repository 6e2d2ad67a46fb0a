#compdef ffwd
# Zsh completion for ffwd. The words come from the command's own tables, so they cannot go stale.

local -a found=(${(f)"$(ffwd --complete "${(@)words[2,CURRENT]}" 2>/dev/null)"})
(($#found)) && compadd -- $found
# A PROBLEM may be a file too.
if ((!$#found || CURRENT == 3)); then
    _files
fi
