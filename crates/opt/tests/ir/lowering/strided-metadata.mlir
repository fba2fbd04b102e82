// RUN: irlab-opt %s --allow-unregistered-dialect --expand-strided-metadata

func.func @a(%m: memref<?x?x4xf32, strided<[?,?,1],offset:?>>, %i: index, %j: index, %n: memref<?x4xf32>) {
 %0 = memref.subview %m[%i,1,0][%j,1,2][1,1,2] : memref<?x?x4xf32, strided<[?,?,1],offset:?>> to memref<?x2xf32, strided<[?,2],offset:?>>
 %1 = memref.collapse_shape %m [[0,1],[2]] : memref<?x?x4xf32, strided<[?,?,1],offset:?>> into memref<?x4xf32, strided<[?,1],offset:?>>
 %2 = memref.expand_shape %n [[0,1],[2]] output_shape [2,%i,4] : memref<?x4xf32> into memref<2x?x4xf32>
 %a = memref.alloc(%i,%j) : memref<?x?x4xf32>
 %x:8 = memref.extract_strided_metadata %a : memref<?x?x4xf32> -> memref<f32>, index, index, index, index, index, index, index
 "x"(%0,%1,%2,%x#0,%x#5) : (memref<?x2xf32, strided<[?,2],offset:?>>,memref<?x4xf32, strided<[?,1],offset:?>>,memref<2x?x4xf32>,memref<f32>,index) -> ()
 return }
