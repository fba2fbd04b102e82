// title: A stack variable becomes a value
// passes: mem2reg

func.func @f(%x: i32) -> i32 {
  %slot = memref.alloca() : memref<i32>
  memref.store %x, %slot[] : memref<i32>
  %y = memref.load %slot[] : memref<i32>
  return %y : i32
}
