// RUN: irlab-opt %s --convert-math-to-libm

func.func @all(%x: f32, %v: vector<2xf16>) {
  %absf = math.absf %x : f32
  %ceil = math.ceil %x : f32
  %cos = math.cos %x : f32
  %cosh = math.cosh %x : f32
  %acos = math.acos %x : f32
  %exp = math.exp %x : f32
  %exp2 = math.exp2 %x : f32
  %floor = math.floor %x : f32
  %log = math.log %x : f32
  %log10 = math.log10 %x : f32
  %log2 = math.log2 %x : f32
  %roundeven = math.roundeven %x : f32
  %round = math.round %x : f32
  %sin = math.sin %x : f32
  %sinh = math.sinh %x : f32
  %asin = math.asin %x : f32
  %sqrt = math.sqrt %x : f32
  %trunc = math.trunc %x : f32
  %tan = math.tan %x : f32
  %tanh = math.tanh %x : f32
  %atan = math.atan %x : f32
  %expm1 = math.expm1 %x : f32
  %log1p = math.log1p %x : f32
  %rsqrt = math.rsqrt %x : f32
  %powf = math.powf %x, %x : f32
  %atan2 = math.atan2 %x, %x : f32
  %fma = math.fma %x, %x, %x : f32
  %acosh = math.acosh %x : f32
  %asinh = math.asinh %x : f32
  %atanh = math.atanh %x : f32
  %cbrt = math.cbrt %x : f32
  %erfc = math.erfc %x : f32
  %erf = math.erf %v : vector<2xf16>
  return
}
