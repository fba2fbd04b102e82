// RUN: irlab-opt %s --inline

func.func private @square(%x: i32) -> i32 {
  %square = arith.muli %x, %x : i32
  return %square : i32
}

func.func private @two_returns(%p: i1, %x: i32) -> i32 {
  cf.cond_br %p, ^early, ^late
^early:
  return %x : i32
^late:
  %square = call @square(%x) : (i32) -> i32
  return %square : i32
}

func.func private @recursive(%x: i32) -> i32 {
  %again = call @recursive(%x) : (i32) -> i32
  return %again : i32
}

func.func private @refuses(%x: i32) -> i32 attributes {no_inline} {
  return %x : i32
}

func.func @main(%p: i1, %x: i32) -> i32 {
  %a = call @square(%x) : (i32) -> i32
  %b = call @two_returns(%p, %a) : (i1, i32) -> i32
  %c = scf.if %p -> i32 {
    %no_room_for_blocks = func.call @two_returns(%p, %b) : (i1, i32) -> i32
    scf.yield %no_room_for_blocks : i32
  } else {
    %endless = func.call @recursive(%b) : (i32) -> i32
    scf.yield %endless : i32
  }
  %d = call @refuses(%c) : (i32) -> i32
  return %d : i32
}
