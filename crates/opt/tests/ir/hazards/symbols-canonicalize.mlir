// RUN: irlab-opt %s --canonicalize=region-simplify=aggressive --allow-unregistered-dialect
// An affine symbol stays one, and a map stays one that can be read.

func.func @adjacent_ifs(%c: i1, %m: memref<8xf32>, %n: index, %f: f32) {
  %at = scf.if %c -> index {
    %found = "demo.find"() : () -> index
    scf.yield %found : index
  } else {
    scf.yield %n : index
  }
  scf.if %c { affine.store %f, %m[%at] : memref<8xf32> }
  return
}

func.func @if_in_while(%m: memref<8xf32>, %n: index, %f: f32) {
  scf.while : () -> () {
    %square = arith.muli %n, %n : index
    %more = "demo.more"() : () -> i1
    scf.if %more { affine.store %f, %m[%square] : memref<8xf32> }
    scf.condition(%more)
  } do {
    scf.yield
  }
  return
}

func.func @equal_blocks(%c: i1, %m: memref<8xf32>, %i: index, %j: index, %f: f32) {
  scf.execute_region no_inline {
    cf.cond_br %c, ^left, ^right
  ^left:
    affine.store %f, %m[symbol(%i)] : memref<8xf32>
    scf.yield
  ^right:
    affine.store %f, %m[symbol(%j)] : memref<8xf32>
    scf.yield
  }
  return
}

func.func @size_of_reshape(%t: tensor<*xf32>, %shape: tensor<1xindex>) {
  %c0 = arith.constant 0 : index
  %r = tensor.reshape %t(%shape) : (tensor<*xf32>, tensor<1xindex>) -> tensor<?xf32>
  affine.for %i = 0 to 4 {
    %size = tensor.dim %r, %c0 : tensor<?xf32>
    affine.for %j = 0 to %size { "demo.use"(%j) : (index) -> () }
  }
  return
}

func.func @maps(%n: index) {
  %c0 = arith.constant 0 : index
  %least = arith.constant -9223372036854775808 : index
  affine.for %i = 1 to 9 {
    %square = affine.min affine_map<()[a, b] -> (a * b)>()[%i, %i]
    %same = arith.addi %i, %c0 : index
    %share = affine.apply affine_map<()[a, b] -> (a * b)>()[%same, %same]
    %low = affine.apply affine_map<()[a, b] -> (a + b)>()[%n, %least]
    "demo.use"(%square, %share, %low) : (index, index, index) -> ()
  }
  return
}
