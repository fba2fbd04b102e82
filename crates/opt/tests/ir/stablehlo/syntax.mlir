// RUN: irlab-opt

!v = tensor<4xf32>
!s = tensor<f32>
!bounded = tensor<?xf32, #stablehlo.type_extensions<bounds = [4]>>

func.func @forms(%v: !v, %s: !s, %n: tensor<i32>, %m: tensor<4x4xf32>, %go: tensor<i1>) {
  %0 = "stablehlo.add"(%v, %v) : (!v, !v) -> tensor<?xf32>
  %1 = "stablehlo.select"(%go, %v, %v) : (tensor<i1>, !v, !v) -> !v
  %2 = "stablehlo.complex"(%v, %v) : (!v, !v) -> tensor<4xcomplex<f32>>
  %3 = "stablehlo.tuple"(%v, %s) : (!v, !s) -> tuple<!v, !s>
  %4 = stablehlo.get_tuple_element %3[1] : (tuple<!v, !s>) -> !s
  %5 = stablehlo.reduce_precision %v, format = e5m10 : !v
  %6 = stablehlo.set_dimension_size %v, %n, dim = 0 : (!v, tensor<i32>) -> !bounded
  %7 = stablehlo.cholesky %m, lower = false : tensor<4x4xf32>
  %8 = stablehlo.slice %m [0:4:2, 1:2:1] : (tensor<4x4xf32>) -> tensor<2x1xf32>
  %9 = stablehlo.after_all : !stablehlo.token
  %10 = "stablehlo.outfeed"(%v, %9) : (!v, !stablehlo.token) -> !stablehlo.token
  stablehlo.optimization_barrier()
  %11 = "stablehlo.reduce"(%v, %s) <{dimensions = array<i64: 0>}> ({
  ^bb0(%a: !s, %b: !s):
    %c = stablehlo.subtract %a, %b : !s
    stablehlo.return %c : !s
  }) : (!v, !s) -> !s
  %12 = stablehlo.while(%i = %s) : !s attributes {unroll} cond {
    stablehlo.return %go : tensor<i1>
  } do {
    stablehlo.return %i : !s
  }
  %13 = stablehlo.exponential %v {result_accuracy = #stablehlo.result_accuracy<atol = 0.0, mode = #stablehlo.result_accuracy_mode<DEFAULT>>} : !v
  %14 = "stablehlo.cross-replica-sum"(%v) {replica_groups = dense<[[0, 1]]> : tensor<1x2xi64>} : (!v) -> !v
  return
}
