// RUN: irlab-opt %s

// Without `tfg.name`, the custom form has no name for the control edge that is used.
tfg.func @unnamed(%x: tensor<f32>) -> (tensor<f32>) {
  %y, %done = Identity(%x) [%x.ctl] : (tensor<f32>) -> (tensor<f32>)
  return(%y) : tensor<f32>
}

tfg.func @namesakes(%a: tensor<f32> {tfg.name = "in"}, %b: tensor<f32> {tfg.name = "in"}) -> (tensor<f32>) {
  %y, %done = Identity(%a) [%b.ctl] : (tensor<f32>) -> (tensor<f32>)
  return(%y) : tensor<f32>
}

tfg.func @named(%x: tensor<f32> {tfg.name = "x"}) -> (tensor<f32>) {
  %y, %done = Identity(%x) [%x.ctl] : (tensor<f32>) -> (tensor<f32>)
  return(%y) : tensor<f32>
}
