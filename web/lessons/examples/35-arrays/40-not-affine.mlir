// title: An index that is not affine
// error: operand cannot be used as a dimension id

// Which element is read depends on data, so no pass could work it out
// in advance. Change the second affine.load to memref.load.
func.func @gather(%order: memref<8xindex>, %from: memref<8xf32>, %to: memref<8xf32>) {
  affine.for %i = 0 to 8 {
    %j = affine.load %order[%i] : memref<8xindex>
    %x = affine.load %from[%j] : memref<8xf32>
    affine.store %x, %to[%i] : memref<8xf32>
  }
  return
}
