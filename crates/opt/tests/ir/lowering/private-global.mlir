// RUN: irlab-opt --finalize-memref-to-llvm

memref.global "private" @scratch : memref<2xi32>
memref.global @elsewhere : memref<2xi32>
