// passes: affine-loop-tile{tile-sizes=4,8}
