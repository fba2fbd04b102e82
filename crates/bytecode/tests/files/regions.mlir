func.func @sum(%m: memref<?xf32> loc("sum.py":1:9), %n: index loc(unknown), %stop: i1) -> f32 {
  cf.br ^start
^end(%result: f32):
  %twice = arith.addf %result, %zero fastmath<nnan> : f32
  return %twice : f32
^start:
  %zero = arith.constant 0.0 : f32
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %copy = memref.alloc(%n) {alignment = 64} : memref<?xf32>
  %total, %count = scf.for %i = %c0 to %n step %c1 iter_args(%sum = %zero, %seen = %c0) -> (f32, index) {
    %x = memref.load %m[%i] : memref<?xf32>
    %next = arith.addf %sum, %x : f32
    scf.yield %next, %i : f32, index
  }
  %view = memref.subview %copy[0] [2] [1] : memref<?xf32> to memref<2xf32, strided<[1]>>
  cf.cond_br %stop, ^end(%zero : f32), ^end(%total : f32)
}
module @inner {
  %late = "a.use"(%early) ({}, {
  ^empty:
  }) {a.note} : (i8) -> i8
  %early = "a.use"(%late) : (i8) -> i8
}
