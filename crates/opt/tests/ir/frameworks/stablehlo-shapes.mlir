// RUN: irlab-opt %s --stablehlo-legalize-to-linalg

func.func @bid(%a: tensor<4x1xf32>) -> (tensor<3x2x4xf32>) {
  %r = stablehlo.broadcast_in_dim %a, dims = [2, 0] {x.y} : (tensor<4x1xf32>) -> (tensor<3x2x4xf32>)
  return %r : tensor<3x2x4xf32>
}

func.func @bid1(%a: tensor<1xf32>) -> (tensor<1x2xf32>) {
  %r = stablehlo.broadcast_in_dim %a, dims = [0] : (tensor<1xf32>) -> (tensor<1x2xf32>)
  return %r : tensor<1x2xf32>
}

func.func @bid0(%a: tensor<ui8>) -> (tensor<3xui8>) {
  %r = stablehlo.broadcast_in_dim %a, dims = [] : (tensor<ui8>) -> (tensor<3xui8>)
  return %r : tensor<3xui8>
}

func.func @bidk() -> (tensor<3xf32>) {
  %k = stablehlo.constant dense<2.0> : tensor<f32>
  %r = stablehlo.broadcast_in_dim %k, dims = [] : (tensor<f32>) -> tensor<3xf32>
  return %r : tensor<3xf32>
}

func.func @bcast(%a: tensor<?xf32>) -> (tensor<2x?xf32>) {
  %r = stablehlo.broadcast %a, sizes = [2] : (tensor<?xf32>) -> (tensor<2x?xf32>)
  return %r : tensor<2x?xf32>
}

func.func @dbid(%a: tensor<?x1x4xf32>, %b: tensor<4xi32>) -> (tensor<?x?x3x?xf32>) {
  %r = stablehlo.dynamic_broadcast_in_dim %a, %b, dims = [0, 1, 3] {known_nonexpanding_dimensions = array<i64: 0>} : (tensor<?x1x4xf32>, tensor<4xi32>) -> (tensor<?x?x3x?xf32>)
  return %r : tensor<?x?x3x?xf32>
}

func.func @dbid2(%a: tensor<?xf32>, %b: tensor<1xindex>) -> (tensor<?xf32>) {
  %r = stablehlo.dynamic_broadcast_in_dim %a, %b, dims = [0] : (tensor<?xf32>, tensor<1xindex>) -> (tensor<?xf32>)
  return %r : tensor<?xf32>
}

func.func @transpose(%a: tensor<2x?x4xf32>) -> (tensor<?x4x2xf32>) {
  %r = stablehlo.transpose %a, dims = [1, 2, 0] : (tensor<2x?x4xf32>) -> (tensor<?x4x2xf32>)
  return %r : tensor<?x4x2xf32>
}

func.func @reverse(%a: tensor<2x3xf32>) -> (tensor<2x3xf32>) {
  %r = stablehlo.reverse %a, dims = [1] : tensor<2x3xf32>
  return %r : tensor<2x3xf32>
}

func.func @reverse_d(%a: tensor<?x3xf32>) -> (tensor<?x3xf32>) {
  %r = stablehlo.reverse %a, dims = [1] : tensor<?x3xf32>
  return %r : tensor<?x3xf32>
}

func.func @iota() -> (tensor<2x3xf32>) {
  %r = stablehlo.iota dim = 1 : tensor<2x3xf32>
  return %r : tensor<2x3xf32>
}

func.func @iota_u() -> (tensor<3xui8>) {
  %r = stablehlo.iota dim = 0 : tensor<3xui8>
  return %r : tensor<3xui8>
}

func.func @iota_c() -> (tensor<3xcomplex<f32>>) {
  %r = stablehlo.iota dim = 0 : tensor<3xcomplex<f32>>
  return %r : tensor<3xcomplex<f32>>
}

func.func @diota(%a: tensor<2xi32>) -> (tensor<?x3xi32>) {
  %r = stablehlo.dynamic_iota %a, dim = 1 : (tensor<2xi32>) -> (tensor<?x3xi32>)
  return %r : tensor<?x3xi32>
}

func.func @reshape_c(%a: tensor<2x3x1xf32>) -> (tensor<6xf32>) {
  %r = stablehlo.reshape %a : (tensor<2x3x1xf32>) -> (tensor<6xf32>)
  return %r : tensor<6xf32>
}

func.func @reshape_e(%a: tensor<6xf32>) -> (tensor<1x2x1x3xf32>) {
  %r = stablehlo.reshape %a : (tensor<6xf32>) -> (tensor<1x2x1x3xf32>)
  return %r : tensor<1x2x1x3xf32>
}

func.func @reshape_b(%a: tensor<2x3xf32>) -> (tensor<3x2xf32>) {
  %r = stablehlo.reshape %a : (tensor<2x3xf32>) -> (tensor<3x2xf32>)
  return %r : tensor<3x2xf32>
}

func.func @reshape_1(%a: tensor<2x1x3x1x4xf32>) -> (tensor<2x3x4xf32>) {
  %r = stablehlo.reshape %a : (tensor<2x1x3x1x4xf32>) -> (tensor<2x3x4xf32>)
  return %r : tensor<2x3x4xf32>
}

func.func @reshape_2(%a: tensor<1x1x3x1x1xf32>) -> (tensor<1x3x1xf32>) {
  %r = stablehlo.reshape %a : (tensor<1x1x3x1x1xf32>) -> (tensor<1x3x1xf32>)
  return %r : tensor<1x3x1xf32>
}

func.func @reshape_3(%a: tensor<2x1x3x1x1xf32>) -> (tensor<2x1x3xf32>) {
  %r = stablehlo.reshape %a : (tensor<2x1x3x1x1xf32>) -> (tensor<2x1x3xf32>)
  return %r : tensor<2x1x3xf32>
}

func.func @reshape_0(%a: tensor<1x1xf32>) -> (tensor<f32>) {
  %r = stablehlo.reshape %a : (tensor<1x1xf32>) -> (tensor<f32>)
  return %r : tensor<f32>
}

func.func @reshape_00(%a: tensor<f32>) -> (tensor<1x1xf32>) {
  %r = stablehlo.reshape %a : (tensor<f32>) -> (tensor<1x1xf32>)
  return %r : tensor<1x1xf32>
}

func.func @reshape_s(%a: tensor<2xf32>) -> (tensor<2xf32>) {
  %r = stablehlo.reshape %a : (tensor<2xf32>) -> (tensor<2xf32>)
  return %r : tensor<2xf32>
}

func.func @reshape_d(%a: tensor<?x?xf32>) -> (tensor<6xf32>) {
  %r = stablehlo.reshape %a : (tensor<?x?xf32>) -> (tensor<6xf32>)
  return %r : tensor<6xf32>
}

func.func @reshape_d1(%a: tensor<?x3xf32>) -> (tensor<3x2xf32>) {
  %r = stablehlo.reshape %a : (tensor<?x3xf32>) -> (tensor<3x2xf32>)
  return %r : tensor<3x2xf32>
}

func.func @reshape_d0(%a: tensor<?xf32>) -> (tensor<f32>) {
  %r = stablehlo.reshape %a : (tensor<?xf32>) -> (tensor<f32>)
  return %r : tensor<f32>
}

func.func @reshape_d2(%a: tensor<?xf32>) -> (tensor<2x3xf32>) {
  %r = stablehlo.reshape %a : (tensor<?xf32>) -> (tensor<2x3xf32>)
  return %r : tensor<2x3xf32>
}

func.func @reshape_d3(%a: tensor<2x?x3xf32>) -> (tensor<2x6xf32>) {
  %r = stablehlo.reshape %a : (tensor<2x?x3xf32>) -> (tensor<2x6xf32>)
  return %r : tensor<2x6xf32>
}

func.func @reshape_z(%a: tensor<0x3xf32>) -> (tensor<0xf32>) {
  %r = stablehlo.reshape %a : (tensor<0x3xf32>) -> (tensor<0xf32>)
  return %r : tensor<0xf32>
}

func.func @dreshape(%a: tensor<?xf32>, %b: tensor<2xi32>) -> (tensor<?x?xf32>) {
  %r = stablehlo.dynamic_reshape %a, %b : (tensor<?xf32>, tensor<2xi32>) -> (tensor<?x?xf32>)
  return %r : tensor<?x?xf32>
}

func.func @slice(%a: tensor<8x4xf32>) -> (tensor<3x2xf32>) {
  %r = stablehlo.slice %a [1:8:3, 0:2] : (tensor<8x4xf32>) -> (tensor<3x2xf32>)
  return %r : tensor<3x2xf32>
}

func.func @slice_z(%a: tensor<8xf32>) -> (tensor<0xf32>) {
  %r = stablehlo.slice %a [2:2] : (tensor<8xf32>) -> (tensor<0xf32>)
  return %r : tensor<0xf32>
}

func.func @dslice(%a: tensor<?x4xf32>, %b: tensor<i32>, %c: tensor<i32>) -> (tensor<1x2xf32>) {
  %r = stablehlo.dynamic_slice %a, %b, %c, sizes = [1, 2] : (tensor<?x4xf32>, tensor<i32>, tensor<i32>) -> (tensor<1x2xf32>)
  return %r : tensor<1x2xf32>
}

func.func @dslice_u(%a: tensor<4xui8>, %b: tensor<ui32>) -> (tensor<2xui8>) {
  %r = stablehlo.dynamic_slice %a, %b, sizes = [2] : (tensor<4xui8>, tensor<ui32>) -> (tensor<2xui8>)
  return %r : tensor<2xui8>
}

func.func @dus(%a: tensor<3x4xf32>, %b: tensor<1x2xf32>, %c: tensor<i32>, %d: tensor<i32>) -> (tensor<3x4xf32>) {
  %r = stablehlo.dynamic_update_slice %a, %b, %c, %d : (tensor<3x4xf32>, tensor<1x2xf32>, tensor<i32>, tensor<i32>) -> (tensor<3x4xf32>)
  return %r : tensor<3x4xf32>
}

func.func @dus_d(%a: tensor<?xf32>, %b: tensor<2xf32>, %c: tensor<ui32>) -> (tensor<?xf32>) {
  %r = stablehlo.dynamic_update_slice %a, %b, %c : (tensor<?xf32>, tensor<2xf32>, tensor<ui32>) -> (tensor<?xf32>)
  return %r : tensor<?xf32>
}

func.func @rds(%a: tensor<?x4xf32>, %b: tensor<2xi32>, %c: tensor<2xi32>, %d: tensor<2xi32>) -> (tensor<?x2xf32>) {
  %r = stablehlo.real_dynamic_slice %a, %b, %c, %d : (tensor<?x4xf32>, tensor<2xi32>, tensor<2xi32>, tensor<2xi32>) -> (tensor<?x2xf32>)
  return %r : tensor<?x2xf32>
}

func.func @concat(%a: tensor<2x?xf32>, %b: tensor<2x3xf32>, %c: tensor<2x?xf32>) -> (tensor<2x?xf32>) {
  %r = stablehlo.concatenate %a, %b, %c, dim = 1 : (tensor<2x?xf32>, tensor<2x3xf32>, tensor<2x?xf32>) -> (tensor<2x?xf32>)
  return %r : tensor<2x?xf32>
}

func.func @concat_s(%a: tensor<2xf32>, %b: tensor<3xf32>) -> (tensor<5xf32>) {
  %r = stablehlo.concatenate %a, %b, dim = 0 : (tensor<2xf32>, tensor<3xf32>) -> (tensor<5xf32>)
  return %r : tensor<5xf32>
}

func.func @concat_d(%a: tensor<?x1xf32>, %b: tensor<?x3xf32>) -> (tensor<?x4xf32>) {
  %r = stablehlo.concatenate %a, %b, dim = 1 : (tensor<?x1xf32>, tensor<?x3xf32>) -> (tensor<?x4xf32>)
  return %r : tensor<?x4xf32>
}

func.func @concat_1(%a: tensor<2xf32>) -> (tensor<2xf32>) {
  %r = stablehlo.concatenate %a, dim = 0 : (tensor<2xf32>) -> (tensor<2xf32>)
  return %r : tensor<2xf32>
}

func.func @pad(%a: tensor<2x3xf32>, %b: tensor<f32>) -> (tensor<5x4xf32>) {
  %r = stablehlo.pad %a, %b, low = [1, 0], high = [2, 1], interior = [0, 0] : (tensor<2x3xf32>, tensor<f32>) -> (tensor<5x4xf32>)
  return %r : tensor<5x4xf32>
}

func.func @pad_k(%a: tensor<?xf32>) -> (tensor<?xf32>) {
  %k = stablehlo.constant dense<2.0> : tensor<f32>
  %r = stablehlo.pad %a, %k, low = [1], high = [2], interior = [0] : (tensor<?xf32>, tensor<f32>) -> tensor<?xf32>
  return %r : tensor<?xf32>
}

func.func @pad_i(%a: tensor<2x3xf32>, %b: tensor<f32>) -> (tensor<6x4xf32>) {
  %r = stablehlo.pad %a, %b, low = [1, 0], high = [2, 1], interior = [1, 0] : (tensor<2x3xf32>, tensor<f32>) -> (tensor<6x4xf32>)
  return %r : tensor<6x4xf32>
}

func.func @pad_id(%a: tensor<?xf32>, %b: tensor<f32>) -> (tensor<?xf32>) {
  %r = stablehlo.pad %a, %b, low = [1], high = [2], interior = [1] : (tensor<?xf32>, tensor<f32>) -> (tensor<?xf32>)
  return %r : tensor<?xf32>
}

func.func @pad_n(%a: tensor<4x3xf32>, %b: tensor<f32>) -> (tensor<8x3xf32>) {
  %r = stablehlo.pad %a, %b, low = [-1, 1], high = [2, -1], interior = [1, 0] : (tensor<4x3xf32>, tensor<f32>) -> (tensor<8x3xf32>)
  return %r : tensor<8x3xf32>
}

func.func @dot_mm(%a: tensor<?x3xf32>, %b: tensor<3x?xf32>) -> (tensor<?x?xf32>) {
  %r = stablehlo.dot %a, %b {x.y} : (tensor<?x3xf32>, tensor<3x?xf32>) -> (tensor<?x?xf32>)
  return %r : tensor<?x?xf32>
}

func.func @dot_mv(%a: tensor<2x3xi8>, %b: tensor<3xi8>) -> (tensor<2xi32>) {
  %r = stablehlo.dot %a, %b : (tensor<2x3xi8>, tensor<3xi8>) -> (tensor<2xi32>)
  return %r : tensor<2xi32>
}

func.func @dot_vm(%a: tensor<3xui8>, %b: tensor<3x?xui8>) -> (tensor<?xui32>) {
  %r = stablehlo.dot %a, %b : (tensor<3xui8>, tensor<3x?xui8>) -> (tensor<?xui32>)
  return %r : tensor<?xui32>
}

func.func @dot_c(%a: tensor<3xcomplex<f32>>, %b: tensor<3xcomplex<f32>>) -> (tensor<complex<f32>>) {
  %r = stablehlo.dot %a, %b : (tensor<3xcomplex<f32>>, tensor<3xcomplex<f32>>) -> (tensor<complex<f32>>)
  return %r : tensor<complex<f32>>
}

func.func @dg_mm(%a: tensor<2x3xf32>, %b: tensor<3x4xf32>) -> (tensor<2x4xf32>) {
  %r = stablehlo.dot_general %a, %b, contracting_dims = [1] x [0], precision = [DEFAULT, DEFAULT] : (tensor<2x3xf32>, tensor<3x4xf32>) -> (tensor<2x4xf32>)
  return %r : tensor<2x4xf32>
}

func.func @dg_mv(%a: tensor<2x3xf32>, %b: tensor<3xf32>) -> (tensor<2xf32>) {
  %r = stablehlo.dot_general %a, %b, contracting_dims = [1] x [0] : (tensor<2x3xf32>, tensor<3xf32>) -> (tensor<2xf32>)
  return %r : tensor<2xf32>
}

func.func @dg_vv(%a: tensor<3xf32>, %b: tensor<3xf32>) -> (tensor<f32>) {
  %r = stablehlo.dot_general %a, %b, contracting_dims = [0] x [0] : (tensor<3xf32>, tensor<3xf32>) -> (tensor<f32>)
  return %r : tensor<f32>
}

func.func @dg_b(%a: tensor<?x2x3xf32>, %b: tensor<?x3x?xf32>) -> (tensor<?x2x?xf32>) {
  %r = stablehlo.dot_general %a, %b, batching_dims = [0] x [0], contracting_dims = [2] x [1] : (tensor<?x2x3xf32>, tensor<?x3x?xf32>) -> (tensor<?x2x?xf32>)
  return %r : tensor<?x2x?xf32>
}

func.func @dg_bt(%a: tensor<5x2x3xf32>, %b: tensor<5x4x3xf32>) -> (tensor<5x2x4xf32>) {
  %r = stablehlo.dot_general %a, %b, batching_dims = [0] x [0], contracting_dims = [2] x [2] : (tensor<5x2x3xf32>, tensor<5x4x3xf32>) -> (tensor<5x2x4xf32>)
  return %r : tensor<5x2x4xf32>
}

func.func @dg_g(%a: tensor<3x?x5x6xi8>, %b: tensor<6x4x3x5xi8>) -> (tensor<5x?x4xi32>) {
  %r = stablehlo.dot_general %a, %b, batching_dims = [2] x [3], contracting_dims = [3, 0] x [0, 2] : (tensor<3x?x5x6xi8>, tensor<6x4x3x5xi8>) -> (tensor<5x?x4xi32>)
  return %r : tensor<5x?x4xi32>
}

func.func @dg_o(%a: tensor<2xi1>, %b: tensor<3xi1>) -> (tensor<2x3xi1>) {
  %r = stablehlo.dot_general %a, %b, contracting_dims = [] x [] : (tensor<2xi1>, tensor<3xi1>) -> (tensor<2x3xi1>)
  return %r : tensor<2x3xi1>
}

func.func @einsum(%a: tensor<?x3x5xf32>, %b: tensor<5x3x4xf32>) -> (tensor<4x?xf32>) {
  %r = stablehlo.einsum %a, %b, config = "ijb,bjk->ki" : (tensor<?x3x5xf32>, tensor<5x3x4xf32>) -> (tensor<4x?xf32>)
  return %r : tensor<4x?xf32>
}

func.func @reduce(%a: tensor<2x?x4xf32>, %b: tensor<f32>) -> (tensor<?xf32>) {
  %r = stablehlo.reduce(%a init: %b) applies stablehlo.add across dimensions = [2, 0] : (tensor<2x?x4xf32>, tensor<f32>) -> (tensor<?xf32>)
  return %r : tensor<?xf32>
}

func.func @reduce_k(%a: tensor<2x3xui8>) -> (tensor<2xui8>) {
  %k = stablehlo.constant dense<0> : tensor<ui8>
  %r = stablehlo.reduce(%a init: %k) applies stablehlo.maximum across dimensions = [1] : (tensor<2x3xui8>, tensor<ui8>) -> tensor<2xui8>
  return %r : tensor<2xui8>
}

func.func @reduce_2(%a: tensor<3xf32>, %b: tensor<3xi32>, %c: tensor<f32>, %d: tensor<i32>) -> (tensor<f32>, tensor<i32>) {
  %r:2 = "stablehlo.reduce"(%a, %b, %c, %d) ({
  ^bb0(%x: tensor<f32>, %i: tensor<i32>, %y: tensor<f32>, %j: tensor<i32>):
    %p = stablehlo.compare GE, %x, %y : (tensor<f32>, tensor<f32>) -> tensor<i1>
    %m = stablehlo.select %p, %x, %y : tensor<i1>, tensor<f32>
    %n = stablehlo.select %p, %i, %j : tensor<i1>, tensor<i32>
    stablehlo.return %m, %n : tensor<f32>, tensor<i32>
  }) {dimensions = array<i64: 0>} : (tensor<3xf32>, tensor<3xi32>, tensor<f32>, tensor<i32>) -> (tensor<f32>, tensor<i32>)
  return %r#0, %r#1 : tensor<f32>, tensor<i32>
}

func.func @reduce_c(%a: tensor<3xf32>, %b: tensor<f32>) -> (tensor<f32>) {
  %r = "stablehlo.reduce"(%a, %b) ({
  ^bb0(%x: tensor<f32>, %y: tensor<f32>):
    %k = stablehlo.constant dense<2.0> : tensor<f32>
    %m = stablehlo.multiply %k, %y : tensor<f32>
    %n = stablehlo.subtract %x, %m : tensor<f32>
    stablehlo.return %n : tensor<f32>
  }) {dimensions = array<i64: 0>} : (tensor<3xf32>, tensor<f32>) -> (tensor<f32>)
  return %r : tensor<f32>
}

func.func @reduce_p(%a: tensor<3xf16>, %b: tensor<f16>) -> (tensor<f32>) {
  %r = "stablehlo.reduce"(%a, %b) ({
  ^bb0(%x: tensor<f32>, %y: tensor<f32>):
    %n = stablehlo.add %x, %y : tensor<f32>
    stablehlo.return %n : tensor<f32>
  }) {dimensions = array<i64: 0>} : (tensor<3xf16>, tensor<f16>) -> (tensor<f32>)
  return %r : tensor<f32>
}

func.func @map(%a: tensor<?xf32>, %b: tensor<?xf32>) -> (tensor<?xf32>) {
  %r = "stablehlo.map"(%a, %b) ({
  ^bb0(%x: tensor<f32>, %y: tensor<f32>):
    %n = stablehlo.subtract %x, %y : tensor<f32>
    stablehlo.return %n : tensor<f32>
  }) {dimensions = array<i64: 0>} : (tensor<?xf32>, tensor<?xf32>) -> (tensor<?xf32>)
  return %r : tensor<?xf32>
}

func.func @gather(%a: tensor<5x4x3xf32>, %b: tensor<6x2xi32>) -> (tensor<6x4x2xf32>) {
  %r = "stablehlo.gather"(%a, %b) {dimension_numbers = #stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0], start_index_map = [0, 2], index_vector_dim = 1>, slice_sizes = array<i64: 1, 4, 2>} : (tensor<5x4x3xf32>, tensor<6x2xi32>) -> (tensor<6x4x2xf32>)
  return %r : tensor<6x4x2xf32>
}

func.func @gather_d(%a: tensor<?x4xf32>, %b: tensor<?xui32>) -> (tensor<?x4xf32>) {
  %r = "stablehlo.gather"(%a, %b) {dimension_numbers = #stablehlo.gather<offset_dims = [1], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 4>} : (tensor<?x4xf32>, tensor<?xui32>) -> (tensor<?x4xf32>)
  return %r : tensor<?x4xf32>
}

func.func @gather_b(%a: tensor<5x4xf32>, %b: tensor<5x1xi32>) -> (tensor<5xf32>) {
  %r = "stablehlo.gather"(%a, %b) {dimension_numbers = #stablehlo.gather<collapsed_slice_dims = [1], operand_batching_dims = [0], start_indices_batching_dims = [0], start_index_map = [1], index_vector_dim = 1>, slice_sizes = array<i64: 1, 1>} : (tensor<5x4xf32>, tensor<5x1xi32>) -> (tensor<5xf32>)
  return %r : tensor<5xf32>
}

func.func @tis(%a: tensor<4x?x3xf32>, %b: tensor<4x?xi32>) -> (tensor<4x?x3xf32>) {
  %r = "stablehlo.torch_index_select"(%a, %b) {dim = 1 : i64, batch_dims = 1 : i64} : (tensor<4x?x3xf32>, tensor<4x?xi32>) -> (tensor<4x?x3xf32>)
  return %r : tensor<4x?x3xf32>
}

func.func @gds(%a: tensor<?xf32>) -> (tensor<i32>) {
  %r = stablehlo.get_dimension_size %a, dim = 0 : (tensor<?xf32>) -> (tensor<i32>)
  return %r : tensor<i32>
}

func.func @sds(%a: tensor<4xf32>, %b: tensor<i32>) -> (tensor<?xf32>) {
  %r = stablehlo.set_dimension_size %a, %b, dim = 0 : (tensor<4xf32>, tensor<i32>) -> (tensor<?xf32>)
  return %r : tensor<?xf32>
}

func.func @rng(%a: tensor<f32>, %b: tensor<f32>) -> (tensor<2x3xf32>) {
  %k = stablehlo.constant dense<[2, 3]> : tensor<2xi64>
  %r = stablehlo.rng %a, %b, %k, distribution = UNIFORM : (tensor<f32>, tensor<f32>, tensor<2xi64>) -> tensor<2x3xf32>
  return %r : tensor<2x3xf32>
}

func.func @in_while(%a: tensor<f32>) -> (tensor<f32>) {
  %r = stablehlo.while(%x = %a) : tensor<f32> cond { %c = stablehlo.compare LT, %x, %a : (tensor<f32>, tensor<f32>) -> tensor<i1>
    stablehlo.return %c : tensor<i1> } do { %n = stablehlo.add %x, %x : tensor<f32>
    stablehlo.return %n : tensor<f32> }
  return %r : tensor<f32>
}

func.func @nothing_at_the_end(%a: tensor<2xf32>, %none: tensor<0xf32>, %filler: tensor<f32>) -> (tensor<0xf32>, tensor<2xf32>) {
  %slice = stablehlo.slice %a [2:2] : (tensor<2xf32>) -> tensor<0xf32>
  %padded = stablehlo.pad %none, %filler, low = [2], high = [0], interior = [1] : (tensor<0xf32>, tensor<f32>) -> tensor<2xf32>
  return %slice, %padded : tensor<0xf32>, tensor<2xf32>
}
