// passes: canonicalize,cse,canonicalize
