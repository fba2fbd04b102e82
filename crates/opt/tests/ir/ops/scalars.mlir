// RUN: irlab-opt

func.func @integers(%x: i16, %y: i16) {
  %0 = arith.subi %x, %y : i16
  %1 = arith.muli %x, %y : i16
  %2 = arith.divui %x, %y : i16
  %3 = arith.ceildivsi %x, %y : i16
  %4 = arith.ceildivui %x, %y : i16
  %5 = arith.floordivsi %x, %y : i16
  %6 = arith.remsi %x, %y : i16
  %7 = arith.remui %x, %y : i16
  %8 = arith.andi %x, %y : i16
  %9 = arith.ori %x, %y : i16
  %10 = arith.xori %x, %y : i16
  %11 = arith.shli %x, %y : i16
  %12 = arith.shrsi %x, %y : i16
  %13 = arith.shrui %x, %y : i16
  %14 = arith.maxsi %x, %y : i16
  %15 = arith.maxui %x, %y : i16
  %16 = arith.minsi %x, %y : i16
  %17 = arith.minui %x, %y : i16
  %18:2 = arith.mului_extended %x, %y : i16
  %19 = arith.cmpi uge, %x, %y : i16
  %20 = math.absi %x : i16
  %21 = math.ctlz %x : i16
  %22 = math.cttz %x : i16
  %23 = math.ctpop %x : i16
  %24 = math.ipowi %x, %y : i16
  return
}

func.func @floats(%x: f32, %y: f32) {
  %0 = arith.negf %x : f32
  %1 = arith.divf %x, %y : f32
  %2 = arith.remf %x, %y : f32
  %3 = arith.maximumf %x, %y : f32
  %4 = arith.maxnumf %x, %y : f32
  %5 = arith.minimumf %x, %y : f32
  %6 = arith.minnumf %x, %y : f32
  %7 = math.absf %x : f32
  %8 = math.acos %x : f32
  %9 = math.acosh %x : f32
  %10 = math.asin %x : f32
  %11 = math.asinh %x : f32
  %12 = math.atan %x : f32
  %13 = math.atanh %x : f32
  %14 = math.cbrt %x : f32
  %15 = math.ceil %x : f32
  %16 = math.cos %x : f32
  %17 = math.cosh %x : f32
  %18 = math.erf %x : f32
  %19 = math.erfc %x : f32
  %20 = math.exp2 %x : f32
  %21 = math.expm1 %x : f32
  %22 = math.floor %x : f32
  %23 = math.log %x : f32
  %24 = math.log10 %x : f32
  %25 = math.log1p %x : f32
  %26 = math.log2 %x : f32
  %27 = math.round %x : f32
  %28 = math.roundeven %x : f32
  %29 = math.rsqrt %x : f32
  %30 = math.sin %x : f32
  %31 = math.sinh %x : f32
  %32 = math.sqrt %x : f32
  %33 = math.tan %x : f32
  %34 = math.tanh %x : f32
  %35 = math.trunc %x : f32
  %36 = math.isfinite %x : f32
  %37 = math.isinf %x : f32
  %38 = math.isnormal %x : f32
  %39 = math.atan2 %x, %y fastmath<afn> : f32
  %40 = math.copysign %x, %y fastmath<afn> : f32
  %41 = math.powf %x, %y fastmath<afn> : f32
  %42 = math.fma %x, %y, %x : f32
  return
}

func.func @casts(%n: i32, %x: f32, %scale: f8E8M0FNU) {
  %0 = arith.extsi %n : i32 to i64
  %1 = arith.extui %n : i32 to i64
  %2 = arith.trunci %n overflow<nuw> : i32 to i8
  %3 = arith.sitofp %n : i32 to f32
  %4 = arith.uitofp %n : i32 to f32
  %5 = arith.bitcast %n : i32 to f32
  %6 = arith.fptosi %x : f32 to i8
  %7 = arith.fptoui %x : f32 to i8
  %8 = arith.extf %x : f32 to f64
  %9 = arith.scaling_truncf %x, %scale upward : f32, f8E8M0FNU to f4E2M1FN
  %10 = arith.index_cast %n : i32 to index
  %11 = index.castu %n : i32 to index
  return
}

func.func @indices(%x: index, %y: index) {
  %0 = index.bool.constant true
  %1 = index.sizeof
  %2 = index.add %x, %y
  %3 = index.sub %x, %y
  %4 = index.mul %x, %y
  %5 = index.divs %x, %y
  %6 = index.divu %x, %y
  %7 = index.ceildivs %x, %y
  %8 = index.ceildivu %x, %y
  %9 = index.floordivs %x, %y
  %10 = index.rems %x, %y
  %11 = index.remu %x, %y
  %12 = index.maxs %x, %y
  %13 = index.maxu %x, %y
  %14 = index.mins %x, %y
  %15 = index.minu %x, %y
  %16 = index.shl %x, %y
  %17 = index.shrs %x, %y
  %18 = index.shru %x, %y
  %19 = index.and %x, %y
  %20 = index.or %x, %y
  %21 = index.xor %x, %y
  return
}
