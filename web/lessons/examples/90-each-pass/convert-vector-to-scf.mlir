// title: A tile is read one row at a time
// passes: convert-vector-to-scf

func.func @f(%m: memref<?x?xf32>, %i: index, %padding: f32) -> vector<2x4xf32> {
  %r = vector.transfer_read %m[%i, %i], %padding : memref<?x?xf32>, vector<2x4xf32>
  return %r : vector<2x4xf32>
}
