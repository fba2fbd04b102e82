// RUN: irlab-opt %s --convert-linalg-to-affine-loops

func.func @widening(%a: memref<?x8xi8>, %v: memref<8xi8>, %out: memref<?xi32>, %wide: memref<8x?xi8>) {
  linalg.matvec ins(%a, %v : memref<?x8xi8>, memref<8xi8>) outs(%out : memref<?xi32>)
  linalg.transpose ins(%a : memref<?x8xi8>) outs(%wide : memref<8x?xi8>) permutation = [1, 0]
  return
}
