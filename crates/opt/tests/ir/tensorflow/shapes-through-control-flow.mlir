// RUN: irlab-opt --tf-shape-inference --verify-diagnostics

!any = tensor<*xf32>
!list = tensor<!tf_type.variant<!any>>
module attributes {tf.versions = {producer = 2474 : i32}} {
  func.func @branch(%c: tensor<i1>, %v: tensor<!tf_type.resource<tensor<2xf32>>>) -> !any {
    %y = "tf.If"(%c, %v) {then_branch = @read, else_branch = @negate, is_stateless = false}
      : (tensor<i1>, tensor<!tf_type.resource<tensor<2xf32>>>) -> !any
    return %y : !any
  }
  func.func private @read(%v: tensor<*x!tf_type.resource>) -> !any {
    %x = "tf.ReadVariableOp"(%v) : (tensor<*x!tf_type.resource>) -> !any
    return %x : !any
  }
  func.func private @negate(%v: tensor<*x!tf_type.resource>) -> !any {
    %x = "tf.ReadVariableOp"(%v) : (tensor<*x!tf_type.resource>) -> !any
    %y = "tf.Neg"(%x) : (!any) -> !any
    return %y : !any
  }

  // The value grows in each iteration, so only its rank is known.
  func.func @growing(%x: tensor<1xf32>) -> tensor<?xf32> {
    %y = "tf.While"(%x) {cond = @goes_on, body = @double, is_stateless = true, shape_invariant} : (tensor<1xf32>) -> tensor<?xf32>
    return %y : tensor<?xf32>
  }
  func.func private @goes_on(%x: !any) -> tensor<*xi32> {
    %size = "tf.Size"(%x) : (!any) -> tensor<*xi32>
    return %size : tensor<*xi32>
  }
  func.func private @double(%x: !any) -> !any {
    %axis = "tf.Const"() {value = dense<0> : tensor<i32>} : () -> tensor<i32>
    %y = "tf.ConcatV2"(%x, %x, %axis) : (!any, !any, tensor<i32>) -> !any
    return %y : !any
  }

  func.func @list(%x: tensor<3xf32>, %n: tensor<i32>) -> !any {
    %shape = "tf.Shape"(%x) : (tensor<3xf32>) -> tensor<?xi32>
    %empty = "tf.TensorListReserve"(%shape, %n) : (tensor<?xi32>, tensor<i32>) -> !list
    %full = "tf.TensorListSetItem"(%empty, %n, %x) : (!list, tensor<i32>, tensor<3xf32>) -> !list
    %all = "tf.TensorListStack"(%full, %shape) : (!list, tensor<?xi32>) -> !any
    return %all : !any
  }

  // An op of another dialect keeps the type that it had.
  func.func @other_dialect(%x: tensor<2xf32>) -> !any {
    %y = "tf.Neg"(%x) : (tensor<2xf32>) -> !any
    %z = arith.addf %y, %y : !any
    return %z : !any
  }

  func.func @lost(%x: tensor<?x1xf32>) -> !any {
    // expected-remark@+1 {{the shape is lost at 'tf.Squeeze'}}
    %y = "tf.Squeeze"(%x) : (tensor<?x1xf32>) -> !any
    %z = "tf.Neg"(%y) : (!any) -> !any
    return %z : !any
  }
}
