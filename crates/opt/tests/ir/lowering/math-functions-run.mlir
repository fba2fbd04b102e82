// RUN: irlab-opt %s --convert-math-to-funcs=convert-ctlz --check-passes

func.func @power(%a: i8, %b: i8) -> i8 {
  %power = math.ipowi %a, %b : i8
  return %power : i8
}

func.func @float_power(%x: f32, %n: i8) -> f32 {
  %power = math.fpowi %x, %n : f32, i8
  return %power : f32
}

// A nested module needs a function of its own.
module @inner {
  func.func @zeros(%a: vector<2xi16>) -> vector<2xi16> {
    %zeros = math.ctlz %a : vector<2xi16>
    return %zeros : vector<2xi16>
  }
}
