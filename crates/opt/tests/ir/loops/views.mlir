// RUN: irlab-opt --fold-memref-alias-ops

func.func @subviews(%m: memref<?x?xf32>, %i: index, %j: index, %x: f32) -> vector<4xf32> {
  %part = memref.subview %m[%i, 2] [8, 8] [1, 1] : memref<?x?xf32> to memref<8x8xf32, strided<[?, 1], offset: ?>>
  %row = memref.subview %part[%j, 1] [1, 6] [1, 1]
      : memref<8x8xf32, strided<[?, 1], offset: ?>> to memref<6xf32, strided<[1], offset: ?>>
  memref.store %x, %row[%j] {nontemporal = true} : memref<6xf32, strided<[1], offset: ?>>
  %v = vector.transfer_read %row[%i], %x {in_bounds = [true]} : memref<6xf32, strided<[1], offset: ?>>, vector<4xf32>
  vector.store %v, %part[%i, %j] : memref<8x8xf32, strided<[?, 1], offset: ?>>, vector<4xf32>
  %padded = vector.transfer_read %part[%i, %j], %x : memref<8x8xf32, strided<[?, 1], offset: ?>>, vector<4xf32>
  return %padded : vector<4xf32>
}

func.func @strided(%m: memref<12x32xf32>, %i: index, %j: index, %s: index) -> f32 {
  %part = memref.subview %m[%i, %j] [4, 4] [2, %s] : memref<12x32xf32> to memref<4x4xf32, strided<[64, ?], offset: ?>>
  %x = memref.load %part[%j, %i] : memref<4x4xf32, strided<[64, ?], offset: ?>>
  return %x : f32
}

func.func @reshapes(%m: memref<?x6xf32>, %i: index, %n: index, %pad: f32) -> vector<2xf32> {
  %flat = memref.collapse_shape %m [[0, 1]] : memref<?x6xf32> into memref<?xf32>
  %cube = memref.expand_shape %m [[0], [1, 2]] output_shape [%n, 3, 2] : memref<?x6xf32> into memref<?x3x2xf32>
  %x = memref.load %flat[%i] : memref<?xf32>
  memref.store %x, %cube[%i, %n, %i] : memref<?x3x2xf32>
  %v = vector.transfer_read %cube[%i, %n, %i], %pad {in_bounds = [true]} : memref<?x3x2xf32>, vector<2xf32>
  return %v : vector<2xf32>
}

func.func @no_dimensions(%m: memref<1x1xf32>, %s: memref<f32>, %i: index) {
  %scalar = memref.collapse_shape %m [] : memref<1x1xf32> into memref<f32>
  %matrix = memref.expand_shape %s [] output_shape [1, 1] : memref<f32> into memref<1x1xf32>
  %x = memref.load %scalar[] : memref<f32>
  memref.store %x, %matrix[%i, %i] : memref<1x1xf32>
  return
}

func.func @vector_of_higher_rank(%m: memref<32xf32>, %i: index) -> vector<1x8xf32> {
  %matrix = memref.expand_shape %m [[0, 1]] output_shape [4, 8] : memref<32xf32> into memref<4x8xf32>
  %v = vector.load %matrix[%i, %i] : memref<4x8xf32>, vector<1x8xf32>
  return %v : vector<1x8xf32>
}
