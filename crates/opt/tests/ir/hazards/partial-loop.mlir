// RUN: irlab-opt --transform-interpreter --verify-diagnostics

// The loop may end before the tensor does, and the rest has to be filled too.
func.func @first_few(%a: tensor<4xi32>, %x: i32, %n: index) -> tensor<4xi32> {
  // expected-note @+1 {{target op}}
  %filled = linalg.fill ins(%x : i32) outs(%a : tensor<4xi32>) -> tensor<4xi32>
  %result = scf.forall (%i) in (%n) shared_outs(%out = %filled) -> tensor<4xi32> {
    %one = tensor.extract_slice %out[%i] [1] [1] : tensor<4xi32> to tensor<1xi32>
    scf.forall.in_parallel {
      tensor.parallel_insert_slice %one into %out[%i] [1] [1] : tensor<1xi32> into tensor<4xi32>
    }
  }
  return %result : tensor<4xi32>
}

!op = !transform.any_op
module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !op {transform.readonly}) {
    %fill = transform.structured.match ops{["linalg.fill"]} in %root : (!op) -> !op
    %loop = transform.structured.match ops{["scf.forall"]} in %root : (!op) -> !op
    // expected-error @+1 {{could not fuse 'linalg.fill' into 'scf.forall'}}
    %fused, %new = transform.structured.fuse_into_containing_op %fill into %loop : (!op, !op) -> (!op, !op)
    transform.yield
  }
}
