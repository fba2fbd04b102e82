// RUN: irlab-opt --allow-unregistered-dialect

"t.integers"() {a = 255 : i8, b = 255 : ui8, c = -1 : si1, d = 0x10, e = 1 : i1, f = 0 : i0,
    g = 340282366920938463463374607431768211455 : ui128, h = -9223372036854775808 : index} : () -> ()
"t.floats"() {a = 0.1, b = 0.1 : f32, c = 1.0e-5 : f32, d = 123456789.0, e = 0.00123456789, f = 1.0e400, g = -0.0 : bf16,
    h = 0x7FC00000 : f32, i = 65519.0 : f16, j = 65520.0 : f16, k = 1.5 : f80, l = 0.1 : tf32} : () -> ()
"t.small_floats"() {a = 500.0 : f8E4M3FN, b = -0.0 : f8E5M2FNUZ, c = 100.0 : f4E2M1FN, d = 3.0 : f8E8M0FNU,
    e = 0.3 : f6E3M2FN, f = 0x80 : f8E4M3B11FNUZ} : () -> ()
"t.text"() {a = "é\n\"\\\FF", b = "typed" : i32, "two words", c = @a::@"b c", d = [1, 2.0, 3 : i8, unit, [f32]]} : () -> ()
"t.dense"() {a = dense<[[1, 2], [3, 4]]> : tensor<2x2xi7>, b = dense<[7, 7]> : vector<2xi32>, c = dense<> : tensor<0xf32>,
    d = dense<[(1.0, -2.0), (0.5, 0.0)]> : tensor<2xcomplex<f16>>, e = dense<"0x05"> : tensor<3xi1>,
    f = dense<"0x0000803F00000040"> : tensor<2xf32>, g = dense<["a", "b"]> : tensor<2x!t.string>} : () -> ()
"t.sparse"() {a = sparse<[[0, 1], [2, 0]], [1.5, 2.5]> : tensor<3x2xf32>, b = sparse<> : tensor<4xi8>} : () -> ()
"t.arrays"() {a = array<i8: 255, -1>, b = array<i1: true>, c = array<f64: 1.0>, d = array<i64>} : () -> ()
"t.affine"() {a = affine_map<(i, j)[n] -> (1 + i, n * j, i - i, i - (i floordiv 4) * 4, (i * 6 + j) mod 3, -(i + j), -7 ceildiv 2)>,
    b = affine_set<(i)[n] : (i <= n, i == 2)>, c = affine_set<() : ()>, d = strided<[?, 1], offset: 4>} : () -> ()
"t.distinct"() {a = distinct[9]<>, b = distinct[4]<"x">, c = distinct[9]<>} : () -> ()
"t.dialects"() {a = #arith.fastmath<ninf, nnan>, b = #arith.overflow<nuw, nsw>, c = #t.kept< as  it is > : i8, d = #t<two words>} : () -> ()
"t.properties"() <{weights = dense_resource<w> : tensor<2xi8>}> : () -> ()

{-#
  dialect_resources: { builtin: { unused: "0x01000000FF", w: "0x010000000102" } },
  external_resources: { tool: { enabled: true, name: "x" } }
#-}
