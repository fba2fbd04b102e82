// RUN: irlab-opt --canonicalize

func.func @sums_of_constants() -> (i32, i32, i32) {
  %a = arith.constant -23 : i32
  %b = arith.constant 5 : i32
  %r0 = arith.addi %a, %b : i32
  %r1 = arith.subi %a, %b : i32
  %r2 = arith.muli %a, %b : i32
  return %r0, %r1, %r2 : i32, i32, i32
}

func.func @quotients_of_constants() -> (i32, i32, i32, i32, i32) {
  %a = arith.constant -23 : i32
  %b = arith.constant 5 : i32
  %r0 = arith.divsi %a, %b : i32
  %r1 = arith.divui %a, %b : i32
  %r2 = arith.ceildivsi %a, %b : i32
  %r3 = arith.ceildivui %a, %b : i32
  %r4 = arith.floordivsi %a, %b : i32
  return %r0, %r1, %r2, %r3, %r4 : i32, i32, i32, i32, i32
}

func.func @remainders_of_constants() -> (i32, i32) {
  %a = arith.constant -23 : i32
  %b = arith.constant 5 : i32
  %r0 = arith.remsi %a, %b : i32
  %r1 = arith.remui %a, %b : i32
  return %r0, %r1 : i32, i32
}

func.func @bits_of_constants() -> (i32, i32, i32, i32, i32, i32) {
  %a = arith.constant -23 : i32
  %b = arith.constant 5 : i32
  %r0 = arith.andi %a, %b : i32
  %r1 = arith.ori %a, %b : i32
  %r2 = arith.xori %a, %b : i32
  %r3 = arith.shli %a, %b : i32
  %r4 = arith.shrsi %a, %b : i32
  %r5 = arith.shrui %a, %b : i32
  return %r0, %r1, %r2, %r3, %r4, %r5 : i32, i32, i32, i32, i32, i32
}

func.func @extremes_of_constants() -> (i32, i32, i32, i32) {
  %a = arith.constant -23 : i32
  %b = arith.constant 5 : i32
  %r0 = arith.maxsi %a, %b : i32
  %r1 = arith.maxui %a, %b : i32
  %r2 = arith.minsi %a, %b : i32
  %r3 = arith.minui %a, %b : i32
  return %r0, %r1, %r2, %r3 : i32, i32, i32, i32
}

func.func @zero_on_the_right(%x: i32) -> (i32, i32, i32, i32, i32, i32, i32, i32, i32) {
  %zero = arith.constant 0 : i32
  %r0 = arith.addi %x, %zero : i32
  %r1 = arith.subi %x, %zero : i32
  %r2 = arith.muli %x, %zero : i32
  %r3 = arith.andi %x, %zero : i32
  %r4 = arith.ori %x, %zero : i32
  %r5 = arith.xori %x, %zero : i32
  %r6 = arith.shli %x, %zero : i32
  %r7 = arith.maxui %x, %zero : i32
  %r8 = arith.minui %x, %zero : i32
  return %r0, %r1, %r2, %r3, %r4, %r5, %r6, %r7, %r8 : i32, i32, i32, i32, i32, i32, i32, i32, i32
}

func.func @one_on_the_right(%x: i32) -> (i32, i32, i32, i32, i32) {
  %one = arith.constant 1 : i32
  %r0 = arith.muli %x, %one : i32
  %r1 = arith.divsi %x, %one : i32
  %r2 = arith.divui %x, %one : i32
  %r3 = arith.remsi %x, %one : i32
  %r4 = arith.remui %x, %one : i32
  return %r0, %r1, %r2, %r3, %r4 : i32, i32, i32, i32, i32
}

func.func @all_ones_on_the_right(%x: i32) -> (i32, i32, i32, i32) {
  %ones = arith.constant -1 : i32
  %r0 = arith.andi %x, %ones : i32
  %r1 = arith.ori %x, %ones : i32
  %r2 = arith.maxui %x, %ones : i32
  %r3 = arith.minui %x, %ones : i32
  return %r0, %r1, %r2, %r3 : i32, i32, i32, i32
}

func.func @the_same_operand_twice(%x: i32) -> (i32, i32, i32, i32) {
  %r0 = arith.subi %x, %x : i32
  %r1 = arith.xori %x, %x : i32
  %r2 = arith.andi %x, %x : i32
  %r3 = arith.maxsi %x, %x : i32
  return %r0, %r1, %r2, %r3 : i32, i32, i32, i32
}

func.func @constants_go_last(%x: i32) -> i32 {
  %nine = arith.constant 9 : i32
  %r0 = arith.muli %nine, %x : i32
  return %r0 : i32
}

func.func @an_op_undoes_another(%x: i32, %y: i32) -> (i32, i32, i32, i32, i32) {
  %sum = arith.addi %x, %y : i32
  %difference = arith.subi %x, %y : i32
  %product = arith.muli %x, %y overflow<nsw, nuw> : i32
  %mixed = arith.xori %x, %y : i32
  %r0 = arith.subi %sum, %y : i32
  %r1 = arith.addi %difference, %y : i32
  %r2 = arith.divsi %product, %y : i32
  %r3 = arith.divui %product, %x : i32
  %r4 = arith.xori %mixed, %x : i32
  return %r0, %r1, %r2, %r3, %r4 : i32, i32, i32, i32, i32
}

func.func @a_product_that_may_wrap_is_not_undone(%x: i32, %y: i32) -> i32 {
  %product = arith.muli %x, %y : i32
  %r0 = arith.divsi %product, %y : i32
  return %r0 : i32
}

func.func @complements_and_absorption(%x: i32, %y: i32) -> (i32, i32, i32) {
  %ones = arith.constant -1 : i32
  %not = arith.xori %x, %ones : i32
  %both = arith.andi %x, %y : i32
  %r0 = arith.andi %x, %not : i32
  %r1 = arith.ori %not, %x : i32
  %r2 = arith.andi %x, %both : i32
  return %r0, %r1, %r2 : i32, i32, i32
}

func.func @undefined_results_stay() -> (i32, i32, i32) {
  %zero = arith.constant 0 : i32
  %b = arith.constant 40 : i32
  %r0 = arith.divsi %b, %zero : i32
  %r1 = arith.remui %b, %zero : i32
  %r2 = arith.shli %b, %b : i32
  return %r0, %r1, %r2 : i32, i32, i32
}

func.func @extended_constants() -> (i8, i1, i8, i8, i8, i8) {
  %a = arith.constant -7 : i8
  %b = arith.constant 100 : i8
  %sum:2 = arith.addui_extended %a, %b : i8, i1
  %signed:2 = arith.mulsi_extended %a, %b : i8
  %unsigned:2 = arith.mului_extended %a, %b : i8
  return %sum#0, %sum#1, %signed#0, %signed#1, %unsigned#0, %unsigned#1 : i8, i1, i8, i8, i8, i8
}

func.func @extended_identities(%x: i8) -> (i8, i1, i8, i8, i8, i8) {
  %zero = arith.constant 0 : i8
  %one = arith.constant 1 : i8
  %sum:2 = arith.addui_extended %x, %zero : i8, i1
  %signed:2 = arith.mulsi_extended %x, %zero : i8
  %unsigned:2 = arith.mului_extended %x, %one : i8
  return %sum#0, %sum#1, %signed#0, %signed#1, %unsigned#0, %unsigned#1 : i8, i1, i8, i8, i8, i8
}

func.func @float_constants() -> (f32, f32, f32, f32, f32, f32) {
  %a = arith.constant -7.5 : f32
  %b = arith.constant 2.0 : f32
  %r0 = arith.negf %a : f32
  %r1 = arith.addf %a, %b : f32
  %r2 = arith.subf %a, %b : f32
  %r3 = arith.mulf %a, %b : f32
  %r4 = arith.divf %a, %b : f32
  %r5 = arith.remf %a, %b : f32
  return %r0, %r1, %r2, %r3, %r4, %r5 : f32, f32, f32, f32, f32, f32
}

func.func @float_extremes() -> (f32, f32, f32, f32) {
  %a = arith.constant -7.5 : f32
  %b = arith.constant 2.0 : f32
  %r0 = arith.maximumf %a, %b : f32
  %r1 = arith.maxnumf %a, %b : f32
  %r2 = arith.minimumf %a, %b : f32
  %r3 = arith.minnumf %a, %b : f32
  return %r0, %r1, %r2, %r3 : f32, f32, f32, f32
}

func.func @float_identities(%x: f32) -> (f32, f32, f32, f32, f32, f32) {
  %zero = arith.constant 0.0 : f32
  %minus_zero = arith.constant -0.0 : f32
  %one = arith.constant 1.0 : f32
  %negated = arith.negf %x : f32
  %r0 = arith.addf %x, %minus_zero : f32
  %r1 = arith.subf %x, %zero : f32
  %r2 = arith.mulf %x, %one : f32
  %r3 = arith.divf %x, %one : f32
  %r4 = arith.negf %negated : f32
  %r5 = arith.mulf %x, %zero fastmath<nnan,nsz> : f32
  return %r0, %r1, %r2, %r3, %r4, %r5 : f32, f32, f32, f32, f32, f32
}

func.func @zeros_that_matter(%x: f32) -> (f32, f32) {
  %zero = arith.constant 0.0 : f32
  %r0 = arith.addf %x, %zero : f32
  %r1 = arith.mulf %x, %zero : f32
  return %r0, %r1 : f32, f32
}

func.func @never_chosen(%x: f32) -> (f32, f32, f32) {
  %infinity = arith.constant 0x7F800000 : f32
  %nan = arith.constant 0x7FC00000 : f32
  %r0 = arith.minimumf %x, %infinity : f32
  %r1 = arith.maxnumf %x, %nan : f32
  %r2 = arith.maximumf %x, %x : f32
  return %r0, %r1, %r2 : f32, f32, f32
}

func.func @integer_casts_of_constants() -> (i32, i32, i8, index, index) {
  %a = arith.constant -3 : i16
  %r0 = arith.extsi %a : i16 to i32
  %r1 = arith.extui %a : i16 to i32
  %r2 = arith.trunci %a : i16 to i8
  %r3 = arith.index_cast %a : i16 to index
  %r4 = arith.index_castui %a : i16 to index
  return %r0, %r1, %r2, %r3, %r4 : i32, i32, i8, index, index
}

func.func @float_casts_of_constants() -> (f32, f32, i8, i8, f64, f16, i32) {
  %a = arith.constant -3 : i16
  %f = arith.constant 6.75 : f32
  %r0 = arith.sitofp %a : i16 to f32
  %r1 = arith.uitofp %a : i16 to f32
  %r2 = arith.fptosi %f : f32 to i8
  %r3 = arith.fptoui %f : f32 to i8
  %r4 = arith.extf %f : f32 to f64
  %r5 = arith.truncf %f : f32 to f16
  %r6 = arith.bitcast %f : f32 to i32
  return %r0, %r1, %r2, %r3, %r4, %r5, %r6 : f32, f32, i8, i8, f64, f16, i32
}

func.func @casts_that_would_lose_something() -> (f16, i8) {
  %tenth = arith.constant 0.1 : f32
  %large = arith.constant 300.0 : f32
  %r0 = arith.truncf %tenth : f32 to f16
  %r1 = arith.fptosi %large : f32 to i8
  return %r0, %r1 : f16, i8
}

func.func @chains_of_integer_casts(%x: i16) -> (i64, i16, i4, i2) {
  %wide = arith.extsi %x : i16 to i32
  %narrow = arith.trunci %x : i16 to i8
  %r0 = arith.extsi %wide : i32 to i64
  %r1 = arith.trunci %wide : i32 to i16
  %r2 = arith.trunci %wide : i32 to i4
  %r3 = arith.trunci %narrow : i8 to i2
  return %r0, %r1, %r2, %r3 : i64, i16, i4, i2
}

func.func @chains_of_float_casts(%x: f32) -> (f32, f32, f32) {
  %wide = arith.extf %x : f32 to f64
  %narrow = arith.truncf %x fastmath<contract> : f32 to f16
  %r0 = arith.truncf %wide : f64 to f32
  %r1 = arith.extf %narrow fastmath<contract> : f16 to f32
  %r2 = arith.bitcast %x : f32 to f32
  return %r0, %r1, %r2 : f32, f32, f32
}

func.func @integer_comparisons(%x: i32, %flag: i1) -> (i1, i1, i1, i1, i1) {
  %a = arith.constant -23 : i32
  %b = arith.constant 5 : i32
  %zero = arith.constant 0 : i32
  %true = arith.constant true
  %wide = arith.extui %flag : i1 to i32
  %r0 = arith.cmpi ult, %a, %b : i32
  %r1 = arith.cmpi sle, %x, %x : i32
  %r2 = arith.cmpi slt, %b, %x : i32
  %r3 = arith.cmpi ne, %wide, %zero : i32
  %r4 = arith.cmpi eq, %flag, %true : i1
  return %r0, %r1, %r2, %r3, %r4 : i1, i1, i1, i1, i1
}

func.func @float_comparisons(%x: f32) -> (i1, i1, i1) {
  %a = arith.constant -7.5 : f32
  %b = arith.constant 2.0 : f32
  %nan = arith.constant 0x7FC00000 : f32
  %r0 = arith.cmpf olt, %a, %b : f32
  %r1 = arith.cmpf oge, %x, %nan : f32
  %r2 = arith.cmpf uge, %x, %nan : f32
  return %r0, %r1, %r2 : i1, i1, i1
}

func.func @selects(%x: i32, %y: i32, %c: i1) -> (i32, i32, i32, i32) {
  %false = arith.constant false
  %poison = ub.poison : i32
  %equal = arith.cmpi eq, %x, %y : i32
  %r0 = arith.select %c, %x, %x : i32
  %r1 = arith.select %false, %x, %y : i32
  %r2 = arith.select %c, %poison, %y : i32
  %r3 = arith.select %equal, %x, %y : i32
  return %r0, %r1, %r2, %r3 : i32, i32, i32, i32
}

func.func @select_of_truth_values(%c: i1) -> i1 {
  %true = arith.constant true
  %false = arith.constant false
  %r0 = arith.select %c, %true, %false : i1
  return %r0 : i1
}

func.func @select_of_dense_constants() -> vector<3xi8> {
  %mask = arith.constant dense<[true, false, true]> : vector<3xi1>
  %a = arith.constant dense<[1, 2, 3]> : vector<3xi8>
  %b = arith.constant dense<[7, 8, 9]> : vector<3xi8>
  %r = arith.select %mask, %a, %b : vector<3xi1>, vector<3xi8>
  return %r : vector<3xi8>
}

func.func @unrealized_casts(%x: i32) -> (i32, i32) {
  %same = builtin.unrealized_conversion_cast %x : i32 to i32
  %there = builtin.unrealized_conversion_cast %x : i32 to f64
  %back = builtin.unrealized_conversion_cast %there : f64 to i32
  return %same, %back : i32, i32
}
