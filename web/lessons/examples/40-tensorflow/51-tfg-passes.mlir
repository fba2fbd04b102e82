// title: tfg: a branch from another library

// @elsewhere is not here, and that is no error: a graph
// may get more functions when it is loaded.
!f = tensor<f32>

tfg.func @main(%flag: tensor<i1>, %x: !f) -> (!f) {
  %y, %ctl = If(%flag, %x) {
    then_branch = #tf_type.func<@negate, {}>,
    else_branch = #tf_type.func<@elsewhere, {}>
  } : (tensor<i1>, !f) -> (!f)
  return(%y) : !f
}

tfg.func @negate(%x: !f) -> (!f) {
  %y, %ctl = Neg(%x) : (!f) -> (!f)
  return(%y) : !f
}
