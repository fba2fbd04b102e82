// RUN: irlab-opt --canonicalize

// With the lane off, the sum is 0.
func.func @masked_single_lane(%on: vector<1xi1>, %a: vector<1xi8>) -> i8 {
  %r = vector.mask %on { vector.reduction <add>, %a : vector<1xi8> into i8 } : vector<1xi1> -> i8
  return %r : i8
}

// A lane that is off keeps the accumulator.
func.func @masked_unit_dims(%on: vector<3x1xi1>, %a: vector<3x1xi8>, %b: vector<3xi8>) -> vector<3xi8> {
  %r = vector.mask %on { vector.multi_reduction <add>, %a, %b [1] : vector<3x1xi8> to vector<3xi8> } : vector<3x1xi1> -> vector<3xi8>
  return %r : vector<3xi8>
}

func.func @no_reduced_dims(%a: vector<3xi8>, %b: vector<3xi8>) -> vector<3xi8> {
  %r = vector.multi_reduction <add>, %a, %b [] : vector<3xi8> to vector<3xi8>
  return %r : vector<3xi8>
}

func.func @scalable_reduction(%a: vector<[1]xi8>) -> i8 {
  %r = vector.reduction <add>, %a : vector<[1]xi8> into i8
  return %r : i8
}

func.func @scalable_bounds(%m: memref<4xi8>, %x: i8) -> vector<[4]xi8> {
  %c0 = arith.constant 0 : index
  %r = vector.transfer_read %m[%c0], %x : memref<4xi8>, vector<[4]xi8>
  return %r : vector<[4]xi8>
}

func.func @masked_copy(%t: tensor<3xi8>, %u: tensor<3xi8>, %on: vector<3xi1>, %x: i8) -> tensor<3xi8> {
  %c0 = arith.constant 0 : index
  %a = vector.transfer_read %t[%c0], %x, %on : tensor<3xi8>, vector<3xi8>
  %r = vector.transfer_write %a, %u[%c0] : vector<3xi8>, tensor<3xi8>
  return %r : tensor<3xi8>
}

func.func @masked_read_after_write(%t: tensor<3xi8>, %a: vector<3xi8>, %on: vector<3xi1>, %x: i8) -> vector<3xi8> {
  %c0 = arith.constant 0 : index
  %u = vector.transfer_write %a, %t[%c0] : vector<3xi8>, tensor<3xi8>
  %r = vector.mask %on { vector.transfer_read %u[%c0], %x : tensor<3xi8>, vector<3xi8> } : vector<3xi1> -> vector<3xi8>
  return %r : vector<3xi8>
}

// The second write runs down a column, and overlaps the first.
func.func @column_write(%t: tensor<5x5xi8>, %a: vector<3xi8>, %b: vector<3xi8>, %x: i8) -> vector<3xi8> {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %u = vector.transfer_write %a, %t[%c1, %c0] : vector<3xi8>, tensor<5x5xi8>
  %w = vector.transfer_write %b, %u[%c0, %c0] {permutation_map = affine_map<(i, j) -> (i)>} : vector<3xi8>, tensor<5x5xi8>
  %r = vector.transfer_read %w[%c1, %c0], %x : tensor<5x5xi8>, vector<3xi8>
  return %r : vector<3xi8>
}

func.func @overlapping_slice(%a: vector<9xi8>, %b: vector<4xi8>, %d: vector<2xi8>) -> vector<3xi8> {
  %e = vector.insert_strided_slice %b, %a {offsets = [0], strides = [1]} : vector<4xi8> into vector<9xi8>
  %f = vector.insert_strided_slice %d, %e {offsets = [2], strides = [1]} : vector<2xi8> into vector<9xi8>
  %r = vector.extract_strided_slice %f {offsets = [0], sizes = [3], strides = [1]} : vector<9xi8> to vector<3xi8>
  return %r : vector<3xi8>
}

func.func @regrouped_broadcast(%a: vector<2x1xi8>) -> vector<2x2x2xi8> {
  %b = vector.broadcast %a : vector<2x1xi8> to vector<2x4xi8>
  %r = vector.shape_cast %b : vector<2x4xi8> to vector<2x2x2xi8>
  return %r : vector<2x2x2xi8>
}

func.func @sum_after_maximum(%a: vector<3xi8>, %x: i8) -> i8 {
  %zero = arith.constant 0 : i8
  %most = vector.contract {indexing_maps = [affine_map<(k) -> (k)>, affine_map<(k) -> (k)>, affine_map<(k) -> ()>], iterator_types = ["reduction"], kind = #vector.kind<maxsi>} %a, %a, %zero : vector<3xi8>, vector<3xi8> into i8
  %r = arith.addi %most, %x : i8
  return %r : i8
}

func.func @strided_load(%m: memref<9xi8, strided<[2]>>, %a: vector<3xi8>) -> vector<3xi8> {
  %c0 = arith.constant 0 : index
  %on = arith.constant dense<true> : vector<3xi1>
  %r = vector.maskedload %m[%c0], %on, %a : memref<9xi8, strided<[2]>>, vector<3xi1>, vector<3xi8> into vector<3xi8>
  return %r : vector<3xi8>
}

func.func @inexact_complex(%a: complex<f32>, %b: complex<f32>) -> (complex<f32>, complex<f32>, complex<f32>, complex<f32>) {
  %less = complex.sub %a, %b : complex<f32>
  %sum = complex.add %less, %b : complex<f32>
  %zero = complex.constant [0.0 : f32, 0.0 : f32] : complex<f32>
  %plus_zero = complex.add %a, %zero : complex<f32>
  %one = complex.constant [1.0 : f32, 0.0 : f32] : complex<f32>
  %times_one = complex.mul %a, %one : complex<f32>
  %e = complex.exp %a : complex<f32>
  %log = complex.log %e : complex<f32>
  return %sum, %plus_zero, %times_one, %log : complex<f32>, complex<f32>, complex<f32>, complex<f32>
}
