// RUN: irlab-opt --canonicalize

func.func @AddIAddConstant(%x: i32) -> i32 {
  %a = arith.constant 11 : i32
  %b = arith.constant 3 : i32
  %inner = arith.addi %x, %a : i32
  %r = arith.addi %inner, %b : i32
  return %r : i32
}

func.func @AddISubConstantRHS(%x: i32) -> i32 {
  %a = arith.constant 11 : i32
  %b = arith.constant 3 : i32
  %inner = arith.subi %x, %a : i32
  %r = arith.addi %inner, %b : i32
  return %r : i32
}

func.func @AddISubConstantLHS(%x: i32) -> i32 {
  %a = arith.constant 11 : i32
  %b = arith.constant 3 : i32
  %inner = arith.subi %a, %x : i32
  %r = arith.addi %inner, %b : i32
  return %r : i32
}

func.func @SubIRHSAddConstant(%x: i32) -> i32 {
  %a = arith.constant 11 : i32
  %b = arith.constant 3 : i32
  %inner = arith.addi %x, %a : i32
  %r = arith.subi %inner, %b : i32
  return %r : i32
}

func.func @SubILHSAddConstant(%x: i32) -> i32 {
  %a = arith.constant 11 : i32
  %b = arith.constant 3 : i32
  %inner = arith.addi %x, %a : i32
  %r = arith.subi %b, %inner : i32
  return %r : i32
}

func.func @SubIRHSSubConstantRHS(%x: i32) -> i32 {
  %a = arith.constant 11 : i32
  %b = arith.constant 3 : i32
  %inner = arith.subi %x, %a : i32
  %r = arith.subi %inner, %b : i32
  return %r : i32
}

func.func @SubIRHSSubConstantLHS(%x: i32) -> i32 {
  %a = arith.constant 11 : i32
  %b = arith.constant 3 : i32
  %inner = arith.subi %a, %x : i32
  %r = arith.subi %inner, %b : i32
  return %r : i32
}

func.func @SubILHSSubConstantRHS(%x: i32) -> i32 {
  %a = arith.constant 11 : i32
  %b = arith.constant 3 : i32
  %inner = arith.subi %x, %a : i32
  %r = arith.subi %b, %inner : i32
  return %r : i32
}

func.func @SubILHSSubConstantLHS(%x: i32) -> i32 {
  %a = arith.constant 11 : i32
  %b = arith.constant 3 : i32
  %inner = arith.subi %a, %x : i32
  %r = arith.subi %b, %inner : i32
  return %r : i32
}

func.func @MulIMulIConstant(%x: i32) -> i32 {
  %a = arith.constant 11 : i32
  %b = arith.constant 3 : i32
  %inner = arith.muli %x, %a : i32
  %r = arith.muli %inner, %b : i32
  return %r : i32
}

func.func @AddIMulNegativeOneRhs(%x: i32, %y: i32) -> i32 {
  %minus_one = arith.constant -1 : i32
  %inner = arith.muli %y, %minus_one : i32
  %r = arith.addi %x, %inner : i32
  return %r : i32
}

func.func @AddIMulNegativeOneLhs(%x: i32, %y: i32) -> i32 {
  %minus_one = arith.constant -1 : i32
  %inner = arith.muli %x, %minus_one : i32
  %r = arith.addi %inner, %y : i32
  return %r : i32
}

func.func @SubISubILHSRHSLHS(%x: i32, %y: i32) -> i32 {
  %inner = arith.subi %x, %y : i32
  %r = arith.subi %inner, %x : i32
  return %r : i32
}

func.func @AddUIExtendedToAddI(%x: i32, %y: i32) -> i32 {
  %r, %unused = arith.addui_extended %x, %y : i32, i1
  return %r : i32
}

func.func @MulSIExtendedToMulI(%x: i32, %y: i32) -> i32 {
  %r, %unused = arith.mulsi_extended %x, %y : i32
  return %r : i32
}

func.func @MulUIExtendedToMulI(%x: i32, %y: i32) -> i32 {
  %r, %unused = arith.mului_extended %x, %y : i32
  return %r : i32
}

func.func @MulSIExtendedRHSOne(%x: i32) -> (i32, i32) {
  %one = arith.constant 1 : i32
  %low, %high = arith.mulsi_extended %x, %one : i32
  return %low, %high : i32, i32
}

func.func @AndOfExtUI(%x: i8, %y: i8) -> i32 {
  %a = arith.extui %x : i8 to i32
  %b = arith.extui %y : i8 to i32
  %r = arith.andi %a, %b : i32
  return %r : i32
}

func.func @AndOfExtSI(%x: i8, %y: i8) -> i32 {
  %a = arith.extsi %x : i8 to i32
  %b = arith.extsi %y : i8 to i32
  %r = arith.andi %a, %b : i32
  return %r : i32
}

func.func @OrOfExtUI(%x: i8, %y: i8) -> i32 {
  %a = arith.extui %x : i8 to i32
  %b = arith.extui %y : i8 to i32
  %r = arith.ori %a, %b : i32
  return %r : i32
}

func.func @OrOfExtSI(%x: i8, %y: i8) -> i32 {
  %a = arith.extsi %x : i8 to i32
  %b = arith.extsi %y : i8 to i32
  %r = arith.ori %a, %b : i32
  return %r : i32
}

func.func @XOrIOfExtUI(%x: i8, %y: i8) -> i32 {
  %a = arith.extui %x : i8 to i32
  %b = arith.extui %y : i8 to i32
  %r = arith.xori %a, %b : i32
  return %r : i32
}

func.func @XOrIOfExtSI(%x: i8, %y: i8) -> i32 {
  %a = arith.extsi %x : i8 to i32
  %b = arith.extsi %y : i8 to i32
  %r = arith.xori %a, %b : i32
  return %r : i32
}

func.func @CmpIExtUI(%x: i8, %y: i8) -> i1 {
  %a = arith.extui %x : i8 to i32
  %b = arith.extui %y : i8 to i32
  %r = arith.cmpi ne, %a, %b : i32
  return %r : i1
}

func.func @CmpIExtSI(%x: i8, %y: i8) -> i1 {
  %a = arith.extsi %x : i8 to i32
  %b = arith.extsi %y : i8 to i32
  %r = arith.cmpi ne, %a, %b : i32
  return %r : i1
}

func.func @XOrINotCmpI(%x: i32, %y: i32) -> i1 {
  %true = arith.constant true
  %inner = arith.cmpi ult, %x, %y : i32
  %r = arith.xori %inner, %true : i1
  return %r : i1
}

func.func @MulFOfNegF(%x: f64, %y: f64) -> f64 {
  %a = arith.negf %x : f64
  %b = arith.negf %y : f64
  %r = arith.mulf %a, %b fastmath<arcp> : f64
  return %r : f64
}

func.func @DivFOfNegF(%x: f64, %y: f64) -> f64 {
  %a = arith.negf %x : f64
  %b = arith.negf %y : f64
  %r = arith.divf %a, %b fastmath<arcp> : f64
  return %r : f64
}

func.func @ExtSIOfExtUI(%x: i8) -> i64 {
  %inner = arith.extui %x : i8 to i16
  %r = arith.extsi %inner : i16 to i64
  return %r : i64
}

func.func @TruncIExtSIToExtSI(%x: i8) -> i16 {
  %inner = arith.extsi %x : i8 to i64
  %r = arith.trunci %inner : i64 to i16
  return %r : i16
}

func.func @TruncIExtUIToExtUI(%x: i8) -> i16 {
  %inner = arith.extui %x : i8 to i64
  %r = arith.trunci %inner : i64 to i16
  return %r : i16
}

func.func @TruncFSIToFPToSIToFP(%x: i16) -> f32 {
  %inner = arith.sitofp %x : i16 to f64
  %r = arith.truncf %inner : f64 to f32
  return %r : f32
}

func.func @TruncFUIToFPToUIToFP(%x: i16) -> f32 {
  %inner = arith.uitofp %x : i16 to f64
  %r = arith.truncf %inner : f64 to f32
  return %r : f32
}

func.func @IndexCastOfIndexCast(%x: i16) -> i16 {
  %inner = arith.index_cast %x : i16 to index
  %r = arith.index_cast %inner : index to i16
  return %r : i16
}

func.func @IndexCastUIOfIndexCastUI(%x: i16) -> i16 {
  %inner = arith.index_castui %x : i16 to index
  %r = arith.index_castui %inner : index to i16
  return %r : i16
}

func.func @IndexCastOfExtSI(%x: i8) -> index {
  %inner = arith.extsi %x : i8 to i32
  %r = arith.index_cast %inner : i32 to index
  return %r : index
}

func.func @IndexCastUIOfExtUI(%x: i8) -> index {
  %inner = arith.extui %x : i8 to i32
  %r = arith.index_castui %inner : i32 to index
  return %r : index
}

func.func @BitcastOfBitcast(%x: f16) -> bf16 {
  %inner = arith.bitcast %x : f16 to i16
  %r = arith.bitcast %inner : i16 to bf16
  return %r : bf16
}

func.func @TruncIShrSIToTrunciShrUI(%x: i32) -> i8 {
  %bits = arith.constant 24 : i32
  %inner = arith.shrsi %x, %bits : i32
  %r = arith.trunci %inner : i32 to i8
  return %r : i8
}

func.func @CmpFIntToFPConst(%x: i8) -> (i1, i1, i1) {
  %between = arith.constant 4.5 : f32
  %beyond = arith.constant 1000.0 : f32
  %f = arith.sitofp %x : i8 to f32
  %r0 = arith.cmpf olt, %f, %between : f32
  %r1 = arith.cmpf oeq, %f, %between : f32
  %r2 = arith.cmpf ule, %f, %beyond : f32
  return %r0, %r1, %r2 : i1, i1, i1
}

func.func @SelectNotCond(%c: i1, %x: i32, %y: i32) -> i32 {
  %true = arith.constant true
  %inner = arith.xori %c, %true : i1
  %r = arith.select %inner, %x, %y : i32
  return %r : i32
}

func.func @RedundantSelectTrue(%c: i1, %x: i32, %y: i32, %z: i32) -> i32 {
  %inner = arith.select %c, %x, %y : i32
  %r = arith.select %c, %inner, %z : i32
  return %r : i32
}

func.func @RedundantSelectFalse(%c: i1, %x: i32, %y: i32, %z: i32) -> i32 {
  %inner = arith.select %c, %x, %y : i32
  %r = arith.select %c, %z, %inner : i32
  return %r : i32
}

func.func @SelectI1ToNot(%c: i1) -> i1 {
  %true = arith.constant true
  %false = arith.constant false
  %r0 = arith.select %c, %false, %true : i1
  return %r0 : i1
}

func.func @SelectToExtUI(%c: i1) -> (i32, i32) {
  %zero = arith.constant 0 : i32
  %one = arith.constant 1 : i32
  %r0 = arith.select %c, %one, %zero : i32
  %r1 = arith.select %c, %zero, %one : i32
  return %r0, %r1 : i32, i32
}
