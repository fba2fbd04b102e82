// RUN: irlab-opt %s --canonicalize
// mlir-opt changes the meaning of these, or does not come to an end.

func.func @narrow_round_trip(%n: index) -> index {
  %byte = arith.index_cast %n : index to i8
  %back = arith.index_cast %byte : i8 to index
  return %back : index
}

// With x = -100 neither sum wraps, but x + -56 would.
func.func @regrouped_constants_wrap(%x: i8) -> i8 {
  %hundred = arith.constant 100 : i8
  %once = arith.addi %x, %hundred overflow<nsw> : i8
  %twice = arith.addi %once, %hundred overflow<nsw> : i8
  return %twice : i8
}

func.func @only_the_second_truncation_is_lossless(%x: i64) -> i8 {
  %low = arith.trunci %x : i64 to i32
  %byte = arith.trunci %low overflow<nuw> : i32 to i8
  return %byte : i8
}

func.func @rounded_twice(%x: i64) -> f32 {
  %double = arith.sitofp %x : i64 to f64
  %single = arith.truncf %double : f64 to f32
  return %single : f32
}

func.func @difference_may_wrap(%x: index, %y: index) -> i1 {
  %zero = index.constant 0
  %difference = index.sub %x, %y
  %negative = index.cmp slt(%difference, %zero)
  return %negative : i1
}

func.func @unsigned_loop_runs_once(%x: i8) -> i8 {
  %zero = arith.constant 0 : i8
  %far = arith.constant 200 : i8
  %result = scf.for unsigned %i = %zero to %far step %far iter_args(%value = %x) -> i8 : i8 {
    %square = arith.muli %value, %value : i8
    scf.yield %square : i8
  }
  return %result : i8
}

// Once the entry is cut, joining the blocks makes the sum its own operand.
func.func @cut_off_loop(%x: i32, %more: i1) -> i32 {
  %off = arith.constant false
  %three = arith.constant 3 : i32
  cf.cond_br %off, ^head(%x : i32), ^done
^head(%value: i32):
  cf.cond_br %more, ^add, ^done
^add:
  %sum = arith.addi %value, %three : i32
  cf.cond_br %more, ^back, ^done
^back:
  cf.br ^head(%sum : i32)
^done:
  return %x : i32
}

// The body gets the `then` value, which comes from the test region, in both of its arguments.
func.func private @log(i32, i32)
func.func @if_moves_into_the_body(%start: i32, %end: i32) -> i32 {
  %last:2 = scf.while (%n = %start) : (i32) -> (i32, i32) {
    %more = arith.cmpi ne, %n, %end : i32
    %square = arith.muli %n, %n : i32
    %value = scf.if %more -> i32 {
      func.call @log(%n, %n) : (i32, i32) -> ()
      %cube = arith.muli %square, %n : i32
      scf.yield %cube : i32
    } else {
      scf.yield %square : i32
    }
    scf.condition(%more) %value, %value : i32, i32
  } do {
  ^body(%first: i32, %second: i32):
    func.call @log(%first, %second) : (i32, i32) -> ()
    scf.yield %second : i32
  }
  return %last#0 : i32
}
