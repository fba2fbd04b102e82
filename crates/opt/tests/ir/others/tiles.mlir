// RUN: irlab-opt %s

func.func @amd(%a: vector<4xf16>, %c: vector<16xf32>, %x: vector<16xf16>, %y: vector<8xf32>) {
  %0 = amdgpu.mfma 32x32x8 %a * %a + %c blgp = none : vector<4xf16>, vector<4xf16>, vector<16xf32>
  %1 = amdgpu.wmma 16x16x16 %x * %x + %y : vector<16xf16>, vector<16xf16>, vector<8xf32>
  return
}
func.func @intel(%m: memref<32x32xf16>, %i: index) {
  %tile = xegpu.create_nd_tdesc %m : memref<32x32xf16> -> !xegpu.tensor_desc<8x16xf16>
  %v = xegpu.load_nd %tile[%i, 16] <{l1_hint = #xegpu.cache_hint<cached>}> : !xegpu.tensor_desc<8x16xf16> -> vector<8x16xf16>
  xegpu.store_nd %v, %tile[0, 0] : vector<8x16xf16>, !xegpu.tensor_desc<8x16xf16>
  return
}
