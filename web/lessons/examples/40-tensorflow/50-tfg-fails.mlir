// title: tfg: a branch that does not fit its If
// error: else function has 2 arguments but was provided 1

// Each function is right by itself. Only once all are
// checked is the If compared with those that it names.
!f = tensor<f32>

tfg.func @main(%flag: tensor<i1>, %x: !f) -> (!f) {
  %y, %ctl = If(%flag, %x) {
    then_branch = #tf_type.func<@negate, {}>,
    else_branch = #tf_type.func<@add, {}>
  } : (tensor<i1>, !f) -> (!f)
  return(%y) : !f
}

tfg.func @negate(%x: !f) -> (!f) {
  %y, %ctl = Neg(%x) : (!f) -> (!f)
  return(%y) : !f
}

tfg.func @add(%x: !f, %y: !f) -> (!f) {
  %sum, %ctl = AddV2(%x, %y) : (!f, !f) -> (!f)
  return(%sum) : !f
}
