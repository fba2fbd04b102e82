// RUN: irlab-opt --split-input-file --transform-interpreter --verify-diagnostics

!op = !transform.any_op
func.func @layer(%a: tensor<8x16xf32>, %b: tensor<16x10xf32>, %c: tensor<8x10xf32>, %zero: f32) -> tensor<8x10xf32> {
  %start = linalg.fill ins(%zero : f32) outs(%c : tensor<8x10xf32>) -> tensor<8x10xf32>
  %product = linalg.matmul ins(%a, %b : tensor<8x16xf32>, tensor<16x10xf32>) outs(%start : tensor<8x10xf32>) -> tensor<8x10xf32>
  %result = linalg.exp ins(%product : tensor<8x10xf32>) outs(%c : tensor<8x10xf32>) -> tensor<8x10xf32>
  return %result : tensor<8x10xf32>
}

module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !op {transform.readonly}) {
    %matmul = transform.structured.match ops{["linalg.matmul"]} in %root : (!op) -> !op
    // expected-error @below {{irlab cannot run 'transform.structured.vectorize'}}
    transform.structured.vectorize %matmul : !op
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
  transform.named_sequence @__transform_main(%root: !op {transform.readonly}) {
    %matmul = transform.structured.match ops{["linalg.matmul"]} in %root : (!op) -> !op
    %again = transform.structured.match ops{["linalg.matmul"]} in %root : (!op) -> !op
    %generic = transform.structured.generalize %matmul : (!op) -> !op
    // expected-error @below {{uses a handle invalidated by a previously executed transform op}}
    transform.annotate %again "late" : !op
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
  transform.named_sequence @__transform_main(%root: !op {transform.readonly}) {
    %matmul = transform.structured.match ops{["linalg.matmul"]} in %root : (!op) -> !op
    // expected-error @below {{expected to contain 2 payloads but it contains 1 payloads}}
    %first, %second = transform.split_handle %matmul : (!op) -> (!op, !op)
    transform.yield
  }
}

// -----

!op = !transform.any_op
func.func @layer(%a: tensor<8x16xf32>, %b: tensor<16x10xf32>, %c: tensor<8x10xf32>, %zero: f32) -> tensor<8x10xf32> {
  %start = linalg.fill ins(%zero : f32) outs(%c : tensor<8x10xf32>) -> tensor<8x10xf32>
  // expected-note @below {{target op}}
  %product = linalg.matmul ins(%a, %b : tensor<8x16xf32>, tensor<16x10xf32>) outs(%start : tensor<8x10xf32>) -> tensor<8x10xf32>
  %result = linalg.exp ins(%product : tensor<8x10xf32>) outs(%c : tensor<8x10xf32>) -> tensor<8x10xf32>
  return %result : tensor<8x10xf32>
}

module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !op {transform.readonly}) {
    %matmul = transform.structured.match ops{["linalg.matmul"]} in %root : (!op) -> !op
    // expected-error @below {{too many tiles provided, expected at most 3 found 4}}
    %tile, %loops:4 = transform.structured.tile_using_for %matmul tile_sizes [1, 1, 1, 1] : (!op) -> (!op, !op, !op, !op, !op)
    transform.yield
  }
}

// -----

!op = !transform.any_op
func.func @layer(%a: tensor<8x16xf32>, %b: tensor<16x10xf32>, %c: tensor<8x10xf32>, %zero: f32) -> tensor<8x10xf32> {
  %start = linalg.fill ins(%zero : f32) outs(%c : tensor<8x10xf32>) -> tensor<8x10xf32>
  // expected-warning @below {{tiling is not thread safe at axis #2}}
  %product = linalg.matmul ins(%a, %b : tensor<8x16xf32>, tensor<16x10xf32>) outs(%start : tensor<8x10xf32>) -> tensor<8x10xf32>
  %result = linalg.exp ins(%product : tensor<8x10xf32>) outs(%c : tensor<8x10xf32>) -> tensor<8x10xf32>
  return %result : tensor<8x10xf32>
}

module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !op {transform.readonly}) {
    %matmul = transform.structured.match ops{["linalg.matmul"]} in %root : (!op) -> !op
    %tile, %loop = transform.structured.tile_using_forall %matmul tile_sizes [4, 0, 4] : (!op) -> (!op, !op)
    transform.yield
  }
}

// -----

!op = !transform.any_op
func.func @layer(%a: tensor<8x16xf32>, %b: tensor<16x10xf32>, %c: tensor<8x10xf32>, %zero: f32) -> tensor<8x10xf32> {
  %start = linalg.fill ins(%zero : f32) outs(%c : tensor<8x10xf32>) -> tensor<8x10xf32>
  // expected-remark @below {{goes on}}
  %product = linalg.matmul ins(%a, %b : tensor<8x16xf32>, tensor<16x10xf32>) outs(%start : tensor<8x10xf32>) -> tensor<8x10xf32>
  %result = linalg.exp ins(%product : tensor<8x10xf32>) outs(%c : tensor<8x10xf32>) -> tensor<8x10xf32>
  return %result : tensor<8x10xf32>
}

module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !op {transform.readonly}) {
    %matmul = transform.structured.match ops{["linalg.matmul"]} in %root : (!op) -> !op
    transform.sequence %matmul : !op failures(suppress) {
    ^body(%same: !op):
      %first, %second = transform.split_handle %same : (!op) -> (!op, !op)
      transform.debug.emit_remark_at %same, "goes on" : !op
    }
    transform.yield
  }
}
