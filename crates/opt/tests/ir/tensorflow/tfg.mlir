// RUN: irlab-opt --split-input-file

tfg.graph #tf_type.version<producer = 2, min_consumer = 1, bad_consumers = [3]> {
  %sum, %c0 = AddV2(%x, %x) [%c1] device("/CPU:0") name("sum") {T = f32} : (tensor<f32>, tensor<f32>) -> (tensor<f32>)
  %x, %c1 = Placeholder name("x") : () -> (tensor<f32>)
  %last, %c2 = WhileRegion(%sum) {
  ^cond(%v: tensor<f32>, %vc: !tf_type.control):
    %go, %c3 = IsFinite(%v) : (tensor<f32>) -> (tensor<i1>)
    condition %go : tensor<i1> (%v) : tensor<f32>
  } do {
  ^body(%v: tensor<f32>, %vc: !tf_type.control):
    yield(%v) [%vc] : tensor<f32>
  } {parallel_iterations = 1} : (tensor<f32>) -> tensor<f32>
  // The short form has no room for a region.
  %c4 = "tfg.Unusual"() ({}) : () -> !tf_type.control
}
tfg.func @f(%x: tensor<f32> {tfg.name = "x"}, %y: tensor<f32>) -> (tensor<f32> {tfg.name = "r"}, tensor<f32>) attributes {is_stateful} {
  %done = NoOp [%x.ctl]
  return(%x, %y) [%done {tfg.name = "done"}] : tensor<f32>, tensor<f32>
}
