// RUN: irlab-opt %s --canonicalize

// The sizes stay the same, but the elements move one place.
func.func @shift(%t: tensor<4xf32>, %z: f32) -> tensor<4xf32> {
  %p = tensor.pad %t low[1] high[-1] {
  ^bb0(%i: index):
    tensor.yield %z : f32
  } : tensor<4xf32> to tensor<4xf32>
  return %p : tensor<4xf32>
}

// With the constant written in, the slice would no longer verify.
func.func @out_of_bounds(%t: tensor<4xf32>) -> tensor<2xf32> {
  %c3 = arith.constant 3 : index
  %s = tensor.extract_slice %t[%c3] [2] [1] : tensor<4xf32> to tensor<2xf32>
  return %s : tensor<2xf32>
}

// The loop's tensor grows, so its type cannot become that of the initial value.
func.func @growing(%t: tensor<1xf32>, %n: index, %step: index) -> tensor<?xf32> {
  %start = tensor.cast %t : tensor<1xf32> to tensor<?xf32>
  %all = scf.for %i = %step to %n step %step iter_args(%so_far = %start) -> tensor<?xf32> {
    %more = tensor.concat dim(0) %so_far, %t : (tensor<?xf32>, tensor<1xf32>) -> tensor<?xf32>
    scf.yield %more : tensor<?xf32>
  }
  return %all : tensor<?xf32>
}
