func.func @double(%x: f32 {unit = "metres"})
    -> f32 {
  %sum = arith.addi %x, %x : f32
  scf.yield %sum : f32
}
