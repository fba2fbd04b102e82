func.func private @types(i1, si7, ui200, index, bf16, f16, f80, f128, tf32, f8E4M3FN, complex<f32>, none, tuple<i8, tuple<>>,
  (i32) -> (() -> i8), vector<2x[4]xf32>, vector<f32>, tensor<*xf32>, tensor<?x0xi8, "packed">, memref<*xi8>, memref<*xi8, 2>,
  memref<4x?xf32, strided<[?, 1], offset: 3>, 1>, memref<4xi8, affine_map<(i) -> (i + 1)>>, memref<i8>)
func.func private @attributes() attributes {
  a.integers = [true, false, -1 : i8, 255 : ui8, -300 : si16, -1, 3 : index, 18446744073709551615 : ui64, -5 : i128,
    5 : si200, 340282366920938463463374607431768211455 : ui128],
  a.floats = [1.5 : f16, -0.0 : f32, 0.1, 0x7FC00000 : f32, 2.5 : f80, 1.0e10 : f128, 0.5 : f8E5M2, 1.0 : tf32],
  a.words = ["caf\C3\A9\00\FF\n", "typed" : i8, @a, @"b c"::@d::@e, unit, i32, {"odd key", nested = {x = 1}}],
  a.arrays = [array<i1: true, false>, array<i8: -1>, array<i64>, array<f32: 1.5, -2.0>],
  a.dense = [dense<[true, false, true]> : tensor<3xi1>, dense<true> : tensor<20xi1>, dense<false> : vector<1xi1>,
    dense<[[1, -2], [3, 4]]> : tensor<2x2xi7>, dense<> : tensor<0xf32>, dense<(1.0, 2.0)> : tensor<2xcomplex<f32>>,
    dense<[1, 2]> : tensor<2xindex>, dense<[["a", "b"], ["0x00", ""]]> : tensor<2x2x!a.string>,
    dense<"same"> : tensor<3x!a.string>, dense_resource<weights> : tensor<2xi16>, dense_resource<absent> : tensor<1xi8>],
  a.sparse = [sparse<[[0, 1], [1, 1]], [1.0, 2.0]> : tensor<2x2xf32>, sparse<> : tensor<2xi8>,
    sparse<[[0], [1]], ["a", "b"]> : tensor<2x!a.string>, sparse<1, 7> : tensor<2x2xi8>],
  a.distinct = [distinct[0]<1>, distinct[1]<1>, distinct[0]<1>, distinct[2]<>],
  a.other = [affine_set<(i)[n] : (n - i >= 0)>, #a.b<"x", [1]> : i8, loc("as":1:2)]
} loc(fused<"why">["a.py":1:2 to 3:4, "b.py":5:6 to :9, "c.py":7, callsite("f"("d.py":1:1) at "g")])
{-#
  dialect_resources: {builtin: {weights: "0x4000000001000200"}},
  external_resources: {tool: {flag: true, text: "words", data: "0x01000000FF"}}
#-}
