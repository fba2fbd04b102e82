// RUN: irlab-opt --allow-unregistered-dialect

module @named attributes {t.flag} {
  func.func nested @declared(i32 {t.a = 1}, f32) -> (() -> (), i1) attributes {no_inline}
}

func.func @arithmetic(%i: i32, %f: f32, %v: vector<4xi8>, %n: index) {
  %big = arith.constant -1 : i128
  %half = arith.constant 0.5 : f16
  %0 = arith.addi %i, %i overflow<nuw, nsw> : i32
  %1 = arith.divsi %i, %i exact {t.note} : i32
  %2:2 = arith.addui_extended %v, %v : vector<4xi8>, vector<4xi1>
  %3:2 = arith.mulsi_extended %i, %i : i32
  %4 = arith.cmpf "olt", %f, %f fastmath<fast> : f32
  %5 = arith.select %2#1, %v, %v : vector<4xi1>, vector<4xi8>
  %6 = arith.truncf %f toward_zero fastmath<none> : f32 to bf16
  %7 = arith.scaling_extf %half, %f : f16, f32 to f64
  %8 = arith.index_castui %n : index to i8
  %9:2 = math.sincos %f : f32
  %10 = math.clampf %f to [%f, %f] : f32
  %11 = math.fpowi %f, %i : f32, i32
  %12 = math.isnan %f : f32
  %13 = index.constant -2
  %14 = index.cmp ule(%n, %13)
  %15 = index.casts %n : index to ui16
  %16 = ub.poison : f32
  %17:2 = builtin.unrealized_conversion_cast %i : i32 to i16, i16
  return
}

func.func @calls(%x: i32) -> i32 {
  %f = constant @calls : (i32) -> i32
  %y = call_indirect %f(%x) : (i32) -> i32
  %z = call @calls(%y) : (i32) -> i32
  return %z : i32
}

func.func @branches(%c: i1, %x: i8) {
  cf.assert %c, "must hold"
  cf.cond_br %c weights([3, 1]), ^pick, ^take(%x : i8)
^pick:
  cf.switch %x : i8, [default: ^stop, -1: ^take(%x : i8), 2: ^stop]
^take(%y: i8):
  return
^stop:
  ub.unreachable
}

func.func @structured(%c: i1, %n: index, %x: i32, %t: tensor<8xf32>) {
  scf.if %c {
  } else {
    "t.effect"() : () -> ()
  }
  %0 = scf.for unsigned %i = %x to %x step %x iter_args(%sum = %x) -> i32 : i32 {
    scf.yield %i : i32
  }
  %1 = scf.while (%a = %x) : (i32) -> index {
    scf.condition(%c) %n : index
  } do {
  ^body(%b: index):
    scf.yield %x : i32
  } attributes {t.note}
  %2 = scf.index_switch %n -> i32
  case -4 {
    scf.yield %x : i32
  }
  default {
    scf.yield %0 : i32
  }
  %3 = scf.execute_region -> i32 no_inline {
    cf.br ^next
  ^next:
    scf.yield %x : i32
  }
  %4 = scf.parallel (%i, %j) = (%n, %n) to (%n, %n) step (%n, %n) init (%x) -> i32 {
    scf.reduce(%x : i32) {
    ^combine(%a: i32, %b: i32):
      scf.reduce.return %a : i32
    }
  }
  scf.forall (%i, %j) = (0, 0) to (%n, 4) step (1, 1) {
  }
  %5 = scf.forall (%i) = (1) to (8) step (%n) shared_outs(%out = %t) -> tensor<8xf32> {
  }
  return
}
