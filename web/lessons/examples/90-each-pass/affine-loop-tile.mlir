// title: Tiling for the cache
// passes: affine-loop-tile

// The two arrays take 8 MiB, so the pass picks tiles for a cache of 512 KiB.
func.func @transpose(%from: memref<1024x1024xf32>, %to: memref<1024x1024xf32>) {
  affine.for %i = 0 to 1024 {
    affine.for %j = 0 to 1024 {
      %x = affine.load %from[%i, %j] : memref<1024x1024xf32>
      affine.store %x, %to[%j, %i] : memref<1024x1024xf32>
    }
  }
  return
}
