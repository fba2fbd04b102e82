// RUN: irlab-opt %s --reconcile-unrealized-casts

func.func @chains(%x: i32) -> (i32, f32) {
  %pair:2 = builtin.unrealized_conversion_cast %x : i32 to i16, i16
  %wide = builtin.unrealized_conversion_cast %pair#0, %pair#1 : i16, i16 to i64
  %back = builtin.unrealized_conversion_cast %wide : i64 to i32
  %stays = builtin.unrealized_conversion_cast %back : i32 to f32
  return %back, %stays : i32, f32
}
