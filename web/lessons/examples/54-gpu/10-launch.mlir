// title: One thread for each element
// passes: cse

// The body runs once in each thread. Both loads read the same element, so cse keeps one.
func.func @square(%data: memref<256xf32>) {
  %one = arith.constant 1 : index
  %count = arith.constant 256 : index
  gpu.launch blocks(%bx, %by, %bz) in (%gx = %one, %gy = %one, %gz = %one)
      threads(%tx, %ty, %tz) in (%sx = %count, %sy = %one, %sz = %one) {
    %a = memref.load %data[%tx] : memref<256xf32>
    %b = memref.load %data[%tx] : memref<256xf32>
    %square = arith.mulf %a, %b : f32
    memref.store %square, %data[%tx] : memref<256xf32>
    gpu.terminator
  }
  return
}
