// RUN: irlab-opt %s --cse
// One value comes to be both a dimension and a symbol. It is written as a symbol where the text would not read back.

func.func @f(%m: memref<9x9xf32>, %n: index, %f: f32) {
  %a = arith.muli %n, %n : index
  %b = arith.muli %n, %n : index
  affine.for %i = 0 to 2 {
    affine.store %f, %m[%a, %i floordiv symbol(%b)] : memref<9x9xf32>
    affine.store %f, %m[%a, %i + symbol(%b)] : memref<9x9xf32>
    affine.parallel (%j) = (0) to (%a + %i * symbol(%b)) { affine.prefetch %m[%a, %j mod symbol(%b)], read, locality<0>, data : memref<9x9xf32> }
  }
  return
}
