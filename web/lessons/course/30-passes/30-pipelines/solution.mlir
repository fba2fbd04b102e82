// passes: inline,loop-invariant-code-motion
