// RUN: irlab-opt %s --convert-func-to-llvm

func.func private @ext(memref<f32>) -> (i32,i32) attributes {llvm.emit_c_interface}
func.func private @f(%a: memref<*xf32> {llvm.noalias, a.foo}, %b: index {a.b}, %c: i1) -> (memref<*xf32>, index) attributes {llvm.emit_c_interface, zed} {
 %g = func.constant @ext : (memref<f32>) -> (i32, i32)
 %m = memref.alloc() : memref<f32>
 %s:2 = func.call_indirect %g(%m) : (memref<f32>) -> (i32, i32)
 %r:2 = call @f(%a,%b,%c) : (memref<*xf32>, index, i1) -> (memref<*xf32>, index)
 return %r#0, %b : memref<*xf32>, index }
