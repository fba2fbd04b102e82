// RUN: irlab-opt %s --convert-to-llvm --mlir-to-llvmir

memref.global "private" constant @one : memref<complex<f32>> = dense<(1.0, 2.0)>
memref.global "private" constant @two : memref<2xcomplex<f32>> = dense<[(1.0, 2.0), (3.0, 4.0)]>
