// RUN: irlab-opt --convert-arith-to-llvm --finalize-memref-to-llvm

// As in MLIR, the first `dim` goes through the stack. The one in the loop must not, though MLIR's does.
func.func @sizes(%m: memref<?x?xf32>, %again: i1) -> (index, index) {
  %c1 = arith.constant 1 : index
  %once = memref.dim %m, %c1 : memref<?x?xf32>
  cf.br ^loop
^loop:
  %often = memref.dim %m, %c1 : memref<?x?xf32>
  cf.cond_br %again, ^loop, ^end
^end:
  return %once, %often : index, index
}
