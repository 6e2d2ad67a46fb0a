# Fish completion for ffwd. The words come from the command's own tables, so they cannot go stale.

function __ffwd_words
    set --local words (commandline --current-process --tokenize --cut-at-cursor)
    set --local current (commandline --current-token --cut-at-cursor)
    ffwd --complete $words[2..-1] "$current" 2>/dev/null
end

complete --command ffwd --arguments '(__ffwd_words)'
