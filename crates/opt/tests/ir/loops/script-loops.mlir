// RUN: irlab-opt --split-input-file --transform-interpreter

!op = !transform.any_op
func.func @count(%x: f32, %m: memref<?xf32>) -> f32 {
  %zero = arith.constant 0 : index
  %two = arith.constant 2 : index
  %n = arith.constant 13 : index
  %r = scf.for %i = %zero to %n step %two iter_args(%sum = %x) -> f32 {
    %term = memref.load %m[%i] : memref<?xf32>
    %next = arith.addf %sum, %term : f32
    scf.yield %next : f32
  }
  return %r : f32
}

module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !op {transform.readonly}) {
    %loop = transform.structured.match ops{["scf.for"]} in %root : (!op) -> !op
    transform.loop.unroll %loop {factor = 3} : !op
    transform.yield
  }
}

// -----

!op = !transform.any_op
func.func @count(%x: f32, %m: memref<?xf32>) -> f32 {
  %zero = arith.constant 0 : index
  %two = arith.constant 2 : index
  %n = memref.dim %m, %zero : memref<?xf32>
  %r = scf.for %i = %zero to %n step %two iter_args(%sum = %x) -> f32 {
    %term = memref.load %m[%i] : memref<?xf32>
    %next = arith.addf %sum, %term : f32
    scf.yield %next : f32
  }
  return %r : f32
}

module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !op {transform.readonly}) {
    %loop = transform.structured.match ops{["scf.for"]} in %root : (!op) -> !op
    transform.loop.unroll %loop {factor = 2} : !op
    transform.yield
  }
}

// -----

!op = !transform.any_op
func.func @count(%x: f32, %m: memref<?xf32>) -> f32 {
  %zero = arith.constant 0 : index
  %two = arith.constant 2 : index
  %n = arith.constant 13 : index
  %r = scf.for %i = %zero to %n step %two iter_args(%sum = %x) -> f32 {
    %term = memref.load %m[%i] : memref<?xf32>
    %next = arith.addf %sum, %term : f32
    scf.yield %next : f32
  }
  return %r : f32
}

module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !op {transform.readonly}) {
    %load = transform.structured.match ops{["memref.load"]} in %root : (!op) -> !op
    %loop = transform.get_parent_op %load {op_name = "scf.for"} : (!op) -> !transform.op<"scf.for">
    %main, %rest = transform.loop.peel %loop : (!transform.op<"scf.for">) -> (!op, !op)
    transform.annotate %rest "rest" : !op
    transform.yield
  }
}

// -----

!op = !transform.any_op
func.func @threads(%m: memref<4xf32>, %x: f32) -> () {
  scf.forall (%i) in (4) {
    memref.store %x, %m[%i] : memref<4xf32>
  }
  return
}

module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !op {transform.readonly}) {
    %forall = transform.structured.match ops{["scf.forall"]} in %root : (!op) -> !op
    %loop = transform.loop.forall_to_for %forall : (!op) -> !op
    transform.loop.unroll %loop {factor = 4} : !op
    %function = transform.structured.match ops{["func.func"]} in %root : (!op) -> !op
    transform.apply_patterns to %function {
      transform.apply_patterns.canonicalization
    } : !op
    transform.apply_cse to %function : !op
    transform.yield
  }
}

// -----

!op = !transform.any_op
func.func @layer(%a: tensor<8x16xf32>, %b: tensor<16x10xf32>, %c: tensor<8x10xf32>, %zero: f32) -> tensor<8x10xf32> {
  %start = linalg.fill ins(%zero : f32) outs(%c : tensor<8x10xf32>) -> tensor<8x10xf32>
  %product = linalg.matmul ins(%a, %b : tensor<8x16xf32>, tensor<16x10xf32>) outs(%start : tensor<8x10xf32>) -> tensor<8x10xf32>
  %result = linalg.exp ins(%product : tensor<8x10xf32>) outs(%c : tensor<8x10xf32>) -> tensor<8x10xf32>
  return %result : tensor<8x10xf32>
}

module attributes {transform.with_named_sequence} {
  transform.named_sequence @spell_out(%named: !op {transform.consumed}) {
    %generic = transform.structured.generalize %named : (!op) -> !op
    transform.yield
  }
  transform.named_sequence @__transform_main(%root: !op {transform.readonly}) {
    %all = transform.structured.match interface{LinalgOp} in %root : (!op) -> !op
    %fill, %others = transform.split_handle %all {overflow_result = 1} : (!op) -> (!op, !op)
    %count = transform.num_associations %others : (!op) -> !transform.param<i64>
    transform.annotate %fill "others" = %count : !op, !transform.param<i64>
    transform.foreach %others : !op {
    ^body(%one: !op):
      transform.include @spell_out failures(propagate) (%one) : (!op) -> ()
    }
    %function = transform.structured.match ops{["func.func"]} in %root : (!op) -> !op
    %same = transform.apply_registered_pass "canonicalize" with options = {"top-down" = false} to %function : (!op) -> !op
    transform.yield
  }
}
