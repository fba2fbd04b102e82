// RUN: irlab-opt %s --run --split-input-file

// Printing
func.func @main() {
  %a = arith.constant dense<[[1.5, 2.0], [3.0, 1.0e20]]> : vector<2x2xf32>
  %on = arith.constant dense<true> : vector<i1>
  %bytes = arith.constant dense<-1> : vector<2xi8>
  %big = arith.constant -1 : index
  vector.print %a : vector<2x2xf32>
  vector.print %on : vector<i1>
  vector.print %bytes : vector<2xi8> punctuation <comma>
  vector.print %big : index punctuation <close>
  vector.print str " done\n"
  return
}

// -----

// Parts and shapes
func.func @main() {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c7 = arith.constant 7 : index
  %a = arith.constant dense<[[1, 2, 3], [4, 5, 6]]> : vector<2x3xi16>
  %column = arith.constant dense<[[7], [8]]> : vector<2x1xi16>
  %pair = arith.constant dense<[9, 10]> : vector<2xi16>
  %0 = vector.broadcast %column : vector<2x1xi16> to vector<2x2x3xi16>
  vector.print %0 : vector<2x2x3xi16>
  %1 = vector.extract %a[%c1] : vector<3xi16> from vector<2x3xi16>
  vector.print %1 : vector<3xi16>
  %x = vector.extract %a[0, 2] : i16 from vector<2x3xi16>
  vector.print %x : i16
  %2 = vector.insert %x, %a[1, %c0] : i16 into vector<2x3xi16>
  vector.print %2 : vector<2x3xi16>
  %3 = vector.extract_strided_slice %a {offsets = [0, 1], sizes = [2, 2], strides = [1, 1]} : vector<2x3xi16> to vector<2x2xi16>
  vector.print %3 : vector<2x2xi16>
  %4 = vector.insert_strided_slice %pair, %a {offsets = [1, 1], strides = [1]} : vector<2xi16> into vector<2x3xi16>
  vector.print %4 : vector<2x3xi16>
  %5 = vector.shuffle %a, %4 [3, 0, 1] : vector<2x3xi16>, vector<2x3xi16>
  vector.print %5 : vector<3x3xi16>
  %6 = vector.transpose %0, [2, 0, 1] : vector<2x2x3xi16> to vector<3x2x2xi16>
  vector.print %6 : vector<3x2x2xi16>
  %7 = vector.shape_cast %a : vector<2x3xi16> to vector<3x2xi16>
  vector.print %7 : vector<3x2xi16>
  %8 = vector.interleave %a, %4 : vector<2x3xi16> -> vector<2x6xi16>
  vector.print %8 : vector<2x6xi16>
  %even, %odd = vector.deinterleave %7 : vector<3x2xi16> -> vector<3x1xi16>
  vector.print %odd : vector<3x1xi16>
  %9 = vector.bitcast %7 : vector<3x2xi16> to vector<3x1xi32>
  vector.print %9 : vector<3x1xi32>
  %10 = vector.bitcast %pair : vector<2xi16> to vector<8xi4>
  vector.print %10 : vector<8xi4>
  %e:2 = vector.to_elements %pair : vector<2xi16>
  %11 = vector.from_elements %e#1, %x, %e#0 : vector<3xi16>
  vector.print %11 : vector<3xi16>
  %12 = vector.step : vector<3xindex>
  vector.print %12 : vector<3xindex>
  %13 = vector.create_mask %c1, %c7 : vector<2x3xi1>
  vector.print %13 : vector<2x3xi1>
  %14 = vector.constant_mask [2, 1] : vector<2x3xi1>
  vector.print %14 : vector<2x3xi1>
  return
}

// -----

// Products and reductions
func.func @main() {
  %a = arith.constant dense<[[1.0, 2.0, 3.0], [4.0, 5.0, -6.0]]> : vector<2x3xf32>
  %b = arith.constant dense<[0.5, 1.0, 2.0]> : vector<3xf32>
  %d = arith.constant dense<[10.0, 20.0]> : vector<2xf32>
  %x = arith.constant 100.0 : f32
  %bytes = arith.constant dense<[100, -100, 7]> : vector<3xi8>
  %n = arith.constant 1 : i32
  %on = arith.constant dense<[true, false, true]> : vector<3xi1>
  %off = arith.constant dense<false> : vector<3xi1>
  %some = arith.constant dense<[[true, true, false], [false, false, false]]> : vector<2x3xi1>
  %0 = vector.fma %a, %a, %a : vector<2x3xf32>
  vector.print %0 : vector<2x3xf32>
  %1 = vector.contract {indexing_maps = [affine_map<(i, k) -> (i, k)>, affine_map<(i, k) -> (k)>, affine_map<(i, k) -> (i)>], iterator_types = ["parallel", "reduction"]} %a, %b, %d : vector<2x3xf32>, vector<3xf32> into vector<2xf32>
  vector.print %1 : vector<2xf32>
  %2 = vector.contract {indexing_maps = [affine_map<(k) -> (k)>, affine_map<(k) -> (k)>, affine_map<(k) -> ()>], iterator_types = ["reduction"]} %b, %b, %x : vector<3xf32>, vector<3xf32> into f32
  vector.print %2 : f32
  %3 = vector.outerproduct %d, %b, %a : vector<2xf32>, vector<3xf32>
  vector.print %3 : vector<2x3xf32>
  %4 = vector.outerproduct %b, %x : vector<3xf32>, f32
  vector.print %4 : vector<3xf32>
  %5 = vector.reduction <add>, %b, %x : vector<3xf32> into f32
  vector.print %5 : f32
  %6 = vector.reduction <maxui>, %bytes : vector<3xi8> into i8
  vector.print %6 : i8
  %7 = vector.multi_reduction <mul>, %a, %d [1] : vector<2x3xf32> to vector<2xf32>
  vector.print %7 : vector<2xf32>
  %8 = vector.mask %on { vector.reduction <minsi>, %bytes : vector<3xi8> into i8 } : vector<3xi1> -> i8
  vector.print %8 : i8
  %9 = vector.mask %off { vector.reduction <minsi>, %bytes : vector<3xi8> into i8 } : vector<3xi1> -> i8
  vector.print %9 : i8
  %10 = vector.mask %some { vector.multi_reduction <add>, %a, %d [1] : vector<2x3xf32> to vector<2xf32> } : vector<2x3xi1> -> vector<2xf32>
  vector.print %10 : vector<2xf32>
  %11 = vector.mask %some { vector.outerproduct %d, %b, %a : vector<2xf32>, vector<3xf32> } : vector<2x3xi1> -> vector<2x3xf32>
  vector.print %11 : vector<2x3xf32>
  return
}

// -----

// A contraction widens its operands first, and scans keep running totals.
func.func @main() {
  %bytes = arith.constant dense<[100, -100, 7]> : vector<3xi8>
  %n = arith.constant 1 : i32
  %a = arith.constant dense<[[1, 2, 3], [4, 5, 6]]> : vector<2x3xi32>
  %start = arith.constant dense<[10, 20]> : vector<2xi32>
  %0 = vector.contract {indexing_maps = [affine_map<(k) -> (k)>, affine_map<(k) -> (k)>, affine_map<(k) -> ()>], iterator_types = ["reduction"]} %bytes, %bytes, %n : vector<3xi8>, vector<3xi8> into i32
  vector.print %0 : i32
  %1:2 = vector.scan <add>, %a, %start {inclusive = true, reduction_dim = 1 : i64} : vector<2x3xi32>, vector<2xi32>
  vector.print %1#0 : vector<2x3xi32>
  %2:2 = vector.scan <add>, %a, %start {inclusive = false, reduction_dim = 1 : i64} : vector<2x3xi32>, vector<2xi32>
  vector.print %2#0 : vector<2x3xi32>
  vector.print %2#1 : vector<2xi32>
  return
}

// -----

// Transfers pad, transpose, broadcast and mask.
func.func @main() {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c2 = arith.constant 2 : index
  %t = arith.constant dense<[[1, 2, 3], [4, 5, 6], [7, 8, 9]]> : tensor<3x3xi32>
  %pad = arith.constant -1 : i32
  %on = arith.constant dense<[[true, false, true], [true, true, false]]> : vector<2x3xi1>
  %0 = vector.transfer_read %t[%c2, %c1], %pad : tensor<3x3xi32>, vector<2x3xi32>
  vector.print %0 : vector<2x3xi32>
  %1 = vector.transfer_read %t[%c0, %c0], %pad, %on {permutation_map = affine_map<(i, j) -> (j, i)>} : tensor<3x3xi32>, vector<3x2xi32>
  vector.print %1 : vector<3x2xi32>
  %2 = vector.transfer_read %t[%c1, %c2], %pad {permutation_map = affine_map<(i, j) -> (i, 0)>} : tensor<3x3xi32>, vector<2x3xi32>
  vector.print %2 : vector<2x3xi32>
  %3 = vector.mask %on { vector.transfer_read %t[%c1, %c0], %pad : tensor<3x3xi32>, vector<2x3xi32> } : vector<2x3xi1> -> vector<2x3xi32>
  vector.print %3 : vector<2x3xi32>
  %u = vector.transfer_write %2, %t[%c1, %c1], %on : vector<2x3xi32>, tensor<3x3xi32>
  %4 = vector.transfer_read %u[%c0, %c0], %pad : tensor<3x3xi32>, vector<3x3xi32>
  vector.print %4 : vector<3x3xi32>
  %5 = vector.transfer_read %t[%c1, %c1], %pad : tensor<3x3xi32>, vector<i32>
  vector.print %5 : vector<i32>
  return
}

// -----

// Loads and stores
func.func @main() {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c2 = arith.constant 2 : index
  %a = arith.constant dense<[[1, 2, 3, 4], [5, 6, 7, 8]]> : vector<2x4xi32>
  %other = arith.constant dense<[-1, -2, -3]> : vector<3xi32>
  %on = arith.constant dense<[true, false, true]> : vector<3xi1>
  %at = arith.constant dense<[6, 99, 0]> : vector<3xi32>
  %m = memref.alloca() : memref<2x4xi32>
  vector.store %a, %m[%c0, %c0] : memref<2x4xi32>, vector<2x4xi32>
  %0 = vector.load %m[%c1, %c1] : memref<2x4xi32>, vector<3xi32>
  vector.print %0 : vector<3xi32>
  %1 = vector.maskedload %m[%c0, %c1], %on, %other : memref<2x4xi32>, vector<3xi1>, vector<3xi32> into vector<3xi32>
  vector.print %1 : vector<3xi32>
  %2 = vector.expandload %m[%c1, %c2], %on, %other : memref<2x4xi32>, vector<3xi1>, vector<3xi32> into vector<3xi32>
  vector.print %2 : vector<3xi32>
  %3 = vector.gather %m[%c0, %c1] [%at], %on, %other : memref<2x4xi32>, vector<3xi32>, vector<3xi1>, vector<3xi32> into vector<3xi32>
  vector.print %3 : vector<3xi32>
  vector.maskedstore %m[%c0, %c0], %on, %other : memref<2x4xi32>, vector<3xi1>, vector<3xi32>
  vector.compressstore %m[%c1, %c0], %on, %other : memref<2x4xi32>, vector<3xi1>, vector<3xi32>
  vector.scatter %m[%c0, %c1] [%at], %on, %other : memref<2x4xi32>, vector<3xi32>, vector<3xi1>, vector<3xi32>
  %4 = vector.load %m[%c0, %c0] : memref<2x4xi32>, vector<2x4xi32>
  vector.print %4 : vector<2x4xi32>
  return
}

// -----

// Memory whose elements are vectors
func.func @main() {
  %c1 = arith.constant 1 : index
  %c2 = arith.constant 2 : index
  %row = arith.constant dense<[1, 2, 3, 4]> : vector<4xi32>
  %pad = arith.constant dense<0> : vector<4xi32>
  %m = memref.alloca() {alignment = 16} : memref<2x4xi32>
  %rows = vector.type_cast %m : memref<2x4xi32> to memref<2xvector<4xi32>>
  memref.store %row, %rows[%c1] : memref<2xvector<4xi32>>
  %0 = memref.load %m[%c1, %c2] : memref<2x4xi32>
  vector.print %0 : i32
  %1 = vector.load %rows[%c1] : memref<2xvector<4xi32>>, vector<4xi32>
  vector.print %1 : vector<4xi32>
  %2 = vector.transfer_read %rows[%c1], %pad : memref<2xvector<4xi32>>, vector<2x4xi32>
  vector.print %2 : vector<2x4xi32>
  return
}

// -----

// The scale is 1.
func.func @main() {
  %a = arith.constant dense<[1, 2]> : vector<2xi32>
  %s = arith.constant dense<0> : vector<[4]xi32>
  %0 = vector.vscale
  vector.print %0 : index
  %1 = vector.scalable.insert %a, %s[2] : vector<2xi32> into vector<[4]xi32>
  vector.print %1 : vector<[4]xi32>
  %2 = vector.scalable.extract %1[3] : vector<1xi32> from vector<[4]xi32>
  vector.print %2 : vector<1xi32>
  return
}

// -----

// A passthru value fills the lanes that are off.
func.func @main() {
  %c1 = arith.constant 1 : index
  %t = arith.constant dense<[1, 2, 3]> : tensor<3xi32>
  %pad = arith.constant 0 : i32
  %other = arith.constant dense<[-1, -2, -3]> : vector<3xi32>
  %on = arith.constant dense<[true, false, true]> : vector<3xi1>
  %0 = vector.mask %on, %other { vector.transfer_read %t[%c1], %pad : tensor<3xi32>, vector<3xi32> } : vector<3xi1> -> vector<3xi32>
  vector.print %0 : vector<3xi32>
  %1 = vector.mask %on, %0 { vector.yield %other : vector<3xi32> } : vector<3xi1> -> vector<3xi32>
  vector.print %1 : vector<3xi32>
  return
}
