// RUN: irlab-opt %s --run

llvm.func @printf(!llvm.ptr, ...) -> i32
llvm.func @puts(!llvm.ptr) -> i32
llvm.func @putchar(i32) -> i32
llvm.func @printString(!llvm.ptr)
llvm.func @printI64(i64)
llvm.func @printF64(f64)
llvm.func @printF16(i16)
llvm.func @printNewline()
llvm.func @malloc(i64) -> !llvm.ptr
llvm.func @calloc(i64, i64) -> !llvm.ptr
llvm.func @realloc(!llvm.ptr, i64) -> !llvm.ptr
llvm.func @free(!llvm.ptr)

llvm.func @int(%x: i64) {
  %space = llvm.mlir.constant(32 : i32) : i32
  %0 = llvm.call @putchar(%space) : (i32) -> i32
  llvm.call @printI64(%x) : (i64) -> ()
  llvm.return
}

llvm.func @float(%x: f64) {
  %space = llvm.mlir.constant(32 : i32) : i32
  %0 = llvm.call @putchar(%space) : (i32) -> i32
  llvm.call @printF64(%x) : (f64) -> ()
  llvm.return
}

llvm.func @i1(%x: i1) {
  %wide = llvm.zext %x : i1 to i64
  llvm.call @int(%wide) : (i64) -> ()
  llvm.return
}

llvm.func @i8(%x: i8) {
  %wide = llvm.sext %x : i8 to i64
  llvm.call @int(%wide) : (i64) -> ()
  llvm.return
}

llvm.func @i32(%x: i32) {
  %wide = llvm.sext %x : i32 to i64
  llvm.call @int(%wide) : (i64) -> ()
  llvm.return
}

llvm.func @f32(%x: f32) {
  %wide = llvm.fpext %x : f32 to f64
  llvm.call @float(%wide) : (f64) -> ()
  llvm.return
}

llvm.func @lanes(%v: vector<4xi32>) {
  %first = llvm.mlir.constant(0 : index) : i64
  llvm.br ^next(%first : i64)
^next(%i: i64):
  %x = llvm.extractelement %v[%i : i64] : vector<4xi32>
  llvm.call @i32(%x) : (i32) -> ()
  %one = llvm.mlir.constant(1 : index) : i64
  %four = llvm.mlir.constant(4 : index) : i64
  %j = llvm.add %i, %one overflow<nsw> : i64
  %more = llvm.icmp "ult" %j, %four : i64
  llvm.cond_br %more, ^next(%j : i64), ^done
^done:
  llvm.return
}

llvm.func @integers() {
  %a = llvm.mlir.constant(-100 : i8) : i8
  %b = llvm.mlir.constant(7 : i8) : i8
  %two = llvm.mlir.constant(2 : i8) : i8
  %0 = llvm.add %a, %b : i8
  llvm.call @i8(%0) : (i8) -> ()
  %1 = llvm.sub %a, %b : i8
  llvm.call @i8(%1) : (i8) -> ()
  %2 = llvm.mul %a, %b : i8
  llvm.call @i8(%2) : (i8) -> ()
  %3 = llvm.sdiv %a, %b : i8
  llvm.call @i8(%3) : (i8) -> ()
  %4 = llvm.udiv %a, %b : i8
  llvm.call @i8(%4) : (i8) -> ()
  %5 = llvm.srem %a, %b : i8
  llvm.call @i8(%5) : (i8) -> ()
  %6 = llvm.urem %a, %b : i8
  llvm.call @i8(%6) : (i8) -> ()
  %7 = llvm.and %a, %b : i8
  llvm.call @i8(%7) : (i8) -> ()
  %8 = llvm.or %a, %b : i8
  llvm.call @i8(%8) : (i8) -> ()
  %9 = llvm.xor %a, %b : i8
  llvm.call @i8(%9) : (i8) -> ()
  %10 = llvm.shl %a, %two : i8
  llvm.call @i8(%10) : (i8) -> ()
  %11 = llvm.lshr %a, %two : i8
  llvm.call @i8(%11) : (i8) -> ()
  %12 = llvm.ashr %a, %two : i8
  llvm.call @i8(%12) : (i8) -> ()
  %13 = llvm.icmp "slt" %a, %b : i8
  llvm.call @i1(%13) : (i1) -> ()
  %14 = llvm.icmp "ult" %a, %b : i8
  llvm.call @i1(%14) : (i1) -> ()
  %15 = llvm.zext %a : i8 to i32
  llvm.call @i32(%15) : (i32) -> ()
  %16 = llvm.sitofp %a : i8 to f32
  llvm.call @f32(%16) : (f32) -> ()
  %17 = llvm.uitofp %a : i8 to f32
  llvm.call @f32(%17) : (f32) -> ()
  llvm.call @printNewline() : () -> ()
  llvm.return
}

llvm.func @integer_intrinsics() {
  %a = llvm.mlir.constant(-100 : i8) : i8
  %b = llvm.mlir.constant(7 : i8) : i8
  %two = llvm.mlir.constant(2 : i8) : i8
  %w = llvm.mlir.constant(305419896 : i32) : i32
  %0 = llvm.intr.smax(%a, %b) : (i8, i8) -> i8
  llvm.call @i8(%0) : (i8) -> ()
  %1 = llvm.intr.smin(%a, %b) : (i8, i8) -> i8
  llvm.call @i8(%1) : (i8) -> ()
  %2 = llvm.intr.umax(%a, %b) : (i8, i8) -> i8
  llvm.call @i8(%2) : (i8) -> ()
  %3 = llvm.intr.umin(%a, %b) : (i8, i8) -> i8
  llvm.call @i8(%3) : (i8) -> ()
  %4 = llvm.intr.scmp(%a, %b) : (i8, i8) -> i8
  llvm.call @i8(%4) : (i8) -> ()
  %5 = llvm.intr.ucmp(%a, %b) : (i8, i8) -> i8
  llvm.call @i8(%5) : (i8) -> ()
  %6 = llvm.intr.sadd.sat(%a, %a) : (i8, i8) -> i8
  llvm.call @i8(%6) : (i8) -> ()
  %7 = llvm.intr.uadd.sat(%a, %a) : (i8, i8) -> i8
  llvm.call @i8(%7) : (i8) -> ()
  %8 = llvm.intr.usub.sat(%b, %a) : (i8, i8) -> i8
  llvm.call @i8(%8) : (i8) -> ()
  %9 = llvm.intr.sshl.sat(%b, %b) : (i8, i8) -> i8
  llvm.call @i8(%9) : (i8) -> ()
  %10 = llvm.intr.fshl(%a, %b, %two) : (i8, i8, i8) -> i8
  llvm.call @i8(%10) : (i8) -> ()
  %11 = llvm.intr.fshr(%a, %b, %two) : (i8, i8, i8) -> i8
  llvm.call @i8(%11) : (i8) -> ()
  %12 = llvm.intr.ctpop(%a) : (i8) -> i8
  llvm.call @i8(%12) : (i8) -> ()
  %13 = "llvm.intr.ctlz"(%b) <{is_zero_poison = true}> : (i8) -> i8
  llvm.call @i8(%13) : (i8) -> ()
  %14 = "llvm.intr.cttz"(%a) <{is_zero_poison = false}> : (i8) -> i8
  llvm.call @i8(%14) : (i8) -> ()
  %15 = "llvm.intr.abs"(%a) <{is_int_min_poison = false}> : (i8) -> i8
  llvm.call @i8(%15) : (i8) -> ()
  %16 = llvm.intr.bswap(%w) : (i32) -> i32
  llvm.call @i32(%16) : (i32) -> ()
  %17 = llvm.intr.bitreverse(%w) : (i32) -> i32
  llvm.call @i32(%17) : (i32) -> ()
  %pair = "llvm.intr.smul.with.overflow"(%a, %b) : (i8, i8) -> !llvm.struct<(i8, i1)>
  %18 = llvm.extractvalue %pair[0] : !llvm.struct<(i8, i1)>
  llvm.call @i8(%18) : (i8) -> ()
  %19 = llvm.extractvalue %pair[1] : !llvm.struct<(i8, i1)>
  llvm.call @i1(%19) : (i1) -> ()
  llvm.call @printNewline() : () -> ()
  llvm.return
}

llvm.func @floats() {
  %a = llvm.mlir.constant(-2.5 : f32) : f32
  %b = llvm.mlir.constant(0.75 : f32) : f32
  %n = llvm.mlir.constant(3 : i32) : i32
  %0 = llvm.fadd %a, %b : f32
  llvm.call @f32(%0) : (f32) -> ()
  %1 = llvm.fsub %a, %b : f32
  llvm.call @f32(%1) : (f32) -> ()
  %2 = llvm.fmul %a, %b : f32
  llvm.call @f32(%2) : (f32) -> ()
  %3 = llvm.fdiv %a, %b : f32
  llvm.call @f32(%3) : (f32) -> ()
  %4 = llvm.frem %a, %b : f32
  llvm.call @f32(%4) : (f32) -> ()
  %5 = llvm.fneg %a : f32
  llvm.call @f32(%5) : (f32) -> ()
  %6 = llvm.fcmp "olt" %a, %b : f32
  llvm.call @i1(%6) : (i1) -> ()
  %7 = llvm.fptosi %a : f32 to i32
  llvm.call @i32(%7) : (i32) -> ()
  %8 = llvm.bitcast %b : f32 to i32
  llvm.call @i32(%8) : (i32) -> ()
  %9 = llvm.intr.fabs(%a) : (f32) -> f32
  llvm.call @f32(%9) : (f32) -> ()
  %10 = llvm.intr.ceil(%a) : (f32) -> f32
  llvm.call @f32(%10) : (f32) -> ()
  %11 = llvm.intr.floor(%a) : (f32) -> f32
  llvm.call @f32(%11) : (f32) -> ()
  %12 = llvm.intr.round(%a) : (f32) -> f32
  llvm.call @f32(%12) : (f32) -> ()
  %13 = llvm.intr.rint(%a) : (f32) -> f32
  llvm.call @f32(%13) : (f32) -> ()
  %14 = llvm.intr.trunc(%a) : (f32) -> f32
  llvm.call @f32(%14) : (f32) -> ()
  %15 = llvm.intr.exp(%a) : (f32) -> f32
  llvm.call @f32(%15) : (f32) -> ()
  %16 = llvm.intr.exp10(%a) : (f32) -> f32
  llvm.call @f32(%16) : (f32) -> ()
  %17 = llvm.intr.tanh(%a) : (f32) -> f32
  llvm.call @f32(%17) : (f32) -> ()
  %18 = llvm.intr.pow(%b, %a) : (f32, f32) -> f32
  llvm.call @f32(%18) : (f32) -> ()
  %19 = llvm.intr.maxnum(%b, %a) : (f32, f32) -> f32
  llvm.call @f32(%19) : (f32) -> ()
  %20 = llvm.intr.minimum(%b, %a) : (f32, f32) -> f32
  llvm.call @f32(%20) : (f32) -> ()
  %21 = llvm.intr.copysign(%b, %a) : (f32, f32) -> f32
  llvm.call @f32(%21) : (f32) -> ()
  %22 = llvm.intr.atan2(%b, %a) : (f32, f32) -> f32
  llvm.call @f32(%22) : (f32) -> ()
  %23 = llvm.intr.sqrt(%b) : (f32) -> f32
  llvm.call @f32(%23) : (f32) -> ()
  %24 = llvm.intr.fmuladd(%a, %b, %a) : (f32, f32, f32) -> f32
  llvm.call @f32(%24) : (f32) -> ()
  %25 = llvm.intr.powi(%a, %n) : (f32, i32) -> f32
  llvm.call @f32(%25) : (f32) -> ()
  %26 = llvm.intr.ldexp(%a, %n) : (f32, i32) -> f32
  llvm.call @f32(%26) : (f32) -> ()
  %27 = llvm.intr.lround(%a) : (f32) -> i64
  llvm.call @int(%27) : (i64) -> ()
  %28 = "llvm.intr.is.fpclass"(%a) <{bit = 8 : i32}> : (f32) -> i1
  llvm.call @i1(%28) : (i1) -> ()
  %29 = "llvm.intr.is.fpclass"(%b) <{bit = 8 : i32}> : (f32) -> i1
  llvm.call @i1(%29) : (i1) -> ()
  llvm.call @printNewline() : () -> ()
  llvm.return
}

llvm.func @vectors() {
  %v = llvm.mlir.constant(dense<[1, 2, 3, 4]> : vector<4xi32>) : vector<4xi32>
  %mask = llvm.mlir.constant(dense<[true, false, true, true]> : vector<4xi1>) : vector<4xi1>
  %one = llvm.mlir.constant(1 : i32) : i32
  %steps = llvm.intr.stepvector : vector<4xi32>
  %0 = llvm.shufflevector %v, %steps [7, 0, 5, 2] : vector<4xi32>
  llvm.call @lanes(%0) : (vector<4xi32>) -> ()
  %1 = llvm.insertelement %one, %steps[%one : i32] : vector<4xi32>
  llvm.call @lanes(%1) : (vector<4xi32>) -> ()
  %2 = llvm.select %mask, %v, %steps : vector<4xi1>, vector<4xi32>
  llvm.call @lanes(%2) : (vector<4xi32>) -> ()
  %3 = "llvm.intr.vector.reduce.mul"(%v) : (vector<4xi32>) -> i32
  llvm.call @i32(%3) : (i32) -> ()
  %4 = llvm.intr.matrix.transpose %v {rows = 2 : i32, columns = 2 : i32} : vector<4xi32> into vector<4xi32>
  llvm.call @lanes(%4) : (vector<4xi32>) -> ()
  %5 = llvm.intr.matrix.multiply %v, %steps {lhs_rows = 2 : i32, lhs_columns = 2 : i32, rhs_columns = 2 : i32} : (vector<4xi32>, vector<4xi32>) -> vector<4xi32>
  llvm.call @lanes(%5) : (vector<4xi32>) -> ()
  %halves = "llvm.intr.vector.deinterleave2"(%v) : (vector<4xi32>) -> !llvm.struct<(vector<2xi32>, vector<2xi32>)>
  %odd = llvm.extractvalue %halves[1] : !llvm.struct<(vector<2xi32>, vector<2xi32>)>
  %top = llvm.intr.vector.extract %steps[2] : vector<2xi32> from vector<4xi32>
  %6 = "llvm.intr.vector.interleave2"(%odd, %top) : (vector<2xi32>, vector<2xi32>) -> vector<4xi32>
  llvm.call @lanes(%6) : (vector<4xi32>) -> ()
  %7 = llvm.intr.vector.insert %odd, %steps[2] : vector<2xi32> into vector<4xi32>
  llvm.call @lanes(%7) : (vector<4xi32>) -> ()
  %8 = llvm.bitcast %odd : vector<2xi32> to i64
  llvm.call @int(%8) : (i64) -> ()
  %bits = llvm.bitcast %mask : vector<4xi1> to i4
  %9 = llvm.zext %bits : i4 to i32
  llvm.call @i32(%9) : (i32) -> ()
  %p = llvm.alloca %one x vector<4xi32> : (i32) -> !llvm.ptr
  llvm.store %v, %p : vector<4xi32>, !llvm.ptr
  %10 = llvm.intr.masked.load %p, %mask, %steps {alignment = 4 : i32} : (!llvm.ptr, vector<4xi1>, vector<4xi32>) -> vector<4xi32>
  llvm.call @lanes(%10) : (vector<4xi32>) -> ()
  %11 = "llvm.intr.masked.expandload"(%p, %mask, %steps) : (!llvm.ptr, vector<4xi1>, vector<4xi32>) -> vector<4xi32>
  llvm.call @lanes(%11) : (vector<4xi32>) -> ()
  %backwards = llvm.mlir.constant(dense<[3, 2, 1, 0]> : vector<4xi32>) : vector<4xi32>
  %places = llvm.getelementptr %p[%backwards] : (!llvm.ptr, vector<4xi32>) -> vector<4x!llvm.ptr>, i32
  %12 = llvm.intr.masked.gather %places, %mask, %steps {alignment = 4 : i32} : (vector<4x!llvm.ptr>, vector<4xi1>, vector<4xi32>) -> vector<4xi32>
  llvm.call @lanes(%12) : (vector<4xi32>) -> ()
  llvm.intr.masked.scatter %steps, %places, %mask {alignment = 4 : i32} : vector<4xi32>, vector<4xi1> into vector<4x!llvm.ptr>
  %13 = llvm.load %p : !llvm.ptr -> vector<4xi32>
  llvm.call @lanes(%13) : (vector<4xi32>) -> ()
  "llvm.intr.masked.compressstore"(%v, %p, %mask) : (vector<4xi32>, !llvm.ptr, vector<4xi1>) -> ()
  %14 = llvm.load %p : !llvm.ptr -> vector<4xi32>
  llvm.call @lanes(%14) : (vector<4xi32>) -> ()
  llvm.call @printNewline() : () -> ()
  llvm.return
}

llvm.func @memory() {
  %one = llvm.mlir.constant(1 : i64) : i64
  %size = llvm.mlir.constant(24 : i64) : i64
  %x = llvm.mlir.constant(1.5 : f32) : f32
  %byte = llvm.mlir.constant(1 : i8) : i8
  %zero = llvm.mlir.zero : !llvm.struct<(i8, array<2 x f32>, i64)>
  %s = llvm.insertvalue %x, %zero[1, 1] : !llvm.struct<(i8, array<2 x f32>, i64)>
  %top = llvm.intr.stacksave : !llvm.ptr
  %p = llvm.alloca %one x !llvm.struct<(i8, array<2 x f32>, i64)> : (i64) -> !llvm.ptr
  llvm.store %s, %p : !llvm.struct<(i8, array<2 x f32>, i64)>, !llvm.ptr
  %q = llvm.call @malloc(%size) : (i64) -> !llvm.ptr
  "llvm.intr.memcpy"(%q, %p, %size) <{isVolatile = false}> : (!llvm.ptr, !llvm.ptr, i64) -> ()
  llvm.intr.stackrestore %top : !llvm.ptr
  %member = llvm.getelementptr inbounds %q[0, 1, %one] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<(i8, array<2 x f32>, i64)>
  %0 = llvm.load %member : !llvm.ptr -> f32
  llvm.call @f32(%0) : (f32) -> ()
  // The same bytes, as another type and through an integer.
  %address = llvm.ptrtoint %member : !llvm.ptr to i64
  %again = llvm.inttoptr %address : i64 to !llvm.ptr
  %1 = llvm.load %again : !llvm.ptr -> i32
  llvm.call @i32(%1) : (i32) -> ()
  %start = llvm.ptrtoint %q : !llvm.ptr to i64
  %2 = llvm.sub %address, %start : i64
  llvm.call @int(%2) : (i64) -> ()
  %more = llvm.add %size, %size : i64
  %r = llvm.call @realloc(%q, %more) : (!llvm.ptr, i64) -> !llvm.ptr
  %loaded = llvm.load %r : !llvm.ptr -> !llvm.struct<(i8, array<2 x f32>, i64)>
  %3 = llvm.extractvalue %loaded[1, 1] : !llvm.struct<(i8, array<2 x f32>, i64)>
  llvm.call @f32(%3) : (f32) -> ()
  "llvm.intr.memset"(%r, %byte, %size) <{isVolatile = false}> : (!llvm.ptr, i8, i64) -> ()
  %4 = llvm.load %r : !llvm.ptr -> i32
  llvm.call @i32(%4) : (i32) -> ()
  llvm.call @free(%r) : (!llvm.ptr) -> ()
  %counter = llvm.call @calloc(%one, %size) : (i64, i64) -> !llvm.ptr
  %5 = llvm.atomicrmw sub %counter, %size monotonic : !llvm.ptr, i64
  llvm.call @int(%5) : (i64) -> ()
  %missed = llvm.cmpxchg %counter, %one, %size acq_rel monotonic : !llvm.ptr, i64
  %6 = llvm.extractvalue %missed[0] : !llvm.struct<(i64, i1)>
  llvm.call @int(%6) : (i64) -> ()
  %7 = llvm.extractvalue %missed[1] : !llvm.struct<(i64, i1)>
  llvm.call @i1(%7) : (i1) -> ()
  llvm.call @free(%counter) : (!llvm.ptr) -> ()
  llvm.call @printNewline() : () -> ()
  llvm.return
}

llvm.mlir.global internal constant @table(dense<[[1, 2], [3, 4]]> : tensor<2x2xi32>) : !llvm.array<2 x array<2 x i32>>
llvm.mlir.global internal @pairs([[1 : i32, 2.0 : f32], #llvm.zero]) : !llvm.array<2 x struct<(i32, f32)>>
llvm.mlir.global internal @ring() : !llvm.struct<(ptr, ptr)> {
  %self = llvm.mlir.addressof @ring : !llvm.ptr
  %function = llvm.mlir.addressof @i32 : !llvm.ptr
  %0 = llvm.mlir.undef : !llvm.struct<(ptr, ptr)>
  %1 = llvm.insertvalue %self, %0[0] : !llvm.struct<(ptr, ptr)>
  %2 = llvm.insertvalue %function, %1[1] : !llvm.struct<(ptr, ptr)>
  llvm.return %2 : !llvm.struct<(ptr, ptr)>
}

llvm.func @globals() {
  %table = llvm.mlir.addressof @table : !llvm.ptr
  %element = llvm.getelementptr %table[0, 1, 0] : (!llvm.ptr) -> !llvm.ptr, !llvm.array<2 x array<2 x i32>>
  %three = llvm.load %element : !llvm.ptr -> i32
  %pairs = llvm.mlir.addressof @pairs : !llvm.ptr
  %second = llvm.getelementptr %pairs[0, 1] : (!llvm.ptr) -> !llvm.ptr, !llvm.struct<(i32, f32)>
  %0 = llvm.load %second : !llvm.ptr -> f32
  llvm.call @f32(%0) : (f32) -> ()
  %ring = llvm.mlir.addressof @ring : !llvm.ptr
  %same = llvm.load %ring : !llvm.ptr -> !llvm.ptr
  %1 = llvm.icmp "eq" %ring, %same : !llvm.ptr
  llvm.call @i1(%1) : (i1) -> ()
  %slot = llvm.getelementptr %same[1] : (!llvm.ptr) -> !llvm.ptr, !llvm.ptr
  %function = llvm.load %slot : !llvm.ptr -> !llvm.ptr
  llvm.switch %three : i32, ^done [2: ^done, 3: ^call(%three : i32)]
^call(%x: i32):
  llvm.call %function(%x) : !llvm.ptr, (i32) -> ()
  llvm.br ^done
^done:
  llvm.call @printNewline() : () -> ()
  llvm.return
}

llvm.mlir.global internal constant @format("%d|%5d|%-5u|%+05ld|%.3X|%c|%.2s|%f|%8.2e|%g|%%\0A\00")
llvm.mlir.global internal constant @word("hello\00")

llvm.func @text() {
  %n = llvm.mlir.constant(-42 : i32) : i32
  %m = llvm.mlir.constant(74 : i32) : i32
  %l = llvm.mlir.constant(7 : i64) : i64
  %x = llvm.mlir.constant(1234.5678 : f64) : f64
  %format = llvm.mlir.addressof @format : !llvm.ptr
  %word = llvm.mlir.addressof @word : !llvm.ptr
  %count = llvm.call @printf(%format, %n, %n, %m, %l, %m, %m, %word, %x, %x, %x) vararg(!llvm.func<i32 (ptr, ...)>)
    : (!llvm.ptr, i32, i32, i32, i64, i32, i32, !llvm.ptr, f64, f64, f64) -> i32
  %ignored = llvm.call @puts(%word) : (!llvm.ptr) -> i32
  llvm.call @printString(%word) : (!llvm.ptr) -> ()
  %half = llvm.mlir.constant(1.5 : f16) : i16
  llvm.call @printF16(%half) : (i16) -> ()
  llvm.call @i32(%count) : (i32) -> ()
  llvm.call @printNewline() : () -> ()
  llvm.return
}

llvm.func @main() {
  llvm.call @integers() : () -> ()
  llvm.call @integer_intrinsics() : () -> ()
  llvm.call @floats() : () -> ()
  llvm.call @vectors() : () -> ()
  llvm.call @memory() : () -> ()
  llvm.call @globals() : () -> ()
  llvm.call @text() : () -> ()
  llvm.return
}
