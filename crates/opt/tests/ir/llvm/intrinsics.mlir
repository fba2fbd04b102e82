// RUN: irlab-opt %s

llvm.func @floats(%f: f32, %i: i32, %fs: vector<4xf32>) {
  %0 = "llvm.intr.acos"(%f) : (f32) -> f32
  %1 = "llvm.intr.asin"(%f) : (f32) -> f32
  %2 = "llvm.intr.atan"(%f) : (f32) -> f32
  %3 = "llvm.intr.ceil"(%f) : (f32) -> f32
  %4 = "llvm.intr.cos"(%f) : (f32) -> f32
  %5 = "llvm.intr.cosh"(%f) : (f32) -> f32
  %6 = "llvm.intr.exp"(%f) : (f32) -> f32
  %7 = "llvm.intr.exp10"(%f) : (f32) -> f32
  %8 = "llvm.intr.exp2"(%f) : (f32) -> f32
  %9 = "llvm.intr.fabs"(%f) : (f32) -> f32
  %10 = "llvm.intr.floor"(%f) : (f32) -> f32
  %11 = "llvm.intr.log"(%f) : (f32) -> f32
  %12 = "llvm.intr.log10"(%f) : (f32) -> f32
  %13 = "llvm.intr.log2"(%f) : (f32) -> f32
  %14 = "llvm.intr.nearbyint"(%f) : (f32) -> f32
  %15 = "llvm.intr.rint"(%f) : (f32) -> f32
  %16 = "llvm.intr.round"(%f) : (f32) -> f32
  %17 = "llvm.intr.roundeven"(%f) : (f32) -> f32
  %18 = "llvm.intr.sin"(%f) : (f32) -> f32
  %19 = "llvm.intr.sinh"(%f) : (f32) -> f32
  %20 = "llvm.intr.tan"(%f) : (f32) -> f32
  %21 = "llvm.intr.tanh"(%f) : (f32) -> f32
  %22 = "llvm.intr.trunc"(%f) : (f32) -> f32
  %23 = "llvm.intr.sqrt"(%fs) <{fastmathFlags = #llvm.fastmath<afn>}> : (vector<4xf32>) -> vector<4xf32>
  %24 = "llvm.intr.atan2"(%f, %f) : (f32, f32) -> f32
  %25 = "llvm.intr.copysign"(%f, %f) : (f32, f32) -> f32
  %26 = "llvm.intr.maximum"(%f, %f) : (f32, f32) -> f32
  %27 = "llvm.intr.maxnum"(%f, %f) : (f32, f32) -> f32
  %28 = "llvm.intr.minimum"(%f, %f) : (f32, f32) -> f32
  %29 = "llvm.intr.minnum"(%f, %f) : (f32, f32) -> f32
  %30 = "llvm.intr.pow"(%f, %f) : (f32, f32) -> f32
  %31 = "llvm.intr.fma"(%f, %f, %f) : (f32, f32, f32) -> f32
  %32 = "llvm.intr.fmuladd"(%f, %f, %f) : (f32, f32, f32) -> f32
  %33 = "llvm.intr.powi"(%f, %i) : (f32, i32) -> f32
  %34 = "llvm.intr.ldexp"(%f, %i) : (f32, i32) -> f32
  %35 = "llvm.intr.frexp"(%f) : (f32) -> !llvm.struct<(f32, i32)>
  %36 = "llvm.intr.sincos"(%f) : (f32) -> !llvm.struct<(f32, f32)>
  %37 = "llvm.intr.lrint"(%f) : (f32) -> i64
  %38 = "llvm.intr.llrint"(%f) : (f32) -> i64
  %39 = "llvm.intr.lround"(%f) : (f32) -> i64
  %40 = "llvm.intr.llround"(%f) : (f32) -> i64
  %41 = "llvm.intr.is.fpclass"(%f) <{bit = 3 : i32}> : (f32) -> i1
  %42 = "llvm.intr.experimental.constrained.fpext"(%f) <{fpExceptionBehavior = 2 : i64}> : (f32) -> f64
  %43 = "llvm.intr.experimental.constrained.fptrunc"(%f) <{fpExceptionBehavior = 0 : i64, roundingmode = 7 : i64}> : (f32) -> f16
  %44 = "llvm.intr.experimental.constrained.sitofp"(%i) <{fpExceptionBehavior = 0 : i64, roundingmode = 7 : i64}> : (i32) -> f32
  %45 = "llvm.intr.experimental.constrained.uitofp"(%i) <{fpExceptionBehavior = 0 : i64, roundingmode = 7 : i64}> : (i32) -> f32
  llvm.return
}

llvm.func @integers(%i: i32) {
  %0 = "llvm.intr.abs"(%i) <{is_int_min_poison = true}> : (i32) -> i32
  %1 = "llvm.intr.ctlz"(%i) <{is_zero_poison = false}> : (i32) -> i32
  %2 = "llvm.intr.cttz"(%i) <{is_zero_poison = false}> : (i32) -> i32
  %3 = "llvm.intr.bitreverse"(%i) : (i32) -> i32
  %4 = "llvm.intr.bswap"(%i) : (i32) -> i32
  %5 = "llvm.intr.ctpop"(%i) : (i32) -> i32
  %6 = "llvm.intr.fshl"(%i, %i, %i) : (i32, i32, i32) -> i32
  %7 = "llvm.intr.fshr"(%i, %i, %i) : (i32, i32, i32) -> i32
  %8 = "llvm.intr.smax"(%i, %i) : (i32, i32) -> i32
  %9 = "llvm.intr.smin"(%i, %i) : (i32, i32) -> i32
  %10 = "llvm.intr.sadd.sat"(%i, %i) : (i32, i32) -> i32
  %11 = "llvm.intr.ssub.sat"(%i, %i) : (i32, i32) -> i32
  %12 = "llvm.intr.sshl.sat"(%i, %i) : (i32, i32) -> i32
  %13 = "llvm.intr.scmp"(%i, %i) : (i32, i32) -> i8
  %14 = "llvm.intr.sadd.with.overflow"(%i, %i) : (i32, i32) -> !llvm.struct<(i32, i1)>
  %15 = "llvm.intr.ssub.with.overflow"(%i, %i) : (i32, i32) -> !llvm.struct<(i32, i1)>
  %16 = "llvm.intr.smul.with.overflow"(%i, %i) : (i32, i32) -> !llvm.struct<(i32, i1)>
  %17 = "llvm.intr.umax"(%i, %i) : (i32, i32) -> i32
  %18 = "llvm.intr.umin"(%i, %i) : (i32, i32) -> i32
  %19 = "llvm.intr.uadd.sat"(%i, %i) : (i32, i32) -> i32
  %20 = "llvm.intr.usub.sat"(%i, %i) : (i32, i32) -> i32
  %21 = "llvm.intr.ushl.sat"(%i, %i) : (i32, i32) -> i32
  %22 = "llvm.intr.ucmp"(%i, %i) : (i32, i32) -> i8
  %23 = "llvm.intr.uadd.with.overflow"(%i, %i) : (i32, i32) -> !llvm.struct<(i32, i1)>
  %24 = "llvm.intr.usub.with.overflow"(%i, %i) : (i32, i32) -> !llvm.struct<(i32, i1)>
  %25 = "llvm.intr.umul.with.overflow"(%i, %i) : (i32, i32) -> !llvm.struct<(i32, i1)>
  llvm.return
}

llvm.func @memory(%l: i64, %p: !llvm.ptr, %b: i8) {
  "llvm.intr.memcpy"(%p, %p, %l) <{isVolatile = false}> : (!llvm.ptr, !llvm.ptr, i64) -> ()
  "llvm.intr.memmove"(%p, %p, %l) <{isVolatile = false}> : (!llvm.ptr, !llvm.ptr, i64) -> ()
  "llvm.intr.memset"(%p, %b, %l) <{isVolatile = false}> : (!llvm.ptr, i8, i64) -> ()
  "llvm.intr.memcpy.inline"(%p, %p) <{isVolatile = false, len = 8 : i64}> : (!llvm.ptr, !llvm.ptr) -> ()
  "llvm.intr.memset.inline"(%p, %b) <{isVolatile = false, len = 8 : i32}> : (!llvm.ptr, i8) -> ()
  "llvm.intr.prefetch"(%p) <{cache = 1 : i32, hint = 3 : i32, rw = 0 : i32}> : (!llvm.ptr) -> ()
  %0 = "llvm.intr.ptrmask"(%p, %l) : (!llvm.ptr, i64) -> !llvm.ptr
  "llvm.intr.lifetime.start"(%p) : (!llvm.ptr) -> ()
  "llvm.intr.lifetime.end"(%p) : (!llvm.ptr) -> ()
  "llvm.intr.stackrestore"(%p) : (!llvm.ptr) -> ()
  "llvm.intr.vastart"(%p) : (!llvm.ptr) -> ()
  "llvm.intr.vaend"(%p) : (!llvm.ptr) -> ()
  %1 = "llvm.intr.invariant.start"(%p) <{size = 4 : i64}> : (!llvm.ptr) -> !llvm.ptr
  "llvm.intr.invariant.end"(%p, %p) <{size = 4 : i64}> : (!llvm.ptr, !llvm.ptr) -> ()
  %2 = "llvm.intr.launder.invariant.group"(%p) : (!llvm.ptr) -> !llvm.ptr
  %3 = "llvm.intr.strip.invariant.group"(%p) : (!llvm.ptr) -> !llvm.ptr
  %4 = "llvm.intr.threadlocal.address"(%p) : (!llvm.ptr) -> !llvm.ptr
  %5 = "llvm.intr.stacksave"() : () -> !llvm.ptr
  "llvm.intr.vacopy"(%p, %p) : (!llvm.ptr, !llvm.ptr) -> ()
  llvm.return
}

llvm.func @hints(%f: f32, %i: i32, %l: i64, %p: !llvm.ptr, %c: i1) {
  llvm.intr.assume %c : i1
  llvm.intr.assume %c ["align"(%p, %l : !llvm.ptr, i64), "cold"()] : i1
  %0 = "llvm.intr.expect"(%i, %i) : (i32, i32) -> i32
  %1 = "llvm.intr.expect.with.probability"(%i, %i) <{prob = 0.75}> : (i32, i32) -> i32
  %2 = "llvm.intr.is.constant"(%i) : (i32) -> i1
  %3 = "llvm.intr.ssa.copy"(%f) : (f32) -> f32
  %4 = "llvm.intr.annotation"(%l, %p, %p, %i) : (i64, !llvm.ptr, !llvm.ptr, i32) -> i64
  %5 = "llvm.intr.ptr.annotation"(%p, %p, %p, %i, %p) : (!llvm.ptr, !llvm.ptr, !llvm.ptr, i32, !llvm.ptr) -> !llvm.ptr
  "llvm.intr.var.annotation"(%p, %p, %p, %i, %p) : (!llvm.ptr, !llvm.ptr, !llvm.ptr, i32, !llvm.ptr) -> ()
  "llvm.intr.trap"() : () -> ()
  "llvm.intr.debugtrap"() : () -> ()
  "llvm.intr.ubsantrap"() <{failureKind = 3 : i8}> : () -> ()
  %6 = "llvm.intr.eh.typeid.for"(%p) : (!llvm.ptr) -> i32
  llvm.return
}

llvm.func @coroutines(%i: i32, %p: !llvm.ptr, %c: i1, %t: !llvm.token) {
  %0 = "llvm.intr.coro.id"(%i, %p, %p, %p) : (i32, !llvm.ptr, !llvm.ptr, !llvm.ptr) -> !llvm.token
  %1 = "llvm.intr.coro.begin"(%t, %p) : (!llvm.token, !llvm.ptr) -> !llvm.ptr
  %2 = "llvm.intr.coro.free"(%t, %p) : (!llvm.token, !llvm.ptr) -> !llvm.ptr
  %3 = "llvm.intr.coro.size"() : () -> i64
  %4 = "llvm.intr.coro.align"() : () -> i64
  %5 = "llvm.intr.coro.save"(%p) : (!llvm.ptr) -> !llvm.token
  %6 = "llvm.intr.coro.suspend"(%t, %c) : (!llvm.token, i1) -> i8
  "llvm.intr.coro.resume"(%p) : (!llvm.ptr) -> ()
  %7 = "llvm.intr.coro.end"(%p, %c, %t) : (!llvm.ptr, i1, !llvm.token) -> i1
  %8 = "llvm.intr.coro.promise"(%p, %i, %c) : (!llvm.ptr, i32, i1) -> !llvm.ptr
  llvm.return
}

llvm.func @vectors(%f: f32, %l: i64, %p: !llvm.ptr, %fs: vector<4xf32>, %is: vector<4xi32>, %m: vector<4xi1>, %ps: vector<4x!llvm.ptr>) {
  %0 = "llvm.intr.vscale"() : () -> i64
  %1 = "llvm.intr.stepvector"() : () -> vector<4xi32>
  %2 = "llvm.intr.get.active.lane.mask"(%l, %l) : (i64, i64) -> vector<4xi1>
  %3 = "llvm.intr.vector.extract"(%fs) <{pos = 2 : i64}> : (vector<4xf32>) -> vector<2xf32>
  %4 = "llvm.intr.vector.insert"(%fs, %fs) <{pos = 0 : i64}> : (vector<4xf32>, vector<4xf32>) -> vector<4xf32>
  %5 = "llvm.intr.vector.interleave2"(%fs, %fs) : (vector<4xf32>, vector<4xf32>) -> vector<8xf32>
  %6 = "llvm.intr.vector.deinterleave2"(%fs) : (vector<4xf32>) -> !llvm.struct<(vector<2xf32>, vector<2xf32>)>
  %7 = "llvm.intr.masked.load"(%p, %m, %fs) <{alignment = 4 : i32}> : (!llvm.ptr, vector<4xi1>, vector<4xf32>) -> vector<4xf32>
  "llvm.intr.masked.store"(%fs, %p, %m) <{alignment = 4 : i32}> : (vector<4xf32>, !llvm.ptr, vector<4xi1>) -> ()
  %8 = "llvm.intr.masked.gather"(%ps, %m) <{alignment = 4 : i32}> : (vector<4x!llvm.ptr>, vector<4xi1>) -> vector<4xf32>
  "llvm.intr.masked.scatter"(%fs, %ps, %m) <{alignment = 4 : i32}> : (vector<4xf32>, vector<4x!llvm.ptr>, vector<4xi1>) -> ()
  %9 = "llvm.intr.masked.expandload"(%p, %m, %fs) : (!llvm.ptr, vector<4xi1>, vector<4xf32>) -> vector<4xf32>
  "llvm.intr.masked.compressstore"(%fs, %p, %m) : (vector<4xf32>, !llvm.ptr, vector<4xi1>) -> ()
  %10 = "llvm.intr.matrix.multiply"(%fs, %fs) <{lhs_columns = 2 : i32, lhs_rows = 2 : i32, rhs_columns = 2 : i32}> : (vector<4xf32>, vector<4xf32>) -> vector<4xf32>
  %11 = "llvm.intr.matrix.transpose"(%fs) <{columns = 2 : i32, rows = 2 : i32}> : (vector<4xf32>) -> vector<4xf32>
  %12 = "llvm.intr.matrix.column.major.load"(%p, %l) <{columns = 2 : i32, rows = 2 : i32, isVolatile = false}> : (!llvm.ptr, i64) -> vector<4xf32>
  "llvm.intr.matrix.column.major.store"(%fs, %p, %l) <{columns = 2 : i32, rows = 2 : i32, isVolatile = false}> : (vector<4xf32>, !llvm.ptr, i64) -> ()
  %13 = "llvm.intr.vector.reduce.add"(%is) : (vector<4xi32>) -> i32
  %14 = "llvm.intr.vector.reduce.mul"(%is) : (vector<4xi32>) -> i32
  %15 = "llvm.intr.vector.reduce.and"(%is) : (vector<4xi32>) -> i32
  %16 = "llvm.intr.vector.reduce.or"(%is) : (vector<4xi32>) -> i32
  %17 = "llvm.intr.vector.reduce.xor"(%is) : (vector<4xi32>) -> i32
  %18 = "llvm.intr.vector.reduce.smax"(%is) : (vector<4xi32>) -> i32
  %19 = "llvm.intr.vector.reduce.smin"(%is) : (vector<4xi32>) -> i32
  %20 = "llvm.intr.vector.reduce.umax"(%is) : (vector<4xi32>) -> i32
  %21 = "llvm.intr.vector.reduce.umin"(%is) : (vector<4xi32>) -> i32
  %22 = "llvm.intr.vector.reduce.fadd"(%f, %fs) : (f32, vector<4xf32>) -> f32
  %23 = "llvm.intr.vector.reduce.fmul"(%f, %fs) : (f32, vector<4xf32>) -> f32
  %24 = "llvm.intr.vector.reduce.fmax"(%fs) : (vector<4xf32>) -> f32
  %25 = "llvm.intr.vector.reduce.fmin"(%fs) : (vector<4xf32>) -> f32
  %26 = "llvm.intr.vector.reduce.fmaximum"(%fs) : (vector<4xf32>) -> f32
  %27 = "llvm.intr.vector.reduce.fminimum"(%fs) : (vector<4xf32>) -> f32
  llvm.return
}

llvm.func @predication(%f: f32, %i: i32, %l: i64, %p: !llvm.ptr, %fs: vector<4xf32>, %is: vector<4xi32>, %m: vector<4xi1>, %ps: vector<4x!llvm.ptr>, %ds: vector<4xf64>, %ls: vector<4xi64>) {
  %0 = "llvm.intr.vp.add"(%is, %is, %m, %i) : (vector<4xi32>, vector<4xi32>, vector<4xi1>, i32) -> vector<4xi32>
  %1 = "llvm.intr.vp.sub"(%is, %is, %m, %i) : (vector<4xi32>, vector<4xi32>, vector<4xi1>, i32) -> vector<4xi32>
  %2 = "llvm.intr.vp.mul"(%is, %is, %m, %i) : (vector<4xi32>, vector<4xi32>, vector<4xi1>, i32) -> vector<4xi32>
  %3 = "llvm.intr.vp.sdiv"(%is, %is, %m, %i) : (vector<4xi32>, vector<4xi32>, vector<4xi1>, i32) -> vector<4xi32>
  %4 = "llvm.intr.vp.udiv"(%is, %is, %m, %i) : (vector<4xi32>, vector<4xi32>, vector<4xi1>, i32) -> vector<4xi32>
  %5 = "llvm.intr.vp.srem"(%is, %is, %m, %i) : (vector<4xi32>, vector<4xi32>, vector<4xi1>, i32) -> vector<4xi32>
  %6 = "llvm.intr.vp.urem"(%is, %is, %m, %i) : (vector<4xi32>, vector<4xi32>, vector<4xi1>, i32) -> vector<4xi32>
  %7 = "llvm.intr.vp.ashr"(%is, %is, %m, %i) : (vector<4xi32>, vector<4xi32>, vector<4xi1>, i32) -> vector<4xi32>
  %8 = "llvm.intr.vp.lshr"(%is, %is, %m, %i) : (vector<4xi32>, vector<4xi32>, vector<4xi1>, i32) -> vector<4xi32>
  %9 = "llvm.intr.vp.shl"(%is, %is, %m, %i) : (vector<4xi32>, vector<4xi32>, vector<4xi1>, i32) -> vector<4xi32>
  %10 = "llvm.intr.vp.and"(%is, %is, %m, %i) : (vector<4xi32>, vector<4xi32>, vector<4xi1>, i32) -> vector<4xi32>
  %11 = "llvm.intr.vp.or"(%is, %is, %m, %i) : (vector<4xi32>, vector<4xi32>, vector<4xi1>, i32) -> vector<4xi32>
  %12 = "llvm.intr.vp.xor"(%is, %is, %m, %i) : (vector<4xi32>, vector<4xi32>, vector<4xi1>, i32) -> vector<4xi32>
  %13 = "llvm.intr.vp.smax"(%is, %is, %m, %i) : (vector<4xi32>, vector<4xi32>, vector<4xi1>, i32) -> vector<4xi32>
  %14 = "llvm.intr.vp.smin"(%is, %is, %m, %i) : (vector<4xi32>, vector<4xi32>, vector<4xi1>, i32) -> vector<4xi32>
  %15 = "llvm.intr.vp.umax"(%is, %is, %m, %i) : (vector<4xi32>, vector<4xi32>, vector<4xi1>, i32) -> vector<4xi32>
  %16 = "llvm.intr.vp.umin"(%is, %is, %m, %i) : (vector<4xi32>, vector<4xi32>, vector<4xi1>, i32) -> vector<4xi32>
  %17 = "llvm.intr.vp.fadd"(%fs, %fs, %m, %i) : (vector<4xf32>, vector<4xf32>, vector<4xi1>, i32) -> vector<4xf32>
  %18 = "llvm.intr.vp.fsub"(%fs, %fs, %m, %i) : (vector<4xf32>, vector<4xf32>, vector<4xi1>, i32) -> vector<4xf32>
  %19 = "llvm.intr.vp.fmul"(%fs, %fs, %m, %i) : (vector<4xf32>, vector<4xf32>, vector<4xi1>, i32) -> vector<4xf32>
  %20 = "llvm.intr.vp.fdiv"(%fs, %fs, %m, %i) : (vector<4xf32>, vector<4xf32>, vector<4xi1>, i32) -> vector<4xf32>
  %21 = "llvm.intr.vp.frem"(%fs, %fs, %m, %i) : (vector<4xf32>, vector<4xf32>, vector<4xi1>, i32) -> vector<4xf32>
  %22 = "llvm.intr.vp.fneg"(%fs, %m, %i) : (vector<4xf32>, vector<4xi1>, i32) -> vector<4xf32>
  %23 = "llvm.intr.vp.fma"(%fs, %fs, %fs, %m, %i) : (vector<4xf32>, vector<4xf32>, vector<4xf32>, vector<4xi1>, i32) -> vector<4xf32>
  %24 = "llvm.intr.vp.fmuladd"(%fs, %fs, %fs, %m, %i) : (vector<4xf32>, vector<4xf32>, vector<4xf32>, vector<4xi1>, i32) -> vector<4xf32>
  %25 = "llvm.intr.vp.trunc"(%ls, %m, %i) : (vector<4xi64>, vector<4xi1>, i32) -> vector<4xi32>
  %26 = "llvm.intr.vp.zext"(%is, %m, %i) : (vector<4xi32>, vector<4xi1>, i32) -> vector<4xi64>
  %27 = "llvm.intr.vp.sext"(%is, %m, %i) : (vector<4xi32>, vector<4xi1>, i32) -> vector<4xi64>
  %28 = "llvm.intr.vp.fptrunc"(%ds, %m, %i) : (vector<4xf64>, vector<4xi1>, i32) -> vector<4xf32>
  %29 = "llvm.intr.vp.fpext"(%fs, %m, %i) : (vector<4xf32>, vector<4xi1>, i32) -> vector<4xf64>
  %30 = "llvm.intr.vp.fptoui"(%fs, %m, %i) : (vector<4xf32>, vector<4xi1>, i32) -> vector<4xi32>
  %31 = "llvm.intr.vp.fptosi"(%fs, %m, %i) : (vector<4xf32>, vector<4xi1>, i32) -> vector<4xi32>
  %32 = "llvm.intr.vp.uitofp"(%is, %m, %i) : (vector<4xi32>, vector<4xi1>, i32) -> vector<4xf32>
  %33 = "llvm.intr.vp.sitofp"(%is, %m, %i) : (vector<4xi32>, vector<4xi1>, i32) -> vector<4xf32>
  %34 = "llvm.intr.vp.ptrtoint"(%ps, %m, %i) : (vector<4x!llvm.ptr>, vector<4xi1>, i32) -> vector<4xi64>
  %35 = "llvm.intr.vp.inttoptr"(%ls, %m, %i) : (vector<4xi64>, vector<4xi1>, i32) -> vector<4x!llvm.ptr>
  %36 = "llvm.intr.vp.reduce.add"(%i, %is, %m, %i) : (i32, vector<4xi32>, vector<4xi1>, i32) -> i32
  %37 = "llvm.intr.vp.reduce.mul"(%i, %is, %m, %i) : (i32, vector<4xi32>, vector<4xi1>, i32) -> i32
  %38 = "llvm.intr.vp.reduce.and"(%i, %is, %m, %i) : (i32, vector<4xi32>, vector<4xi1>, i32) -> i32
  %39 = "llvm.intr.vp.reduce.or"(%i, %is, %m, %i) : (i32, vector<4xi32>, vector<4xi1>, i32) -> i32
  %40 = "llvm.intr.vp.reduce.xor"(%i, %is, %m, %i) : (i32, vector<4xi32>, vector<4xi1>, i32) -> i32
  %41 = "llvm.intr.vp.reduce.smax"(%i, %is, %m, %i) : (i32, vector<4xi32>, vector<4xi1>, i32) -> i32
  %42 = "llvm.intr.vp.reduce.smin"(%i, %is, %m, %i) : (i32, vector<4xi32>, vector<4xi1>, i32) -> i32
  %43 = "llvm.intr.vp.reduce.umax"(%i, %is, %m, %i) : (i32, vector<4xi32>, vector<4xi1>, i32) -> i32
  %44 = "llvm.intr.vp.reduce.umin"(%i, %is, %m, %i) : (i32, vector<4xi32>, vector<4xi1>, i32) -> i32
  %45 = "llvm.intr.vp.reduce.fadd"(%f, %fs, %m, %i) : (f32, vector<4xf32>, vector<4xi1>, i32) -> f32
  %46 = "llvm.intr.vp.reduce.fmul"(%f, %fs, %m, %i) : (f32, vector<4xf32>, vector<4xi1>, i32) -> f32
  %47 = "llvm.intr.vp.reduce.fmax"(%f, %fs, %m, %i) : (f32, vector<4xf32>, vector<4xi1>, i32) -> f32
  %48 = "llvm.intr.vp.reduce.fmin"(%f, %fs, %m, %i) : (f32, vector<4xf32>, vector<4xi1>, i32) -> f32
  %49 = "llvm.intr.vp.select"(%m, %fs, %fs, %i) : (vector<4xi1>, vector<4xf32>, vector<4xf32>, i32) -> vector<4xf32>
  %50 = "llvm.intr.vp.merge"(%m, %fs, %fs, %i) : (vector<4xi1>, vector<4xf32>, vector<4xf32>, i32) -> vector<4xf32>
  %51 = "llvm.intr.vp.load"(%p, %m, %i) : (!llvm.ptr, vector<4xi1>, i32) -> vector<4xf32>
  "llvm.intr.vp.store"(%fs, %p, %m, %i) : (vector<4xf32>, !llvm.ptr, vector<4xi1>, i32) -> ()
  %52 = "llvm.intr.experimental.vp.strided.load"(%p, %l, %m, %i) : (!llvm.ptr, i64, vector<4xi1>, i32) -> vector<4xf32>
  "llvm.intr.experimental.vp.strided.store"(%fs, %p, %l, %m, %i) : (vector<4xf32>, !llvm.ptr, i64, vector<4xi1>, i32) -> ()
  llvm.return
}
