// passes: convert-linalg-to-affine-loops,lower-affine,convert-scf-to-cf
