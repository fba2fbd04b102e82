// passes: affine-loop-tile{tile-size=2}

!wide = memref<16x32xf32>
!tall = memref<32x16xf32>

func.func @transpose(%from: !wide, %to: !tall) {
  affine.for %i = 0 to 16 {
    affine.for %j = 0 to 32 {
      %x = affine.load %from[%i, %j] : !wide
      affine.store %x, %to[%j, %i] : !tall
    }
  }
  return
}

func.func @smear(%m: !wide) {
  affine.for %i = 1 to 16 {
    affine.for %j = 0 to 31 {
      %x = affine.load %m[%i - 1, %j + 1] : !wide
      affine.store %x, %m[%i, %j] : !wide
    }
  }
  return
}
