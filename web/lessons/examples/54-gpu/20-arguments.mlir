// title: A launch with its arguments swapped
// error: type of function argument 0 does not match

module attributes {gpu.container_module} {
  gpu.module @kernels {
    gpu.func @fill(%value: f32, %data: memref<256xf32>) kernel {
      %thread = gpu.thread_id x
      memref.store %value, %data[%thread] : memref<256xf32>
      gpu.return
    }
  }

  func.func @main(%value: f32, %data: memref<256xf32>) {
    %one = arith.constant 1 : index
    %count = arith.constant 256 : index
    gpu.launch_func @kernels::@fill blocks in (%one, %one, %one) threads in (%count, %one, %one)
      args(%data : memref<256xf32>, %value : f32)
    return
  }
}
