// RUN: irlab-opt %s --convert-arith-to-llvm

func.func @all(%a: i32, %b: i32, %x: f32, %y: f32, %v: vector<2x4xf32>) {
  %addi = arith.addi %a, %b : i32
  %subi = arith.subi %a, %b : i32
  %muli = arith.muli %a, %b : i32
  %divsi = arith.divsi %a, %b : i32
  %divui = arith.divui %a, %b : i32
  %remsi = arith.remsi %a, %b : i32
  %remui = arith.remui %a, %b : i32
  %andi = arith.andi %a, %b : i32
  %ori = arith.ori %a, %b : i32
  %xori = arith.xori %a, %b : i32
  %shli = arith.shli %a, %b : i32
  %shrsi = arith.shrsi %a, %b : i32
  %shrui = arith.shrui %a, %b : i32
  %maxsi = arith.maxsi %a, %b : i32
  %minsi = arith.minsi %a, %b : i32
  %maxui = arith.maxui %a, %b : i32
  %minui = arith.minui %a, %b : i32
  %ceildivsi = arith.ceildivsi %a, %b : i32
  %ceildivui = arith.ceildivui %a, %b : i32
  %floordivsi = arith.floordivsi %a, %b : i32
  %addf = arith.addf %x, %y : f32
  %subf = arith.subf %x, %y : f32
  %mulf = arith.mulf %x, %y : f32
  %divf = arith.divf %x, %y : f32
  %remf = arith.remf %x, %y : f32
  %maximumf = arith.maximumf %x, %y : f32
  %minimumf = arith.minimumf %x, %y : f32
  %maxnumf = arith.maxnumf %x, %y : f32
  %minnumf = arith.minnumf %x, %y : f32
  %negf = arith.negf %x fastmath<reassoc,nsz> : f32
  %nsw = arith.addi %a, %b overflow<nsw> : i32
  %lt = arith.cmpi slt, %a, %b : i32
  %uno = arith.cmpf uno, %x, %y : f32
  %pick = arith.select %lt, %a, %b : i32
  %rows = arith.addf %v, %v : vector<2x4xf32>
  %sum:2 = arith.addui_extended %a, %b : i32, i1
  %s:2 = arith.mulsi_extended %a, %b : i32
  %u:2 = arith.mului_extended %a, %b : i32
  %c = arith.constant 3 : index
  %down = arith.truncf %x downward : f32 to f16
  %extf = arith.extf %x : f32 to f64
  %truncf = arith.truncf %x : f32 to f16
  %extsi = arith.extsi %a : i32 to i64
  %extui = arith.extui %a : i32 to i64
  %trunci = arith.trunci %a : i32 to i8
  %fptosi = arith.fptosi %x : f32 to i32
  %fptoui = arith.fptoui %x : f32 to i32
  %sitofp = arith.sitofp %a : i32 to f32
  %uitofp = arith.uitofp %a : i32 to f32
  %bitcast = arith.bitcast %a : i32 to f32
  %index_cast = arith.index_cast %a : i32 to index
  %index_castui = arith.index_castui %c : index to i32
  return
}
