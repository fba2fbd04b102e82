// RUN: irlab-opt --canonicalize

func.func @ChainedTensorCast(%x: tensor<3x?xi8>) -> tensor<3x5xi8> {
  %a = tensor.cast %x : tensor<3x?xi8> to tensor<?x?xi8>
  %r = tensor.cast %a : tensor<?x?xi8> to tensor<3x5xi8>
  return %r : tensor<3x5xi8>
}

func.func @TensorCastExtractSlice(%x: tensor<9xi8>, %n: index) -> tensor<4xi8> {
  %a = tensor.extract_slice %x[1] [%n] [1] : tensor<9xi8> to tensor<?xi8>
  %r = tensor.cast %a : tensor<?xi8> to tensor<4xi8>
  return %r : tensor<4xi8>
}

func.func @FoldEmptyTensorWithCastOp(%m: index, %n: index) -> tensor<3x?xi8> {
  %a = tensor.empty(%m, %n) : tensor<?x?xi8>
  %r = tensor.cast %a : tensor<?x?xi8> to tensor<3x?xi8>
  return %r : tensor<3x?xi8>
}

func.func @ChainedTensorBitcast(%x: tensor<3xf16>) -> tensor<3xbf16> {
  %a = tensor.bitcast %x : tensor<3xf16> to tensor<3xi16>
  %r = tensor.bitcast %a : tensor<3xi16> to tensor<3xbf16>
  return %r : tensor<3xbf16>
}

func.func @SingleInputConcatOp(%x: tensor<3xi8>, %y: tensor<?xi8>) -> (tensor<3xi8>, tensor<3xi8>) {
  %same = tensor.concat dim(0) %x : (tensor<3xi8>) -> tensor<3xi8>
  %sharper = tensor.concat dim(0) %y : (tensor<?xi8>) -> tensor<3xi8>
  return %same, %sharper : tensor<3xi8>, tensor<3xi8>
}

func.func @InferConcatOperandTypes(%x: tensor<2x5xi8>, %y: tensor<3x?xi8>) -> tensor<5x5xi8> {
  %r = tensor.concat dim(0) %x, %y : (tensor<2x5xi8>, tensor<3x?xi8>) -> tensor<5x5xi8>
  return %r : tensor<5x5xi8>
}

func.func @InferConcatResultType(%x: tensor<2xi8>, %y: tensor<3xi8>) -> tensor<?xi8> {
  %r = tensor.concat dim(0) %x, %y : (tensor<2xi8>, tensor<3xi8>) -> tensor<?xi8>
  return %r : tensor<?xi8>
}

func.func @ExtractFromTensorCast(%x: tensor<3xi8>, %i: index) -> i8 {
  %a = tensor.cast %x : tensor<3xi8> to tensor<?xi8>
  %r = tensor.extract %a[%i] : tensor<?xi8>
  return %r : i8
}

func.func @ExtractElementFromIndexCast(%x: tensor<3xi8>, %i: index) -> index {
  %a = arith.index_cast %x : tensor<3xi8> to tensor<3xindex>
  %r = tensor.extract %a[%i] : tensor<3xindex>
  return %r : index
}

func.func @ExtractFromTensorGenerate(%n: index, %at: index) -> i8 {
  %a = tensor.generate %n {
  ^element(%i: index):
    %e = arith.index_cast %i : index to i8
    tensor.yield %e : i8
  } : tensor<?xi8>
  %r = tensor.extract %a[%at] : tensor<?xi8>
  return %r : i8
}

func.func @FoldTensorCastProducerOp(%x: tensor<3xi8>, %v: i8, %i: index) -> tensor<?xi8> {
  %a = tensor.cast %x : tensor<3xi8> to tensor<?xi8>
  %r = tensor.insert %v into %a[%i] : tensor<?xi8>
  return %r : tensor<?xi8>
}

func.func @ReplaceEmptyTensorStaticShapeDims() -> (tensor<?xi8>, tensor<?xi8>) {
  %c7 = arith.constant 7 : index
  %empty = tensor.empty(%c7) : tensor<?xi8>
  %made = tensor.generate %c7 {
  ^element(%i: index):
    %e = arith.index_cast %i : index to i8
    tensor.yield %e : i8
  } : tensor<?xi8>
  return %empty, %made : tensor<?xi8>, tensor<?xi8>
}

func.func @known_elements(%x: tensor<3xi8>, %u: i8, %v: i8) -> (i8, i8, i8) {
  %c1 = arith.constant 1 : index
  %inserted = tensor.insert %v into %x[%c1] : tensor<3xi8>
  %listed = tensor.from_elements %v, %u : tensor<2xi8>
  %table = arith.constant dense<[4, 5, 6]> : tensor<3xi8>
  %a = tensor.extract %inserted[%c1] : tensor<3xi8>
  %b = tensor.extract %listed[%c1] : tensor<2xi8>
  %c = tensor.extract %table[%c1] : tensor<3xi8>
  return %a, %b, %c : i8, i8, i8
}

func.func @tensors_of_constants(%i: index, %places: tensor<2x1xindex>) -> (tensor<2xi8>, tensor<6xi8>, tensor<2x1xi8>, tensor<3xi8>) {
  %four = arith.constant 4 : i8
  %five = arith.constant 5 : i8
  %listed = tensor.from_elements %four, %five : tensor<2xi8>
  %splat = tensor.splat %four : tensor<6xi8>
  %inserted = tensor.insert %four into %splat[%i] : tensor<6xi8>
  %gathered = tensor.gather %splat[%places] gather_dims([0]) : (tensor<6xi8>, tensor<2x1xindex>) -> tensor<2x1xi8>
  %sliced = tensor.extract_slice %splat[1] [3] [1] : tensor<6xi8> to tensor<3xi8>
  return %listed, %inserted, %gathered, %sliced : tensor<2xi8>, tensor<6xi8>, tensor<2x1xi8>, tensor<3xi8>
}

func.func @an_empty_border(%x: tensor<3xi8>, %v: i8) -> tensor<3xi8> {
  %r = tensor.pad %x low[0] high[0] {
  ^border(%i: index):
    tensor.yield %v : i8
  } : tensor<3xi8> to tensor<3xi8>
  return %r : tensor<3xi8>
}

func.func @FoldStaticZeroPadding(%x: tensor<?xi8>, %v: i8) -> tensor<?xi8> {
  %r = tensor.pad %x low[0] high[0] {
  ^border(%i: index):
    tensor.yield %v : i8
  } : tensor<?xi8> to tensor<?xi8>
  return %r : tensor<?xi8>
}

func.func @FoldSourceTensorCast(%x: tensor<3xi8>, %v: i8) -> tensor<?xi8> {
  %a = tensor.cast %x : tensor<3xi8> to tensor<?xi8>
  %r = tensor.pad %a low[1] high[2] {
  ^border(%i: index):
    tensor.yield %v : i8
  } : tensor<?xi8> to tensor<?xi8>
  return %r : tensor<?xi8>
}

func.func @FoldTargetTensorCast(%x: tensor<?xi8>, %n: index, %v: i8) -> tensor<8xi8> {
  %a = tensor.pad %x low[1] high[%n] {
  ^border(%i: index):
    tensor.yield %v : i8
  } : tensor<?xi8> to tensor<?xi8>
  %r = tensor.cast %a : tensor<?xi8> to tensor<8xi8>
  return %r : tensor<8xi8>
}

func.func @FoldOrthogonalPaddings(%x: tensor<20x20xi8>, %rows: index, %columns: index, %below: index, %right: index) -> tensor<6x5xi8> {
  %v = arith.constant 0 : i8
  %a = tensor.extract_slice %x[3, 0] [%rows, 20] [1, 1] : tensor<20x20xi8> to tensor<?x20xi8>
  %b = tensor.pad %a low[0, 0] high[%below, 0] {
  ^border(%i: index, %j: index):
    tensor.yield %v : i8
  } : tensor<?x20xi8> to tensor<6x20xi8>
  %c = tensor.extract_slice %b[0, 2] [6, %columns] [1, 1] : tensor<6x20xi8> to tensor<6x?xi8>
  %r = tensor.pad %c low[0, 0] high[0, %right] {
  ^border(%i: index, %j: index):
    tensor.yield %v : i8
  } : tensor<6x?xi8> to tensor<6x5xi8>
  return %r : tensor<6x5xi8>
}

func.func @FoldStaticPadding(%x: tensor<3xi8>, %v: i8) -> tensor<?xi8> {
  %c2 = arith.constant 2 : index
  %r = tensor.pad %x low[%c2] high[1] {
  ^border(%i: index):
    tensor.yield %v : i8
  } : tensor<3xi8> to tensor<?xi8>
  return %r : tensor<?xi8>
}

func.func @FoldConsecutiveConstantPadding(%x: tensor<3xi8>, %v: i8) -> tensor<9xi8> {
  %a = tensor.pad %x low[1] high[2] {
  ^border(%i: index):
    tensor.yield %v : i8
  } : tensor<3xi8> to tensor<6xi8>
  %r = tensor.pad %a low[3] high[0] {
  ^border(%i: index):
    tensor.yield %v : i8
  } : tensor<6xi8> to tensor<9xi8>
  return %r : tensor<9xi8>
}

func.func @known_sizes(%x: tensor<3x?xi8>, %y: tensor<9xi8>, %n: index) -> (index, index, index) {
  %c0 = arith.constant 0 : index
  %rank = tensor.rank %x : tensor<3x?xi8>
  %static = tensor.dim %x, %c0 : tensor<3x?xi8>
  %slice = tensor.extract_slice %y[0] [%n] [1] : tensor<9xi8> to tensor<?xi8>
  %given = tensor.dim %slice, %c0 : tensor<?xi8>
  return %rank, %static, %given : index, index, index
}

func.func @DimOfCastOp(%x: tensor<3x?xi8>, %i: index) -> index {
  %a = tensor.cast %x : tensor<3x?xi8> to tensor<?x?xi8>
  %r = tensor.dim %a, %i : tensor<?x?xi8>
  return %r : index
}

func.func @DimOfDestStyleOp(%x: tensor<?xi8>, %v: i8, %i: index) -> index {
  %c0 = arith.constant 0 : index
  %a = tensor.insert %v into %x[%i] : tensor<?xi8>
  %r = tensor.dim %a, %c0 : tensor<?xi8>
  return %r : index
}

func.func @DimOfReshapeOp(%x: tensor<?xi8>, %sizes: tensor<2xi32>, %i: index) -> index {
  %a = tensor.reshape %x(%sizes) : (tensor<?xi8>, tensor<2xi32>) -> tensor<?x?xi8>
  %r = tensor.dim %a, %i : tensor<?x?xi8>
  return %r : index
}

func.func @FoldEmptyTensorWithDimOp(%n: index) -> index {
  %c1 = arith.constant 1 : index
  %a = tensor.empty(%n) : tensor<3x?xi8>
  %r = tensor.dim %a, %c1 : tensor<3x?xi8>
  return %r : index
}

func.func @needless_reshapes(%x: tensor<?xi8>, %two: tensor<2xi32>, %three: tensor<3xi32>, %one: tensor<1xi32>) -> (tensor<?x?x?xi8>, tensor<?xi8>) {
  %a = tensor.reshape %x(%two) : (tensor<?xi8>, tensor<2xi32>) -> tensor<?x?xi8>
  %twice = tensor.reshape %a(%three) : (tensor<?x?xi8>, tensor<3xi32>) -> tensor<?x?x?xi8>
  %same = tensor.reshape %x(%one) : (tensor<?xi8>, tensor<1xi32>) -> tensor<?xi8>
  return %twice, %same : tensor<?x?x?xi8>, tensor<?xi8>
}

func.func @ComposeReassociativeReshapeOps(%x: tensor<24xi8>, %y: tensor<2x3x4xi8>) -> (tensor<2x3x4xi8>, tensor<24xi8>) {
  %a = tensor.expand_shape %x [[0, 1]] output_shape [6, 4] : tensor<24xi8> into tensor<6x4xi8>
  %expanded = tensor.expand_shape %a [[0, 1], [2]] output_shape [2, 3, 4] : tensor<6x4xi8> into tensor<2x3x4xi8>
  %b = tensor.collapse_shape %y [[0], [1, 2]] : tensor<2x3x4xi8> into tensor<2x12xi8>
  %collapsed = tensor.collapse_shape %b [[0, 1]] : tensor<2x12xi8> into tensor<24xi8>
  return %expanded, %collapsed : tensor<2x3x4xi8>, tensor<24xi8>
}

func.func @ComposeExpandOfCollapseOp(%x: tensor<2x3x4xi8>) -> tensor<6x4xi8> {
  %flat = tensor.collapse_shape %x [[0, 1, 2]] : tensor<2x3x4xi8> into tensor<24xi8>
  %r = tensor.expand_shape %flat [[0, 1]] output_shape [6, 4] : tensor<24xi8> into tensor<6x4xi8>
  return %r : tensor<6x4xi8>
}

func.func @ComposeCollapseOfExpandOp(%x: tensor<24xi8>) -> tensor<2x12xi8> {
  %cube = tensor.expand_shape %x [[0, 1, 2]] output_shape [2, 3, 4] : tensor<24xi8> into tensor<2x3x4xi8>
  %r = tensor.collapse_shape %cube [[0], [1, 2]] : tensor<2x3x4xi8> into tensor<2x12xi8>
  return %r : tensor<2x12xi8>
}

func.func @a_reshape_to_the_same_type(%x: tensor<2x3xi8>) -> tensor<2x3xi8> {
  %r = tensor.collapse_shape %x [[0], [1]] : tensor<2x3xi8> into tensor<2x3xi8>
  return %r : tensor<2x3xi8>
}

func.func @a_reshape_undoes_another(%x: tensor<6xi8>, %y: tensor<2x3xi8>) -> (tensor<6xi8>, tensor<2x3xi8>) {
  %a = tensor.expand_shape %x [[0, 1]] output_shape [2, 3] : tensor<6xi8> into tensor<2x3xi8>
  %flat = tensor.collapse_shape %a [[0, 1]] : tensor<2x3xi8> into tensor<6xi8>
  %b = tensor.collapse_shape %y [[0, 1]] : tensor<2x3xi8> into tensor<6xi8>
  %square = tensor.expand_shape %b [[0, 1]] output_shape [2, 3] : tensor<6xi8> into tensor<2x3xi8>
  return %flat, %square : tensor<6xi8>, tensor<2x3xi8>
}

func.func @ConvertToStaticExpandShape(%x: tensor<6xi8>) -> tensor<?x3xi8> {
  %c2 = arith.constant 2 : index
  %a = tensor.cast %x : tensor<6xi8> to tensor<?xi8>
  %r = tensor.expand_shape %a [[0, 1]] output_shape [%c2, 3] : tensor<?xi8> into tensor<?x3xi8>
  return %r : tensor<?x3xi8>
}

func.func @FoldReshapeWithFromElements(%u: i8, %v: i8) -> tensor<1x2xi8> {
  %a = tensor.from_elements %u, %v : tensor<2xi8>
  %r = tensor.expand_shape %a [[0, 1]] output_shape [1, 2] : tensor<2xi8> into tensor<1x2xi8>
  return %r : tensor<1x2xi8>
}

func.func @FoldCollapseOfCastOp(%x: tensor<2x3xi8>) -> tensor<?xi8> {
  %a = tensor.cast %x : tensor<2x3xi8> to tensor<?x3xi8>
  %r = tensor.collapse_shape %a [[0, 1]] : tensor<?x3xi8> into tensor<?xi8>
  return %r : tensor<?xi8>
}

func.func @OpWithOffsetSizesAndStridesConstantArgumentFolder(%x: tensor<9xi8>) -> tensor<?xi8> {
  %c2 = arith.constant 2 : index
  %r = tensor.extract_slice %x[%c2] [%c2] [1] : tensor<9xi8> to tensor<?xi8>
  return %r : tensor<?xi8>
}

func.func @ExtractSliceOpCastFolder(%x: tensor<9xi8>, %i: index) -> tensor<2xi8> {
  %a = tensor.cast %x : tensor<9xi8> to tensor<?xi8>
  %r = tensor.extract_slice %a[%i] [2] [1] : tensor<?xi8> to tensor<2xi8>
  return %r : tensor<2xi8>
}

func.func @InsertSliceOpConstantArgumentFolder(%part: tensor<2xi8>, %x: tensor<9xi8>) -> tensor<9xi8> {
  %c3 = arith.constant 3 : index
  %r = tensor.insert_slice %part into %x[%c3] [2] [1] : tensor<2xi8> into tensor<9xi8>
  return %r : tensor<9xi8>
}

func.func @InsertSliceOpCastFolder(%part: tensor<2xi8>, %x: tensor<9xi8>, %i: index) -> tensor<?xi8> {
  %a = tensor.cast %x : tensor<9xi8> to tensor<?xi8>
  %r = tensor.insert_slice %part into %a[%i] [2] [1] : tensor<2xi8> into tensor<?xi8>
  return %r : tensor<?xi8>
}

func.func @needless_extractions(%part: tensor<2xi8>, %x: tensor<9xi8>) -> (tensor<9xi8>, tensor<2xi8>) {
  %whole = tensor.extract_slice %x[0] [9] [1] : tensor<9xi8> to tensor<9xi8>
  %a = tensor.insert_slice %part into %x[4] [2] [1] : tensor<2xi8> into tensor<9xi8>
  %again = tensor.extract_slice %a[4] [2] [1] : tensor<9xi8> to tensor<2xi8>
  return %whole, %again : tensor<9xi8>, tensor<2xi8>
}

func.func @needless_insertions(%old: tensor<2xi8>, %new: tensor<2xi8>, %nothing: tensor<0xi8>, %x: tensor<9xi8>) -> (tensor<2xi8>, tensor<9xi8>, tensor<9xi8>, tensor<9xi8>) {
  %whole = tensor.insert_slice %new into %old[0] [2] [1] : tensor<2xi8> into tensor<2xi8>
  %a = tensor.insert_slice %old into %x[4] [2] [1] : tensor<2xi8> into tensor<9xi8>
  %overwritten = tensor.insert_slice %new into %a[4] [2] [1] : tensor<2xi8> into tensor<9xi8>
  %b = tensor.extract_slice %x[4] [2] [1] : tensor<9xi8> to tensor<2xi8>
  %back = tensor.insert_slice %b into %x[4] [2] [1] : tensor<2xi8> into tensor<9xi8>
  %empty = tensor.insert_slice %nothing into %x[4] [0] [1] : tensor<0xi8> into tensor<9xi8>
  return %whole, %overwritten, %back, %empty : tensor<2xi8>, tensor<9xi8>, tensor<9xi8>, tensor<9xi8>
}
