// RUN: irlab-opt %s --convert-math-to-funcs=min-width-of-fpowi-exponent=16

func.func @left_alone(%x: f32, %n: i8) -> (f32, i8) {
  %power = math.fpowi %x, %n : f32, i8
  %zeros = math.ctlz %n : i8
  return %power, %zeros : f32, i8
}
