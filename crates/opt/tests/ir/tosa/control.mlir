// RUN: irlab-opt --split-input-file %s

func.func @captures(%flag: tensor<i1>, %a: tensor<2xf32>, %b: tensor<2xf32>) {
  %0 = tosa.cond_if %flag : tensor<i1> -> tensor<2xf32> {
    tosa.yield %a : tensor<2xf32>
  } else {
    tosa.yield %b : tensor<2xf32>
  } {note}
  return
}

// -----

func.func @passes(%flag: tensor<1xi1>, %a: tensor<2xf32>, %b: tensor<3xi32>) {
  %0:2 = tosa.cond_if %flag (%x = %a, %y = %b) : tensor<1xi1> (tensor<2xf32>, tensor<3xi32>) -> (tensor<?xf32>, tensor<3xi32>) {
  ^then(%x: tensor<2xf32>, %y: tensor<3xi32>):
    tosa.yield %x, %y : tensor<2xf32>, tensor<3xi32>
  } else {
  ^else(%x: tensor<2xf32>, %y: tensor<3xi32>):
    tosa.yield %a, %y : tensor<2xf32>, tensor<3xi32>
  }
  return
}

// -----

func.func @loop(%start: tensor<i32>, %data: tensor<4xf32>) {
  %0:2 = tosa.while_loop (%i = %start, %x = %data) : (tensor<i32>, tensor<4xf32>) -> (tensor<i32>, tensor<4xf32>) {
    %more = tosa.greater %start, %i : (tensor<i32>, tensor<i32>) -> tensor<i1>
    tosa.yield %more : tensor<i1>
  } do {
  ^body(%i: tensor<i32>, %x: tensor<4xf32>):
    tosa.yield %i, %x : tensor<i32>, tensor<4xf32>
  } attributes {note}
  return
}

// -----

tosa.variable @total = dense<0.0> : tensor<2x4xf32>
tosa.variable @spare {note} : tensor<?xi8>
func.func @variables(%a: tensor<2x4xf32>) {
  %0 = tosa.variable_read @total : tensor<2x4xf32>
  tosa.variable_write @total, %a : tensor<2x4xf32>
  return
}

// -----

module attributes {tosa.target_env = #tosa.target_env<specification_version = "1.1.draft", level = "8k", profiles = [pro_int, pro_fp], extensions = [int4, fft]>} {
  func.func private @attributes() attributes {
    a = #tosa.unary_quant<input_zp = 1, output_zp = -2>, b = #tosa.conv_quant<weight_zp = 1, input_zp = 2>,
    c = #tosa.matmul_quant<a_zp = 0, b_zp = 3>, d = #tosa.pad_quant<input_zp = 7>,
    e = [#tosa.prof<pro_fp>, #tosa.ext<bf16>, #tosa.level<none>]}
}

// -----

func.func @constants() {
  %0 = "tosa.const"() <{values = dense<[1, 2]> : tensor<2xi8>}> : () -> tensor<2x!quant.uniform<i8:f32, 0.5>>
  %1 = "tosa.const"() <{values = dense<1.5> : tensor<f32>}> : () -> tensor<f32>
  return
}
