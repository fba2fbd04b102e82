// title: From a variable to SSA values
// passes: mem2reg

// A front end gives each variable a place on the stack.
// Where two stores meet, mem2reg makes a block argument.
func.func @clamp(%x: i32, %limit: i32) -> i32 {
  %result = memref.alloca() : memref<i32>
  memref.store %x, %result[] : memref<i32>
  %too_big = arith.cmpi sgt, %x, %limit : i32
  cf.cond_br %too_big, ^cut, ^done
^cut:
  memref.store %limit, %result[] : memref<i32>
  cf.br ^done
^done:
  %r = memref.load %result[] : memref<i32>
  return %r : i32
}
