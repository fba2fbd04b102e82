// RUN: irlab-opt --canonicalize

func.func @parts(%z: complex<f32>, %x: f32, %y: f32) -> (complex<f32>, f32, f32) {
  %re = complex.re %z : complex<f32>
  %im = complex.im %z : complex<f32>
  %again = complex.create %re, %im : complex<f32>
  %made = complex.create %x, %y : complex<f32>
  %a = complex.im %made : complex<f32>
  %k = complex.constant [1.5 : f32, 2.5 : f32] : complex<f32>
  %b = complex.re %k : complex<f32>
  return %again, %a, %b : complex<f32>, f32, f32
}

func.func @zeros(%z: complex<f32>) -> complex<f32> {
  %zero = complex.constant [0.0 : f32, 0.0 : f32] : complex<f32>
  %a = complex.sub %z, %zero : complex<f32>
  %r = complex.add %a, %zero fastmath<nsz> : complex<f32>
  return %r : complex<f32>
}

func.func @regrouping(%a: complex<f32>, %b: complex<f32>) -> (complex<f32>, complex<f32>) {
  %less = complex.sub %a, %b : complex<f32>
  %x = complex.add %b, %less fastmath<reassoc> : complex<f32>
  %more = complex.add %a, %b : complex<f32>
  %y = complex.sub %more, %b fastmath<reassoc> : complex<f32>
  return %x, %y : complex<f32>, complex<f32>
}

func.func @ones(%z: complex<f32>) -> (complex<f32>, complex<f32>) {
  %one = complex.constant [1.0 : f32, 0.0 : f32] : complex<f32>
  %k = complex.constant [1.5 : f32, 2.5 : f32] : complex<f32>
  %x = complex.mul %z, %one fastmath<fast> : complex<f32>
  %y = complex.div %k, %one : complex<f32>
  return %x, %y : complex<f32>, complex<f32>
}

func.func @signs(%z: complex<f32>) -> complex<f32> {
  %a = complex.neg %z : complex<f32>
  %b = complex.neg %a : complex<f32>
  %d = complex.conj %b : complex<f32>
  %r = complex.conj %d : complex<f32>
  return %r : complex<f32>
}

func.func @exp_of_log(%z: complex<f32>) -> complex<f32> {
  %l = complex.log %z : complex<f32>
  %r = complex.exp %l fastmath<fast> : complex<f32>
  return %r : complex<f32>
}

func.func @FoldComponentNeg(%x: f32, %y: f32) -> f32 {
  %z = complex.create %x, %y : complex<f32>
  %n = complex.neg %z : complex<f32>
  %r = complex.im %n : complex<f32>
  return %r : f32
}

func.func @MergeComplexBitcast(%z: complex<f32>, %bits: i64) -> (complex<f32>, f64) {
  %a = complex.bitcast %z : complex<f32> to i64
  %back = complex.bitcast %a : i64 to complex<f32>
  %b = complex.bitcast %bits : i64 to complex<f32>
  %float = complex.bitcast %b : complex<f32> to f64
  return %back, %float : complex<f32>, f64
}

func.func @MergeArithBitcast(%z: complex<f32>) -> f64 {
  %a = complex.bitcast %z : complex<f32> to i64
  %r = arith.bitcast %a : i64 to f64
  return %r : f64
}
