// RUN: irlab-opt %s --loop-invariant-code-motion --allow-unregistered-dialect
// An op that can trap leaves a loop only if it would have run anyway.

func.func @may_not_run(%n: index, %k: index, %t: tensor<4xf32>, %x: i32, %y: i32, %f: f32, %at: tensor<2x1xindex>) {
  %c3 = arith.constant 3 : index
  affine.for %i = 0 to %n {
    %safe = affine.apply affine_map<()[n, k] -> (n floordiv k + n mod 2)>()[%n, %c3]
    %inside = tensor.extract %t[%c3] : tensor<4xf32>
    %digits:2 = affine.delinearize_index %n into (%k, 8) : index, index
    %0 = affine.apply affine_map<()[n, k] -> (n mod k)>()[%n, %k]
    %1 = affine.max affine_map<()[n, k] -> (0, 7 ceildiv k)>()[%n, %k]
    %2:2 = affine.delinearize_index %n into (8, %k) : index, index
    affine.if affine_set<()[n, k] : (n floordiv k >= 0)>()[%n, %k] {}
    affine.for %j = 0 to affine_map<()[n, k] -> (n ceildiv k)>()[%n, %k] {}
    affine.parallel (%j) = (0) to (9 floordiv symbol(%k)) {}
    %3 = arith.remsi %x, %y : i32
    %4 = math.ipowi %x, %y : i32
    %5 = tensor.extract %t[%k] : tensor<4xf32>
    %6 = tensor.insert %f into %t[%k] : tensor<4xf32>
    %7 = tensor.insert_slice %t into %t[%k] [4] [1] : tensor<4xf32> into tensor<4xf32>
    %8 = tensor.gather %t[%at] gather_dims([0]) : (tensor<4xf32>, tensor<2x1xindex>) -> tensor<2xf32>
    %9 = tensor.pad %t low[1] high[0] {
    ^bb0(%j: index):
      %q = arith.divui %x, %y : i32
      %v = arith.uitofp %q : i32 to f32
      tensor.yield %v : f32
    } : tensor<4xf32> to tensor<5xf32>
  }
  return
}

func.func @runs(%n: index, %k: index, %nonzero: i1) {
  affine.for %i = 0 to 8 {
    %hoisted = arith.remui %n, %k : index
    cf.assert %nonzero, "the divisor is zero"
    %guarded = affine.apply affine_map<()[n, k] -> (n floordiv k)>()[%k, %n]
  }
  return
}

func.func @branches_on_poison(%n: index, %k: index) {
  %c1 = arith.constant 1 : index
  %bit = arith.shli %c1, %k : index
  %suspect = arith.cmpi ult, %n, %bit : index
  %sound = arith.cmpi ult, %n, %k : index
  affine.for %i = 0 to %n {
    scf.if %sound {}
    scf.if %suspect {}
    scf.for %j = %c1 to %bit step %c1 {}
    affine.for %j = 0 to %bit {}
  }
  return
}

func.func @reads_its_shape(%data: memref<*xf32>, %shape: memref<1xindex>) {
  affine.for %i = 1 to 4 {
    affine.store %i, %shape[0] : memref<1xindex>
    %view = memref.reshape %data(%shape) : (memref<*xf32>, memref<1xindex>) -> memref<?xf32>
    "demo.use"(%view) : (memref<?xf32>) -> ()
  }
  return
}

func.func @tensorflow(%n: index, %i: tensor<i32>, %f: tensor<4xf32>) {
  affine.for %j = 0 to %n {
    %0 = "tf.FloorDiv"(%i, %i) : (tensor<i32>, tensor<i32>) -> tensor<i32>
    %1 = "tf.FloorDiv"(%f, %f) : (tensor<4xf32>, tensor<4xf32>) -> tensor<4xf32>
    %2 = "tf.GatherV2"(%f, %i, %i) : (tensor<4xf32>, tensor<i32>, tensor<i32>) -> tensor<f32>
  }
  return
}
