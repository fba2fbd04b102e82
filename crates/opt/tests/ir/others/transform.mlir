// RUN: irlab-opt %s

module attributes {transform.with_named_sequence} {
  transform.named_sequence @matches(%op: !transform.any_op {transform.readonly}) -> !transform.any_op {
    %found = transform.match.structured failures(propagate) %op : (!transform.any_op) -> !transform.any_op {
    ^bb0(%each: !transform.any_op):
      %rank = transform.match.structured.rank %each : (!transform.any_op) -> !transform.param<i64>
      transform.match.structured.dim %each[except(-1)] {parallel} : !transform.any_op
      transform.match.structured.input %each[all] {projected_permutation} : !transform.any_op
      transform.match.structured.yield %each : !transform.any_op
    }
    transform.yield %found : !transform.any_op
  }
  transform.named_sequence @acts(%a: !transform.any_op {transform.readonly}) {
    transform.yield
  }
  transform.named_sequence @__transform_main(%root: !transform.any_op) {
    %product = transform.structured.match ops{["linalg.matmul"]} in %root : (!transform.any_op) -> !transform.any_op
    %size = transform.param.constant 16 : i64 -> !transform.param<i64>
    %tiled, %loops:2 = transform.structured.tile_using_for %product tile_sizes [%size, [4], 0] interchange = [1, 0, 2]
        : (!transform.any_op, !transform.param<i64>) -> (!transform.any_op, !transform.any_op, !transform.any_op)
    %inner, %all = transform.structured.tile_using_forall %tiled num_threads [2, 3] (mapping = [#gpu.block<y>, #gpu.block<x>])
        : (!transform.any_op) -> (!transform.any_op, !transform.any_op)
    %again, %rest = transform.structured.tile_using_forall %inner tile_sizes [%size, 2]
        : (!transform.any_op, !transform.param<i64>) -> (!transform.any_op, !transform.any_op)
    %general = transform.structured.generalize %again : (!transform.any_op) -> !transform.any_op
    %first = transform.get_operand %general[0, 2] : (!transform.any_op) -> !transform.any_value
    %padded, %pad, %copy = transform.structured.pad %general {padding_dimensions = [0]}
        : (!transform.any_op) -> (!transform.any_op, !transform.any_op, !transform.any_op)
    transform.structured.vectorize %padded vector_sizes [4, [8]] : !transform.any_op
    %cleaned = transform.apply_registered_pass "canonicalize" with options = {"top-down" = false, rounds = [%size, 2]} to %rest
        : (!transform.any_op, !transform.param<i64>) -> !transform.any_op
    %updated = transform.foreach_match in %cleaned @matches -> @acts
        : (!transform.any_op) -> !transform.any_op
    transform.sequence %updated, %size : (!transform.any_op, !transform.param<i64>) failures(suppress) {
    ^bb0(%outer: !transform.any_op, %parameter: !transform.param<i64>):
      transform.apply_cse to %outer : !transform.any_op
    }
    transform.yield
  }
}
transform.sequence failures(propagate) {
^bb0(%root: !transform.any_op):
  transform.print %root : !transform.any_op
}
