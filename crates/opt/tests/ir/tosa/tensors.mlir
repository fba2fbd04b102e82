// RUN: irlab-opt --split-input-file %s

func.func @argmax(%a: tensor<4x5x6xf32>) {
  %0 = tosa.argmax %a {axis = 1 : i32, nan_mode = IGNORE} : (tensor<4x5x6xf32>) -> tensor<4x6xi32>
  return
}

// -----

func.func @matmul(%a: tensor<2x3x4xf32>, %b: tensor<2x4x5xf32>) {
  %c0 = "tosa.const"() <{values = dense<0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  %c1 = "tosa.const"() <{values = dense<0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  %0 = tosa.matmul %a, %b, %c0, %c1 : (tensor<2x3x4xf32>, tensor<2x4x5xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<2x3x5xf32>
  return
}

// -----

func.func @quantized_matmul(%a: tensor<2x3x4x!quant.uniform<i8:f32, 0.5:3>>, %b: tensor<2x4x5x!quant.uniform<i8:f32, 0.5:3>>) {
  %c0 = "tosa.const"() <{values = dense<3> : tensor<1xi8>}> : () -> tensor<1xi8>
  %c1 = "tosa.const"() <{values = dense<3> : tensor<1xi8>}> : () -> tensor<1xi8>
  %0 = tosa.matmul %a, %b, %c0, %c1 : (tensor<2x3x4x!quant.uniform<i8:f32, 0.5:3>>, tensor<2x4x5x!quant.uniform<i8:f32, 0.5:3>>, tensor<1xi8>, tensor<1xi8>) -> tensor<2x3x5xi32>
  return
}

// -----

func.func @matmul_t_block_scaled(%a: tensor<4x8x64xf8E4M3FN>, %b: tensor<4x8x2xf8E8M0FNU>, %c: tensor<1x16x64xf8E4M3FN>, %d: tensor<1x16x2xf8E8M0FNU>) {
  %0 = tosa.matmul_t_block_scaled %a, %b, %c, %d {block_size = BLOCK_SIZE_32} : (tensor<4x8x64xf8E4M3FN>, tensor<4x8x2xf8E8M0FNU>, tensor<1x16x64xf8E4M3FN>, tensor<1x16x2xf8E8M0FNU>) -> tensor<4x8x16xf32>
  return
}

// -----

func.func @fft2d(%a: tensor<1x4x8xf32>, %b: tensor<1x4x8xf32>) {
  %0:2 = tosa.fft2d %a, %b {inverse = false} : (tensor<1x4x8xf32>, tensor<1x4x8xf32>) -> (tensor<1x4x8xf32>, tensor<1x4x8xf32>)
  return
}

// -----

func.func @rfft2d(%a: tensor<3x4x8xf32>) {
  %0:2 = tosa.rfft2d %a {local_bound = true} : (tensor<3x4x8xf32>) -> (tensor<3x4x5xf32>, tensor<3x4x5xf32>)
  return
}

// -----

func.func @reduce_all(%a: tensor<4x?x6xi1>) {
  %0 = tosa.reduce_all %a {axis = 2 : i32} : (tensor<4x?x6xi1>) -> tensor<4x?x1xi1>
  return
}

// -----

func.func @reduce_any(%a: tensor<4x?x6xi1>) {
  %0 = tosa.reduce_any %a {axis = 2 : i32} : (tensor<4x?x6xi1>) -> tensor<4x?x1xi1>
  return
}

// -----

func.func @reduce_max(%a: tensor<4x?x6xf32>) {
  %0 = tosa.reduce_max %a {axis = 2 : i32, nan_mode = IGNORE} : (tensor<4x?x6xf32>) -> tensor<4x?x1xf32>
  return
}

// -----

func.func @reduce_min(%a: tensor<4x?x6xi32>) {
  %0 = tosa.reduce_min %a {axis = 2 : i32} : (tensor<4x?x6xi32>) -> tensor<4x?x1xi32>
  return
}

// -----

func.func @reduce_product(%a: tensor<4x?x6xf32>) {
  %0 = tosa.reduce_product %a {axis = 2 : i32} : (tensor<4x?x6xf32>) -> tensor<4x?x1xf32>
  return
}

// -----

func.func @reduce_sum(%a: tensor<4x?x6xi32>) {
  %0 = tosa.reduce_sum %a {axis = 2 : i32} : (tensor<4x?x6xi32>) -> tensor<4x?x1xi32>
  return
}

// -----

func.func @concat(%a: tensor<2x3xf32>, %b: tensor<?x4xf32>, %c: tensor<2x1xf32>) {
  %0 = tosa.concat %a, %b, %c {axis = 1 : i32} : (tensor<2x3xf32>, tensor<?x4xf32>, tensor<2x1xf32>) -> tensor<2x8xf32>
  return
}

// -----

func.func @pad(%a: tensor<2x3xf32>, %b: tensor<1xf32>) {
  %c0 = tosa.const_shape {values = dense<[1, 0, 2, 3]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %0 = tosa.pad %a, %c0, %b : (tensor<2x3xf32>, !tosa.shape<4>, tensor<1xf32>) -> tensor<3x8xf32>
  return
}

// -----

func.func @reshape(%a: tensor<2x6xf32>) {
  %c0 = tosa.const_shape {values = dense<[3, -1, 2]> : tensor<3xindex>} : () -> !tosa.shape<3>
  %0 = tosa.reshape %a, %c0 : (tensor<2x6xf32>, !tosa.shape<3>) -> tensor<3x2x2xf32>
  return
}

// -----

func.func @dynamic_reshape(%a: tensor<?x6xf32>) {
  %c0 = tosa.const_shape {values = dense<[-1, 3]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %0 = tosa.reshape %a, %c0 : (tensor<?x6xf32>, !tosa.shape<2>) -> tensor<?x3xf32>
  return
}

// -----

func.func @reverse(%a: tensor<2x3xf32>) {
  %0 = tosa.reverse %a {axis = 1 : i32} : (tensor<2x3xf32>) -> tensor<2x3xf32>
  return
}

// -----

func.func @slice(%a: tensor<4x6xf32>) {
  %c0 = tosa.const_shape {values = dense<[1, 2]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %c1 = tosa.const_shape {values = dense<[2, 3]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %0 = tosa.slice %a, %c0, %c1 : (tensor<4x6xf32>, !tosa.shape<2>, !tosa.shape<2>) -> tensor<2x3xf32>
  return
}

// -----

func.func @tile(%a: tensor<2x3xf32>) {
  %c0 = tosa.const_shape {values = dense<[2, 3]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %0 = tosa.tile %a, %c0 : (tensor<2x3xf32>, !tosa.shape<2>) -> tensor<4x9xf32>
  return
}

// -----

func.func @transpose(%a: tensor<2x3x4xf32>) {
  %0 = tosa.transpose %a {perms = array<i32: 2, 0, 1>} : (tensor<2x3x4xf32>) -> tensor<4x2x3xf32>
  return
}

// -----

func.func @gather(%a: tensor<2x9x4xf32>, %b: tensor<2x5xi32>) {
  %0 = tosa.gather %a, %b : (tensor<2x9x4xf32>, tensor<2x5xi32>) -> tensor<2x5x4xf32>
  return
}

// -----

func.func @scatter(%a: tensor<2x9x4xf32>, %b: tensor<2x5xi32>, %c: tensor<2x5x4xf32>) {
  %0 = tosa.scatter %a, %b, %c : (tensor<2x9x4xf32>, tensor<2x5xi32>, tensor<2x5x4xf32>) -> tensor<2x9x4xf32>
  return
}

// -----

func.func @identity(%a: tensor<2x3xf32>) {
  %0 = tosa.identity %a : (tensor<2x3xf32>) -> tensor<2x3xf32>
  return
}

// -----

func.func @custom(%a: tensor<2x3xf32>, %b: tensor<4xi8>) {
  %0:2 = tosa.custom %a, %b {domain_name = "test", implementation_attrs = "", operator_name = "split"} : (tensor<2x3xf32>, tensor<4xi8>) -> (tensor<2xf32>, tensor<*xi8>)
  return
}
