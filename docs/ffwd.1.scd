ffwd(1)
