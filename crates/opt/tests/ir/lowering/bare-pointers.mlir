// RUN: irlab-opt %s --convert-func-to-llvm --allow-unregistered-dialect

func.func private @external(memref<4xf32>, i32) -> memref<2xf32, 1> attributes {llvm.bareptr}

func.func @bare(%a: memref<2x3xf32, strided<[6, 2], offset: 1>> {llvm.noalias}, %b: memref<f32>, %unused: memref<f32>)
    -> (memref<f32>, i32) attributes {llvm.bareptr, llvm.emit_c_interface} {
  %zero = arith.constant 0 : i32
  "demo.use"(%a) : (memref<2x3xf32, strided<[6, 2], offset: 1>>) -> ()
  return %b, %zero : memref<f32>, i32
}

func.func @with_descriptors(%a: memref<4xf32>, %i: i32) -> memref<2xf32, 1> {
  %result = call @external(%a, %i) : (memref<4xf32>, i32) -> memref<2xf32, 1>
  return %result : memref<2xf32, 1>
}

func.func private @dynamic(memref<?xf32>) attributes {llvm.bareptr}
