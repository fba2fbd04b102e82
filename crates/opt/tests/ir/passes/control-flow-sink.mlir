// RUN: irlab-opt %s --control-flow-sink

func.func private @next() -> i32

func.func @branches(%p: i1, %x: i32) -> i32 {
  %both = arith.addi %x, %x : i32
  %square = arith.muli %both, %both : i32
  %cube = arith.muli %square, %both : i32
  %effect = call @next() : () -> i32
  %result = scf.if %p -> i32 {
    scf.yield %cube : i32
  } else {
    %sum = arith.addi %both, %effect : i32
    scf.yield %sum : i32
  }
  return %result : i32
}
