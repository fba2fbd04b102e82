// title: A parallel loop, in order
// passes: scf-forall-to-for

func.func @clear(%m: memref<4x8xf32>, %x: f32) {
  scf.forall (%i, %j) in (4, 8) {
    memref.store %x, %m[%i, %j] : memref<4x8xf32>
  }
  return
}
