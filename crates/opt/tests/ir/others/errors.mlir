// RUN: irlab-opt %s --split-input-file --verify-diagnostics

// expected-error @+1 {{dimension-rank mismatch between encoding and tensor shape: 2 != 1}}
func.func private @rank(tensor<4xf32, #sparse_tensor.encoding<{map = (i, j) -> (i: dense, j: compressed)}>>)

// -----

// expected-error @+1 {{unknown level format: squeezed}}
func.func private @format(tensor<4xf32, #sparse_tensor.encoding<{map = (i) -> (i: squeezed)}>>)

// -----

// expected-error @+1 {{unexpected key: width}}
func.func private @key(tensor<4xf32, #sparse_tensor.encoding<{map = (i) -> (i: dense), width = 8}>>)

// -----

// expected-error @+1 {{expected array length greater than 0}}
func.func private @empty(!spirv.array<0 x f32>)

// -----

func.func @handle(%x: i32) {
  // expected-error @+1 {{'transform.print' op operand #0 must be TransformHandleTypeInterface instance, but got 'i32'}}
  transform.print %x : i32
  return
}

// -----

func.func @lanes(%v: vector<3xf16>, %c: vector<8xf32>) {
  // expected-error @+1 {{'amdgpu.wmma' op operand #0 must be vector of 32-bit float values of length 2 or vector of 16-bit float or bfloat16 type values of length 4/8/16 or vector of 8-bit signless integer or 8-bit signed integer or 8-bit unsigned integer values of length 4/8/16/32 or vector of f8E4M3FN type or f8E5M2 type values of length 4/8/32/64 or vector of 4-bit signless integer or 4-bit signed integer or 4-bit unsigned integer values of length 4/8/16, but got 'vector<3xf16>'}}
  %0 = amdgpu.wmma 16x16x16 %v * %v + %c : vector<3xf16>, vector<3xf16>, vector<8xf32>
  return
}

// -----

func.func @thread() {
  // expected-error @+1 {{'nvvm.read.ptx.sreg.tid.x' op result #0 must be LLVM dialect-compatible type, but got 'index'}}
  %id = nvvm.read.ptx.sreg.tid.x : index
  return
}
