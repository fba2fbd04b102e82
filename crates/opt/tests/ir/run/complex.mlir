// RUN: irlab-opt %s --run

func.func @show(%z: complex<f32>) {
  %re = complex.re %z : complex<f32>
  %im = complex.im %z : complex<f32>
  vector.print %re : f32 punctuation <comma>
  vector.print %im : f32
  return
}

func.func @main() {
  %a = complex.constant [1.5 : f32, -2.0 : f32] : complex<f32>
  %b = complex.constant [-0.5 : f32, 3.0 : f32] : complex<f32>
  %zero = complex.constant [0.0 : f32, 0.0 : f32] : complex<f32>
  %three = arith.constant 3 : i32
  %conj = complex.conj %a : complex<f32>
  call @show(%conj) : (complex<f32>) -> ()
  %cos = complex.cos %a : complex<f32>
  call @show(%cos) : (complex<f32>) -> ()
  %exp = complex.exp %a : complex<f32>
  call @show(%exp) : (complex<f32>) -> ()
  %expm1 = complex.expm1 %a : complex<f32>
  call @show(%expm1) : (complex<f32>) -> ()
  %log = complex.log %a : complex<f32>
  call @show(%log) : (complex<f32>) -> ()
  %log1p = complex.log1p %a : complex<f32>
  call @show(%log1p) : (complex<f32>) -> ()
  %neg = complex.neg %a : complex<f32>
  call @show(%neg) : (complex<f32>) -> ()
  %rsqrt = complex.rsqrt %a : complex<f32>
  call @show(%rsqrt) : (complex<f32>) -> ()
  %sign = complex.sign %a : complex<f32>
  call @show(%sign) : (complex<f32>) -> ()
  %sin = complex.sin %a : complex<f32>
  call @show(%sin) : (complex<f32>) -> ()
  %sqrt = complex.sqrt %a : complex<f32>
  call @show(%sqrt) : (complex<f32>) -> ()
  %tan = complex.tan %a : complex<f32>
  call @show(%tan) : (complex<f32>) -> ()
  %tanh = complex.tanh %a : complex<f32>
  call @show(%tanh) : (complex<f32>) -> ()
  %add = complex.add %a, %b : complex<f32>
  call @show(%add) : (complex<f32>) -> ()
  %atan2 = complex.atan2 %a, %b : complex<f32>
  call @show(%atan2) : (complex<f32>) -> ()
  %div = complex.div %a, %b : complex<f32>
  call @show(%div) : (complex<f32>) -> ()
  %mul = complex.mul %a, %b : complex<f32>
  call @show(%mul) : (complex<f32>) -> ()
  %pow = complex.pow %a, %b : complex<f32>
  call @show(%pow) : (complex<f32>) -> ()
  %sub = complex.sub %a, %b : complex<f32>
  call @show(%sub) : (complex<f32>) -> ()
  %powi = complex.powi %a, %three : complex<f32>, i32
  call @show(%powi) : (complex<f32>) -> ()
  %infinite = complex.div %a, %zero : complex<f32>
  call @show(%infinite) : (complex<f32>) -> ()
  %abs = complex.abs %a : complex<f32>
  %angle = complex.angle %a : complex<f32>
  %polar = complex.create %abs, %angle : complex<f32>
  call @show(%polar) : (complex<f32>) -> ()
  %eq = complex.eq %a, %a : complex<f32>
  vector.print %eq : i1
  %neq = complex.neq %a, %a : complex<f32>
  vector.print %neq : i1
  %bits = complex.bitcast %a : complex<f32> to i64
  vector.print %bits : i64
  return
}
