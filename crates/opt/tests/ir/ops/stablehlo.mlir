// RUN: irlab-opt

func.func @elementwise(%x: tensor<3xf32>, %y: tensor<3xf32>, %n: tensor<3xi32>) {
  %0 = stablehlo.abs %x : tensor<3xf32>
  %1 = stablehlo.cbrt %x : tensor<3xf32>
  %2 = stablehlo.ceil %x : tensor<3xf32>
  %3 = stablehlo.cosine %x : tensor<3xf32>
  %4 = stablehlo.exponential_minus_one %x : tensor<3xf32>
  %5 = stablehlo.floor %x : tensor<3xf32>
  %6 = stablehlo.log %x : tensor<3xf32>
  %7 = stablehlo.log_plus_one %x : tensor<3xf32>
  %8 = stablehlo.logistic %x : tensor<3xf32>
  %9 = stablehlo.round_nearest_afz %x : tensor<3xf32>
  %10 = stablehlo.round_nearest_even %x : tensor<3xf32>
  %11 = stablehlo.rsqrt %x : tensor<3xf32>
  %12 = stablehlo.sign %x : tensor<3xf32>
  %13 = stablehlo.sine %x : tensor<3xf32>
  %14 = stablehlo.sqrt %x : tensor<3xf32>
  %15 = stablehlo.tan %x : tensor<3xf32>
  %16 = stablehlo.tanh %x : tensor<3xf32>
  %17 = stablehlo.atan2 %x, %y : tensor<3xf32>
  %18 = stablehlo.maximum %x, %y : tensor<3xf32>
  %19 = stablehlo.minimum %x, %y : tensor<3xf32>
  %20 = stablehlo.power %x, %y : tensor<3xf32>
  %21 = stablehlo.count_leading_zeros %n : tensor<3xi32>
  %22 = stablehlo.not %n : tensor<3xi32>
  %23 = stablehlo.popcnt %n : tensor<3xi32>
  %24 = stablehlo.shift_left %n, %n : tensor<3xi32>
  %25 = stablehlo.shift_right_arithmetic %n, %n : tensor<3xi32>
  %26 = stablehlo.shift_right_logical %n, %n : tensor<3xi32>
  %27 = stablehlo.xor %n, %n : tensor<3xi32>
  %28 = stablehlo.clamp %x, %y, %x : tensor<3xf32>
  %29 = stablehlo.is_finite %x : (tensor<3xf32>) -> tensor<3xi1>
  %30 = stablehlo.bitcast_convert %x : (tensor<3xf32>) -> tensor<3xi32>
  %31 = chlo.acos %x : tensor<3xf32> -> tensor<3xf32>
  %32 = chlo.acosh %x : tensor<3xf32> -> tensor<3xf32>
  %33 = chlo.asinh %x : tensor<3xf32> -> tensor<3xf32>
  %34 = chlo.atan %x : tensor<3xf32> -> tensor<3xf32>
  %35 = chlo.conj %x : tensor<3xf32> -> tensor<3xf32>
  %36 = chlo.cosh %x : tensor<3xf32> -> tensor<3xf32>
  %37 = chlo.erf %x : tensor<3xf32> -> tensor<3xf32>
  %38 = chlo.erf_inv %x : tensor<3xf32> -> tensor<3xf32>
  %39 = chlo.square %x : tensor<3xf32> -> tensor<3xf32>
  %40 = chlo.tan %x : tensor<3xf32> -> tensor<3xf32>
  %41 = chlo.is_inf %x : tensor<3xf32> -> tensor<3xi1>
  %42 = chlo.is_neg_inf %x : tensor<3xf32> -> tensor<3xi1>
  %43 = chlo.is_pos_inf %x : tensor<3xf32> -> tensor<3xi1>
  return
}

func.func @shapes(%m: tensor<2x3xf32>, %i: tensor<i32>, %picks: tensor<4xi32>) {
  %0 = stablehlo.broadcast %m, sizes = [5] : (tensor<2x3xf32>) -> tensor<5x2x3xf32>
  %1 = stablehlo.reshape %m : (tensor<2x3xf32>) -> tensor<6xf32>
  %2 = stablehlo.transpose %m, dims = [1, 0] : (tensor<2x3xf32>) -> tensor<3x2xf32>
  %3 = stablehlo.get_dimension_size %m, dim = 1 : (tensor<2x3xf32>) -> tensor<i32>
  %4 = stablehlo.dynamic_slice %m, %i, %i, sizes = [1, 2] : (tensor<2x3xf32>, tensor<i32>, tensor<i32>) -> tensor<1x2xf32>
  %5 = stablehlo.dynamic_update_slice %m, %4, %i, %i : (tensor<2x3xf32>, tensor<1x2xf32>, tensor<i32>, tensor<i32>) -> tensor<2x3xf32>
  %6 = "stablehlo.torch_index_select"(%m, %picks) <{batch_dims = 0 : i64, dim = 0 : i64}> : (tensor<2x3xf32>, tensor<4xi32>) -> tensor<4x3xf32>
  return
}

func.func @dynamic_shapes(%m: tensor<2x3xf32>, %sizes: tensor<2xi64>, %zero: tensor<f32>, %starts: tensor<4x1xi32>, %image: tensor<1x5x2xf32>, %kernel: tensor<3x2x4xf32>, %padding: tensor<1x2xi64>) {
  %0 = stablehlo.dynamic_broadcast_in_dim %m, %sizes, dims = [0, 1] : (tensor<2x3xf32>, tensor<2xi64>) -> tensor<?x?xf32>
  %1 = stablehlo.dynamic_iota %sizes, dim = 1 : (tensor<2xi64>) -> tensor<?x?xf32>
  %2 = stablehlo.dynamic_pad %m, %zero, %sizes, %sizes, %sizes : (tensor<2x3xf32>, tensor<f32>, tensor<2xi64>, tensor<2xi64>, tensor<2xi64>) -> tensor<?x?xf32>
  %3 = stablehlo.dynamic_reshape %m, %sizes : (tensor<2x3xf32>, tensor<2xi64>) -> tensor<?x?xf32>
  %4 = stablehlo.real_dynamic_slice %m, %sizes, %sizes, %sizes : (tensor<2x3xf32>, tensor<2xi64>, tensor<2xi64>, tensor<2xi64>) -> tensor<?x?xf32>
  %5 = "stablehlo.dynamic_gather"(%m, %starts, %sizes) <{dimension_numbers = #stablehlo.gather<offset_dims = [1], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>}> : (tensor<2x3xf32>, tensor<4x1xi32>, tensor<2xi64>) -> tensor<4x?xf32>
  %6 = "stablehlo.dynamic_conv"(%image, %kernel, %padding) <{batch_group_count = 1 : i64, dimension_numbers = #stablehlo.conv<[b, 0, f]x[0, i, o]->[b, 0, f]>, feature_group_count = 1 : i64}> : (tensor<1x5x2xf32>, tensor<3x2x4xf32>, tensor<1x2xi64>) -> tensor<1x?x4xf32>
  return
}

func.func @algebra(%m: tensor<2x3xf32>, %v: tensor<3xf32>, %square: tensor<2x2xf32>) {
  %0 = stablehlo.dot %m, %v : (tensor<2x3xf32>, tensor<3xf32>) -> tensor<2xf32>
  %1 = stablehlo.einsum %m, %v, config = "ij,j->i" : (tensor<2x3xf32>, tensor<3xf32>) -> tensor<2xf32>
  %2 = stablehlo.unary_einsum %m, config = "ij->j" : (tensor<2x3xf32>) -> tensor<3xf32>
  %3 = "stablehlo.triangular_solve"(%square, %m) <{left_side = true, lower = true, transpose_a = #stablehlo<transpose NO_TRANSPOSE>, unit_diagonal = false}> : (tensor<2x2xf32>, tensor<2x3xf32>) -> tensor<2x3xf32>
  %4 = "stablehlo.batch_norm_inference"(%m, %v, %v, %v, %v) <{epsilon = 0.125 : f32, feature_index = 1 : i64}> : (tensor<2x3xf32>, tensor<3xf32>, tensor<3xf32>, tensor<3xf32>, tensor<3xf32>) -> tensor<2x3xf32>
  %5:3 = "stablehlo.batch_norm_training"(%m, %v, %v) <{epsilon = 0.125 : f32, feature_index = 1 : i64}> : (tensor<2x3xf32>, tensor<3xf32>, tensor<3xf32>) -> (tensor<2x3xf32>, tensor<3xf32>, tensor<3xf32>)
  %6:3 = "stablehlo.batch_norm_grad"(%m, %v, %v, %v, %m) <{epsilon = 0.125 : f32, feature_index = 1 : i64}> : (tensor<2x3xf32>, tensor<3xf32>, tensor<3xf32>, tensor<3xf32>, tensor<2x3xf32>) -> (tensor<2x3xf32>, tensor<3xf32>, tensor<3xf32>)
  return
}

func.func @random(%low: tensor<f32>, %high: tensor<f32>, %shape: tensor<1xi64>, %state: tensor<2xui64>) {
  %0 = stablehlo.rng %low, %high, %shape, distribution = UNIFORM : (tensor<f32>, tensor<f32>, tensor<1xi64>) -> tensor<?xf32>
  %1:2 = stablehlo.rng_bit_generator %state, algorithm = THREE_FRY : (tensor<2xui64>) -> (tensor<2xui64>, tensor<5xui32>)
  return
}

func.func private @twice(%x: tensor<3xf32>) -> tensor<3xf32> {
  %0 = stablehlo.add %x, %x : tensor<3xf32>
  return %0 : tensor<3xf32>
}

func.func @control(%x: tensor<3xf32>, %c: tensor<i1>, %i: tensor<i32>) {
  %0 = "stablehlo.if"(%c) ({
    stablehlo.return %x : tensor<3xf32>
  }, {
    stablehlo.return %x : tensor<3xf32>
  }) : (tensor<i1>) -> tensor<3xf32>
  %1 = "stablehlo.case"(%i) ({
    stablehlo.return %0 : tensor<3xf32>
  }) : (tensor<i32>) -> tensor<3xf32>
  %2 = "stablehlo.map"(%x) <{dimensions = array<i64: 0>}> ({
  ^element(%e: tensor<f32>):
    stablehlo.return %e : tensor<f32>
  }) : (tensor<3xf32>) -> tensor<3xf32>
  %3 = stablehlo.composite "demo.twice" %x {decomposition = @twice} : (tensor<3xf32>) -> tensor<3xf32>
  return
}

func.func @transfers(%x: tensor<3xf32>) {
  %0 = stablehlo.create_token : !stablehlo.token
  %1:2 = "stablehlo.infeed"(%0) : (!stablehlo.token) -> (tensor<3xf32>, !stablehlo.token)
  %2 = "stablehlo.send"(%x, %0) <{channel_handle = #stablehlo.channel_handle<handle = 1, type = 2>, is_host_transfer = true}> : (tensor<3xf32>, !stablehlo.token) -> !stablehlo.token
  %3:2 = "stablehlo.recv"(%0) <{channel_handle = #stablehlo.channel_handle<handle = 2, type = 3>, is_host_transfer = true}> : (!stablehlo.token) -> (tensor<3xf32>, !stablehlo.token)
  %4 = stablehlo.replica_id : tensor<ui32>
  %5 = "stablehlo.async_start"(%x) ({
  ^start(%sent: tensor<3xf32>):
    %all = "stablehlo.collective_broadcast"(%sent) <{replica_groups = dense<[[0, 1]]> : tensor<1x2xi64>}> : (tensor<3xf32>) -> tensor<3xf32>
    stablehlo.return %all : tensor<3xf32>
  }) : (tensor<3xf32>) -> !stablehlo.future<tensor<3xf32>>
  %6 = "stablehlo.async_done"(%5) : (!stablehlo.future<tensor<3xf32>>) -> tensor<3xf32>
  return
}

sdy.mesh @pair = <["row"=2]>

func.func @sharding(%x: tensor<4xf32>) {
  %0 = sdy.reshard %x <@pair, [{"row"}]> : tensor<4xf32>
  return
}
