// RUN: irlab-opt %s --run --split-input-file

func.func private @printMemrefI32(memref<*xi32>)
func.func private @printF32(f32)
func.func private @sqrtf(f32) -> f32
memref.global constant @table : memref<2x3xi32> = dense<[[1, 2, 3], [4, 5, 6]]>

// Views share their buffer.
func.func @main() -> (memref<6xi32>, i32, index) {
  %c1 = arith.constant 1 : index
  %seven = arith.constant 7 : i32
  %table = memref.get_global @table : memref<2x3xi32>
  %m = memref.alloc() : memref<2x3xi32>
  memref.copy %table, %m : memref<2x3xi32> to memref<2x3xi32>
  %column = memref.subview %m[0, 1] [2, 1] [1, 1] : memref<2x3xi32> to memref<2xi32, strided<[3], offset: 1>>
  %old = memref.atomic_rmw muli %seven, %column[%c1] : (i32, memref<2xi32, strided<[3], offset: 1>>) -> i32
  %turned = memref.transpose %m (i, j) -> (j, i) : memref<2x3xi32> to memref<3x2xi32, strided<[1, 3]>>
  %any = memref.cast %turned : memref<3x2xi32, strided<[1, 3]>> to memref<*xi32>
  call @printMemrefI32(%any) : (memref<*xi32>) -> ()
  %two = arith.constant 2.0 : f32
  %root = call @sqrtf(%two) : (f32) -> f32
  call @printF32(%root) : (f32) -> ()
  %flat = memref.collapse_shape %m [[0, 1]] : memref<2x3xi32> into memref<6xi32>
  %base, %offset, %size, %stride = memref.extract_strided_metadata %column : memref<2xi32, strided<[3], offset: 1>> -> memref<i32>, index, index, index
  return %flat, %old, %stride : memref<6xi32>, i32, index
}

// -----

// A view of bytes is little-endian, and growing a buffer keeps its elements.
func.func @main() -> memref<4xi8> {
  %c0 = arith.constant 0 : index
  %one = arith.constant 1.0 : f32
  %bytes = memref.alloc() : memref<8xi8>
  %floats = memref.view %bytes[%c0][] : memref<8xi8> to memref<2xf32>
  memref.store %one, %floats[%c0] : memref<2xf32>
  %first = memref.realloc %bytes : memref<8xi8> to memref<4xi8>
  return %first : memref<4xi8>
}

// -----

func.func @main() -> (i32, index, index, index, index) {
  %c7 = arith.constant 7 : index
  %product = affine.parallel (%i, %j) = (1, 0) to (4, 3) step (1, 2) reduce ("muli") -> i32 {
    %sum = affine.apply affine_map<(i, j) -> (i + j)>(%i, %j)
    %factor = arith.index_cast %sum : index to i32
    affine.yield %factor : i32
  }
  %row, %column = affine.delinearize_index %c7 into (4, 3) : index, index
  %linear = affine.linearize_index [%column, %row] by (3, 4) : index
  %last_odd = affine.for %i = 0 to min affine_map<()[n] -> (n, 9)>()[%c7] iter_args(%last = %c7) -> index {
    %next = affine.if affine_set<(i) : (i mod 2 - 1 == 0)>(%i) -> index {
      affine.yield %i : index
    } else {
      affine.yield %last : index
    }
    affine.yield %next : index
  }
  return %product, %row, %column, %linear, %last_odd : i32, index, index, index, index
}

// -----

// No other module could define a private global, so it has storage here.
memref.global "private" @scratch : memref<1xi32>
func.func @main() -> i32 {
  %c0 = arith.constant 0 : index
  %seven = arith.constant 7 : i32
  %scratch = memref.get_global @scratch : memref<1xi32>
  memref.store %seven, %scratch[%c0] : memref<1xi32>
  %again = memref.get_global @scratch : memref<1xi32>
  %read = memref.load %again[%c0] : memref<1xi32>
  return %read : i32
}
