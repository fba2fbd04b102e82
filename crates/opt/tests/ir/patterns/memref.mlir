// RUN: irlab-opt --canonicalize --allow-unregistered-dialect

func.func @FoldEmptyCopy(%from: memref<0x3xi8>, %to: memref<0x3xi8>) {
  memref.copy %from, %to : memref<0x3xi8> to memref<0x3xi8>
  return
}

func.func @FoldSelfCopy(%m: memref<3xi8>) {
  memref.copy %m, %m : memref<3xi8> to memref<3xi8>
  return
}

func.func @accesses_skip_a_cast(%m: memref<8xi8>, %other: memref<?xi8>, %i: index, %v: i8) -> (i8, i8) {
  %a = memref.cast %m : memref<8xi8> to memref<?xi8>
  %loaded = memref.load %a[%i] : memref<?xi8>
  memref.store %v, %a[%i] : memref<?xi8>
  %old = memref.atomic_rmw addi %v, %a[%i] : (i8, memref<?xi8>) -> i8
  memref.prefetch %a[%i], read, locality<1>, data : memref<?xi8>
  memref.copy %a, %other : memref<?xi8> to memref<?xi8>
  memref.dealloc %a : memref<?xi8>
  return %loaded, %old : i8, i8
}

func.func @transfers_skip_a_cast(%m: memref<8xi8>, %fast: memref<8xi8, 1>, %tag: memref<1xi8>, %i: index) {
  %a = memref.cast %m : memref<8xi8> to memref<?xi8>
  %t = memref.cast %tag : memref<1xi8> to memref<?xi8>
  memref.dma_start %a[%i], %fast[%i], %i, %t[%i] : memref<?xi8>, memref<8xi8, 1>, memref<?xi8>
  memref.dma_wait %t[%i], %i : memref<?xi8>
  return
}

func.func @chains_of_casts(%m: memref<2x3xi8>) -> (memref<?x?xi8>, memref<2x3xi8>, memref<2x3xi8>) {
  %a = memref.cast %m : memref<2x3xi8> to memref<?x3xi8>
  %looser = memref.cast %a : memref<?x3xi8> to memref<?x?xi8>
  %b = memref.memory_space_cast %m : memref<2x3xi8> to memref<2x3xi8, 1>
  %back = memref.memory_space_cast %b : memref<2x3xi8, 1> to memref<2x3xi8>
  %c = memref.assume_alignment %m, 16 : memref<2x3xi8>
  %aligned = memref.assume_alignment %c, 16 : memref<2x3xi8>
  return %looser, %back, %aligned : memref<?x?xi8>, memref<2x3xi8>, memref<2x3xi8>
}

func.func @SimplifyAllocConst(%n: index) -> memref<?x?xi8> {
  %c5 = arith.constant 5 : index
  %r = memref.alloc(%c5, %n) {alignment = 32} : memref<?x?xi8>
  return %r : memref<?x?xi8>
}

func.func @SimplifyDeadAlloc(%v: i8) {
  %m = memref.alloc() : memref<i8>
  memref.store %v, %m[] : memref<i8>
  memref.dealloc %m : memref<i8>
  return
}

func.func @AllocaScopeInliner(%m: memref<i8>, %v: i8) {
  memref.alloca_scope {
    memref.store %v, %m[] : memref<i8>
  }
  return
}

func.func @AllocaScopeHoister(%c: i1) {
  scf.if %c {
    memref.alloca_scope {
      %cell = memref.alloca() : memref<i8>
      "demo.use"(%cell) : (memref<i8>) -> ()
    }
  }
  return
}

func.func @known_sizes(%m: memref<3x?xi8>, %n: index) -> (index, index, index) {
  %c0 = arith.constant 0 : index
  %rank = memref.rank %m : memref<3x?xi8>
  %static = memref.dim %m, %c0 : memref<3x?xi8>
  %new = memref.alloc(%n) : memref<?xi8>
  %given = memref.dim %new, %c0 : memref<?xi8>
  return %rank, %static, %given : index, index, index
}

func.func @DimOfMemRefReshape(%m: memref<?xi8>, %sizes: memref<2xindex>) -> index {
  %c1 = arith.constant 1 : index
  %a = memref.reshape %m(%sizes) : (memref<?xi8>, memref<2xindex>) -> memref<?x?xi8>
  %r = memref.dim %a, %c1 : memref<?x?xi8>
  return %r : index
}

func.func @ExtractStridedMetadataOp(%m: memref<5x?xi8>) -> (index, index, index, index) {
  %a = memref.cast %m : memref<5x?xi8> to memref<?x?xi8>
  %base, %offset, %sizes:2, %strides:2 = memref.extract_strided_metadata %a : memref<?x?xi8> -> memref<i8>, index, index, index, index, index
  return %offset, %sizes#0, %sizes#1, %strides#1 : index, index, index, index
}

func.func @ReinterpretCastOpExtractStridedMetadataFolder(%m: memref<?xi8>) -> memref<?xi8> {
  %base, %offset, %size, %stride = memref.extract_strided_metadata %m : memref<?xi8> -> memref<i8>, index, index, index
  %r = memref.reinterpret_cast %base to offset: [0], sizes: [%size], strides: [1] : memref<i8> to memref<?xi8>
  return %r : memref<?xi8>
}

func.func @ReinterpretCastOpConstantFolder(%m: memref<9xi8>) -> memref<?xi8, strided<[2]>> {
  %c4 = arith.constant 4 : index
  %r = memref.reinterpret_cast %m to offset: [0], sizes: [%c4], strides: [2] : memref<9xi8> to memref<?xi8, strided<[2]>>
  return %r : memref<?xi8, strided<[2]>>
}

func.func @needless_views(%m: memref<6xi8>) -> (memref<6xi8>, memref<6xi8>, memref<6xi8>) {
  %c0 = arith.constant 0 : index
  %a = memref.cast %m : memref<6xi8> to memref<?xi8>
  %reinterpreted = memref.reinterpret_cast %a to offset: [0], sizes: [6], strides: [1] : memref<?xi8> to memref<6xi8>
  %sliced = memref.subview %m[0] [6] [1] : memref<6xi8> to memref<6xi8>
  %viewed = memref.view %m[%c0][] : memref<6xi8> to memref<6xi8>
  return %reinterpreted, %sliced, %viewed : memref<6xi8>, memref<6xi8>, memref<6xi8>
}

func.func @two_transposes(%m: memref<2x3xi8>) -> memref<2x3xi8> {
  %a = memref.transpose %m (i, j) -> (j, i) : memref<2x3xi8> to memref<3x2xi8, strided<[1, 3]>>
  %r = memref.transpose %a (i, j) -> (j, i) : memref<3x2xi8, strided<[1, 3]>> to memref<2x3xi8>
  return %r : memref<2x3xi8>
}

func.func @OpWithOffsetSizesAndStridesConstantArgumentFolder(%m: memref<9xi8>) -> memref<?xi8, strided<[1], offset: ?>> {
  %c2 = arith.constant 2 : index
  %r = memref.subview %m[%c2] [%c2] [1] : memref<9xi8> to memref<?xi8, strided<[1], offset: ?>>
  return %r : memref<?xi8, strided<[1], offset: ?>>
}

func.func @SubViewOpMemRefCastFolder(%m: memref<9xi8>, %i: index) -> memref<2xi8, strided<[1], offset: ?>> {
  %a = memref.cast %m : memref<9xi8> to memref<?xi8>
  %r = memref.subview %a[%i] [2] [1] : memref<?xi8> to memref<2xi8, strided<[1], offset: ?>>
  return %r : memref<2xi8, strided<[1], offset: ?>>
}

func.func @TrivialSubViewOpFolder(%m: memref<9xi8>) -> memref<9xi8, strided<[1]>> {
  %r = memref.subview %m[0] [9] [1] : memref<9xi8> to memref<9xi8, strided<[1]>>
  return %r : memref<9xi8, strided<[1]>>
}

func.func @ViewOpShapeFolder(%m: memref<64xi8>, %shift: index) -> memref<?xf32> {
  %c4 = arith.constant 4 : index
  %r = memref.view %m[%shift][%c4] : memref<64xi8> to memref<?xf32>
  return %r : memref<?xf32>
}

func.func @ViewOpMemrefCastFolder(%shift: index) -> memref<4xf32> {
  %m = memref.alloc() : memref<64xi8>
  %a = memref.cast %m : memref<64xi8> to memref<?xi8>
  %r = memref.view %a[%shift][] : memref<?xi8> to memref<4xf32>
  return %r : memref<4xf32>
}

func.func @ComposeReassociativeReshapeOps(%x: memref<24xi8>, %y: memref<2x3x4xi8>) -> (memref<2x3x4xi8>, memref<24xi8>) {
  %a = memref.expand_shape %x [[0, 1]] output_shape [6, 4] : memref<24xi8> into memref<6x4xi8>
  %expanded = memref.expand_shape %a [[0, 1], [2]] output_shape [2, 3, 4] : memref<6x4xi8> into memref<2x3x4xi8>
  %b = memref.collapse_shape %y [[0], [1, 2]] : memref<2x3x4xi8> into memref<2x12xi8>
  %collapsed = memref.collapse_shape %b [[0, 1]] : memref<2x12xi8> into memref<24xi8>
  return %expanded, %collapsed : memref<2x3x4xi8>, memref<24xi8>
}

func.func @ComposeExpandOfCollapseOp(%x: memref<2x3x4xi8>) -> memref<6x4xi8> {
  %flat = memref.collapse_shape %x [[0, 1, 2]] : memref<2x3x4xi8> into memref<24xi8>
  %r = memref.expand_shape %flat [[0, 1]] output_shape [6, 4] : memref<24xi8> into memref<6x4xi8>
  return %r : memref<6x4xi8>
}

func.func @ComposeCollapseOfExpandOp(%x: memref<24xi8>) -> memref<2x12xi8> {
  %cube = memref.expand_shape %x [[0, 1, 2]] output_shape [2, 3, 4] : memref<24xi8> into memref<2x3x4xi8>
  %r = memref.collapse_shape %cube [[0], [1, 2]] : memref<2x3x4xi8> into memref<2x12xi8>
  return %r : memref<2x12xi8>
}

func.func @a_reshape_to_the_same_type(%x: memref<2x3xi8>) -> memref<2x3xi8> {
  %r = memref.collapse_shape %x [[0], [1]] : memref<2x3xi8> into memref<2x3xi8>
  return %r : memref<2x3xi8>
}

func.func @a_reshape_undoes_another(%x: memref<6xi8>, %y: memref<2x3xi8>) -> (memref<6xi8>, memref<2x3xi8>) {
  %a = memref.expand_shape %x [[0, 1]] output_shape [2, 3] : memref<6xi8> into memref<2x3xi8>
  %flat = memref.collapse_shape %a [[0, 1]] : memref<2x3xi8> into memref<6xi8>
  %b = memref.collapse_shape %y [[0, 1]] : memref<2x3xi8> into memref<6xi8>
  %square = memref.expand_shape %b [[0, 1]] output_shape [2, 3] : memref<6xi8> into memref<2x3xi8>
  return %flat, %square : memref<6xi8>, memref<2x3xi8>
}

func.func @CollapseShapeOpMemRefCastFolder(%m: memref<2x3xi8>) -> memref<?xi8> {
  %a = memref.cast %m : memref<2x3xi8> to memref<?x3xi8>
  %r = memref.collapse_shape %a [[0, 1]] : memref<?x3xi8> into memref<?xi8>
  return %r : memref<?xi8>
}

func.func @ExpandShapeOpMemRefCastFolder(%m: memref<6xi8>) -> memref<?x3xi8> {
  %c2 = arith.constant 2 : index
  %a = memref.cast %m : memref<6xi8> to memref<?xi8>
  %r = memref.expand_shape %a [[0, 1]] output_shape [%c2, 3] : memref<?xi8> into memref<?x3xi8>
  return %r : memref<?x3xi8>
}
