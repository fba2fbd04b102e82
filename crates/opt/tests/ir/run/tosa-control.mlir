// RUN: irlab-opt %s --run --split-input-file

// Doubles the data until it has done so three times, and negates it if that leaves it above 20.
func.func @main() -> tensor<1xi32> {
  %zero = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
  %one = "tosa.const"() <{values = dense<1> : tensor<1xi32>}> : () -> tensor<1xi32>
  %three = "tosa.const"() <{values = dense<3> : tensor<1xi32>}> : () -> tensor<1xi32>
  %limit = "tosa.const"() <{values = dense<20> : tensor<1xi32>}> : () -> tensor<1xi32>
  %done:2 = tosa.while_loop (%i = %zero, %x = %three) : (tensor<1xi32>, tensor<1xi32>) -> (tensor<1xi32>, tensor<1xi32>) {
    %more = tosa.greater %three, %i : (tensor<1xi32>, tensor<1xi32>) -> tensor<1xi1>
    tosa.yield %more : tensor<1xi1>
  } do {
  ^body(%i: tensor<1xi32>, %x: tensor<1xi32>):
    %next = tosa.add %i, %one : (tensor<1xi32>, tensor<1xi32>) -> tensor<1xi32>
    %twice = tosa.add %x, %x : (tensor<1xi32>, tensor<1xi32>) -> tensor<1xi32>
    tosa.yield %next, %twice : tensor<1xi32>, tensor<1xi32>
  }
  %is_above = tosa.greater %done#1, %limit : (tensor<1xi32>, tensor<1xi32>) -> tensor<1xi1>
  %r = tosa.cond_if %is_above (%x = %done#1) : tensor<1xi1> (tensor<1xi32>) -> tensor<1xi32> {
  ^then(%x: tensor<1xi32>):
    %negated = tosa.sub %zero, %x : (tensor<1xi32>, tensor<1xi32>) -> tensor<1xi32>
    tosa.yield %negated : tensor<1xi32>
  } else {
  ^else(%x: tensor<1xi32>):
    tosa.yield %x : tensor<1xi32>
  }
  return %r : tensor<1xi32>
}

// -----

tosa.variable @total = dense<[1, 2]> : tensor<2xi32>
func.func @main() -> (tensor<2xi32>, tensor<2xi32>) {
  %first = tosa.variable_read @total : tensor<2xi32>
  %twice = tosa.add %first, %first : (tensor<2xi32>, tensor<2xi32>) -> tensor<2xi32>
  tosa.variable_write @total, %twice : tensor<2xi32>
  %second = tosa.variable_read @total : tensor<2xi32>
  return %first, %second : tensor<2xi32>, tensor<2xi32>
}

// -----

// The shape is [2, 3], by way of every op on shapes.
func.func @main() -> tensor<?x?xi32> {
  %a = arith.constant dense<[1, 2, 3, 4, 5, 6]> : tensor<6xi32>
  %one = arith.constant dense<1> : tensor<1xi32>
  %two = arith.constant dense<2> : tensor<1xi32>
  %s4 = tosa.const_shape {values = dense<4> : tensor<1xindex>} : () -> !tosa.shape<1>
  %s6 = tosa.dim %a {axis = 0 : i32} : (tensor<6xi32>) -> !tosa.shape<1>
  %s24 = tosa.mul_shape %s4, %s6 : (!tosa.shape<1>, !tosa.shape<1>) -> !tosa.shape<1>
  %s5 = tosa.log2_ceil_shape %s24 : (!tosa.shape<1>) -> !tosa.shape<1>
  %s2 = tosa.log2_floor_shape %s5 : (!tosa.shape<1>) -> !tosa.shape<1>
  %s32 = tosa.exp2_shape %s5 : (!tosa.shape<1>) -> !tosa.shape<1>
  %s7 = tosa.div_ceil_shape %s32, %s5 : (!tosa.shape<1>, !tosa.shape<1>) -> !tosa.shape<1>
  %s1 = tosa.div_floor_shape %s7, %s4 : (!tosa.shape<1>, !tosa.shape<1>) -> !tosa.shape<1>
  %s3 = tosa.mod_shape %s7, %s4 : (!tosa.shape<1>, !tosa.shape<1>) -> !tosa.shape<1>
  %sum = tosa.add_shape %s1, %s4 : (!tosa.shape<1>, !tosa.shape<1>) -> !tosa.shape<1>
  %difference = tosa.sub_shape %sum, %s3 : (!tosa.shape<1>, !tosa.shape<1>) -> !tosa.shape<1>
  %rows = tosa.min_shape %difference, %s6 : (!tosa.shape<1>, !tosa.shape<1>) -> !tosa.shape<1>
  %columns = tosa.max_shape %s2, %s3 : (!tosa.shape<1>, !tosa.shape<1>) -> !tosa.shape<1>
  %all = tosa.concat_shape %s7, %rows, %columns : (!tosa.shape<1>, !tosa.shape<1>, !tosa.shape<1>) -> !tosa.shape<3>
  %shape = tosa.slice_shape %all, %one, %two : (!tosa.shape<3>, tensor<1xi32>, tensor<1xi32>) -> !tosa.shape<2>
  %r = tosa.reshape %a, %shape : (tensor<6xi32>, !tosa.shape<2>) -> tensor<?x?xi32>
  return %r : tensor<?x?xi32>
}

// -----

func.func @main() -> (i32, i32, tensor<?x2xi32>) {
  %value = arith.constant 1 : i32
  %half = arith.constant 1073741824 : i32
  %shift = arith.constant 32 : i8
  %once = tosa.apply_scale %value, %half, %shift {rounding_mode = SINGLE_ROUND} : (i32, i32, i8) -> i32
  %twice = tosa.apply_scale %value, %half, %shift {rounding_mode = DOUBLE_ROUND} : (i32, i32, i8) -> i32
  %a = arith.constant dense<[1, 2, 3, 4]> : tensor<4xi32>
  %shape = tosa.const_shape {values = dense<[-1, 2]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %r = tosa.reshape %a, %shape : (tensor<4xi32>, !tosa.shape<2>) -> tensor<?x2xi32>
  return %once, %twice, %r : i32, i32, tensor<?x2xi32>
}
