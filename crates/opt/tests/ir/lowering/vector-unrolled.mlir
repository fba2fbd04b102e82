// RUN: irlab-opt %s --convert-vector-to-scf=full-unroll

func.func @rd(%a: memref<?x?xf32>, %b: index, %c: f32, %d: vector<2x4xi1>) -> (vector<2x4xf32>) {
  %r = vector.transfer_read %a[%b, %b], %c, %d : memref<?x?xf32>, vector<2x4xf32>
  return %r : vector<2x4xf32>
}

func.func @wr(%a: memref<?x?xf32>, %b: index, %c: vector<2x4xf32>) {
  vector.transfer_write %c, %a[%b, %b] {in_bounds = [true, false]} : vector<2x4xf32>, memref<?x?xf32>
  return
}
