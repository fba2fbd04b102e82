// RUN: irlab-opt %s --canonicalize

!pair = !llvm.struct<(i32, array<2 x i32>)>

llvm.func @use(...)

llvm.func @constants(%x: i32) {
  %0 = llvm.add %x, %x : i32
  %a = llvm.mlir.undef : i32
  %b = llvm.mlir.undef : i32
  %c = llvm.mlir.poison : i32
  %d = llvm.mlir.zero : !llvm.ptr
  %e = llvm.mlir.zero : !llvm.ptr
  %f = llvm.mlir.addressof @use : !llvm.ptr
  %g = llvm.mlir.addressof @use : !llvm.ptr
  %h = llvm.mlir.constant(4 : index) : i64
  %i = llvm.mlir.constant(4 : index) : i64
  llvm.call @use(%0, %a, %b, %c, %d, %e, %f, %g, %h, %i) vararg(!llvm.func<void (...)>)
    : (i32, i32, i32, i32, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, i64, i64) -> ()
  llvm.return
}

llvm.func @bits() -> i64 {
  %zero = llvm.mlir.zero : i8
  %three = llvm.mlir.constant(3 : i8) : i8
  %six = llvm.mlir.constant(6 : i8) : i8
  %0 = llvm.shl %three, %six : i8
  %1 = llvm.or %0, %zero : i8
  %2 = llvm.zext %1 : i8 to i64
  llvm.return %2 : i64
}

llvm.func @comparisons(%n: i32, %v: vector<2xi32>) {
  %null = llvm.mlir.zero : !llvm.ptr
  %p = llvm.alloca %n x i8 : (i32) -> !llvm.ptr
  %0 = llvm.icmp "eq" %v, %v : vector<2xi32>
  %1 = llvm.icmp "ne" %null, %p : !llvm.ptr
  %2 = llvm.icmp "slt" %n, %n : i32
  llvm.call @use(%0, %1, %2) vararg(!llvm.func<void (...)>) : (vector<2xi1>, i1, i1) -> ()
  llvm.return
}

llvm.func @casts(%x: i32, %p: !llvm.ptr, %v: vector<1xi8>, %w: vector<1xi8>) {
  %0 = llvm.bitcast %x : i32 to f32
  %1 = llvm.bitcast %0 : f32 to i32
  %2 = llvm.bitcast %0 : f32 to vector<2xi16>
  %3 = llvm.addrspacecast %p : !llvm.ptr to !llvm.ptr
  %4 = llvm.shufflevector %v, %w [0] : vector<1xi8>
  llvm.call @use(%1, %2, %3, %4) vararg(!llvm.func<void (...)>) : (i32, vector<2xi16>, !llvm.ptr, vector<1xi8>) -> ()
  llvm.return
}

llvm.func @addresses(%p: !llvm.ptr, %i: i64) -> !llvm.ptr {
  %zero = llvm.mlir.constant(0 : index) : i64
  %small = llvm.mlir.constant(-5 : i64) : i64
  %large = llvm.mlir.constant(268435456 : i64) : i64
  %0 = llvm.getelementptr %p[%zero] : (!llvm.ptr, i64) -> !llvm.ptr, f32
  %1 = llvm.getelementptr %0[%i, %small, %large] : (!llvm.ptr, i64, i64, i64) -> !llvm.ptr, !llvm.array<2 x array<2 x i8>>
  llvm.return %1 : !llvm.ptr
}

llvm.func @members(%pair: !pair, %x: i32, %array: !llvm.array<2 x i32>) {
  %0 = llvm.insertvalue %array, %pair[1] : !pair
  %1 = llvm.insertvalue %x, %0[0] : !pair
  %2 = llvm.insertvalue %x, %1[1, 0] : !pair
  %same = llvm.extractvalue %2[0] : !pair
  %inside = llvm.extractvalue %2[1, 1] : !pair
  %changed = llvm.extractvalue %2[1] : !pair
  %outer = llvm.extractvalue %pair[1] : !pair
  %inner = llvm.extractvalue %outer[0] : !llvm.array<2 x i32>
  %table = llvm.mlir.constant(dense<[7, 8]> : tensor<2xi32>) : !llvm.array<2 x i32>
  %eight = llvm.extractvalue %table[1] : !llvm.array<2 x i32>
  llvm.call @use(%same, %inside, %changed, %inner, %eight) vararg(!llvm.func<void (...)>)
    : (i32, i32, !llvm.array<2 x i32>, i32, i32) -> ()
  llvm.return
}

llvm.func @unused_loads(%p: !llvm.ptr) {
  %0 = llvm.load %p : !llvm.ptr -> i32
  %1 = llvm.load volatile %p : !llvm.ptr -> i32
  %2 = llvm.load %p atomic acquire {alignment = 4} : !llvm.ptr -> i32
  %3 = llvm.inline_asm "", "=r" : () -> i32
  %4 = llvm.inline_asm has_side_effects "", "=r" : () -> i32
  llvm.return
}
