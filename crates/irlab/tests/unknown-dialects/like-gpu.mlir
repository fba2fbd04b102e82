#map = affine_map<()[s0, s1] -> (s0 + s1 * 32)>
module attributes {accel.container_module} {
  accel.module @kernels [#chip.target<chip = "sm_80">] {
    memref.global "private" @shared : memref<32xf32, #accel.address_space<workgroup>>
    func.func @helper(%arg0: f32) -> f32 {
      return %arg0 : f32
    }
    accel.func @k(%arg0: memref<?xf32, 1>, %arg1: f32) workgroup(%arg2 : memref<32xf32, #accel.address_space<workgroup>>) private(%arg3 : memref<1xf32, 5>) kernel attributes {known_block_size = array<i32: 32, 1, 1>} {
      %thread_id_x = accel.thread_id  x
      %block_id_y = accel.block_id  y upper_bound 32
      %block_dim_x = accel.block_dim  x
      %0 = accel.lane_id
      %1 = memref.get_global @shared : memref<32xf32, #accel.address_space<workgroup>>
      %2 = affine.apply #map()[%thread_id_x, %block_id_y]
      %3 = memref.load %arg0[%2] : memref<?xf32, 1>
      %4 = func.call @helper(%3) : (f32) -> f32
      memref.store %4, %arg2[%thread_id_x] : memref<32xf32, #accel.address_space<workgroup>>
      %alloca = memref.alloca() : memref<4xf32>
      accel.barrier
      %c1_i32 = arith.constant 1 : i32
      %shuffleResult, %valid = accel.shuffle  xor %3, %c1_i32, %c1_i32 : f32
      %5 = accel.all_reduce  add %3 uniform {
      } : (f32) -> f32
      %6 = accel.all_reduce  %3 {
      ^bb0(%arg4: f32, %arg5: f32):
        %11 = arith.addf %arg4, %arg5 : f32
        accel.yield %11 : f32
      } : (f32) -> f32
      %7 = accel.subgroup_reduce  add %3 cluster(size = 4) : (f32) -> f32
      %8 = accel.subgroup_mma_constant_matrix %3 : !accel.mma_matrix<16x16xf32, "COp">
      accel.printf "x %d\0A", %c1_i32 : i32
      affine.for %arg4 = 0 to %block_dim_x {
        %11 = affine.load %arg0[%arg4 + symbol(%thread_id_x)] : memref<?xf32, 1>
      }
      %9 = accel.warp_execute_on_lane_0(%0)[32] args(%3 : f32) -> (f32) {
      ^bb0(%arg4: f32):
        accel.yield %arg4 : f32
      }
      cf.cond_br %valid, ^bb1, ^bb2(%shuffleResult : f32)
    ^bb1:  // pred: ^bb0
      accel.return
    ^bb2(%10: f32):  // pred: ^bb0
      accel.return
    }
    accel.func @empty() kernel {
      accel.return
    }
  }
  func.func @main(%arg0: memref<?xf32, 1>, %arg1: f32, %arg2: index, %arg3: memref<?xf32>) {
    %c1 = arith.constant 1 : index
    %0 = accel.wait async
    %memref, %asyncToken = accel.alloc async [%0] (%arg2) : memref<?xf32, 1>
    %1 = accel.memcpy async [%asyncToken] %memref, %arg3 : memref<?xf32, 1>, memref<?xf32>
    %2 = accel.launch_func async [%1] @kernels::@k blocks in (%arg2, %c1, %c1) threads in (%arg2, %c1, %c1)  args(%memref : memref<?xf32, 1>, %arg1 : f32)
    accel.wait [%2]
    accel.launch_func  @kernels::@empty blocks in (%arg2, %c1, %c1) threads in (%arg2, %c1, %c1)  
    accel.launch blocks(%arg4, %arg5, %arg6) in (%arg10 = %arg2, %arg11 = %c1, %arg12 = %c1) threads(%arg7, %arg8, %arg9) in (%arg13 = %arg2, %arg14 = %c1, %arg15 = %c1) workgroup(%arg16 : memref<4xf32, 3>) {
      %3 = memref.load %arg0[%arg7] : memref<?xf32, 1>
      %4 = arith.addi %arg4, %arg13 : index
      memref.store %3, %arg16[%4] : memref<4xf32, 3>
      accel.terminator
    }
    scf.forall (%arg4, %arg5) in (4, 8) {
      accel.barrier
    } {mapping = [#accel.thread<x>, #accel.thread<y>]}
    accel.dealloc  %memref : memref<?xf32, 1>
    return
  }
}

