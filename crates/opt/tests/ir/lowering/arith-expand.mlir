// RUN: irlab-opt %s --arith-expand

func.func @all(%a: i32, %b: i32, %x: f32, %y: f32) {
  %maxsi = arith.maxsi %a, %b : i32
  %minsi = arith.minsi %a, %b : i32
  %maxui = arith.maxui %a, %b : i32
  %minui = arith.minui %a, %b : i32
  %ceildivsi = arith.ceildivsi %a, %b : i32
  %ceildivui = arith.ceildivui %a, %b : i32
  %floordivsi = arith.floordivsi %a, %b : i32
  %maximumf = arith.maximumf %x, %y : f32
  %minimumf = arith.minimumf %x, %y : f32
  %maxnumf = arith.maxnumf %x, %y : f32
  %minnumf = arith.minnumf %x, %y : f32
  %small = arith.scaling_truncf %x, %y : f32, f32 to f4E2M1FN
  %large = arith.scaling_extf %small, %y : f4E2M1FN, f32 to f32
  return
}
