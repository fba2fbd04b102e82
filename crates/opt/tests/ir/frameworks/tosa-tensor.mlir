// RUN: irlab-opt %s --tosa-to-tensor

func.func @reshape_c(%a: tensor<2x3xf32>) -> (tensor<6xf32>) {
  %k0 = tosa.const_shape {values = dense<[6]> : tensor<1xindex>} : () -> !tosa.shape<1>
  %r = tosa.reshape %a, %k0 : (tensor<2x3xf32>, !tosa.shape<1>) -> (tensor<6xf32>)
  return %r : tensor<6xf32>
}

func.func @reshape_e(%a: tensor<6xf32>) -> (tensor<2x3xf32>) {
  %k0 = tosa.const_shape {values = dense<[2, 3]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %r = tosa.reshape %a, %k0 : (tensor<6xf32>, !tosa.shape<2>) -> (tensor<2x3xf32>)
  return %r : tensor<2x3xf32>
}

func.func @reshape_b(%a: tensor<2x3xf32>) -> (tensor<3x2xf32>) {
  %k0 = tosa.const_shape {values = dense<[3, 2]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %r = tosa.reshape %a, %k0 : (tensor<2x3xf32>, !tosa.shape<2>) -> (tensor<3x2xf32>)
  return %r : tensor<3x2xf32>
}

func.func @reshape_s(%a: tensor<2x3xf32>) -> (tensor<2x3xf32>) {
  %k0 = tosa.const_shape {values = dense<[2, 3]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %r = tosa.reshape %a, %k0 : (tensor<2x3xf32>, !tosa.shape<2>) -> (tensor<2x3xf32>)
  return %r : tensor<2x3xf32>
}

func.func @reshape_m(%a: tensor<2x3x5x7xf32>) -> (tensor<6x7x5xf32>) {
  %k0 = tosa.const_shape {values = dense<[6, 7, 5]> : tensor<3xindex>} : () -> !tosa.shape<3>
  %r = tosa.reshape %a, %k0 : (tensor<2x3x5x7xf32>, !tosa.shape<3>) -> (tensor<6x7x5xf32>)
  return %r : tensor<6x7x5xf32>
}

func.func @reshape_m2(%a: tensor<1x2x3x5x7x1xf32>) -> (tensor<6x5x7xf32>) {
  %k0 = tosa.const_shape {values = dense<[6, 5, 7]> : tensor<3xindex>} : () -> !tosa.shape<3>
  %r = tosa.reshape %a, %k0 : (tensor<1x2x3x5x7x1xf32>, !tosa.shape<3>) -> (tensor<6x5x7xf32>)
  return %r : tensor<6x5x7xf32>
}

func.func @reshape_u(%a: tensor<2x1x3xf32>) -> (tensor<1x2x3x1xf32>) {
  %k0 = tosa.const_shape {values = dense<[1, 2, 3, 1]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %r = tosa.reshape %a, %k0 : (tensor<2x1x3xf32>, !tosa.shape<4>) -> (tensor<1x2x3x1xf32>)
  return %r : tensor<1x2x3x1xf32>
}

func.func @reshape_u2(%a: tensor<4x1x1xf32>) -> (tensor<2x2x1xf32>) {
  %k0 = tosa.const_shape {values = dense<[2, 2, 1]> : tensor<3xindex>} : () -> !tosa.shape<3>
  %r = tosa.reshape %a, %k0 : (tensor<4x1x1xf32>, !tosa.shape<3>) -> (tensor<2x2x1xf32>)
  return %r : tensor<2x2x1xf32>
}

func.func @reshape_d(%a: tensor<?x2xf32>) -> (tensor<2x?xf32>) {
  %k0 = tosa.const_shape {values = dense<[2, -1]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %r = tosa.reshape %a, %k0 : (tensor<?x2xf32>, !tosa.shape<2>) -> (tensor<2x?xf32>)
  return %r : tensor<2x?xf32>
}

func.func @reshape_d1(%a: tensor<?x?xf32>) -> (tensor<?xf32>) {
  %k0 = tosa.const_shape {values = dense<[-1]> : tensor<1xindex>} : () -> !tosa.shape<1>
  %r = tosa.reshape %a, %k0 : (tensor<?x?xf32>, !tosa.shape<1>) -> (tensor<?xf32>)
  return %r : tensor<?xf32>
}

func.func @reshape_d2(%a: tensor<?xf32>) -> (tensor<2x3xf32>) {
  %k0 = tosa.const_shape {values = dense<[2, 3]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %r = tosa.reshape %a, %k0 : (tensor<?xf32>, !tosa.shape<2>) -> (tensor<2x3xf32>)
  return %r : tensor<2x3xf32>
}

func.func @reshape_d3(%a: tensor<2x3xf32>) -> (tensor<?x2xf32>) {
  %k0 = tosa.const_shape {values = dense<[-1, 2]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %r = tosa.reshape %a, %k0 : (tensor<2x3xf32>, !tosa.shape<2>) -> (tensor<?x2xf32>)
  return %r : tensor<?x2xf32>
}

func.func @reshape_d4(%a: tensor<?x3xf32>) -> (tensor<?x?xf32>) {
  %k0 = tosa.const_shape {values = dense<[3, 2]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %r = tosa.reshape %a, %k0 : (tensor<?x3xf32>, !tosa.shape<2>) -> (tensor<?x?xf32>)
  return %r : tensor<?x?xf32>
}

func.func @reshape_0(%a: tensor<1x1xf32>) -> (tensor<f32>) {
  %k0 = tosa.const_shape {values = dense<> : tensor<0xindex>} : () -> !tosa.shape<0>
  %r = tosa.reshape %a, %k0 : (tensor<1x1xf32>, !tosa.shape<0>) -> (tensor<f32>)
  return %r : tensor<f32>
}

func.func @reshape_00(%a: tensor<f32>) -> (tensor<1x1xf32>) {
  %k0 = tosa.const_shape {values = dense<[1, 1]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %r = tosa.reshape %a, %k0 : (tensor<f32>, !tosa.shape<2>) -> (tensor<1x1xf32>)
  return %r : tensor<1x1xf32>
}

func.func @reshape_d0(%a: tensor<?xf32>) -> (tensor<f32>) {
  %k0 = tosa.const_shape {values = dense<> : tensor<0xindex>} : () -> !tosa.shape<0>
  %r = tosa.reshape %a, %k0 : (tensor<?xf32>, !tosa.shape<0>) -> (tensor<f32>)
  return %r : tensor<f32>
}

func.func @reshape_0d(%a: tensor<f32>) -> (tensor<?xf32>) {
  %k0 = tosa.const_shape {values = dense<[-1]> : tensor<1xindex>} : () -> !tosa.shape<1>
  %r = tosa.reshape %a, %k0 : (tensor<f32>, !tosa.shape<1>) -> (tensor<?xf32>)
  return %r : tensor<?xf32>
}

func.func @reshape_ui(%a: tensor<2x3xui8>) -> (tensor<6xui8>) {
  %k0 = tosa.const_shape {values = dense<[6]> : tensor<1xindex>} : () -> !tosa.shape<1>
  %r = tosa.reshape %a, %k0 : (tensor<2x3xui8>, !tosa.shape<1>) -> (tensor<6xui8>)
  return %r : tensor<6xui8>
}

func.func @slice(%a: tensor<4x?xf32>) -> (tensor<2x?xf32>) {
  %k0 = tosa.const_shape {values = dense<[1, 2]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %k1 = tosa.const_shape {values = dense<[2, -1]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %r = tosa.slice %a, %k0, %k1 : (tensor<4x?xf32>, !tosa.shape<2>, !tosa.shape<2>) -> (tensor<2x?xf32>)
  return %r : tensor<2x?xf32>
}

func.func @slice_s(%a: tensor<4x4xf32>) -> (tensor<2x1xf32>) {
  %k0 = tosa.const_shape {values = dense<[1, 2]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %k1 = tosa.const_shape {values = dense<[2, 1]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %r = tosa.slice %a, %k0, %k1 : (tensor<4x4xf32>, !tosa.shape<2>, !tosa.shape<2>) -> (tensor<2x1xf32>)
  return %r : tensor<2x1xf32>
}

func.func @pad(%a: tensor<2x?xf32>) -> (tensor<5x?xf32>) {
  %k0 = tosa.const_shape {values = dense<[1, 2, 3, 4]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %k1 = "tosa.const"() <{values = dense<1.5> : tensor<1xf32>}> : () -> tensor<1xf32>
  %r = tosa.pad %a, %k0, %k1 : (tensor<2x?xf32>, !tosa.shape<4>, tensor<1xf32>) -> (tensor<5x?xf32>)
  return %r : tensor<5x?xf32>
}

func.func @concat(%a: tensor<2x3xf32>, %b: tensor<4x3xf32>) -> (tensor<6x3xf32>) {
  %r = tosa.concat %a, %b {axis = 0 : i32} : (tensor<2x3xf32>, tensor<4x3xf32>) -> (tensor<6x3xf32>)
  return %r : tensor<6x3xf32>
}

func.func @concat_d(%a: tensor<?x?xf32>, %b: tensor<?x3xf32>, %c: tensor<?x?xf32>) -> (tensor<?x?xf32>) {
  %r = tosa.concat %a, %b, %c {axis = 1 : i32} : (tensor<?x?xf32>, tensor<?x3xf32>, tensor<?x?xf32>) -> (tensor<?x?xf32>)
  return %r : tensor<?x?xf32>
}

func.func @concat_o(%a: tensor<2x?xf32>, %b: tensor<4x?xf32>) -> (tensor<?x?xf32>) {
  %r = tosa.concat %a, %b {axis = 0 : i32} : (tensor<2x?xf32>, tensor<4x?xf32>) -> (tensor<?x?xf32>)
  return %r : tensor<?x?xf32>
}
