// RUN: irlab-opt --split-input-file --canonicalize

func.func @algebra(%x: tensor<f32>, %y: tensor<f32>) -> (tensor<f32>, tensor<f32>, tensor<f32>) {
  %zero = "tf.Const"() {value = dense<0.0> : tensor<f32>} : () -> tensor<f32>
  %same = "tf.Add"(%zero, %x) : (tensor<f32>, tensor<f32>) -> tensor<f32>
  %minus = "tf.Neg"(%y) : (tensor<f32>) -> tensor<f32>
  %difference = "tf.AddV2"(%same, %minus) : (tensor<f32>, tensor<f32>) -> tensor<f32>
  %root = "tf.Sqrt"(%y) : (tensor<f32>) -> tensor<f32>
  %ratio = "tf.Div"(%x, %root) : (tensor<f32>, tensor<f32>) -> tensor<f32>
  return %same, %difference, %ratio : tensor<f32>, tensor<f32>, tensor<f32>
}

// -----

func.func @constants() -> (tensor<2x2xi32>, tensor<2x2xi32>, tensor<2x2xi32>, tensor<2xi32>, tensor<2xf32>) {
  %row = "tf.Const"() {value = dense<[-7, 7]> : tensor<2xi32>} : () -> tensor<2xi32>
  %column = "tf.Const"() {value = dense<[[2], [-2]]> : tensor<2x1xi32>} : () -> tensor<2x1xi32>
  %floored = "tf.FloorDiv"(%row, %column) : (tensor<2xi32>, tensor<2x1xi32>) -> tensor<2x2xi32>
  %stacked = "tf.Pack"(%row, %row) {axis = 1} : (tensor<2xi32>, tensor<2xi32>) -> tensor<2x2xi32>
  %swap = "tf.Const"() {value = dense<[1, 0]> : tensor<2xi32>} : () -> tensor<2xi32>
  %turned = "tf.Transpose"(%stacked, %swap) : (tensor<2x2xi32>, tensor<2xi32>) -> tensor<2x2xi32>
  // A division by zero is left for the program to meet.
  %undefined = "tf.Div"(%row, %swap) : (tensor<2xi32>, tensor<2xi32>) -> tensor<2xi32>
  %floats = "tf.Cast"(%row) : (tensor<2xi32>) -> tensor<2xf32>
  return %floored, %stacked, %turned, %undefined, %floats
    : tensor<2x2xi32>, tensor<2x2xi32>, tensor<2x2xi32>, tensor<2xi32>, tensor<2xf32>
}

// -----

func.func @effects(%v: tensor<!tf_type.resource<tensor<f32>>>, %x: tensor<f32>) {
  %unread = "tf.ReadVariableOp"(%v) : (tensor<!tf_type.resource<tensor<f32>>>) -> tensor<f32>
  %unused = "tf.VarHandleOp"() {shared_name = "w"} : () -> tensor<!tf_type.resource<tensor<f32>>>
  "tf.AssignVariableOp"(%v, %x) : (tensor<!tf_type.resource<tensor<f32>>>, tensor<f32>) -> ()
  %unknown = "tf.Unknown"() : () -> tensor<f32>
  return
}
