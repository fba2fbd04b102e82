// RUN: irlab-opt %s --allow-unregistered-dialect --finalize-memref-to-llvm

func.func @alloc(%n: index) { %0 = memref.alloc(%n) {alignment=64} : memref<4x?xf32>
 memref.dealloc %0 : memref<4x?xf32>
 %1 = memref.alloca() : memref<f32>
 %2 = memref.alloc() : memref<2xvector<4xf32>,1>
 return }
func.func @ld(%m: memref<4x?xf32, strided<[?,2],offset:3>>, %i: index) { %0 = memref.load %m[%i,%i] : memref<4x?xf32, strided<[?,2],offset:3>>
 %d = memref.dim %m, %i : memref<4x?xf32, strided<[?,2],offset:3>>
 %u = memref.cast %m : memref<4x?xf32, strided<[?,2],offset:3>> to memref<*xf32>
 %r = "x"() : () -> memref<*xf32>
 %k = memref.cast %r : memref<*xf32> to memref<?xf32>
 %e = memref.dim %r, %i : memref<*xf32>
 memref.assume_alignment %m, 16 : memref<4x?xf32, strided<[?,2],offset:3>>
 %p = memref.extract_aligned_pointer_as_index %r : memref<*xf32> -> index
 return }
memref.global "private" constant @g : memref<2x3xf32> = dense<1.0> {alignment=64}
memref.global @h : memref<f32> = uninitialized
memref.global @e : memref<f32>
func.func @gg(%a: memref<2xf32>, %b: memref<2xf32,strided<[2]>>, %c: memref<?xi8>, %i: index) { %0 = memref.get_global @h : memref<f32>
 memref.copy %a, %a : memref<2xf32> to memref<2xf32>
 memref.copy %a, %b : memref<2xf32> to memref<2xf32,strided<[2]>>
 %v = memref.view %c[%i][%i] : memref<?xi8> to memref<?x4xf32>
 %w = memref.reinterpret_cast %a to offset: [0], sizes: [%i], strides: [1] : memref<2xf32> to memref<?xf32>
 %x:4 = memref.extract_strided_metadata %w : memref<?xf32> -> memref<f32>, index, index, index
 %t = memref.transpose %a (i) -> (i) : memref<2xf32> to memref<2xf32, strided<[1]>>
 %s = memref.memory_space_cast %a : memref<2xf32> to memref<2xf32,1>
 return }
func.func @others(%m: memref<2x?xi32>, %i: index, %x: i32, %shape: memref<2xindex>, %u: memref<*xi32>) {
  memref.store %x, %m[%i, %i] : memref<2x?xi32>
  %old = memref.atomic_rmw maxs %x, %m[%i, %i] : (i32, memref<2x?xi32>) -> i32
  memref.prefetch %m[%i, %i], write, locality<2>, data : memref<2x?xi32>
  %t = memref.transpose %m (i, j) -> (j, i) : memref<2x?xi32> to memref<?x2xi32, strided<[1, ?]>>
  %r = memref.reshape %m(%shape) : (memref<2x?xi32>, memref<2xindex>) -> memref<?x?xi32>
  %rank = memref.rank %u : memref<*xi32>
  return
}
