// RUN: irlab-opt --allow-unregistered-dialect

!pixel = vector<4xui8>

func.func private @integers(i0, i1, si7, ui128, i16777215, index, none)
func.func private @floats(f4E2M1FN, f6E2M3FN, f6E3M2FN, f8E3M4, f8E4M3, f8E5M2, f8E4M3FN, f8E4M3FNUZ, f8E4M3B11FNUZ,
    f8E5M2FNUZ, f8E8M0FNU, bf16, f16, tf32, f32, f64, f80, f128)
func.func private @compound(complex<i8>, tuple<>, tuple<!pixel, tuple<f32>>, () -> (), (i1) -> (() -> i1))
func.func private @vectors(vector<f32>, vector<2 x [4] x index>)
func.func private @tensors(tensor<f32>, tensor<0xf32>, tensor<0x0x?xi1>, tensor<*x!pixel>, tensor<3xi8, "packed">)
func.func private @memrefs(memref<*xf32, 2>, memref<4xf32, 0>, memref<4xf32, affine_map<(i) -> (i)>>,
    memref<4x?xmemref<2xi8>, strided<[?, -1], offset: ?>, "shared">, memref<4xf32, affine_map<(i)[n] -> (i + n)>, 3 : i32>)
func.func private @unknown(!acme.handle, !acme.list<[1, "a>b"], (i1) -> i1>, !acme<"not pretty">, !acme<pretty>)
func.func private @long(tuple<i1, i1, i1, i1, i1, i1, i1, i1, i1, i1, i1, i1, i1, i1, i1, i1, i1>)
