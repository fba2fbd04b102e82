// RUN: irlab-opt

tfg.graph #tf_type.version<producer = 1, min_consumer = 1> {
  %x, %c, %i, %ready = Inputs name("inputs") : () -> (tensor<f32>, tensor<i1>, tensor<i32>)
  %if0:2 = If(%c, %x) {else_branch = #tf_type.func<@same, {}>, then_branch = #tf_type.func<@same, {}>} : (tensor<i1>, tensor<f32>) -> (tensor<f32>)
  %case0:2 = Case(%i, %x) {branches = [#tf_type.func<@same, {}>]} : (tensor<i32>, tensor<f32>) -> (tensor<f32>)
  %while0:2 = While(%x) {body = #tf_type.func<@same, {}>, cond = #tf_type.func<@test, {}>, parallel_iterations = 4} : (tensor<f32>) -> (tensor<f32>)
  %if_region0:2 = IfRegion %c [%ready] then {
    yield(%x) : tensor<f32>
  } else {
    yield(%if0#0) : tensor<f32>
  } : (tensor<i1>) -> tensor<f32>
  %case_region0:2 = CaseRegion %i {
    yield(%x) : tensor<f32>
  } : (tensor<i32>) -> tensor<f32>
  %while_region0:2 = WhileRegion(%x) {
  ^test(%v: tensor<f32>, %v_ready: !tf_type.control):
    condition %c : tensor<i1> (%v) : tensor<f32>
  } do {
  ^body(%v: tensor<f32>, %v_ready: !tf_type.control):
    yield(%v) : tensor<f32>
  } {parallel_iterations = 4} : (tensor<f32>) -> tensor<f32>
  %if1:2 = StatelessIf(%c, %x) {else_branch = #tf_type.func<@same, {}>, then_branch = #tf_type.func<@same, {}>} : (tensor<i1>, tensor<f32>) -> (tensor<f32>)
  %case1:2 = StatelessCase(%i, %x) {branches = [#tf_type.func<@same, {}>]} : (tensor<i32>, tensor<f32>) -> (tensor<f32>)
  %while1:2 = StatelessWhile(%x) {body = #tf_type.func<@same, {}>, cond = #tf_type.func<@test, {}>, parallel_iterations = 4} : (tensor<f32>) -> (tensor<f32>)
  %if_region1:2 = StatelessIfRegion %c [%ready] then {
    yield(%x) : tensor<f32>
  } else {
    yield(%if1#0) : tensor<f32>
  } : (tensor<i1>) -> tensor<f32>
  %case_region1:2 = StatelessCaseRegion %i {
    yield(%x) : tensor<f32>
  } : (tensor<i32>) -> tensor<f32>
  %while_region1:2 = StatelessWhileRegion(%x) {
  ^test(%v: tensor<f32>, %v_ready: !tf_type.control):
    condition %c : tensor<i1> (%v) : tensor<f32>
  } do {
  ^body(%v: tensor<f32>, %v_ready: !tf_type.control):
    yield(%v) : tensor<f32>
  } {parallel_iterations = 4} : (tensor<f32>) -> tensor<f32>
  %if2:2 = StatefulIf(%c, %x) {else_branch = #tf_type.func<@same, {}>, then_branch = #tf_type.func<@same, {}>} : (tensor<i1>, tensor<f32>) -> (tensor<f32>)
  %case2:2 = StatefulCase(%i, %x) {branches = [#tf_type.func<@same, {}>]} : (tensor<i32>, tensor<f32>) -> (tensor<f32>)
  %while2:2 = StatefulWhile(%x) {body = #tf_type.func<@same, {}>, cond = #tf_type.func<@test, {}>, parallel_iterations = 4} : (tensor<f32>) -> (tensor<f32>)
  %if_region2:2 = StatefulIfRegion %c [%ready] then {
    yield(%x) : tensor<f32>
  } else {
    yield(%if2#0) : tensor<f32>
  } : (tensor<i1>) -> tensor<f32>
  %case_region2:2 = StatefulCaseRegion %i {
    yield(%x) : tensor<f32>
  } : (tensor<i32>) -> tensor<f32>
  %while_region2:2 = StatefulWhileRegion(%x) {
  ^test(%v: tensor<f32>, %v_ready: !tf_type.control):
    condition %c : tensor<i1> (%v) : tensor<f32>
  } do {
  ^body(%v: tensor<f32>, %v_ready: !tf_type.control):
    yield(%v) : tensor<f32>
  } {parallel_iterations = 4} : (tensor<f32>) -> tensor<f32>
  %for:2 = For(%i, %i, %i, %x) {body = #tf_type.func<@round, {}>} : (tensor<i32>, tensor<i32>, tensor<i32>, tensor<f32>) -> (tensor<f32>)
  %for_region:2 = ForRegion(%x) from %i to %i by %i {
  ^body(%n: tensor<i32>, %v: tensor<f32>, %n_ready: !tf_type.control, %v_ready: !tf_type.control):
    yield(%v) : tensor<f32>
  } : (tensor<i32>, tensor<i32>, tensor<i32>, tensor<f32>) -> (tensor<f32>)
}

tfg.func generic @parts(%x: !tf_type.tensor {tfg.name = "x"}) -> (!tf_type.tensor {tfg.name = "y"}) {
  %all, %done = Split(%x) name("split") : (!tf_type.tensor) -> (!tf_type.tensor)
  %second = get_result(%all) "output" : 1
  return(%second) : !tf_type.tensor
}
