// RUN: irlab-opt --convert-linalg-to-parallel-loops

func.func @reduction_in_the_middle(%in: memref<2x?x4xf32>, %out: memref<2x4xf32>) {
  linalg.reduce { arith.addf } ins(%in : memref<2x?x4xf32>) outs(%out : memref<2x4xf32>) dimensions = [1]
  return
}
