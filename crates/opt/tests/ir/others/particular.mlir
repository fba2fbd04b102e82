// RUN: irlab-opt %s

// Ops that need types so particular that no use of them can be made from samples.
#columns = #sparse_tensor.encoding<{ map = (i, j) -> (j : dense, i : compressed) }>
!matrix = tensor<4x4xf32, #sparse_tensor.encoding<{ map = (i, j) -> (i : dense, j : compressed) }>>

func.func @arm(%sum: vector<2xi32>, %bytes: vector<2x4xi8>, %tile: vector<[4]x[4]xf32>, %m: memref<?x?xf32>, %i: index,
    %mask: vector<[4]xi1>, %n: i64) {
  %dot = arm_neon.2d.sdot %sum, %bytes, %bytes : vector<2x4xi8>, vector<2x4xi8> to vector<2xi32>
  arm_sme.store_tile_slice %tile, %i, %mask, %m[%i, %i] : memref<?x?xf32>, vector<[4]xi1>, vector<[4]x[4]xf32>
  "arm_sme.tile_store"(%tile, %m, %i, %i) <{operandSegmentSizes = array<i32: 1, 1, 2, 0>}>
      : (vector<[4]x[4]xf32>, memref<?x?xf32>, index, index) -> ()
  %wide = "arm_sve.intr.convert.to.svbool"(%mask) : (vector<[4]xi1>) -> vector<[16]xi1>
  %below = "arm_sve.intr.whilelt"(%n, %n) : (i64, i64) -> vector<[4]xi1>
  return
}

func.func @members(%point: !emitc.opaque<"point">, %pointer: !emitc.ptr<!emitc.opaque<"point">>) {
  %here = "emitc.variable"() <{value = #emitc.opaque<"">}> : () -> !emitc.lvalue<!emitc.opaque<"point">>
  %x = "emitc.member"(%here) <{member = "x"}> : (!emitc.lvalue<!emitc.opaque<"point">>) -> !emitc.lvalue<i32>
  %y = "emitc.member_of_ptr"(%here) <{member = "y"}> : (!emitc.lvalue<!emitc.opaque<"point">>) -> !emitc.lvalue<i32>
  return
}

func.func @descriptor(%m: memref<*xf32>, %i: index) {
  %d = nvgpu.tma.create.descriptor %m box[%i] : memref<*xf32>
      -> !nvgpu.tensormap.descriptor<tensor = memref<32xf32, 3>, swizzle = none, l2promo = none, oob = zero, interleave = none>
  return
}

func.func @pointers(%all: vector<4x!ptr.ptr<#ptr.generic_space>>, %mask: vector<4xi1>, %rest: vector<4xf32>) {
  %null = ptr.constant #ptr.null : !ptr.ptr<#ptr.generic_space>
  %some = "ptr.masked_load"(%null, %mask, %rest) : (!ptr.ptr<#ptr.generic_space>, vector<4xi1>, vector<4xf32>) -> vector<4xf32>
  %each = "ptr.gather"(%all, %mask, %rest) : (vector<4x!ptr.ptr<#ptr.generic_space>>, vector<4xi1>, vector<4xf32>) -> vector<4xf32>
  return
}

func.func @solver(%f: !smt.func<(!smt.int) !smt.bool>, %n: !smt.int) {
  %holds = smt.apply_func %f(%n) : !smt.func<(!smt.int) !smt.bool>
  %all = smt.array.broadcast %holds : !smt.array<[!smt.int -> !smt.bool]>
  %one = smt.array.select %all[%n] : !smt.array<[!smt.int -> !smt.bool]>
  %new = smt.array.store %all[%n], %one : !smt.array<[!smt.int -> !smt.bool]>
  return
}

func.func @sparse(%t: !matrix, %i: index) {
  %values, %filled, %added, %count = sparse_tensor.expand %t : !matrix to memref<?xf32>, memref<?xi1>, memref<?xindex>
  %packed = sparse_tensor.compress %values, %filled, %added, %count into %t[%i]
      : memref<?xf32>, memref<?xi1>, memref<?xindex>, !matrix
  %x = memref.load %values[%i] : memref<?xf32>
  %longer, %size = sparse_tensor.push_back %i, %values, %x : index, memref<?xf32>, f32
  %a, %b = sparse_tensor.crd_translate dim_to_lvl [%i, %i] as #columns : index, index
  return
}

transform.sequence failures(propagate) {
^bb0(%root: !transform.any_op):
  %empty = transform.cast %root : !transform.any_op to !transform.op<"tensor.empty">
  %allocated = transform.bufferization.empty_tensor_to_alloc_tensor %empty
      : (!transform.op<"tensor.empty">) -> !transform.op<"bufferization.alloc_tensor">
  %loop = transform.cast %root : !transform.any_op to !transform.op<"scf.for">
  %main, %rest = transform.loop.peel %loop : (!transform.op<"scf.for">) -> (!transform.op<"scf.for">, !transform.any_op)
  %staged = transform.loop.pipeline %main : (!transform.op<"scf.for">) -> !transform.any_op
  %alloca = transform.cast %root : !transform.any_op to !transform.op<"memref.alloca">
  %get, %global = transform.memref.alloca_to_global %alloca
      : (!transform.op<"memref.alloca">) -> (!transform.any_op, !transform.any_op)
  %alloc = transform.cast %root : !transform.any_op to !transform.op<"memref.alloc">
  %buffers = transform.memref.multibuffer %alloc {factor = 2} : (!transform.op<"memref.alloc">) -> !transform.any_op
  %greedy = transform.structured.pack_greedily %staged matmul_packed_sizes = [8, 8, 4] matmul_inner_dims_order = [1, 2, 0]
      : (!transform.any_op) -> !transform.any_op
  %pack = transform.cast %root : !transform.any_op to !transform.op<"linalg.pack">
  %p:3 = transform.structured.lower_pack %pack : (!transform.op<"linalg.pack">)
      -> (!transform.op<"tensor.pad">, !transform.op<"tensor.expand_shape">, !transform.op<"linalg.transpose">)
  %unpack = transform.cast %root : !transform.any_op to !transform.op<"linalg.unpack">
  %u:4 = transform.structured.lower_unpack %unpack : (!transform.op<"linalg.unpack">) -> (!transform.op<"tensor.empty">,
      !transform.op<"linalg.transpose">, !transform.op<"tensor.collapse_shape">, !transform.op<"tensor.extract_slice">)
}

transform.with_pdl_patterns {
^bb0(%root: !transform.any_op):
  sequence %root : !transform.any_op failures(propagate) {
  ^bb1(%inner: !transform.any_op):
    %found = transform.irdl.collect_matching in %inner : (!transform.any_op) -> !transform.any_op {
    ^bb2(%each: !transform.any_op):
      "irdl.dialect"() <{sym_name = "toy"}> ({
        "irdl.operation"() <{sym_name = "add"}> ({
        ^bb3:
        }) : () -> ()
      }) : () -> ()
    }
  }
}
