// RUN: irlab-opt %s --convert-vector-to-scf

func.func @pr(%a: vector<2x3xi1>) {
  vector.print %a : vector<2x3xi1>
  return
}

func.func @pr0(%a: vector<f32>) {
  vector.print %a : vector<f32>
  return
}

func.func @rd(%a: memref<?x?xf32>, %b: index, %c: f32, %d: vector<2x4xi1>) -> (vector<2x4xf32>) {
  %r = vector.transfer_read %a[%b, %b], %c, %d : memref<?x?xf32>, vector<2x4xf32>
  return %r : vector<2x4xf32>
}

func.func @wr(%a: memref<?x?xf32>, %b: index, %c: vector<2x4xf32>) {
  vector.transfer_write %c, %a[%b, %b] {in_bounds = [true, false]} : vector<2x4xf32>, memref<?x?xf32>
  return
}

func.func @rd1(%a: memref<?x?xf32>, %b: index, %c: f32, %d: vector<4xi1>) -> (vector<4xf32>) {
  %r = vector.transfer_read %a[%b, %b], %c, %d {permutation_map = affine_map<(i,j)->(i)>} : memref<?x?xf32>, vector<4xf32>
  return %r : vector<4xf32>
}

func.func @rdt(%a: memref<?x?xf32>, %b: index, %c: f32) -> (vector<2x4xf32>) {
  %r = vector.transfer_read %a[%b, %b], %c {in_bounds = [true, true], permutation_map = affine_map<(i,j)->(j,i)>} : memref<?x?xf32>, vector<2x4xf32>
  return %r : vector<2x4xf32>
}

func.func @rdb(%a: memref<?x?xf32>, %b: index, %c: f32) -> (vector<2x4xf32>) {
  %r = vector.transfer_read %a[%b, %b], %c {in_bounds = [true, true], permutation_map = affine_map<(i,j)->(0,j)>} : memref<?x?xf32>, vector<2x4xf32>
  return %r : vector<2x4xf32>
}
