// RUN: irlab-opt %s --convert-func-to-llvm=use-bare-ptr-memref-call-conv

func.func @indirect(%f: (memref<f32>) -> memref<f32>, %a: memref<f32>) -> memref<f32> {
  %result = call_indirect %f(%a) : (memref<f32>) -> memref<f32>
  return %result : memref<f32>
}

func.func @allocates() -> memref<2xf32> {
  %buffer = memref.alloc() : memref<2xf32>
  return %buffer : memref<2xf32>
}

func.func private @unranked(memref<*xf32>)
func.func private @dynamic_offset() -> memref<2xf32, strided<[1], offset: ?>>
