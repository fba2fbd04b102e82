// RUN: irlab-opt %s --canonicalize
// A slice goes on dropping the dimensions that it dropped, when more of its sizes are found to be 1.

func.func @extract(%t: tensor<3x8x3xf32>, %n: index) -> (tensor<1x?xf32>, tensor<?x?xf32>) {
  %c1 = arith.constant 1 : index
  %c7 = arith.constant 7 : index
  %a = tensor.extract_slice %t[%c1, 0, 2] [1, %n, 1] [1, 1, 1] : tensor<3x8x3xf32> to tensor<1x?xf32>
  %b = tensor.extract_slice %t[0, 0, 2] [%c1, %c7, 1] [1, 1, 1] : tensor<3x8x3xf32> to tensor<?x?xf32>
  return %a, %b : tensor<1x?xf32>, tensor<?x?xf32>
}

func.func @insert(%row: tensor<?x?xf32>, %t: tensor<3x8x3xf32>) -> tensor<3x8x3xf32> {
  %c1 = arith.constant 1 : index
  %c7 = arith.constant 7 : index
  %a = tensor.insert_slice %row into %t[0, 0, 2] [%c1, %c7, 1] [1, 1, 1] : tensor<?x?xf32> into tensor<3x8x3xf32>
  %b = scf.forall (%i) in (3) shared_outs(%out = %a) -> tensor<3x8x3xf32> {
    scf.forall.in_parallel {
      tensor.parallel_insert_slice %row into %out[%i, 0, 0] [%c1, %c7, 1] [1, 1, 1] : tensor<?x?xf32> into tensor<3x8x3xf32>
    }
  }
  return %b : tensor<3x8x3xf32>
}

// The cast says that %m is 1 and %n is 5, and not the other way round.
func.func @insert_cast(%row: tensor<1x5x1xf32>, %t: tensor<9x9x9x9xf32>, %m: index, %n: index) -> tensor<9x9x9x9xf32> {
  %any = tensor.cast %row : tensor<1x5x1xf32> to tensor<?x?x1xf32>
  %r = tensor.insert_slice %any into %t[0, 0, 0, 0] [1, %m, %n, 1] [1, 1, 1, 1] : tensor<?x?x1xf32> into tensor<9x9x9x9xf32>
  return %r : tensor<9x9x9x9xf32>
}

!any = memref<?x?x?xf32, strided<[?, ?, ?], offset: ?>>
!row = memref<1x?xf32, strided<[?, ?], offset: ?>>
func.func @subview(%m: !any, %sharp: memref<4x?x?xf32, strided<[?, 6, ?]>>, %n: index, %i: index) -> (!row, !row) {
  %c2 = arith.constant 2 : index
  %a = memref.subview %m[%c2, 0, 0] [1, %n, 1] [1, 1, 1] : !any to !row
  %any = memref.cast %sharp : memref<4x?x?xf32, strided<[?, 6, ?]>> to !any
  %b = memref.subview %any[%i, 0, 0] [1, %n, 1] [1, 1, 1] : !any to !row
  return %a, %b : !row, !row
}
