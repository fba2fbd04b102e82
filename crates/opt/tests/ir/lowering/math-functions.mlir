// RUN: irlab-opt %s --convert-math-to-funcs=convert-ctlz

func.func @all(%a: i32, %v: vector<2xi32>, %x: vector<1xf32>, %n: vector<1xi64>, %i: index)
    -> (i32, vector<2xi32>, vector<1xf32>, index, i32) {
  %power = math.ipowi %a, %a : i32
  %zeros = math.ctlz %v : vector<2xi32>
  %float = math.fpowi %x, %n : vector<1xf32>, vector<1xi64>
  %stays = math.ipowi %i, %i : index
  %three = arith.constant 3 : i32
  %folds = math.ipowi %three, %three : i32
  return %power, %zeros, %float, %stays, %folds : i32, vector<2xi32>, vector<1xf32>, index, i32
}
