func.func @double(%x: f32 {acme.unit = "metres"})
    -> f32 {
  %sum = arith.addf %x, %x : f32
  return %sum : f32
}
