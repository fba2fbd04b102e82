// RUN: irlab-opt %s --canonicalize=region-simplify=aggressive

func.func private @log(i32)

func.func @equal_blocks_merge(%p: i1, %x: i32, %y: i32) {
  cf.cond_br %p, ^left, ^right
^left:
  call @log(%x) : (i32) -> ()
  return
^right:
  call @log(%y) : (i32) -> ()
  return
}

func.func @every_branch_passes_the_same_value(%p: i1, %x: i32, %y: i32) {
  cf.cond_br %p, ^detour, ^join(%x : i32)
^detour:
  call @log(%y) : (i32) -> ()
  cf.br ^join(%x : i32)
^join(%passed: i32):
  call @log(%passed) : (i32) -> ()
  return
}
