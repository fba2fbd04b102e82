// RUN: irlab-opt %s

llvm.func @arithmetic(%i: i32, %v: vector<[4]xi8>, %f: f32, %c: i1, %p: !llvm.ptr) {
  %0 = llvm.add %i, %i overflow<nuw, nsw> : i32
  %1 = llvm.sub %v, %v overflow<none> : vector<[4]xi8>
  %2 = "llvm.mul"(%i, %i) <{overflowFlags = #llvm.overflow<nuw>}> : (i32, i32) -> i32
  %3 = llvm.shl %i, %i {overflowFlags = "only an attribute"} : i32
  %4 = llvm.udiv exact %i, %i : i32
  %5 = llvm.sdiv %i, %i : i32
  %6 = llvm.urem %i, %i : i32
  %7 = llvm.srem %i, %i : i32
  %8 = llvm.and %c, %c : i1
  %9 = llvm.or disjoint %i, %i : i32
  %10 = llvm.xor %v, %v : vector<[4]xi8>
  %11 = llvm.lshr exact %i, %i : i32
  %12 = llvm.ashr %i, %i : i32
  %13 = llvm.fadd %f, %f {fastmathFlags = #llvm.fastmath<fast>} : f32
  %14 = llvm.fsub %f, %f {fastmathFlags = #llvm.fastmath<none>} : f32
  %15 = llvm.fmul %f, %f {fastmathFlags = #llvm.fastmath<contract, nnan>} : f32
  %16 = llvm.fdiv %f, %f : f32
  %17 = llvm.frem %f, %f : f32
  %18 = llvm.fneg %f : f32
  %19 = llvm.icmp "ule" %v, %v {note} : vector<[4]xi8>
  %20 = llvm.icmp "ne" %p, %p : !llvm.ptr
  %21 = llvm.fcmp "_true" %f, %f {fastmathFlags = #llvm.fastmath<ninf>} : f32
  %22 = llvm.select %c, %p, %p : i1, !llvm.ptr
  %23 = llvm.freeze %i : i32
  llvm.return
}

llvm.func @conversions(%i: i32, %v: vector<2xi16>, %f: f32, %p: !llvm.ptr) {
  %0 = llvm.bitcast %v : vector<2xi16> to f32
  %1 = llvm.addrspacecast %p : !llvm.ptr to !llvm.ptr<3>
  %2 = llvm.inttoptr %i dereferenceable<bytes = 8, mayBeNull = true> : i32 to !llvm.ptr
  %3 = llvm.ptrtoint %p : !llvm.ptr to i64
  %4 = llvm.sext %v : vector<2xi16> to vector<2xi64>
  %5 = llvm.zext nneg %i : i32 to i33
  %6 = llvm.trunc %i overflow<nsw> : i32 to i8
  %7 = llvm.sitofp %i : i32 to bf16
  %8 = llvm.uitofp nneg %i : i32 to f80
  %9 = llvm.fptosi %f : f32 to i8
  %10 = llvm.fptoui %f : f32 to i128
  %11 = llvm.fpext %f : f32 to !llvm.ppc_fp128
  %12 = llvm.fptrunc %f : f32 to f16
  llvm.return
}

llvm.func @memory(%n: i64, %p: !llvm.ptr, %f: f32, %ps: vector<2x!llvm.ptr>, %ns: vector<2xi32>) {
  %0 = llvm.alloca %n x f32 {alignment = 0} : (i64) -> !llvm.ptr
  %1 = llvm.alloca inalloca %n x !llvm.array<2 x i8> {alignment = 16} : (i64) -> !llvm.ptr<5>
  %2 = llvm.getelementptr inbounds|nuw %p[%n, 1, -3] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<(i8, array<4 x f32>)>
  %3 = llvm.getelementptr %ps[%ns] : (vector<2x!llvm.ptr>, vector<2xi32>) -> vector<2x!llvm.ptr>, f64
  %4 = llvm.load volatile %p invariant invariant_group {nontemporal} : !llvm.ptr -> vector<4xf32>
  %5 = llvm.load %p atomic syncscope("agent") acquire dereferenceable<bytes = 4> {alignment = 8} : !llvm.ptr -> !llvm.ptr
  llvm.store volatile %f, %p atomic release {alignment = 4} : f32, !llvm.ptr
  %6 = llvm.atomicrmw volatile fmax %p, %f syncscope("wave") seq_cst : !llvm.ptr, f32
  %7 = llvm.atomicrmw _xor %p, %n monotonic : !llvm.ptr, i64
  %8 = llvm.cmpxchg weak volatile %p, %n, %n acq_rel acquire {alignment = 8} : !llvm.ptr, i64
  llvm.fence syncscope("agent") seq_cst
  %9 = llvm.va_arg %p : (!llvm.ptr) -> f64
  llvm.return
}

llvm.func @aggregates(%s: !llvm.struct<(i32, array<2 x f32>)>, %v: vector<4xf32>, %i: i32) {
  %0 = llvm.extractvalue %s[1, 0] : !llvm.struct<(i32, array<2 x f32>)>
  %1 = llvm.insertvalue %i, %s[0] : !llvm.struct<(i32, array<2 x f32>)>
  %2 = llvm.extractelement %v[%i : i32] : vector<4xf32>
  %3 = llvm.insertelement %0, %v[%i : i32] : vector<4xf32>
  %4 = llvm.shufflevector %v, %3 [7, -1] : vector<4xf32>
  llvm.return
}

llvm.func @constants() {
  %0 = llvm.mlir.constant(4 : index) : i64
  %1 = llvm.mlir.constant(1.5 : f8E5M2) : i8
  %2 = llvm.mlir.constant("hi\00") : !llvm.array<3 x i8>
  %3 = llvm.mlir.constant(dense<1.0> : vector<2x2xf32>) : !llvm.array<2 x vector<2xf32>>
  %4 = llvm.mlir.constant(dense<7> : vector<[2]xi8>) : vector<[2]xi8>
  %5 = llvm.mlir.constant([1.0 : f32, 2 : i8]) : !llvm.struct<(f32, i8)>
  %6 = llvm.mlir.constant([[[1 : i32], #llvm.undef], #llvm.zero]) : !llvm.array<2 x array<2 x struct<(i32)>>>
  %7 = llvm.mlir.zero : !llvm.target<"spirv.Event">
  %8 = llvm.mlir.undef : !llvm.struct<(ptr)>
  %9 = llvm.mlir.poison : f16
  %10 = llvm.mlir.none : !llvm.token
  %11 = llvm.mlir.addressof @shared : !llvm.ptr<3>
  %12 = llvm.dso_local_equivalent @other_name : !llvm.ptr
  llvm.return
}

llvm.func @branches(%c: i1, %n: i8) -> i8 {
  %target = llvm.blockaddress <function = @branches, tag = <id = 3>> : !llvm.ptr
  llvm.cond_br %c weights([9, 1]), ^pick, ^done(%n : i8)
^pick:
  llvm.switch %n : i8, ^jump [-1: ^done(%n : i8), 200: ^never] {branch_weights = array<i32: 1, 2, 3>}
^jump:
  llvm.indirectbr %target : !llvm.ptr, [^never, ^done(%n : i8)]
^never:
  llvm.blocktag <id = 3>
  llvm.switch %n : i8, ^stop []
^stop:
  llvm.unreachable
^done(%result: i8):
  llvm.return %result : i8
}

llvm.func @printf(!llvm.ptr {llvm.nocapture, llvm.readonly}, ...) -> (i32 {llvm.noundef})
llvm.func extern_weak hidden local_unnamed_addr fastcc @fast(i32 {llvm.signext}) vscale_range(1, 16)
llvm.func @personality(...) -> i32 attributes {sym_visibility = "private"}

llvm.func @calls(%p: !llvm.ptr, %i: i32) comdat(@groups::@once) attributes {personality = @personality} {
  %0 = llvm.call @printf(%p, %i) vararg(!llvm.func<i32 (ptr, ...)>) : (!llvm.ptr {llvm.nonnull}, i32) -> (i32 {llvm.noundef})
  llvm.call fastcc musttail @fast(%i) ["deopt"(%i, %p : i32, !llvm.ptr), "cold"()] {no_unwind} : (i32) -> ()
  %1 = llvm.call %p(%i) {fastmathFlags = #llvm.fastmath<nsz>} : !llvm.ptr, (i32) -> f32
  %2 = llvm.call_intrinsic "llvm.x86.rdpid"(%i) ["tag"(%i : i32)] : (i32) -> i32
  %3 = llvm.inline_asm has_side_effects is_align_stack tail_call_kind = <tail> asm_dialect = att "bswap $0", "=r,0" %i : (i32) -> i32
  llvm.inline_asm "nop", "" : () -> ()
  %filter = llvm.mlir.zero : !llvm.array<0 x ptr>
  %kind = llvm.mlir.addressof @greeting : !llvm.ptr
  llvm.invoke fastcc @fast(%i) to ^again(%i : i32) unwind ^thrown ["cold"()] : (i32) -> ()
^again(%j: i32):
  %4 = llvm.invoke %p(%j) to ^done unwind ^thrown vararg(!llvm.func<i32 (...)>) : !llvm.ptr, (i32) -> i32
^thrown:
  %caught = llvm.landingpad cleanup (catch %kind : !llvm.ptr) (filter %filter : !llvm.array<0 x ptr>) : !llvm.struct<(ptr, i32)>
  llvm.resume %caught : !llvm.struct<(ptr, i32)>
^done:
  llvm.return
}

llvm.comdat @groups {
  llvm.comdat_selector @once nodeduplicate
}
llvm.mlir.global private unnamed_addr constant @greeting("hello\00") {alignment = 1}
llvm.mlir.global @shared() {addr_space = 3 : i32} : !llvm.array<0 x f32>
llvm.mlir.global weak_odr protected thread_local @counter(0 : i64) comdat(@groups::@once) {section = ".tbss"} : i64
llvm.mlir.global common @zeros(dense<0.0> : tensor<2xf32>) : !llvm.array<2 x f32>
llvm.mlir.global internal @address() : !llvm.ptr {
  %0 = llvm.mlir.addressof @counter : !llvm.ptr
  llvm.return %0 : !llvm.ptr
}
llvm.mlir.alias private thread_local unnamed_addr @other_name {dso_local} : !llvm.func<ptr ()> {
  %0 = llvm.mlir.addressof @pick : !llvm.ptr
  llvm.return %0 : !llvm.ptr
}
llvm.func internal @pick() -> !llvm.ptr {
  %0 = llvm.mlir.addressof @constants : !llvm.ptr
  llvm.return %0 : !llvm.ptr
}
llvm.mlir.ifunc @best : !llvm.func<void ()>, !llvm.ptr @other_name
llvm.mlir.ifunc weak hidden unnamed_addr @second_best : !llvm.func<void ()>, !llvm.ptr @pick {dso_local}
llvm.mlir.global_ctors ctors = [@constants], priorities = [101 : i32], data = [#llvm.zero]
llvm.mlir.global_dtors dtors = [@constants], priorities = [0 : i32], data = [@counter]
