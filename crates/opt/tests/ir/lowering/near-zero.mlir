// RUN: irlab-opt %s --arith-expand --convert-to-llvm --reconcile-unrealized-casts --run

func.func @extremes(%a: f32, %b: f32) {
  %max = arith.maximumf %a, %b : f32
  %min = arith.minimumf %a, %b : f32
  vector.print %max : f32
  vector.print %min : f32
  return
}

func.func @functions(%x: f32) {
  %expm1 = math.expm1 %x : f32
  %log1p = math.log1p %x : f32
  vector.print %expm1 : f32
  vector.print %log1p : f32
  return
}

func.func @main() {
  %zero = arith.constant 0.0 : f32
  %minus_zero = arith.constant -0.0 : f32
  call @extremes(%zero, %minus_zero) : (f32, f32) -> ()
  call @extremes(%minus_zero, %zero) : (f32, f32) -> ()
  %tiny = arith.constant 1.0e-10 : f32
  %small = arith.constant -3.0e-6 : f32
  %large = arith.constant 100.0 : f32
  call @functions(%tiny) : (f32) -> ()
  call @functions(%small) : (f32) -> ()
  call @functions(%minus_zero) : (f32) -> ()
  call @functions(%large) : (f32) -> ()
  return
}
