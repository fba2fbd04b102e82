// RUN: irlab-opt %s --mem2reg --convert-linalg-to-loops --verify-each=false
// An affine op whose index is no longer what it needs is written in a way that takes any index.

func.func @counter_as_symbol(%out: memref<index>) {
  affine.for %i = 0 to 4 {
    %cell = memref.alloca() : memref<index>
    memref.store %i, %cell[] : memref<index>
    %same = memref.load %cell[] : memref<index>
    %next = affine.apply affine_map<()[s] -> (s + 1)>()[%same]
    memref.store %next, %out[] : memref<index>
  }
  return
}

func.func @index_of_generic(%m: memref<4xf32>, %out: memref<4xf32>) {
  linalg.generic {indexing_maps = [affine_map<(i) -> (i)>], iterator_types = ["parallel"]} outs(%out : memref<4xf32>) {
  ^bb0(%old: f32):
    %i = linalg.index 0 : index
    %last = affine.for %j = 0 to %i iter_args(%carried = %old) -> f32 {
      %v = affine.load %m[%j] : memref<4xf32>
      affine.yield %v : f32
    }
    linalg.yield %last : f32
  }
  return
}
