// RUN: irlab-opt %s --canonicalize

func.func private @log(i32)

func.func @diamond_becomes_select(%p: i1, %x: i32, %y: i32) -> i32 {
  cf.cond_br %p, ^left, ^right
^left:
  cf.br ^join(%x : i32)
^right:
  cf.br ^join(%y : i32)
^join(%chosen: i32):
  return %chosen : i32
}

func.func @tested_twice(%p: i1, %x: i32) {
  cf.cond_br %p, ^again, ^done
^again:
  cf.assert %p, "it was just tested"
  cf.cond_br %p, ^work, ^done
^work:
  call @log(%x) : (i32) -> ()
  cf.br ^done
^done:
  return
}

func.func @counter_that_nobody_reads(%more: i1, %x: i32) {
  cf.br ^loop(%x : i32)
^loop(%count: i32):
  %next = arith.addi %count, %x : i32
  call @log(%x) : (i32) -> ()
  cf.cond_br %more, ^loop(%next : i32), ^done
^done:
  return
}

func.func @switch(%flag: i32, %x: i32) {
  cf.switch %flag : i32, [default: ^done, 1: ^done, 2: ^hop, 3: ^work(%flag, %x : i32, i32)]
^hop:
  cf.br ^work(%x, %x : i32, i32)
^work(%value: i32, %unused: i32):
  call @log(%value) : (i32) -> ()
  cf.br ^done
^done:
  return
}

func.func @known_callee(%x: i32) {
  %log = func.constant @log : (i32) -> ()
  func.call_indirect %log(%x) : (i32) -> ()
  return
}
