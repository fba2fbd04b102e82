// RUN: irlab-opt --canonicalize

func.func @angles() -> (f32, f32, f32, f32, f32, f32, f32) {
  %x = arith.constant 0.375 : f32
  %r0 = math.sin %x : f32
  %r1 = math.cos %x : f32
  %r2 = math.tan %x : f32
  %r3 = math.asin %x : f32
  %r4 = math.acos %x : f32
  %r5 = math.atan %x : f32
  %r6 = math.atan2 %x, %x : f32
  return %r0, %r1, %r2, %r3, %r4, %r5, %r6 : f32, f32, f32, f32, f32, f32, f32
}

func.func @hyperbolas() -> (f32, f32, f32, f32, f32, f32) {
  %x = arith.constant 0.375 : f32
  %y = arith.constant 1.75 : f32
  %r0 = math.sinh %x : f32
  %r1 = math.cosh %x : f32
  %r2 = math.tanh %x : f32
  %r3 = math.asinh %x : f32
  %r4 = math.atanh %x : f32
  %r5 = math.acosh %y : f32
  return %r0, %r1, %r2, %r3, %r4, %r5 : f32, f32, f32, f32, f32, f32
}

func.func @powers() -> (f32, f32, f32, f32, f32, f32, f32) {
  %x = arith.constant 0.375 : f32
  %r0 = math.exp %x : f32
  %r1 = math.exp2 %x : f32
  %r2 = math.expm1 %x : f32
  %r3 = math.sqrt %x : f32
  %r4 = math.erf %x : f32
  %r5 = math.erfc %x : f32
  %r6 = math.powf %x, %x : f32
  return %r0, %r1, %r2, %r3, %r4, %r5, %r6 : f32, f32, f32, f32, f32, f32, f32
}

func.func @logarithms() -> (f32, f32, f32, f32) {
  %x = arith.constant 0.375 : f32
  %r0 = math.log %x : f32
  %r1 = math.log2 %x : f32
  %r2 = math.log10 %x : f32
  %r3 = math.log1p %x : f32
  return %r0, %r1, %r2, %r3 : f32, f32, f32, f32
}

func.func @roundings() -> (f64, f64, f64, f64, f64, f64, f64) {
  %x = arith.constant -2.5 : f64
  %y = arith.constant 7.0 : f64
  %r0 = math.absf %x : f64
  %r1 = math.ceil %x : f64
  %r2 = math.floor %x : f64
  %r3 = math.round %x : f64
  %r4 = math.roundeven %x : f64
  %r5 = math.trunc %x : f64
  %r6 = math.copysign %y, %x : f64
  return %r0, %r1, %r2, %r3, %r4, %r5, %r6 : f64, f64, f64, f64, f64, f64, f64
}

func.func @outside_the_domain() -> (f32, f32, f32) {
  %x = arith.constant -2.5 : f32
  %r0 = math.sqrt %x : f32
  %r1 = math.log %x : f32
  %r2 = math.log1p %x : f32
  return %r0, %r1, %r2 : f32, f32, f32
}

func.func @classes() -> (i1, i1, i1, i1) {
  %x = arith.constant 0xFF800000 : f32
  %r0 = math.isfinite %x : f32
  %r1 = math.isinf %x : f32
  %r2 = math.isnan %x : f32
  %r3 = math.isnormal %x : f32
  return %r0, %r1, %r2, %r3 : i1, i1, i1, i1
}

func.func @integers() -> (i16, i16, i16, i16, i16) {
  %x = arith.constant -12 : i16
  %y = arith.constant 3 : i16
  %r0 = math.absi %x : i16
  %r1 = math.ctlz %y : i16
  %r2 = math.cttz %x : i16
  %r3 = math.ctpop %x : i16
  %r4 = math.ipowi %x, %y : i16
  return %r0, %r1, %r2, %r3, %r4 : i16, i16, i16, i16, i16
}
