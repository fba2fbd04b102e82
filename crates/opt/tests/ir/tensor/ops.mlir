// RUN: irlab-opt %s

func.func @making(%x: f32, %n: index) {
  %e = tensor.empty(%n) : tensor<?x4xf32>
  %f = tensor.from_elements %x, %x : tensor<1x2xf32>
  %s = tensor.splat %x[%n] : tensor<?xf32>
  %g = tensor.generate %n {
  ^bb0(%i: index):
    tensor.yield %x : f32
  } : tensor<?xf32>
  %p = tensor.pad %f nofold low[0, %n] high[2, 1] {
  ^bb0(%i: index, %j: index):
    tensor.yield %x : f32
  } : tensor<1x2xf32> to tensor<3x?xf32>
  %c = tensor.concat dim(0) %s, %g : (tensor<?xf32>, tensor<?xf32>) -> tensor<?xf32>
  return
}

func.func @shapes(%t: tensor<?x6xf32>, %n: index, %sizes: tensor<3xi32>) {
  %d = tensor.dim %t, %n : tensor<?x6xf32>
  %u = tensor.cast %t : tensor<?x6xf32> to tensor<*xf32>
  %r = tensor.rank %u : tensor<*xf32>
  %b = tensor.bitcast %t : tensor<?x6xf32> to tensor<?x6xui32>
  %s = tensor.reshape %u(%sizes) : (tensor<*xf32>, tensor<3xi32>) -> tensor<?x?x?xf32>
  %e = tensor.expand_shape %t [[0], [1, 2]] output_shape [%d, 2, 3] : tensor<?x6xf32> into tensor<?x2x3xf32>
  %c = tensor.collapse_shape %e [[0, 1], [2]] : tensor<?x2x3xf32> into tensor<?x3xf32>
  return
}

func.func @parts(%t: tensor<4x8xf32>, %i: index, %at: tensor<3x1xindex>) {
  %x = tensor.extract %t[%i, %i] : tensor<4x8xf32>
  %u = tensor.insert %x into %t[%i, %i] : tensor<4x8xf32>
  %row = tensor.extract_slice %t[%i, 0] [1, 8] [1, 1] : tensor<4x8xf32> to tensor<8xf32>
  %v = tensor.insert_slice %row into %u[0, 0] [1, 8] [1, 1] : tensor<8xf32> into tensor<4x8xf32>
  %g = tensor.gather %t[%at] gather_dims([0]) : (tensor<4x8xf32>, tensor<3x1xindex>) -> tensor<3x1x8xf32>
  %s = tensor.scatter %g into %t[%at] scatter_dims([0]) unique : (tensor<3x1x8xf32>, tensor<4x8xf32>, tensor<3x1xindex>) -> tensor<4x8xf32>
  %all = scf.forall (%k) in (4) shared_outs(%o = %t) -> (tensor<4x8xf32>) {
    scf.forall.in_parallel {
      tensor.parallel_insert_slice %row into %o[%k, 0] [1, 8] [1, 1] : tensor<8xf32> into tensor<4x8xf32>
    }
  }
  return
}
