// RUN: irlab-opt --one-shot-bufferize=bufferize-function-boundaries

func.func @main(%t: tensor<4xf32>, %x: f32, %i: index) -> (tensor<4xf32>, f32) {
  %new = tensor.insert %x into %t[%i] : tensor<4xf32>
  %old = tensor.extract %t[%i] : tensor<4xf32>
  return %new, %old : tensor<4xf32>, f32
}

func.func @tiles(%t: tensor<8xf32>, %x: f32) -> tensor<8xf32> {
  %c0 = arith.constant 0 : index
  %c2 = arith.constant 2 : index
  %c8 = arith.constant 8 : index
  %r = scf.for %i = %c0 to %c8 step %c2 iter_args(%a = %t) -> tensor<8xf32> {
    %s = tensor.extract_slice %a[%i] [2] [1] : tensor<8xf32> to tensor<2xf32>
    %f = linalg.fill ins(%x : f32) outs(%s : tensor<2xf32>) -> tensor<2xf32>
    %n = tensor.insert_slice %f into %a[%i] [2] [1] : tensor<2xf32> into tensor<8xf32>
    scf.yield %n : tensor<8xf32>
  }
  return %r : tensor<8xf32>
}

func.func @threads(%t: tensor<8xf32>, %x: f32) -> tensor<8xf32> {
  %e = tensor.empty() : tensor<1xf32>
  %r = scf.forall (%i) in (8) shared_outs(%o = %t) -> tensor<8xf32> {
    %f = linalg.fill ins(%x : f32) outs(%e : tensor<1xf32>) -> tensor<1xf32>
    scf.forall.in_parallel {
      tensor.parallel_insert_slice %f into %o[%i] [1] [1] : tensor<1xf32> into tensor<8xf32>
    }
  }
  return %r : tensor<8xf32>
}

func.func @caller(%c: i1, %x: f32) -> (tensor<8xf32>, tensor<8xf32>) {
  %k = arith.constant dense<1.0> : tensor<8xf32>
  %a = call @tiles(%k, %x) : (tensor<8xf32>, f32) -> tensor<8xf32>
  %b = scf.if %c -> tensor<8xf32> {
    %s = tensor.splat %x : tensor<8xf32>
    scf.yield %s : tensor<8xf32>
  } else {
    scf.yield %a : tensor<8xf32>
  }
  %d = arith.select %c, %b, %k : tensor<8xf32>
  return %a, %d : tensor<8xf32>, tensor<8xf32>
}

func.func @until(%t: tensor<4xi1>, %i: index, %y: i1) -> tensor<4xi1> {
  %r = scf.while (%a = %t) : (tensor<4xi1>) -> tensor<4xi1> {
    %c = tensor.extract %a[%i] : tensor<4xi1>
    scf.condition(%c) %a : tensor<4xi1>
  } do {
  ^bb0(%b: tensor<4xi1>):
    %n = tensor.insert %y into %b[%i] : tensor<4xi1>
    scf.yield %n : tensor<4xi1>
  }
  cf.br ^end(%r : tensor<4xi1>)
^end(%e: tensor<4xi1>):
  return %e : tensor<4xi1>
}

func.func @masked(%t: tensor<?xf32>, %i: index, %m: vector<4xi1>, %x: f32) -> tensor<?xf32> {
  %v = vector.transfer_read %t[%i], %x : tensor<?xf32>, vector<4xf32>
  %r = vector.mask %m { vector.transfer_write %v, %t[%i] : vector<4xf32>, tensor<?xf32> } : vector<4xi1> -> tensor<?xf32>
  return %r : tensor<?xf32>
}

func.func @shapes(%t: tensor<?x4xf32>, %n: index, %x: f32) -> (tensor<?xf32>, tensor<?x4xf32>, tensor<2xf32>) {
  %p = tensor.pad %t low[%n, 0] high[2, 0] {
  ^bb0(%i: index, %j: index):
    tensor.yield %x : f32
  } : tensor<?x4xf32> to tensor<?x4xf32>
  %flat = tensor.collapse_shape %t [[0, 1]] : tensor<?x4xf32> into tensor<?xf32>
  %both = tensor.concat dim(0) %t, %p : (tensor<?x4xf32>, tensor<?x4xf32>) -> tensor<?x4xf32>
  %pair = tensor.from_elements %x, %x : tensor<2xf32>
  return %flat, %both, %pair : tensor<?xf32>, tensor<?x4xf32>, tensor<2xf32>
}
