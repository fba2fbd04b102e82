// title: A whole function becomes llvm
// passes: convert-to-llvm

func.func @twice(%m: memref<?xf32>, %i: index) -> f32 {
  %x = memref.load %m[%i] : memref<?xf32>
  %y = arith.addf %x, %x : f32
  return %y : f32
}
