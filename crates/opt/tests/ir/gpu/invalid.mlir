// RUN: irlab-opt --split-input-file --verify-diagnostics %s

module {
  gpu.module @k {
    gpu.func @f() {
      gpu.return
    }
    memref.global "private" @g : memref<f32>
  }
  func.func @main(%n: index) {
    // expected-error @below {{'gpu.launch_func' op expected the closest surrounding module to have the 'gpu.container_module' attribute}}
    gpu.launch_func @k::@f blocks in (%n, %n, %n) threads in (%n, %n, %n)
    return
  }
}

// -----

module attributes {gpu.container_module} {
  gpu.module @k {
    gpu.func @f() {
      gpu.return
    }
    memref.global "private" @g : memref<f32>
  }
  func.func @main(%n: index) {
    // expected-error @below {{'gpu.launch_func' op kernel function is missing the 'gpu.kernel' attribute}}
    gpu.launch_func @k::@f blocks in (%n, %n, %n) threads in (%n, %n, %n)
    return
  }
}

// -----

module attributes {gpu.container_module} {
  gpu.module @k {
    gpu.func @f() {
      gpu.return
    }
    memref.global "private" @g : memref<f32>
  }
  func.func @main(%n: index) {
    // expected-error @below {{'gpu.launch_func' op kernel function '@k::@h' is undefined}}
    gpu.launch_func @k::@h blocks in (%n, %n, %n) threads in (%n, %n, %n)
    return
  }
}

// -----

module attributes {gpu.container_module} {
  gpu.module @k {
    gpu.func @f() {
      gpu.return
    }
    // expected-note @below {{see the kernel definition here}}
    memref.global "private" @g : memref<f32>
  }
  func.func @main(%n: index) {
    // expected-error @below {{'gpu.launch_func' op referenced kernel '@k::@g' is not a function}}
    gpu.launch_func @k::@g blocks in (%n, %n, %n) threads in (%n, %n, %n)
    return
  }
}

// -----

module attributes {gpu.container_module} {
  gpu.module @k {
    gpu.func @f() {
      gpu.return
    }
    memref.global "private" @g : memref<f32>
  }
  func.func @main(%n: index) {
    // expected-error @below {{'gpu.launch_func' op kernel module 'main' is undefined}}
    gpu.launch_func @main::@f blocks in (%n, %n, %n) threads in (%n, %n, %n)
    return
  }
}

// -----

// expected-error @below {{expected 'gpu.container_module' attribute to be attached to 'builtin.module'}}
func.func private @f() attributes {gpu.container_module}

// -----

// expected-error @below {{'func.func' op gpu.known_block_size must be a dense i32 array}}
func.func private @f() attributes {gpu.known_block_size = 4}

// -----

// expected-error @below {{'func.func' op gpu.known_grid_size must contain exactly 3 elements}}
func.func private @f() attributes {gpu.known_grid_size = array<i32: 4>}

// -----

gpu.module @m {
  // expected-error @below {{custom op 'gpu.func' gpu.func requires named arguments}}
  gpu.func @f(i32) {
  }
}

// -----

gpu.module @m {
  // expected-error @below {{'gpu.func' op expected body with at least one block}}
  gpu.func @f() {
  }
}

// -----

gpu.module @m {
  // expected-error @below {{'gpu.func' op expected void return type for kernel function}}
  gpu.func @f(%x: f32) -> f32 kernel {
    gpu.return %x : f32
  }
}

// -----

gpu.module @m {
  // expected-note @below {{return type declared here}}
  gpu.func @f() -> f32 {
    // expected-error @below {{'gpu.return' op expected 1 result operands}}
    gpu.return
  }
}

// -----

gpu.module @m {
  gpu.func @f(%x: i32) -> f32 {
    // expected-error @below {{'gpu.return' op unexpected type `'i32'' for operand #0}}
    gpu.return %x : i32
  }
}

// -----

gpu.module @m {
  // expected-error @below {{custom op 'gpu.func' attribute 'sym_name' occurs more than once in the attribute list}}
  gpu.func @f() attributes {sym_name = "g"} {
    gpu.return
  }
}

// -----

gpu.module @m {
  // expected-error @below {{'gpu.func' op expected at least 1 arguments to body region}}
  "gpu.func"() <{function_type = (f32) -> ()}> ({
    gpu.return
  }) {sym_name = "f"} : () -> ()
}

// -----

gpu.module @m {
  // expected-error @below {{'gpu.func' op expected body region argument #0 to be of type 'f32', got 'i32'}}
  "gpu.func"() <{function_type = (f32) -> ()}> ({
  ^entry(%x: i32):
    gpu.return
  }) {sym_name = "f"} : () -> ()
}

// -----

func.func @f(%n: index) {
  // expected-note @below {{in 'gpu.launch' body region}}
  gpu.launch blocks(%a, %b, %c) in (%d = %n, %e = %n, %f = %n) threads(%g, %h, %i) in (%j = %n, %k = %n, %l = %n) {
    // expected-error @below {{expected 'gpu.terminator' or a terminator with successors}}
    gpu.yield
  }
  return
}

// -----

func.func @f(%n: index) {
  // expected-error @below {{'gpu.launch' op unexpected number of region arguments}}
  "gpu.launch"(%n, %n, %n, %n, %n, %n) <{operandSegmentSizes = array<i32: 0, 1, 1, 1, 1, 1, 1, 0, 0, 0, 0>}> ({
    gpu.terminator
  }) : (index, index, index, index, index, index) -> ()
  return
}

// -----

func.func @f(%n: index) {
  // expected-error @below {{'gpu.launch' op cluster size must be all present}}
  "gpu.launch"(%n, %n, %n, %n, %n, %n, %n) <{operandSegmentSizes = array<i32: 0, 1, 1, 1, 1, 1, 1, 1, 0, 0, 0>}> ({
    gpu.terminator
  }) : (index, index, index, index, index, index, index) -> ()
  return
}

// -----

func.func @f() {
  %0 = gpu.wait async
  // expected-error @below {{custom op 'gpu.wait' needs to be named when marked 'async'}}
  gpu.wait async
  %1 = gpu.wait async
  return
}

// -----

func.func @f(%x: f32, %n: i32) {
  // expected-error @below {{expected either an op attribute or a non-empty body}}
  %0 = gpu.all_reduce %x {
  } : (f32) -> f32
  return
}

// -----

func.func @f(%x: f32, %n: i32) {
  // expected-error @below {{custom op 'gpu.all_reduce' invalid op kind}}
  %0 = gpu.all_reduce sum %x {
  } : (f32) -> f32
  return
}

// -----

func.func @f(%x: f32, %n: i32) {
  // expected-error @below {{`and` reduction operation is not compatible with type 'f32'}}
  %0 = gpu.all_reduce and %x {
  } : (f32) -> f32
  return
}

// -----

func.func @f(%x: f32, %n: i32) {
  // expected-error @below {{expected two region arguments}}
  %0 = gpu.all_reduce %x {
  ^entry(%a: f32):
    gpu.yield %a : f32
  } : (f32) -> f32
  return
}

// -----

func.func @f(%x: f32, %n: i32) {
  // expected-error @below {{incorrect region argument type}}
  %0 = gpu.all_reduce %x {
  ^entry(%a: f32, %b: i32):
    gpu.yield %a : f32
  } : (f32) -> f32
  return
}

// -----

func.func @f(%x: f32, %n: i32) {
  // expected-error @below {{expected one gpu.yield operand}}
  %0 = gpu.all_reduce %x {
  ^entry(%a: f32, %b: f32):
    gpu.yield
  } : (f32) -> f32
  return
}

// -----

func.func @f(%x: f32, %n: i32) {
  // expected-error @below {{incorrect gpu.yield type}}
  %0 = gpu.all_reduce %x {
  ^entry(%a: f32, %b: f32):
    %c = arith.constant 1 : i32
    gpu.yield %c : i32
  } : (f32) -> f32
  return
}

// -----

func.func @f(%x: f32, %n: i32) {
  // expected-error @below {{expected gpu.yield op in region}}
  %0 = gpu.all_reduce %x {
  ^entry(%a: f32, %b: f32):
    ub.unreachable
  } : (f32) -> f32
  return
}

// -----

func.func @f(%x: f32) {
  // expected-error @below {{'gpu.subgroup_reduce' op cluster stride can only be specified if cluster size is specified}}
  %0 = gpu.subgroup_reduce add %x {cluster_stride = 2 : i32} : (f32) -> f32
  return
}

// -----

func.func @f(%x: vector<[4]xf32>) {
  // expected-error @below {{'gpu.subgroup_reduce' op operand #0 must be Integer or Float or fixed-length vector of Integer or Float values of ranks 1, but got 'vector<[4]xf32>'}}
  %0 = gpu.subgroup_reduce add %x : (vector<[4]xf32>) -> vector<[4]xf32>
  return
}

// -----

func.func @f(%n: index) {
  // expected-error @below {{'gpu.warp_execute_on_lane_0' op expected same number of yield operands and return values.}}
  %0 = gpu.warp_execute_on_lane_0(%n)[32] -> (index) {
  }
  return
}

// -----

func.func @f(%n: index) {
  // expected-error @below {{'gpu.warp_execute_on_lane_0' op expected vector type for distributed operands.}}
  %0 = gpu.warp_execute_on_lane_0(%n)[32] -> (f32) {
    gpu.yield %n : index
  }
  return
}

// -----

func.func @f(%a: !gpu.mma_matrix<8x8xf16, "BOp">, %b: !gpu.mma_matrix<8x8xf16, "AOp">, %c: !gpu.mma_matrix<8x8xf16, "COp">) {
  // expected-error @below {{operands must be in the order AOp, BOp, COp}}
  %0 = gpu.subgroup_mma_compute %a, %b, %c : !gpu.mma_matrix<8x8xf16, "BOp">, !gpu.mma_matrix<8x8xf16, "AOp"> -> !gpu.mma_matrix<8x8xf16, "COp">
  return
}

// -----

func.func @f(%a: !gpu.mma_matrix<8x4xf16, "AOp">, %b: !gpu.mma_matrix<8x8xf16, "BOp">, %c: !gpu.mma_matrix<8x8xf16, "COp">) {
  // expected-error @below {{operand shapes do not satisfy matmul constraints}}
  %0 = gpu.subgroup_mma_compute %a, %b, %c : !gpu.mma_matrix<8x4xf16, "AOp">, !gpu.mma_matrix<8x8xf16, "BOp"> -> !gpu.mma_matrix<8x8xf16, "COp">
  return
}

// -----

func.func @f(%a: !gpu.mma_matrix<8x8xf16, "AOp">, %m: memref<8x8xf16>, %i: index) {
  // expected-error @below {{expected the operand matrix being stored to have 'COp' operand type}}
  gpu.subgroup_mma_store_matrix %a, %m[%i, %i] {leadDimension = 8 : index} : !gpu.mma_matrix<8x8xf16, "AOp">, memref<8x8xf16>
  return
}

// -----

func.func @f(%a: !gpu.mma_matrix<8x8xf16, "COp">, %m: memref<8x8xf16, strided<[16, 2]>>, %i: index) {
  // expected-error @below {{expected destination memref most minor dim must have unit stride}}
  gpu.subgroup_mma_store_matrix %a, %m[%i, %i] {leadDimension = 8 : index} : !gpu.mma_matrix<8x8xf16, "COp">, memref<8x8xf16, strided<[16, 2]>>
  return
}

// -----

func.func @f(%m: memref<8x8xf16, strided<[16, 2]>>, %i: index) {
  // expected-error @below {{expected source memref most minor dim must have unit stride}}
  %0 = gpu.subgroup_mma_load_matrix %m[%i, %i] {leadDimension = 8 : index} : memref<8x8xf16, strided<[16, 2]>> -> !gpu.mma_matrix<8x8xf16, "AOp">
  return
}

// -----

func.func @f(%x: f32) {
  // expected-error @below {{'gpu.subgroup_mma_constant_matrix' op failed to verify that value type matches element type of mma_matrix}}
  %0 = "gpu.subgroup_mma_constant_matrix"(%x) : (f32) -> !gpu.mma_matrix<8x8xf16, "COp">
  return
}

// -----

// expected-error @below {{MMAMatrixType must have exactly two dimensions}}
func.func private @f(!gpu.mma_matrix<8xf16, "AOp">)

// -----

// expected-error @below {{expected static shape}}
func.func private @f(!gpu.mma_matrix<8x?xf16, "AOp">)

// -----

// expected-error @below {{operand expected to be one of AOp, BOp or COp}}
func.func private @f(!gpu.mma_matrix<8x8xf16, "DOp">)

// -----

// expected-error @below {{unknown gpu type: token}}
func.func private @f(!gpu.token)

// -----

func.func @f() {
  // expected-error @below {{'gpu.alloc' op symbol operand count does not equal memref symbol count}}
  %0 = gpu.alloc () : memref<4xf32, strided<[?]>>
  return
}

// -----

// expected-error @below {{'gpu.module' op attribute 'targets' failed to satisfy constraint: array of GPU target attributes with at least 1 elements}}
gpu.module @m [1] {
}

// -----

// expected-error @below {{'gpu.module' op attribute 'offloadingHandler' failed to satisfy constraint: any attribute with the `OffloadingTranslationAttrTrait` trait.}}
gpu.module @m <1> {
}

// -----

// expected-error @below {{the target attribute must implement or promise the `gpu::TargetAttrInterface`}}
func.func private @f() attributes {a = #gpu.object<1, "">}

// -----

// expected-error @below {{expected keyword for GPU object format}}
func.func private @f() attributes {a = #gpu.object<#nvvm.target, text = "">}

// -----

// expected-error @below {{the target attribute must be a GPU Target attribute}}
func.func private @f() attributes {a = #gpu.select_object<"first">}

// -----

// expected-error @below {{all attributes in the array must be a dictionary attribute}}
func.func private @f() attributes {a = #gpu.kernel_metadata<"f", i32, arg_attrs = [1]>}

// -----

// expected-error @below {{expected all kernels to be uniquely named}}
func.func private @f() attributes {a = #gpu.kernel_table<[#gpu.kernel_metadata<"f", i32>, #gpu.kernel_metadata<"f", i64>]>}

// -----

// expected-error @below {{'scf.forall' op "mapping" supports at most one device masking attribute}}
scf.forall (%i) in (1) {
} {mapping = [#gpu.block<linear_dim_0>, #gpu.mask<1>, #gpu.mask<2>]}

// -----

// expected-error @below {{'scf.forall' op attribute 'mapping' failed to satisfy constraint: Device Mapping array attribute}}
scf.forall (%i) in (1) {
} {mapping = [#gpu.address_space<global>]}

// -----

func.func @exchanges(%x: f32, %n: i32, %v: vector<4xi32>) {
  // expected-error @below {{custom op 'gpu.shuffle' expected ::mlir::gpu::ShuffleMode to be one of: xor, up, down, idx}}
  // expected-error @below {{custom op 'gpu.shuffle' failed to parse GPU_ShuffleModeAttr parameter 'value' which is to be a `::mlir::gpu::ShuffleMode`}}
  %0, %ok = gpu.shuffle add %x, %n %n : f32
  %1:2 = gpu.shuffle idx %v, %n, %n : vector<4xi32>
  %2:2 = gpu.rotate %x, 3, 16 : f32
  %3 = gpu.subgroup_broadcast %x, first_active_lane : f32
  %4 = gpu.subgroup_broadcast %v, specific_lane %n : vector<4xi32>
  return
}

// -----

func.func @exchanges(%x: f32, %n: i32, %v: vector<4xi32>) {
  %0, %ok = gpu.shuffle xor %x, %n, %n : f32
  %1:2 = gpu.shuffle idx %v, %n, %n : vector<4xi32>
  // expected-error @below {{'gpu.rotate' op offset must be in the range [0, 1)}}
  %2:2 = gpu.rotate %x, 3, 1 : f32
  %3 = gpu.subgroup_broadcast %x, first_active_lane : f32
  %4 = gpu.subgroup_broadcast %v, specific_lane %n : vector<4xi32>
  return
}

// -----

func.func @exchanges(%x: f32, %n: i32, %v: vector<4xi32>) {
  %0, %ok = gpu.shuffle xor %x, %n, %n : f32
  %1:2 = gpu.shuffle idx %v, %n, %n : vector<4xi32>
  %2:2 = gpu.rotate %x, 3, 16 : f32
  %3 = gpu.subgroup_broadcast %x, first_active_lane : f32
  // expected-error @below {{'gpu.subgroup_broadcast' op lane can only be specified for `specific_lane` broadcast}}
  %4 = gpu.subgroup_broadcast %v, first_active_lane %n : vector<4xi32>
  return
}

// -----

func.func @exchanges(%x: f32, %n: i32, %v: vector<4xi32>) {
  %0, %ok = gpu.shuffle xor %x, %n, %n : f32
  %1:2 = gpu.shuffle idx %v, %n, %n : vector<4xi32>
  %2:2 = gpu.rotate %x, 3, 16 : f32
  // expected-error @below {{'gpu.subgroup_broadcast' op lane must be specified for `specific_lane` broadcast}}
  %3 = gpu.subgroup_broadcast %x, specific_lane : f32
  %4 = gpu.subgroup_broadcast %v, specific_lane %n : vector<4xi32>
  return
}

// -----

func.func @matrices(%tile: memref<32x32xf16, 3>, %i: index, %x: i8) {
  %a = gpu.subgroup_mma_load_matrix %tile[%i, %i] {leadDimension = 32 : index} : memref<32x32xf16, 3> -> !gpu.mma_matrix<16x8xf16, "AOp">
  %b = gpu.subgroup_mma_load_matrix %tile[%i, %i] {leadDimension = 32 : index, transpose} : memref<32x32xf16, 3> -> !gpu.mma_matrix<8x4xf16, "BOp">
  // expected-error @below {{MMAMatrixType elements must be SI8, UI8, I32, F16, F32, or F64}}
  %c = gpu.subgroup_mma_constant_matrix %x : !gpu.mma_matrix<16x4xi8, "COp">
  %d = gpu.subgroup_mma_compute %a, %b, %c {b_transpose} : !gpu.mma_matrix<16x8xf16, "AOp">, !gpu.mma_matrix<8x4xf16, "BOp"> -> !gpu.mma_matrix<16x4xi8, "COp">
  %e = gpu.subgroup_mma_elementwise addf %c, %d : (!gpu.mma_matrix<16x4xi8, "COp">, !gpu.mma_matrix<16x4xi8, "COp">) -> !gpu.mma_matrix<16x4xi8, "COp">
  %y = gpu.subgroup_mma_extract_thread_local %e[%i] : !gpu.mma_matrix<16x4xi8, "COp"> -> i8
  %f = gpu.subgroup_mma_insert_thread_local %y, %e[%i] : i8, !gpu.mma_matrix<16x4xi8, "COp"> -> !gpu.mma_matrix<16x4xi8, "COp">
  gpu.subgroup_mma_store_matrix %f, %tile[%i, %i] {leadDimension = 32 : index} : !gpu.mma_matrix<16x4xi8, "COp">, memref<32x32xf16, 3>
  return
}

// -----

func.func @memory(%n: index, %host: memref<?x4xf32>, %x: f32) {
  %t0 = gpu.wait async
  // expected-error @below {{'gpu.alloc' op incorrect number of dynamic sizes, has 1, expected 0}}
  %device, %t1 = gpu.alloc async [%t0] (%n) : memref<4xf32, 1>
  %t2 = gpu.memcpy async [%t0, %t1] %device, %host : memref<4xf32, 1>, memref<?x4xf32>
  %t3 = gpu.memset async [%t2] %device, %x : memref<4xf32, 1>, f32
  %t4 = gpu.dealloc async [%t3] %device : memref<4xf32, 1>
  gpu.wait [%t4]
  gpu.wait
  return
}

// -----

func.func @memory(%n: index, %host: memref<?x4xf32>, %x: f32) {
  %t0 = gpu.wait async
  %device, %t1 = gpu.alloc async [%t0] (%n) : memref<?x4xi1, 1>
  // expected-error @below {{'gpu.memcpy' op arguments have incompatible element type}}
  %t2 = gpu.memcpy async [%t0, %t1] %device, %host : memref<?x4xi1, 1>, memref<?x4xf32>
  %t3 = gpu.memset async [%t2] %device, %x : memref<?x4xi1, 1>, f32
  %t4 = gpu.dealloc async [%t3] %device : memref<?x4xi1, 1>
  gpu.wait [%t4]
  gpu.wait
  return
}

// -----

func.func @memory(%n: index, %host: memref<?x4xf32>, %x: f32) {
  %t0 = gpu.wait async
  %device, %t1 = gpu.alloc async [%t0] (%n) : memref<?xf32, 1>
  // expected-error @below {{'gpu.memcpy' op arguments have incompatible shape}}
  %t2 = gpu.memcpy async [%t0, %t1] %device, %host : memref<?xf32, 1>, memref<?x4xf32>
  %t3 = gpu.memset async [%t2] %device, %x : memref<?xf32, 1>, f32
  %t4 = gpu.dealloc async [%t3] %device : memref<?xf32, 1>
  gpu.wait [%t4]
  gpu.wait
  return
}

// -----

func.func @reductions(%x: f32, %n: i32, %v: vector<3xi32>) {
  %0 = gpu.all_reduce add %x uniform {} : (f32) -> f32
  %1 = gpu.all_reduce xor %n {} : (i32) -> i32
  %2 = gpu.all_reduce %x {
  ^entry(%a: f32, %b: f32):
    %c = arith.mulf %a, %b : f32
    gpu.yield %c : f32
  } : (f32) -> f32
  %3 = gpu.subgroup_reduce maximumf %x uniform : (f32) -> f32
  // expected-error @below {{'gpu.subgroup_reduce' op cluster size 0 is not a power of two}}
  %4 = gpu.subgroup_reduce minui %v cluster(size = 0, stride = 2) : (vector<3xi32>) -> vector<3xi32>
  %5 = gpu.subgroup_reduce mul %n cluster(size = 8) : (i32) -> i32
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
  // expected-error @below {{'gpu.subgroup_reduce' op requires the same type for all operands and results}}
  %4 = gpu.subgroup_reduce minui %v cluster(size = 4, stride = 2) : (vector<4xi32>) -> vector<1xi32>
  %5 = gpu.subgroup_reduce mul %n cluster(size = 8) : (i32) -> i32
  return
}

// -----

func.func @reductions(%x: f32, %n: i32, %v: vector<5xi32>) {
  %0 = gpu.all_reduce add %x uniform {} : (f32) -> f32
  %1 = gpu.all_reduce xor %n {} : (i32) -> i32
  %2 = gpu.all_reduce %x {
  ^entry(%a: f32, %b: f32):
    %c = arith.mulf %a, %b : f32
    gpu.yield %c : f32
  } : (f32) -> f32
  %3 = gpu.subgroup_reduce maximumf %x uniform : (f32) -> f32
  // expected-error @below {{'gpu.subgroup_reduce' op cluster stride 3 is not a power of two}}
  %4 = gpu.subgroup_reduce minui %v cluster(size = 4, stride = 3) : (vector<5xi32>) -> vector<5xi32>
  %5 = gpu.subgroup_reduce mul %n cluster(size = 8) : (i32) -> i32
  return
}

// -----

func.func @reductions(%x: i8, %n: i32, %v: vector<4xi32>) {
  %0 = gpu.all_reduce add %x uniform {} : (i8) -> i8
  %1 = gpu.all_reduce xor %n {} : (i32) -> i32
  %2 = gpu.all_reduce %x {
  ^entry(%a: i8, %b: i8):
    %c = arith.mulf %a, %b : i8
    gpu.yield %c : i8
  } : (i8) -> i8
  // expected-error @below {{`maximumf` reduction operation is not compatible with type 'i8'}}
  %3 = gpu.subgroup_reduce maximumf %x uniform : (i8) -> i8
  %4 = gpu.subgroup_reduce minui %v cluster(size = 4, stride = 2) : (vector<4xi32>) -> vector<4xi32>
  %5 = gpu.subgroup_reduce mul %n cluster(size = 8) : (i32) -> i32
  return
}

// -----

func.func @warp(%lane: index, %part: vector<2x4xf32>) {
  gpu.warp_execute_on_lane_0(%lane)[1] {
  }
  // expected-error @below {{'gpu.warp_execute_on_lane_0' op incompatible distribution dimensions from 'vector<16x16xf32>' to 'vector<2x4xf32>' with warp size = 7}}
  %0:2 = gpu.warp_execute_on_lane_0(%lane)[7] args(%part : vector<2x4xf32>) -> (vector<1x8xf32>, index) {
  ^entry(%whole: vector<16x16xf32>):
    %more = arith.constant dense<1.0> : vector<32x8xf32>
    gpu.yield %more, %lane : vector<32x8xf32>, index
  } {note}
  return
}

// -----

func.func @warp(%lane: index, %part: vector<2x4xf32>) {
  gpu.warp_execute_on_lane_0(%lane)[32] {
  }
  // expected-error @below {{'gpu.warp_execute_on_lane_0' op expected expanded vector dimension #1 (1) to be a multipler of the distributed vector dimension (4)}}
  %0:2 = gpu.warp_execute_on_lane_0(%lane)[0] args(%part : vector<2x4xf32>) -> (vector<1x8xf32>, index) {
  ^entry(%whole: vector<16x1xf32>):
    %more = arith.constant dense<1.0> : vector<32x8xf32>
    gpu.yield %more, %lane : vector<32x8xf32>, index
  } {note}
  return
}

// -----

func.func @warp(%lane: index, %part: vector<2x4xf32>) {
  gpu.warp_execute_on_lane_0(%lane)[32] {
  }
  // expected-error @below {{'gpu.warp_execute_on_lane_0' op expected same number op arguments and block arguments.}}
  %0:2 = gpu.warp_execute_on_lane_0(%lane)[32] args(%part : vector<2x4xf32>) -> (vector<1x8xi48>, index) {
    %more = arith.constant dense<1.0> : vector<32x8xf32>
    gpu.yield %more, %lane : vector<32x8xf32>, index
  } {note}
  return
}

// -----

func.func @warp(%lane: index, %part: vector<4xf32>) {
  gpu.warp_execute_on_lane_0(%lane)[1] {
  }
  // expected-error @below {{'gpu.warp_execute_on_lane_0' op expected distributed vectors to have same rank and element type.}}
  %0:2 = gpu.warp_execute_on_lane_0(%lane)[32] args(%part : vector<4xf32>) -> (vector<1x8xf32>, index) {
  ^entry(%whole: vector<16x16xf32>):
    %more = arith.constant dense<1.0> : vector<32x8xf32>
    gpu.yield %more, %lane : vector<32x8xf32>, index
  } {note}
  return
}

// -----

gpu.binary @described [#gpu.object<#rocdl.target, kernels = <[
    #gpu.kernel_metadata<"scale", (f32, i48) -> (), arg_attrs = [{test.read_only}, {}], metadata = {registers = 12}>,
    // expected-error @below {{the kernel name can't be empty}}
    // expected-error @below {{failed to parse GPU_KernelTableAttr parameter 'kernel_table' which is to be a `::llvm::ArrayRef<KernelMetadataAttr>`}}
    // expected-error @below {{failed to parse GPU_ObjectAttr parameter 'kernels' which is to be a `KernelTableAttr`}}
    #gpu.kernel_metadata<"", () -> ()>]>, bin = "\00\01">]
gpu.binary @none [#gpu.object<#rocdl.target, kernels = #gpu.kernel_table<>, bin = "">]

// -----

gpu.module @buffers {
  gpu.func @tiled(%a: memref<8xf32> {test.restrict}, %n: i32)
      private(%own: memref<1xf32, #gpu.address_space<private>>)
      kernel attributes {known_block_size = array<i32: 32, 1, 1>, known_grid_size = array<i32: 2, 2, 1>} {
    // expected-error @below {{'gpu.dynamic_shared_memory' op result memref type must be memref<?xi8, #gpu.address_space<workgroup>>}}
    %shared = gpu.dynamic_shared_memory : memref<1xi8, #gpu.address_space<workgroup>>
    gpu.barrier
    gpu.printf "n is %d\n", %n : i32
    gpu.printf "done"
    gpu.return
  }
}

// -----

gpu.module @buffers {
  // expected-error @below {{'gpu.func' op expected memory space workgroup in attribution}}
  gpu.func @tiled(%a: memref<8xf32> {test.restrict}, %n: i32)
      workgroup(%tile: memref<32xf32, #gpu.address_space<private>> {test.align = 16}, %old: memref<4xi8, 3>)
      private(%own: memref<1xf32, #gpu.address_space<private>>)
      kernel attributes {known_block_size = array<i32: 1, 1, 1>, known_grid_size = array<i32: 2, 2, 1>} {
    %shared = gpu.dynamic_shared_memory : memref<?xi8, #gpu.address_space<workgroup>>
    gpu.barrier
    gpu.printf "n is %d\n", %n : i32
    gpu.printf "done"
    gpu.return
  }
}

// -----

gpu.module @buffers {
  gpu.func @tiled(%a: memref<8xf32> {test.restrict}, %n: i32)
      workgroup(%tile: memref<32xf32, #gpu.address_space<workgroup>> {test.align = 16}, %old: memref<4xi8, 3>)
      private(%own: memref<1xf32, #gpu.address_space<private>>)
      kernel attributes {known_block_size = array<i32: 32, 1, 1>, known_grid_size = array<i32: 2, 2, 1>} {
    // expected-error @below {{'gpu.dynamic_shared_memory' op address space must be address_space<workgroup>}}
    %shared = gpu.dynamic_shared_memory : memref<?xi8, #gpu.address_space<private>>
    gpu.barrier
    gpu.printf "n is %d\n", %n : i32
    gpu.printf "done"
    gpu.return
  }
}

// -----

gpu.module @buffers {
  // expected-error @below {{'gpu.func' op expected memory space private in attribution}}
  gpu.func @tiled(%a: memref<8xf32> {test.restrict}, %n: i32)
      workgroup(%tile: memref<32xf32, #gpu.address_space<workgroup>> {test.align = 16}, %old: memref<4xi8, 3>)
      private(%own: memref<1xf32, #gpu.address_space<workgroup>>)
      kernel attributes {known_block_size = array<i32: -1, 1, 1>, known_grid_size = array<i32: 2, 2, 1>} {
    %shared = gpu.dynamic_shared_memory : memref<?xi8, #gpu.address_space<workgroup>>
    gpu.barrier
    gpu.printf "n is %d\n", %n : i32
    gpu.printf "done"
    gpu.return
  }
}

// -----

gpu.module @helpers {
  // expected-error @below {{'gpu.func' op expected memref type in attribution}}
  gpu.func @pair(%x: f32) -> (f32 {test.first}, f32) private(%own: memref<*xf32> {test.zeroed}) {
    gpu.return %x, %x : f32, f32
  }
  func.func @hinted() attributes {gpu.known_block_size = array<i32: 8, 8, 1>, gpu.known_cluster_size = array<i32: 1, 1, 1>} {
    return
  }
}

// -----

// expected-error @below {{the object index must be positive}}
gpu.module @targeted <#gpu.select_object<-1>> [#nvvm.target, #rocdl.target] attributes {note} {

// -----

module attributes {gpu.container_module} {
  func.func @main(%n: index) {
    // expected-error @below {{'gpu.launch_func' op kernel container 'compiled' is undefined}}
    gpu.launch_func @compiled::@any blocks in (%n, %n, %n) threads in (%n, %n, %n)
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
    // expected-error @below {{'gpu.launch_func' op got 0 kernel operands but expected 2}}
    gpu.launch_func @kernels::@scale blocks in (%n, %n, %n) threads in (%n, %n, %n)
    %ready = gpu.wait async
    %done = gpu.launch_func async [%ready] @kernels::@scale clusters in (%n, %n, %n) blocks in (%n, %n, %n)
        threads in (%n, %n, %n) args(%by : f32, %data : memref<?xf32>) {note}
    return
  }
}

// -----

module attributes {gpu.container_module} {
  gpu.module @kernels {
    gpu.func @scale(%by: f32, %data: memref<?xi64>) kernel {
      gpu.return
    }
  }
  func.func @main(%n: index, %by: f32, %data: memref<?xf32>, %bytes: i32) {
    // expected-error @below {{'gpu.launch_func' op type of function argument 1 does not match}}
    gpu.launch_func @kernels::@scale blocks in (%n, %n, %n) threads in (%n, %n, %n)
        dynamic_shared_memory_size %bytes args(%by : f32, %data : memref<?xf32>)
    %ready = gpu.wait async
    %done = gpu.launch_func async [%ready] @kernels::@scale clusters in (%n, %n, %n) blocks in (%n, %n, %n)
        threads in (%n, %n, %n) args(%by : f32, %data : memref<?xf32>) {note}
    return
  }
}
