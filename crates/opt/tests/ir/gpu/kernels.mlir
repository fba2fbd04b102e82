// RUN: irlab-opt --split-input-file %s

gpu.module @indices {
  gpu.func @all() kernel {
    %0 = gpu.thread_id x
    %1 = gpu.block_id y upper_bound 32
    %2 = gpu.block_dim z
    %3 = gpu.grid_dim x
    %4 = gpu.global_id y
    %5 = gpu.cluster_id x
    %6 = gpu.cluster_dim y
    %7 = gpu.cluster_dim_blocks z
    %8 = gpu.cluster_block_id x {note}
    %9 = gpu.lane_id upper_bound 64
    %10 = gpu.subgroup_id : index
    %11 = gpu.num_subgroups upper_bound 4 : index
    %12 = gpu.subgroup_size : index
    gpu.return
  }
}

// -----

gpu.module @buffers {
  gpu.func @tiled(%a: memref<8xf32> {test.restrict}, %n: i32)
      workgroup(%tile: memref<32xf32, #gpu.address_space<workgroup>> {test.align = 16}, %old: memref<4xi8, 3>)
      private(%own: memref<1xf32, #gpu.address_space<private>>)
      kernel attributes {known_block_size = array<i32: 32, 1, 1>, known_grid_size = array<i32: 2, 2, 1>} {
    %shared = gpu.dynamic_shared_memory : memref<?xi8, #gpu.address_space<workgroup>>
    gpu.barrier
    gpu.printf "n is %d\n", %n : i32
    gpu.printf "done"
    gpu.return
  }
}

// -----

gpu.module @helpers {
  gpu.func @pair(%x: f32) -> (f32 {test.first}, f32) private(%own: memref<2xf32> {test.zeroed}) {
    gpu.return %x, %x : f32, f32
  }
  func.func @hinted() attributes {gpu.known_block_size = array<i32: 8, 8, 1>, gpu.known_cluster_size = array<i32: 1, 1, 1>} {
    return
  }
}

// -----

module attributes {gpu.container_module} {
  gpu.module @kernels {
    gpu.func @scale(%by: f32, %data: memref<?xf32>) kernel {
      gpu.return
    }
  }
  func.func @main(%n: index, %by: f32, %data: memref<?xf32>, %bytes: i32) {
    gpu.launch_func @kernels::@scale blocks in (%n, %n, %n) threads in (%n, %n, %n)
        dynamic_shared_memory_size %bytes args(%by : f32, %data : memref<?xf32>)
    %ready = gpu.wait async
    %done = gpu.launch_func async [%ready] @kernels::@scale clusters in (%n, %n, %n) blocks in (%n, %n, %n)
        threads in (%n, %n, %n) args(%by : f32, %data : memref<?xf32>) {note}
    return
  }
}

// -----

module attributes {gpu.container_module} {
  gpu.module @kernels {
    func.func @plain(i64) attributes {gpu.kernel} {
    ^entry(%x: i64):
      return
    }
  }
  func.func @main(%n: i64, %stream: i32) {
    gpu.launch_func <%stream : i32> @kernels::@plain clusters in (%n, %n, %n) blocks in (%n, %n, %n) threads in (%n, %n, %n) : i64
    return
  }
}

// -----

func.func @launch(%n: index, %data: memref<?xf32>, %x: f32) {
  gpu.launch blocks(%bx, %by, %bz) in (%gx = %n, %gy = %n, %gz = %n) threads(%tx, %ty, %tz) in (%sx = %n, %sy = %n, %sz = %n) {
    memref.store %x, %data[%tx] : memref<?xf32>
    gpu.terminator
  }
  return
}

// -----

func.func @launch_with_everything(%n: index, %bytes: i32, %ready: !gpu.async.token) {
  %done = gpu.launch async [%ready] clusters(%cx, %cy, %cz) in (%kx = %n, %ky = %n, %kz = %n)
      blocks(%bx, %by, %bz) in (%gx = %n, %gy = %n, %gz = %n)
      threads(%tx, %ty, %tz) in (%sx = %n, %sy = %n, %sz = %n)
      dynamic_shared_memory_size %bytes module(@kernels) function(@work)
      workgroup(%tile: memref<8xf32, #gpu.address_space<workgroup>>) private(%own: memref<1xindex>) {
    %sum = arith.addi %cx, %kz : index
    %more = arith.addi %bx, %tx : index
    memref.store %gy, %own[%sz] : memref<1xindex>
    cf.br ^end
  ^end:
    gpu.terminator
  } {note}
  return
}

// -----

func.func @reductions(%x: f32, %n: i32, %v: vector<4xi32>) {
  %0 = gpu.all_reduce add %x uniform {} : (f32) -> f32
  %1 = gpu.all_reduce xor %n {} : (i32) -> i32
  %2 = gpu.all_reduce %x {
  ^entry(%a: f32, %b: f32):
    %c = arith.mulf %a, %b : f32
    gpu.yield %c : f32
  } : (f32) -> f32
  %3 = gpu.subgroup_reduce maximumf %x uniform : (f32) -> f32
  %4 = gpu.subgroup_reduce minui %v cluster(size = 4, stride = 2) : (vector<4xi32>) -> vector<4xi32>
  %5 = gpu.subgroup_reduce mul %n cluster(size = 8) : (i32) -> i32
  return
}

// -----

func.func @exchanges(%x: f32, %n: i32, %v: vector<4xi32>) {
  %0, %ok = gpu.shuffle xor %x, %n, %n : f32
  %1:2 = gpu.shuffle idx %v, %n, %n : vector<4xi32>
  %2:2 = gpu.rotate %x, 3, 16 : f32
  %3 = gpu.subgroup_broadcast %x, first_active_lane : f32
  %4 = gpu.subgroup_broadcast %v, specific_lane %n : vector<4xi32>
  return
}

// -----

func.func @warp(%lane: index, %part: vector<2x4xf32>) {
  gpu.warp_execute_on_lane_0(%lane)[32] {
  }
  %0:2 = gpu.warp_execute_on_lane_0(%lane)[32] args(%part : vector<2x4xf32>) -> (vector<1x8xf32>, index) {
  ^entry(%whole: vector<16x16xf32>):
    %more = arith.constant dense<1.0> : vector<32x8xf32>
    gpu.yield %more, %lane : vector<32x8xf32>, index
  } {note}
  return
}

// -----

func.func @matrices(%tile: memref<32x32xf16, 3>, %i: index, %x: f32) {
  %a = gpu.subgroup_mma_load_matrix %tile[%i, %i] {leadDimension = 32 : index} : memref<32x32xf16, 3> -> !gpu.mma_matrix<16x8xf16, "AOp">
  %b = gpu.subgroup_mma_load_matrix %tile[%i, %i] {leadDimension = 32 : index, transpose} : memref<32x32xf16, 3> -> !gpu.mma_matrix<8x4xf16, "BOp">
  %c = gpu.subgroup_mma_constant_matrix %x : !gpu.mma_matrix<16x4xf32, "COp">
  %d = gpu.subgroup_mma_compute %a, %b, %c {b_transpose} : !gpu.mma_matrix<16x8xf16, "AOp">, !gpu.mma_matrix<8x4xf16, "BOp"> -> !gpu.mma_matrix<16x4xf32, "COp">
  %e = gpu.subgroup_mma_elementwise addf %c, %d : (!gpu.mma_matrix<16x4xf32, "COp">, !gpu.mma_matrix<16x4xf32, "COp">) -> !gpu.mma_matrix<16x4xf32, "COp">
  %y = gpu.subgroup_mma_extract_thread_local %e[%i] : !gpu.mma_matrix<16x4xf32, "COp"> -> f32
  %f = gpu.subgroup_mma_insert_thread_local %y, %e[%i] : f32, !gpu.mma_matrix<16x4xf32, "COp"> -> !gpu.mma_matrix<16x4xf32, "COp">
  gpu.subgroup_mma_store_matrix %f, %tile[%i, %i] {leadDimension = 32 : index} : !gpu.mma_matrix<16x4xf32, "COp">, memref<32x32xf16, 3>
  return
}
