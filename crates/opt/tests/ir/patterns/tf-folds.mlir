// RUN: irlab-opt --canonicalize

func.func @identities(%x: tensor<3xf32>, %c: tensor<3xi1>) -> (tensor<3xf32>, tensor<3xf32>, tensor<3xf32>, tensor<3xf32>, tensor<3xf32>, tensor<3xf32>, tensor<3xf32>, tensor<3xf32>, tensor<3xf32>, tensor<3xf32>, tensor<3xi1>) {
  %zero = "tf.Const"() <{value = dense<0.0> : tensor<f32>}> : () -> tensor<f32>
  %zeros = "tf.Const"() <{value = dense<0.0> : tensor<3xf32>}> : () -> tensor<3xf32>
  %one = "tf.Const"() <{value = dense<1.0> : tensor<f32>}> : () -> tensor<f32>
  %false = "tf.Const"() <{value = dense<false> : tensor<3xi1>}> : () -> tensor<3xi1>
  %0 = "tf.AddV2"(%x, %zero) : (tensor<3xf32>, tensor<f32>) -> tensor<3xf32>
  %1 = "tf.Sub"(%x, %zero) : (tensor<3xf32>, tensor<f32>) -> tensor<3xf32>
  %2 = "tf.Mul"(%x, %one) : (tensor<3xf32>, tensor<f32>) -> tensor<3xf32>
  %3 = "tf.Div"(%x, %one) : (tensor<3xf32>, tensor<f32>) -> tensor<3xf32>
  %4 = "tf.RealDiv"(%x, %one) : (tensor<3xf32>, tensor<f32>) -> tensor<3xf32>
  %5 = "tf.Pow"(%x, %one) : (tensor<3xf32>, tensor<f32>) -> tensor<3xf32>
  %6 = "tf.Pow"(%x, %zero) : (tensor<3xf32>, tensor<f32>) -> tensor<3xf32>
  %7 = "tf.AddN"(%zeros, %x) : (tensor<3xf32>, tensor<3xf32>) -> tensor<3xf32>
  %8 = "tf.LeakyRelu"(%x) <{alpha = 1.0 : f32}> : (tensor<3xf32>) -> tensor<3xf32>
  %9 = "tf.Cast"(%x) <{Truncate = false}> : (tensor<3xf32>) -> tensor<3xf32>
  %10 = "tf.LogicalAnd"(%c, %false) : (tensor<3xi1>, tensor<3xi1>) -> tensor<3xi1>
  return %0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10 : tensor<3xf32>, tensor<3xf32>, tensor<3xf32>, tensor<3xf32>, tensor<3xf32>, tensor<3xf32>, tensor<3xf32>, tensor<3xf32>, tensor<3xf32>, tensor<3xf32>, tensor<3xi1>
}

func.func @the_same_op_twice(%x: tensor<3xf32>) -> (tensor<3xf32>, tensor<3xf32>) {
  %negated = "tf.Neg"(%x) : (tensor<3xf32>) -> tensor<3xf32>
  %0 = "tf.Neg"(%negated) : (tensor<3xf32>) -> tensor<3xf32>
  %magnitude = "tf.Abs"(%x) : (tensor<3xf32>) -> tensor<3xf32>
  %1 = "tf.Abs"(%magnitude) : (tensor<3xf32>) -> tensor<3xf32>
  return %0, %1 : tensor<3xf32>, tensor<3xf32>
}

func.func @the_shape_stays(%x: tensor<2x3xf32>, %sizes: tensor<2xi32>, %axes: tensor<?xi32>) -> (tensor<2x3xf32>, tensor<2x3xf32>, tensor<2x3xf32>, tensor<2x3xf32>, tensor<2x3xf32>, tensor<2x3xf32>, tensor<2x3xf32>) {
  %ones = "tf.Const"() <{value = dense<1> : tensor<2xi32>}> : () -> tensor<2xi32>
  %in_order = "tf.Const"() <{value = dense<[0, 1]> : tensor<2xi32>}> : () -> tensor<2xi32>
  %swapped = "tf.Const"() <{value = dense<[1, 0]> : tensor<2xi32>}> : () -> tensor<2xi32>
  %0 = "tf.BroadcastTo"(%x, %sizes) : (tensor<2x3xf32>, tensor<2xi32>) -> tensor<2x3xf32>
  %1 = "tf.Reshape"(%x, %sizes) : (tensor<2x3xf32>, tensor<2xi32>) -> tensor<2x3xf32>
  %2 = "tf.Sum"(%x, %axes) <{keep_dims = false}> : (tensor<2x3xf32>, tensor<?xi32>) -> tensor<2x3xf32>
  %3 = "tf.EnsureShape"(%x) <{shape = #tf_type.shape<?x3>}> : (tensor<2x3xf32>) -> tensor<2x3xf32>
  %4 = "tf.Tile"(%x, %ones) : (tensor<2x3xf32>, tensor<2xi32>) -> tensor<2x3xf32>
  %5 = "tf.Transpose"(%x, %in_order) : (tensor<2x3xf32>, tensor<2xi32>) -> tensor<2x3xf32>
  %turned = "tf.Transpose"(%x, %swapped) : (tensor<2x3xf32>, tensor<2xi32>) -> tensor<3x2xf32>
  %6 = "tf.Transpose"(%turned, %swapped) : (tensor<3x2xf32>, tensor<2xi32>) -> tensor<2x3xf32>
  return %0, %1, %2, %3, %4, %5, %6 : tensor<2x3xf32>, tensor<2x3xf32>, tensor<2x3xf32>, tensor<2x3xf32>, tensor<2x3xf32>, tensor<2x3xf32>, tensor<2x3xf32>
}

func.func @the_type_says_so(%x: tensor<2x5xf32>, %variable: tensor<!tf_type.resource<tensor<3xf32>>>, %list: tensor<!tf_type.variant<tensor<3xf32>>>) -> (tensor<2xi32>, tensor<i32>, tensor<i64>, tensor<1xi32>, tensor<1xi64>) {
  %0 = "tf.Shape"(%x) : (tensor<2x5xf32>) -> tensor<2xi32>
  %1 = "tf.Rank"(%x) : (tensor<2x5xf32>) -> tensor<i32>
  %2 = "tf.Size"(%x) : (tensor<2x5xf32>) -> tensor<i64>
  %3 = "tf.VariableShape"(%variable) : (tensor<!tf_type.resource<tensor<3xf32>>>) -> tensor<1xi32>
  %4 = "tf.TensorListElementShape"(%list) : (tensor<!tf_type.variant<tensor<3xf32>>>) -> tensor<1xi64>
  return %0, %1, %2, %3, %4 : tensor<2xi32>, tensor<i32>, tensor<i64>, tensor<1xi32>, tensor<1xi64>
}

func.func @parts_of_a_shape(%x: tensor<?x5xf32>) -> (tensor<i32>, tensor<2xi32>) {
  %zero = "tf.Const"() <{value = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
  %one = "tf.Const"() <{value = dense<1> : tensor<1xi32>}> : () -> tensor<1xi32>
  %two = "tf.Const"() <{value = dense<2> : tensor<1xi32>}> : () -> tensor<1xi32>
  %shape = "tf.Shape"(%x) : (tensor<?x5xf32>) -> tensor<2xi32>
  %rows = "tf.StridedSlice"(%shape, %zero, %one, %one) <{shrink_axis_mask = 1 : i64}> : (tensor<2xi32>, tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<i32>
  %columns = "tf.StridedSlice"(%shape, %one, %two, %one) <{shrink_axis_mask = 1 : i64}> : (tensor<2xi32>, tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<i32>
  %packed = "tf.Pack"(%rows, %columns) <{axis = 0 : i64}> : (tensor<i32>, tensor<i32>) -> tensor<2xi32>
  return %columns, %packed : tensor<i32>, tensor<2xi32>
}

func.func @constant_shapes() -> (tensor<0xi32>, tensor<1xi32>, tensor<2xi32>, tensor<2xi32>) {
  %axis = "tf.Const"() <{value = dense<0> : tensor<i32>}> : () -> tensor<i32>
  %wide = "tf.Const"() <{value = dense<[4, 5]> : tensor<2xi32>}> : () -> tensor<2xi32>
  %flat = "tf.Const"() <{value = dense<[1, 5]> : tensor<2xi32>}> : () -> tensor<2xi32>
  %0, %1 = "tf.BroadcastGradientArgs"(%wide, %flat) : (tensor<2xi32>, tensor<2xi32>) -> (tensor<0xi32>, tensor<1xi32>)
  %2, %3 = "tf.ConcatOffset"(%axis, %wide, %flat) : (tensor<i32>, tensor<2xi32>, tensor<2xi32>) -> (tensor<2xi32>, tensor<2xi32>)
  return %0, %1, %2, %3 : tensor<0xi32>, tensor<1xi32>, tensor<2xi32>, tensor<2xi32>
}

func.func @constant_data() -> (tensor<2xi32>, tensor<2xi1>, tensor<2xf32>, tensor<2x2xi32>) {
  %a = "tf.Const"() <{value = dense<[7, -9]> : tensor<2xi32>}> : () -> tensor<2xi32>
  %b = "tf.Const"() <{value = dense<4> : tensor<i32>}> : () -> tensor<i32>
  %0 = "tf.FloorDiv"(%a, %b) : (tensor<2xi32>, tensor<i32>) -> tensor<2xi32>
  %1 = "tf.Less"(%a, %b) : (tensor<2xi32>, tensor<i32>) -> tensor<2xi1>
  %2 = "tf.Cast"(%a) <{Truncate = false}> : (tensor<2xi32>) -> tensor<2xf32>
  %3 = "tf.Pack"(%a, %a) <{axis = 1 : i64}> : (tensor<2xi32>, tensor<2xi32>) -> tensor<2x2xi32>
  return %0, %1, %2, %3 : tensor<2xi32>, tensor<2xi1>, tensor<2xf32>, tensor<2x2xi32>
}
