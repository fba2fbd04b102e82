// RUN: irlab-opt %s --tosa-to-arith=include-apply-rescale

func.func @scale(%a: i32, %b: i32, %c: i8) -> (i32) {
  %r = tosa.apply_scale %a, %b, %c {rounding_mode = DOUBLE_ROUND} : (i32, i32, i8) -> (i32)
  return %r : i32
}

func.func @scale48(%a: vector<2xi48>, %b: vector<2xi16>, %c: vector<2xi8>) -> (vector<2xi32>) {
  %r = tosa.apply_scale %a, %b, %c {rounding_mode = SINGLE_ROUND} : (vector<2xi48>, vector<2xi16>, vector<2xi8>) -> (vector<2xi32>)
  return %r : vector<2xi32>
}

func.func @scale1(%a: i32, %b: i32, %c: i8) -> (i32) {
  %r = tosa.apply_scale %a, %b, %c {rounding_mode = SINGLE_ROUND} : (i32, i32, i8) -> (i32)
  return %r : i32
}

func.func @k() -> (tensor<2xui8>) {
  %r = "tosa.const"() <{values = dense<3> : tensor<2xui8>}> : () -> (tensor<2xui8>)
  return %r : tensor<2xui8>
}
