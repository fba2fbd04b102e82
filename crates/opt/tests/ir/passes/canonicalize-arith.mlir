// RUN: irlab-opt %s --canonicalize

func.func @identities(%x: i32, %y: i32) -> (i32, i32, i32, i32, i32) {
  %zero = arith.constant 0 : i32
  %ones = arith.constant -1 : i32
  %plus_zero = arith.addi %zero, %x : i32
  %difference = arith.subi %x, %y : i32
  %restored = arith.addi %difference, %y : i32
  %not = arith.xori %x, %ones : i32
  %none = arith.andi %not, %x : i32
  %all = arith.ori %x, %not : i32
  %negated = arith.muli %y, %ones : i32
  %minus = arith.addi %x, %negated : i32
  return %plus_zero, %restored, %none, %all, %minus : i32, i32, i32, i32, i32
}

func.func @constants_regroup(%x: i16) -> (i16, i16) {
  %five = arith.constant 5 : i16
  %nine = arith.constant 9 : i16
  %from_five = arith.subi %five, %x overflow<nsw> : i16
  %from_nine = arith.subi %nine, %from_five overflow<nsw> : i16
  %times_five = arith.muli %x, %five : i16
  %times_nine = arith.muli %times_five, %nine : i16
  return %from_nine, %times_nine : i16, i16
}

func.func @dense() -> (vector<3xi8>, vector<3xi1>, vector<3xi8>) {
  %data = arith.constant dense<[100, -7, 0]> : vector<3xi8>
  %splat = arith.constant dense<50> : vector<3xi8>
  %sum = arith.addi %data, %splat : vector<3xi8>
  %less = arith.cmpi slt, %data, %splat : vector<3xi8>
  %one_lane_undefined = arith.divsi %splat, %data : vector<3xi8>
  return %sum, %less, %one_lane_undefined : vector<3xi8>, vector<3xi1>, vector<3xi8>
}

func.func @floats(%x: f32) -> (f32, f32, f32, f16, f16) {
  %zero = arith.constant 0.0 : f32
  %minus_zero = arith.negf %zero : f32
  %kept = arith.addf %x, %zero : f32
  %dropped = arith.addf %x, %minus_zero : f32
  %larger = arith.maximumf %minus_zero, %zero : f32
  %half = arith.constant 0.5 : f32
  %tenth = arith.constant 0.1 : f32
  %exact = arith.truncf %half : f32 to f16
  %inexact = arith.truncf %tenth : f32 to f16
  return %kept, %dropped, %larger, %exact, %inexact : f32, f32, f32, f16, f16
}

func.func @casts(%x: i8, %y: i8) -> (i16, i1, i1) {
  %wide_x = arith.extsi %x : i8 to i64
  %wide_y = arith.extsi %y : i8 to i64
  %cut = arith.trunci %wide_x : i64 to i16
  %same = arith.cmpi eq, %wide_x, %wide_y : i64
  %real = arith.sitofp %x : i8 to f32
  %bound = arith.constant -2.5 : f32
  %below = arith.cmpf ole, %real, %bound : f32
  return %cut, %same, %below : i16, i1, i1
}

func.func @choices(%p: i1, %x: i32, %y: i32) -> (i32, i32, i32) {
  %true = arith.constant true
  %not = arith.xori %p, %true : i1
  %swapped = arith.select %not, %x, %y : i32
  %poison = ub.poison : i32
  %other = arith.select %p, %poison, %y : i32
  %spread = arith.muli %x, %poison : i32
  return %swapped, %other, %spread : i32, i32, i32
}

func.func @math_and_index(%n: index) -> (f64, f64, i8, index, index) {
  %nine = arith.constant 9.0 : f64
  %root = math.sqrt %nine : f64
  %negative = arith.negf %nine : f64
  %no_root = math.sqrt %negative : f64
  %three = arith.constant 3 : i8
  %power = math.ipowi %three, %three : i8
  %two = index.constant 2
  %once = index.add %n, %two
  %twice = index.add %two, %once
  %big = index.constant 4294967296
  %depends_on_width = index.divu %big, %two
  return %root, %no_root, %power, %twice, %depends_on_width : f64, f64, i8, index, index
}
