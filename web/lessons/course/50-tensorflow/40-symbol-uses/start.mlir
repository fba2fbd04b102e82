!f = tensor<f32>

tfg.func @main(%flag: tensor<i1>,
               %x: !f, %y: !f) -> (!f) {
  %r, %ctl = If(%flag, %x, %y) {
    then_branch = #tf_type.func<@add, {}>,
    else_branch = #tf_type.func<@negate, {}>
  } : (tensor<i1>, !f, !f) -> (!f)
  return(%r) : !f
}

tfg.func @add(%x: !f, %y: !f) -> (!f) {
  %sum, %ctl = AddV2(%x, %y) : (!f, !f) -> (!f)
  return(%sum) : !f
}

tfg.func @negate(%x: !f) -> (!f) {
  %minus, %ctl = Neg(%x) : (!f) -> (!f)
  return(%minus) : !f
}
