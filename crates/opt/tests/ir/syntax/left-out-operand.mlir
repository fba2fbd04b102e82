// RUN: irlab-opt %s

func.func @f(%x: f32) -> f32 {
  vector.print
  %y = arith.negf %x : f32
  vector.print
  %y : f32
  return %y : f32
}
