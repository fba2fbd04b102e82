// RUN: irlab-opt %s --allow-unregistered-dialect

func.func @ops(%a: complex<f32>, %b: complex<f32>, %x: f16, %n: i16) {
  %0 = complex.abs %a : complex<f32>
  %1 = complex.angle %a : complex<f32>
  %2 = complex.conj %a : complex<f32>
  %3 = complex.cos %a : complex<f32>
  %4 = complex.exp %a : complex<f32>
  %5 = complex.expm1 %a : complex<f32>
  %6 = complex.im %a : complex<f32>
  %7 = complex.log %a : complex<f32>
  %8 = complex.log1p %a : complex<f32>
  %9 = complex.neg %a : complex<f32>
  %10 = complex.re %a : complex<f32>
  %11 = complex.rsqrt %a : complex<f32>
  %12 = complex.sign %a : complex<f32>
  %13 = complex.sin %a : complex<f32>
  %14 = complex.sqrt %a : complex<f32>
  %15 = complex.tan %a : complex<f32>
  %16 = complex.tanh %a : complex<f32>
  %17 = complex.add %a, %b : complex<f32>
  %18 = complex.atan2 %a, %b : complex<f32>
  %19 = complex.div %a, %b : complex<f32>
  %20 = complex.eq %a, %b : complex<f32>
  %21 = complex.mul %a, %b : complex<f32>
  %22 = complex.neq %a, %b : complex<f32>
  %23 = complex.pow %a, %b : complex<f32>
  %24 = complex.sub %a, %b : complex<f32>
  %25 = complex.mul %a, %b fastmath<nnan,contract> {tag} : complex<f32>
  %26 = complex.abs %a fastmath<fast> : complex<f32>
  %27 = complex.powi %a, %n : complex<f32>, i16
  %28 = complex.powi %a, %n fastmath<afn> : complex<f32>, i16
  %29 = complex.create %x, %x : complex<f16>
  %30 = complex.bitcast %a : complex<f32> to i64
  %31 = complex.constant [0.5 : f32, -3.0 : f32] : complex<f32>
  %32 = complex.constant [1 : i8, 2 : i8] : complex<i8>
  return
}

"test.numbers"() {a = #complex.number<:f16 0.1, -2.0>, b = #complex.number<:f64 0x7FF0000000000000, 1.0> : complex<f64>} : () -> ()
