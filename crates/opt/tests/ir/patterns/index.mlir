// RUN: irlab-opt --canonicalize

func.func @sums() -> (index, index, index) {
  %a = index.constant 45
  %b = index.constant 6
  %r0 = index.add %a, %b
  %r1 = index.sub %a, %b
  %r2 = index.mul %a, %b
  return %r0, %r1, %r2 : index, index, index
}

func.func @quotients() -> (index, index, index, index, index, index, index) {
  %a = index.constant 45
  %b = index.constant 6
  %r0 = index.divs %a, %b
  %r1 = index.divu %a, %b
  %r2 = index.ceildivs %a, %b
  %r3 = index.ceildivu %a, %b
  %r4 = index.floordivs %a, %b
  %r5 = index.rems %a, %b
  %r6 = index.remu %a, %b
  return %r0, %r1, %r2, %r3, %r4, %r5, %r6 : index, index, index, index, index, index, index
}

func.func @bits() -> (index, index, index, index, index, index) {
  %a = index.constant 45
  %b = index.constant 6
  %r0 = index.and %a, %b
  %r1 = index.or %a, %b
  %r2 = index.xor %a, %b
  %r3 = index.shl %a, %b
  %r4 = index.shrs %a, %b
  %r5 = index.shru %a, %b
  return %r0, %r1, %r2, %r3, %r4, %r5 : index, index, index, index, index, index
}

func.func @extremes() -> (index, index, index, index) {
  %a = index.constant 45
  %b = index.constant 6
  %r0 = index.maxs %a, %b
  %r1 = index.maxu %a, %b
  %r2 = index.mins %a, %b
  %r3 = index.minu %a, %b
  return %r0, %r1, %r2, %r3 : index, index, index, index
}

func.func @the_result_depends_on_the_width() -> index {
  %a = index.constant -45
  %b = index.constant 7
  %r0 = index.divu %a, %b
  return %r0 : index
}

func.func @identities(%x: index) -> (index, index, index, index) {
  %zero = index.constant 0
  %one = index.constant 1
  %r0 = index.add %x, %zero
  %r1 = index.sub %x, %zero
  %r2 = index.mul %x, %one
  %r3 = index.mul %x, %zero
  return %r0, %r1, %r2, %r3 : index, index, index, index
}

func.func @casts() -> (index, index) {
  %a = arith.constant -2 : i8
  %r0 = index.casts %a : i8 to index
  %r1 = index.castu %a : i8 to index
  return %r0, %r1 : index, index
}

func.func @comparisons(%x: index) -> (i1, i1, i1) {
  %a = index.constant 45
  %b = index.constant 6
  %capped = index.mins %x, %b
  %r0 = index.cmp ult(%b, %a)
  %r1 = index.cmp sgt(%x, %x)
  %r2 = index.cmp slt(%capped, %a)
  return %r0, %r1, %r2 : i1, i1, i1
}

func.func @IndexRegroupConstants(%x: index) -> index {
  %a = index.constant 45
  %b = index.constant 6
  %inner = index.mul %x, %a
  %r0 = index.mul %inner, %b
  return %r0 : index
}

func.func @IndexCmpOfSub(%x: index, %y: index) -> i1 {
  %zero = index.constant 0
  %difference = index.sub %x, %y
  %r0 = index.cmp ne(%difference, %zero)
  return %r0 : i1
}
