// RUN: irlab-opt

module @jit__lambda attributes {mhlo.num_partitions = 1 : i32, mhlo.num_replicas = 1 : i32} {
  func.func @top_k_gt_f32_comparator(%arg0: tensor<f32>, %arg1: tensor<f32>, %arg2: tensor<i32>, %arg3: tensor<i32>) -> tensor<i1> {
    %0 = stablehlo.compare GT, %arg0, %arg1 : (tensor<f32>, tensor<f32>) -> tensor<i1>
    stablehlo.return %0 : tensor<i1>
  }
  func.func public @main(%arg0: tensor<8x8xf32>) -> (tensor<8x8xf32> {jax.result_info = "result[0]"}, tensor<8x8xf32> {jax.result_info = "result[1]"}, tensor<8x8xf32> {jax.result_info = "result[2]"}, tensor<8x8xf32> {jax.result_info = "result[3]"}, tensor<8x8xf32> {jax.result_info = "result[4]"}, tensor<8x8xf32> {jax.result_info = "result[5]"}, tensor<8x8xf32> {jax.result_info = "result[6]"}, tensor<8x8xf32> {jax.result_info = "result[7]"}, tensor<8x8xf32> {jax.result_info = "result[8]"}, tensor<8x8xf32> {jax.result_info = "result[9]"}, tensor<8x2xf32> {jax.result_info = "result[10][0]"}, tensor<8x2xi32> {jax.result_info = "result[10][1]"}, tensor<8x2xf32> {jax.result_info = "result[11][0]"}, tensor<8x2xi32> {jax.result_info = "result[11][1]"}, tensor<8x8xcomplex<f32>> {jax.result_info = "result[12]"}, tensor<8x8xi32> {jax.result_info = "result[13]"}) {
    %0 = chlo.lgamma %arg0 : tensor<8x8xf32> -> tensor<8x8xf32>
    %1 = chlo.digamma %arg0 : tensor<8x8xf32> -> tensor<8x8xf32>
    %2 = chlo.zeta %arg0, %arg0 : tensor<8x8xf32>, tensor<8x8xf32> -> tensor<8x8xf32>
    %cst = stablehlo.constant dense<1.000000e+00> : tensor<f32>
    %3 = stablehlo.broadcast_in_dim %cst, dims = [] : (tensor<f32>) -> tensor<8x8xf32>
    %4 = chlo.polygamma %3, %arg0 : tensor<8x8xf32>, tensor<8x8xf32> -> tensor<8x8xf32>
    %5 = chlo.next_after %arg0, %arg0 : tensor<8x8xf32>, tensor<8x8xf32> -> tensor<8x8xf32>
    %6 = chlo.asin %arg0 : tensor<8x8xf32> -> tensor<8x8xf32>
    %7 = chlo.sinh %arg0 : tensor<8x8xf32> -> tensor<8x8xf32>
    %8 = chlo.erfc %arg0 : tensor<8x8xf32> -> tensor<8x8xf32>
    %9 = chlo.bessel_i1e %arg0 : tensor<8x8xf32> -> tensor<8x8xf32>
    %10 = chlo.atanh %arg0 : tensor<8x8xf32> -> tensor<8x8xf32>
    %values, %indices = chlo.top_k(%arg0, k = 2) : tensor<8x8xf32> -> (tensor<8x2xf32>, tensor<8x2xi32>)
    %11 = stablehlo.iota dim = 1 : tensor<8x8xi32>
    %c = stablehlo.constant dense<-1> : tensor<i32>
    %cst_0 = stablehlo.constant dense<0xFF800000> : tensor<f32>
    %12:2 = stablehlo.custom_call @ApproxTopK(%arg0, %11, %cst_0, %c) {backend_config = "", called_computations = [@top_k_gt_f32_comparator], mhlo.backend_config = {aggregate_to_topk = true, is_fallback = true, recall_target = 0.949999988 : f32, reduction_dim = 1 : i64, reduction_input_size_override = -1 : i64, top_k = 2 : i64}} : (tensor<8x8xf32>, tensor<8x8xi32>, tensor<f32>, tensor<i32>) -> (tensor<8x2xf32>, tensor<8x2xi32>)
    %13 = stablehlo.convert %arg0 : (tensor<8x8xf32>) -> tensor<8x8xcomplex<f32>>
    %cst_1 = stablehlo.constant dense<(0.000000e+00,1.000000e+00)> : tensor<complex<f32>>
    %14 = stablehlo.broadcast_in_dim %cst_1, dims = [] : (tensor<complex<f32>>) -> tensor<8x8xcomplex<f32>>
    %15 = stablehlo.add %13, %14 : tensor<8x8xcomplex<f32>>
    %16 = stablehlo.real %15 : (tensor<8x8xcomplex<f32>>) -> tensor<8x8xf32>
    %17 = stablehlo.imag %15 : (tensor<8x8xcomplex<f32>>) -> tensor<8x8xf32>
    %18 = stablehlo.negate %17 : tensor<8x8xf32>
    %19 = stablehlo.complex %16, %18 : tensor<8x8xcomplex<f32>>
    %20 = stablehlo.convert %arg0 : (tensor<8x8xf32>) -> tensor<8x8xi32>
    %21 = stablehlo.convert %arg0 : (tensor<8x8xf32>) -> tensor<8x8xi32>
    %22 = chlo.mulhi %20, %21 : tensor<8x8xi32>, tensor<8x8xi32> -> tensor<8x8xi32>
    return %0, %1, %2, %4, %5, %6, %7, %8, %9, %10, %values, %indices, %12#0, %12#1, %19, %22 : tensor<8x8xf32>, tensor<8x8xf32>, tensor<8x8xf32>, tensor<8x8xf32>, tensor<8x8xf32>, tensor<8x8xf32>, tensor<8x8xf32>, tensor<8x8xf32>, tensor<8x8xf32>, tensor<8x8xf32>, tensor<8x2xf32>, tensor<8x2xi32>, tensor<8x2xf32>, tensor<8x2xi32>, tensor<8x8xcomplex<f32>>, tensor<8x8xi32>
  }
}
