// RUN: irlab-opt %s --sccp

func.func @constant_round_a_loop(%more: i1) -> i32 {
  %one = arith.constant 1 : i32
  cf.br ^loop(%one : i32)
^loop(%value: i32):
  %square = arith.muli %value, %value : i32
  cf.cond_br %more, ^loop(%square : i32), ^done
^done:
  return %square : i32
}

func.func private @double(%x: i32) -> i32 {
  %sum = arith.addi %x, %x : i32
  return %sum : i32
}

func.func private @escapes(%x: i32) -> i32 {
  return %x : i32
}

func.func @through_calls_and_regions(%unknown: i32) -> (i32, i32, (i32) -> i32) {
  %four = arith.constant 4 : i32
  %eight = call @double(%four) : (i32) -> i32
  %grew = arith.cmpi sgt, %eight, %four : i32
  %chosen = scf.if %grew -> i32 {
    scf.yield %eight : i32
  } else {
    scf.yield %unknown : i32
  }
  %any = call @escapes(%four) : (i32) -> i32
  %pointer = func.constant @escapes : (i32) -> i32
  return %chosen, %any, %pointer : i32, i32, (i32) -> i32
}
