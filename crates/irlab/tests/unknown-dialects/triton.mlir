#blocked = #ttg.blocked<{sizePerThread = [4], threadsPerWarp = [32], warpsPerCTA = [4], order = [0]}>
#mma = #ttg.nvidia_mma<{versionMajor = 2, versionMinor = 0, warpsPerCTA = [2, 2], instrShape = [16, 8]}>
#shared = #ttg.swizzled_shared<{vec = 8, perPhase = 1, maxPhase = 8, order = [1, 0]}>
#smem = #ttg.shared_memory
#loc = loc("/k.py":10:0)
#loc9 = loc("x_ptr"(#loc))
#loc1 = loc(unknown)
#loc2 = loc("/k.py":12:24)
module attributes {"ttg.num-ctas" = 1 : i32, "ttg.num-warps" = 4 : i32, ttg.target = "cuda:80"} {
  tt.func public @add(%x_ptr: !tt.ptr<f32> {tt.divisibility = 16 : i32} loc("x_ptr"(#loc)), %n: i32 loc("/k.py":10:0), %a: tensor<16x16xf16, #ttg.dot_op<{opIdx = 0, parent = #mma, kWidth = 2}>> loc(#loc9)) attributes {noinline = false} {
    %c1024_i32 = arith.constant 1024 : i32 loc(#loc1)
    %cst = arith.constant dense<0.000000e+00> : tensor<1024xf32, #blocked> loc(#loc1)
    %acc = arith.constant dense<0.000000e+00> : tensor<16x16xf32, #mma> loc(#loc1)
    %0 = tt.get_program_id x : i32 loc(#loc2)
    %1 = arith.muli %0, %c1024_i32 : i32 loc(#loc2)
    %2 = tt.make_range {end = 1024 : i32, start = 0 : i32} : tensor<1024xi32, #blocked> loc(#loc2)
    %3 = tt.splat %1 : i32 -> tensor<1024xi32, #blocked> loc(#loc2)
    %4 = arith.addi %3, %2 : tensor<1024xi32, #blocked> loc(#loc2)
    %6 = arith.cmpi slt, %4, %3 : tensor<1024xi32, #blocked> loc(#loc2)
    %7 = tt.splat %x_ptr : !tt.ptr<f32> -> tensor<1024x!tt.ptr<f32>, #blocked> loc(#loc2)
    %8:2 = scf.for %i = %0 to %n step %c1024_i32 iter_args(%p = %7, %s = %cst) -> (tensor<1024x!tt.ptr<f32>, #blocked>, tensor<1024xf32, #blocked>)  : i32 {
      %9 = tt.load %p, %6, %cst evictionPolicy = evict_last : tensor<1024x!tt.ptr<f32>, #blocked> loc(#loc2)
      %10 = arith.addf %s, %9 : tensor<1024xf32, #blocked> loc(#loc2)
      %11 = tt.addptr %p, %4 : tensor<1024x!tt.ptr<f32>, #blocked>, tensor<1024xi32, #blocked> loc(#loc2)
      %sel = arith.select %6, %11, %p : tensor<1024xi1, #blocked>, tensor<1024x!tt.ptr<f32>, #blocked>
      scf.yield %sel, %10 : tensor<1024x!tt.ptr<f32>, #blocked>, tensor<1024xf32, #blocked> loc(#loc2)
    } {tt.num_stages = 3 : i32} loc(#loc2)
    %12 = "tt.reduce"(%8#1) <{axis = 0 : i32}> ({
    ^bb0(%arg3: f32 loc(callsite(#loc1 at #loc2)), %arg4: f32 loc(callsite(#loc1 at #loc2))):
      %13 = arith.maxnumf %arg3, %arg4 : f32 loc(#loc3)
      tt.reduce.return %13 : f32 loc(#loc3)
    }) : (tensor<1024xf32, #blocked>) -> f32 loc(#loc3)
    %d = tt.dot %a, %a, %acc, inputPrecision = tf32 : tensor<16x16xf16, #ttg.dot_op<{opIdx = 0, parent = #mma, kWidth = 2}>> * tensor<16x16xf16, #ttg.dot_op<{opIdx = 0, parent = #mma, kWidth = 2}>> -> tensor<16x16xf32, #mma> loc(#loc3)
    %m = ttg.local_alloc : () -> !ttg.memdesc<16x16xf16, #shared, #smem, mutable> loc(#loc3)
    %tk = ttg.async_commit_group loc(#loc3)
    %r = tt.call @"helper__fp32__1cconstexpr_0_"(%12) : (f32) -> f32 loc(#loc3)
    %ptr = tt.make_tensor_ptr %x_ptr, [%n], [%n], [%0] {order = array<i32: 0>} : <tensor<128xf32>> loc(#loc3)
    gpu.barrier loc(#loc3)
    tt.store %x_ptr, %r : !tt.ptr<f32> loc(#loc3)
    tt.return loc(#loc3)
  } loc(#loc)
  tt.func private @"helper__fp32__1cconstexpr_0_"(%x: f32 loc("/k.py":3:0)) -> f32 attributes {noinline = false} {
    tt.return %x : f32 loc(#loc3)
  ^bb1:  // no predecessors
    %0 = ub.poison : f32 loc(#loc3)
    tt.return %0 : f32 loc(#loc3)
  } loc(#loc)
} loc(#loc)
#loc3 = loc(callsite(#loc2 at #loc))
