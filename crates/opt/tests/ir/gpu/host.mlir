// RUN: irlab-opt --split-input-file %s

func.func @memory(%n: index, %host: memref<?x4xf32>, %x: f32) {
  %t0 = gpu.wait async
  %device, %t1 = gpu.alloc async [%t0] (%n) : memref<?x4xf32, 1>
  %t2 = gpu.memcpy async [%t0, %t1] %device, %host : memref<?x4xf32, 1>, memref<?x4xf32>
  %t3 = gpu.memset async [%t2] %device, %x : memref<?x4xf32, 1>, f32
  %t4 = gpu.dealloc async [%t3] %device : memref<?x4xf32, 1>
  gpu.wait [%t4]
  gpu.wait
  return
}

// -----

func.func @blocking(%n: index, %any: memref<*xf32>, %device: i32) {
  gpu.set_default_device %device
  gpu.host_register %any : memref<*xf32>
  gpu.host_unregister %any : memref<*xf32>
  %shared = gpu.alloc host_shared () : memref<8xi32>
  %shifted = gpu.alloc ()[%n] : memref<8xi32, affine_map<(i)[s] -> (i + s)>>
  gpu.memcpy %shared, %shared : memref<8xi32>, memref<8xi32>
  gpu.dealloc %shared : memref<8xi32>
  return
}

// -----

func.func @sparse_formats(%n: index, %at: memref<?xindex>, %values: memref<?xf64>, %t: !gpu.async.token) {
  %dense, %t0 = gpu.create_dn_tensor async [%t] %values, %n, %n : index, index into memref<?xf64>
  %coo, %t1 = gpu.create_coo async [%t] %n, %n, %n, %at, %at, %values : memref<?xindex>, memref<?xindex>, memref<?xf64>
  %pairs = gpu.create_coo_aos %n, %n, %n, %at, %values : memref<?xindex>, memref<?xf64>
  %csr = gpu.create_csr %n, %n, %n, %at, %at, %values : memref<?xindex>, memref<?xindex>, memref<?xf64>
  %csc = gpu.create_csc %n, %n, %n, %at, %at, %values : memref<?xindex>, memref<?xindex>, memref<?xf64>
  %bsr = gpu.create_bsr %n, %n, %n, %n, %n, %at, %at, %values : memref<?xindex>, memref<?xindex>, memref<?xf64>
  %pruned, %t2 = gpu.create_2to4_spmat async [%t] {PRUNE_ONLY} %n, %n, %values : memref<?xf64>
  %rows, %columns, %count, %t3 = gpu.spmat_get_size async [%t] %csr
  gpu.set_csr_pointers %csr, %at, %at, %values : memref<?xindex>, memref<?xindex>, memref<?xf64>
  %t4 = gpu.destroy_sp_mat async [%t1] %coo
  gpu.destroy_dn_tensor %dense
  return
}

// -----

func.func @sparse_products(%s: !gpu.sparse.spmat_handle, %d: !gpu.sparse.dntensor_handle, %room: memref<?xi8>, %t: !gpu.async.token) {
  %0, %t0 = gpu.spmv_buffer_size async [%t] %s{TRANSPOSE}, %d, %d into f64
  gpu.spmv %s, %d, %d, %room : memref<?xi8> into f64
  %1, %2, %t1 = gpu.spmm_buffer_size async [%t] %s, %d{CONJUGATE_TRANSPOSE}, %d : index, index into f32
  %t2 = gpu.spmm async [%t] %s, %d, %d, %room, %room : memref<?xi8>, memref<?xi8> into f32
  %3 = gpu.sddmm_buffer_size %d{NON_TRANSPOSE}, %d, %s into f32
  gpu.sddmm %d, %d{TRANSPOSE}, %s, %room : memref<?xi8> into f32
  return
}

// -----

func.func @sparse_times_sparse(%s: !gpu.sparse.spmat_handle, %n: index, %room: memref<?xi8>, %t: !gpu.async.token) {
  %plan, %t0 = gpu.spgemm_create_descr async [%t]
  %size, %t1 = gpu.spgemm_work_estimation_or_compute async [%t0] {WORK_ESTIMATION} %s, %s{TRANSPOSE}, %s, %plan, %n, %room : f32 into memref<?xi8>
  gpu.spgemm_copy %s, %s, %s, %plan : f32
  gpu.spgemm_destroy_descr %plan
  return
}

// -----

func.func @mappings(%n: index) {
  scf.forall (%i, %j) in (4, 8) {
  } {mapping = [#gpu.block<x>, #gpu.thread<linear_dim_0>, #gpu.mask<0xF0>]}
  scf.forall (%i, %j, %k, %l) in (2, 2, 2, 2) {
  } {mapping = [#gpu.warp<y>, #gpu.warpgroup<z>, #gpu.lane<linear_dim_1>, #gpu.memory_space<workgroup>]}
  scf.parallel (%i) = (%n) to (%n) step (%n) {
  } {mapping = [#gpu.loop_dim_map<processor = block_x, map = (d0) -> (d0), bound = (d0) -> (d0 * 2)>]}
  return
}
