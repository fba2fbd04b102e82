// title: A tensor is a value, a memref is a place
// passes: cse,canonicalize

// Inserting makes a new tensor, and %t stays as it was.
// So both reads of %t are the same, and the read of %u is just %x.
func.func @tensors(%t: tensor<4xf32>, %x: f32) -> (f32, f32, f32) {
  %i = arith.constant 2 : index
  %before = tensor.extract %t[%i] : tensor<4xf32>
  %u = tensor.insert %x into %t[%i] : tensor<4xf32>
  %after = tensor.extract %t[%i] : tensor<4xf32>
  %new = tensor.extract %u[%i] : tensor<4xf32>
  return %before, %after, %new : f32, f32, f32
}

// Storing changes %m itself, so both loads must stay.
// Remove the store, and they merge.
func.func @memory(%m: memref<4xf32>, %i: index, %x: f32) -> (f32, f32) {
  %before = memref.load %m[%i] : memref<4xf32>
  memref.store %x, %m[%i] : memref<4xf32>
  %after = memref.load %m[%i] : memref<4xf32>
  return %before, %after : f32, f32
}
