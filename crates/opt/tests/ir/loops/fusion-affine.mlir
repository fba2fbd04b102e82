// RUN: irlab-opt --affine-loop-fusion
!row = memref<8xf32>
!square = memref<8x8xf32>

func.func @elementwise(%a: !row, %b: !row) {
  %t = memref.alloc() : !row
  affine.for %i = 0 to 8 {
    %x = affine.load %a[%i] : !row
    affine.store %x, %t[%i] : !row
  }
  affine.for %i = 0 to 8 {
    %x = affine.load %t[%i] : !row
    affine.store %x, %b[%i] : !row
  }
  return
}

func.func @transposed(%a: !square, %b: !square) {
  %t = memref.alloc() : !square
  affine.for %i = 0 to 8 {
    affine.for %j = 0 to 8 {
      %x = affine.load %a[%i, %j] : !square
      affine.store %x, %t[%i, %j] : !square
    }
  }
  affine.for %i = 0 to 8 {
    affine.for %j = 0 to 8 {
      %x = affine.load %t[%j, %i] : !square
      affine.store %x, %b[%i, %j] : !square
    }
  }
  return
}

func.func @product_and_bias(%a: !square, %b: !square, %bias: !row, %out: !square, %zero: f32) {
  %t = memref.alloc() : !square
  affine.for %i = 0 to 8 {
    affine.for %j = 0 to 8 {
      affine.store %zero, %t[%i, %j] : !square
    }
  }
  affine.for %i = 0 to 8 {
    affine.for %j = 0 to 8 {
      affine.for %k = 0 to 8 {
        %x = affine.load %a[%i, %k] : !square
        %y = affine.load %b[%k, %j] : !square
        %old = affine.load %t[%i, %j] : !square
        %term = arith.mulf %x, %y : f32
        %new = arith.addf %old, %term : f32
        affine.store %new, %t[%i, %j] : !square
      }
    }
  }
  affine.for %i = 0 to 8 {
    affine.for %j = 0 to 8 {
      %x = affine.load %bias[%j] : !row
      %y = affine.load %t[%i, %j] : !square
      %z = arith.addf %x, %y : f32
      affine.store %z, %out[%i, %j] : !square
    }
  }
  return
}

// The loop that carries the sums moves inwards first.
func.func @column_sums(%a: !square, %b: !row, %zero: f32) {
  affine.for %i = 0 to 8 {
    affine.store %zero, %b[%i] : !row
  }
  affine.for %i = 0 to 8 {
    affine.for %j = 0 to 8 {
      %x = affine.load %a[%i, %j] : !square
      %y = affine.load %b[%j] : !row
      %z = arith.addf %x, %y : f32
      affine.store %z, %b[%j] : !row
    }
  }
  return
}

// In the inner loop, the producer would run eight times as often.
func.func @broadcast(%a: !row, %b: !square) {
  %t = memref.alloc() : !row
  affine.for %i = 0 to 8 {
    %x = affine.load %a[%i] : !row
    affine.store %x, %t[%i] : !row
  }
  affine.for %i = 0 to 8 {
    affine.for %j = 0 to 8 {
      %x = affine.load %t[%i] : !row
      affine.store %x, %b[%i, %j] : !square
    }
  }
  return
}

func.func @flattened(%a: !square, %b: memref<64xf32>) {
  %t = memref.alloc() : !square
  affine.for %i = 0 to 8 {
    affine.for %j = 0 to 8 {
      %x = affine.load %a[%i, %j] : !square
      affine.store %x, %t[%i, %j] : !square
    }
  }
  affine.for %i = 0 to 64 {
    %x = affine.load %t[%i floordiv 8, %i mod 8] : !square
    affine.store %x, %b[%i] : memref<64xf32>
  }
  return
}

// The caller needs all of %b, so the producer stays.
func.func @part_of_an_argument(%a: !row, %b: !row, %c: !row) {
  affine.for %i = 0 to 8 {
    %x = affine.load %a[%i] : !row
    affine.store %x, %b[%i] : !row
  }
  affine.for %i = 0 to 2 {
    %x = affine.load %b[%i + 1] : !row
    affine.store %x, %c[%i] : !row
  }
  return
}

func.func @siblings(%a: !row, %b: !row, %c: !row) {
  affine.for %i = 0 to 8 {
    %x = affine.load %a[%i] : !row
    affine.store %x, %b[%i] : !row
  }
  affine.for %i = 0 to 8 {
    %x = affine.load %a[%i] : !row
    affine.store %x, %c[%i] : !row
  }
  return
}

// Fusing would compute each element three times.
func.func @stencil(%a: !row, %b: !row) {
  %t = memref.alloc() : !row
  affine.for %i = 0 to 8 {
    %x = affine.load %a[%i] : !row
    affine.store %x, %t[%i] : !row
  }
  affine.for %i = 0 to 6 {
    %x = affine.load %t[%i] : !row
    %y = affine.load %t[%i + 2] : !row
    %z = arith.addf %x, %y : f32
    affine.store %z, %b[%i] : !row
  }
  return
}

func.func @dynamic(%a: !row, %b: !row, %c: !row, %n: index) {
  affine.for %i = 0 to %n {
    %x = affine.load %a[%i] : !row
    affine.store %x, %b[%i] : !row
  }
  affine.for %i = 0 to %n {
    %x = affine.load %b[%i] : !row
    affine.store %x, %c[%i] : !row
  }
  return
}

func.func @in_a_loop(%a: !row, %b: !row, %c: !row) {
  affine.for %round = 0 to 3 {
    affine.for %i = 0 to 8 {
      %x = affine.load %a[%i] : !row
      affine.store %x, %b[%i] : !row
    }
    affine.for %i = 0 to 8 {
      %x = affine.load %b[%i] : !row
      affine.store %x, %c[%i] : !row
    }
  }
  return
}

func.func @through_a_view(%a: !row, %b: !row) {
  %t = memref.alloc() : !row
  %column = memref.expand_shape %t [[0, 1]] output_shape [8, 1] : !row into memref<8x1xf32>
  affine.for %i = 0 to 8 {
    %x = affine.load %a[%i] : !row
    affine.store %x, %t[%i] : !row
  }
  affine.for %i = 0 to 8 {
    %x = affine.load %column[%i, 0] : memref<8x1xf32>
    %y = affine.load %t[%i] : !row
    %z = arith.addf %x, %y : f32
    affine.store %z, %b[%i] : !row
  }
  return
}
