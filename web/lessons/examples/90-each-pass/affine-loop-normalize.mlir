// title: Counting from 0 by 1
// passes: affine-loop-normalize

func.func @odd_elements(%m: memref<10xf32>, %x: f32) {
  affine.for %i = 1 to 10 step 2 {
    affine.store %x, %m[%i] : memref<10xf32>
  }
  return
}
