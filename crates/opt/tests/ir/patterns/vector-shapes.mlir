// RUN: irlab-opt --canonicalize

func.func @broadcast_constant() -> vector<2x3xf32> {
  %x = arith.constant 2.5 : f32
  %r = vector.broadcast %x : f32 to vector<2x3xf32>
  return %r : vector<2x3xf32>
}

func.func @broadcast_of_shape_cast(%a: vector<3xi8>) -> vector<2x3xi8> {
  %b = vector.shape_cast %a : vector<3xi8> to vector<1x3xi8>
  %r = vector.broadcast %b : vector<1x3xi8> to vector<2x3xi8>
  return %r : vector<2x3xi8>
}

func.func @BroadcastFolder(%x: i8) -> vector<2x3xi8> {
  %a = vector.broadcast %x : i8 to vector<3xi8>
  %r = vector.broadcast %a : vector<3xi8> to vector<2x3xi8>
  return %r : vector<2x3xi8>
}

func.func @shuffle_one_side(%a: vector<2xi8>, %b: vector<3xi8>) -> vector<3xi8> {
  %r = vector.shuffle %a, %b [2, 3, 4] : vector<2xi8>, vector<3xi8>
  return %r : vector<3xi8>
}

func.func @shuffle_constants() -> vector<3xi8> {
  %a = arith.constant dense<[4, 5]> : vector<2xi8>
  %b = arith.constant dense<[6, 7]> : vector<2xi8>
  %r = vector.shuffle %a, %b [3, -1, 1] : vector<2xi8>, vector<2xi8>
  return %r : vector<3xi8>
}

func.func @ShuffleSplat(%x: i8) -> vector<3xi8> {
  %a = vector.broadcast %x : i8 to vector<2xi8>
  %r = vector.shuffle %a, %a [3, 0, 0] : vector<2xi8>, vector<2xi8>
  return %r : vector<3xi8>
}

func.func @ShuffleInterleave(%a: vector<2xi8>, %b: vector<2xi8>) -> vector<4xi8> {
  %r = vector.shuffle %a, %b [0, 2, 1, 3] : vector<2xi8>, vector<2xi8>
  return %r : vector<4xi8>
}

func.func @Canonicalize0DShuffleOp(%a: vector<i8>, %b: vector<i8>) -> vector<1xi8> {
  %r = vector.shuffle %a, %b [1] : vector<i8>, vector<i8>
  return %r : vector<1xi8>
}

func.func @shape_casts(%a: vector<1x6xi8>) -> vector<3x2xi8> {
  %t = vector.transpose %a, [1, 0] : vector<1x6xi8> to vector<6x1xi8>
  %b = vector.shape_cast %t : vector<6x1xi8> to vector<6xi8>
  %r = vector.shape_cast %b : vector<6xi8> to vector<3x2xi8>
  return %r : vector<3x2xi8>
}

func.func @shape_cast_constant() -> vector<2x2xi8> {
  %a = arith.constant dense<[1, 2, 3, 4]> : vector<4xi8>
  %r = vector.shape_cast %a : vector<4xi8> to vector<2x2xi8>
  return %r : vector<2x2xi8>
}

func.func @ShapeCastCreateMaskFolderTrailingOneDim(%n: index) -> (vector<5xi1>, vector<5xi1>) {
  %c1 = arith.constant 1 : index
  %m = vector.create_mask %n, %c1 : vector<5x1xi1>
  %k = vector.constant_mask [3, 1] : vector<5x1xi1>
  %a = vector.shape_cast %m : vector<5x1xi1> to vector<5xi1>
  %b = vector.shape_cast %k : vector<5x1xi1> to vector<5xi1>
  return %a, %b : vector<5xi1>, vector<5xi1>
}

func.func @ShapeCastBroadcastFolder(%a: vector<3xi8>) -> (vector<4x3xi8>, vector<3x1xi8>) {
  %b = vector.broadcast %a : vector<3xi8> to vector<2x2x3xi8>
  %x = vector.shape_cast %b : vector<2x2x3xi8> to vector<4x3xi8>
  %d = vector.broadcast %a : vector<3xi8> to vector<1x3xi8>
  %y = vector.shape_cast %d : vector<1x3xi8> to vector<3x1xi8>
  return %x, %y : vector<4x3xi8>, vector<3x1xi8>
}

func.func @bitcasts(%a: vector<2xf32>) -> (vector<1xi64>, vector<1xi32>, vector<1xf32>) {
  %b = vector.bitcast %a : vector<2xf32> to vector<8xi8>
  %x = vector.bitcast %b : vector<8xi8> to vector<1xi64>
  %bytes = arith.constant dense<3> : vector<4xi8>
  %y = vector.bitcast %bytes : vector<4xi8> to vector<1xi32>
  %halves = arith.constant dense<1.0> : vector<2xf16>
  %z = vector.bitcast %halves : vector<2xf16> to vector<1xf32>
  return %x, %y, %z : vector<1xi64>, vector<1xi32>, vector<1xf32>
}

func.func @transpose_in_place(%a: vector<1x3x1xi8>) -> vector<1x3x1xi8> {
  %r = vector.transpose %a, [2, 1, 0] : vector<1x3x1xi8> to vector<1x3x1xi8>
  return %r : vector<1x3x1xi8>
}

func.func @FoldTransposeCreateMask(%m: index, %n: index) -> (vector<3x2xi1>, vector<3x2xi1>) {
  %a = vector.create_mask %m, %n : vector<2x3xi1>
  %b = vector.constant_mask [1, 2] : vector<2x3xi1>
  %x = vector.transpose %a, [1, 0] : vector<2x3xi1> to vector<3x2xi1>
  %y = vector.transpose %b, [1, 0] : vector<2x3xi1> to vector<3x2xi1>
  return %x, %y : vector<3x2xi1>, vector<3x2xi1>
}

func.func @FoldTransposeShapeCast(%a: vector<2x3xi8>) -> vector<6x1xi8> {
  %b = vector.shape_cast %a : vector<2x3xi8> to vector<1x6xi8>
  %r = vector.transpose %b, [1, 0] : vector<1x6xi8> to vector<6x1xi8>
  return %r : vector<6x1xi8>
}

func.func @TransposeFolder(%a: vector<2x3x4xi8>) -> vector<3x2x4xi8> {
  %b = vector.transpose %a, [1, 2, 0] : vector<2x3x4xi8> to vector<3x4x2xi8>
  %r = vector.transpose %b, [0, 2, 1] : vector<3x4x2xi8> to vector<3x2x4xi8>
  return %r : vector<3x2x4xi8>
}

func.func @FoldTransposeFromElements(%x: i8, %y: i8, %z: i8) -> vector<3x2xi8> {
  %a = vector.from_elements %x, %y, %z, %z, %x, %x : vector<2x3xi8>
  %r = vector.transpose %a, [1, 0] : vector<2x3xi8> to vector<3x2xi8>
  return %r : vector<3x2xi8>
}

func.func @FoldTransposeBroadcast(%a: vector<4xi8>) -> vector<3x2x4xi8> {
  %b = vector.broadcast %a : vector<4xi8> to vector<2x3x4xi8>
  %r = vector.transpose %b, [1, 0, 2] : vector<2x3x4xi8> to vector<3x2x4xi8>
  return %r : vector<3x2x4xi8>
}

func.func @uniform_mask() -> vector<2x3xi1> {
  %r = vector.constant_mask [2, 3] : vector<2x3xi1>
  return %r : vector<2x3xi1>
}

func.func @CreateMaskFolder() -> vector<3x[4]xi1> {
  %c2 = arith.constant 2 : index
  %c4 = arith.constant 4 : index
  %scale = vector.vscale
  %n = arith.muli %scale, %c4 : index
  %r = vector.create_mask %c2, %n : vector<3x[4]xi1>
  return %r : vector<3x[4]xi1>
}

func.func @StepCompareFolder() -> (vector<3xi1>, vector<3xi1>) {
  %s = vector.step : vector<3xindex>
  %k = arith.constant dense<2> : vector<3xindex>
  %all = arith.cmpi ule, %s, %k : vector<3xindex>
  %some = arith.cmpi ult, %s, %k : vector<3xindex>
  return %all, %some : vector<3xi1>, vector<3xi1>
}

func.func @empty_mask(%on: vector<3xi1>, %a: vector<3xi8>) -> vector<3xi8> {
  %r = vector.mask %on { vector.yield %a : vector<3xi8> } : vector<3xi1> -> vector<3xi8>
  return %r : vector<3xi8>
}

func.func @AllTrueMask(%a: vector<3xi8>) -> i8 {
  %on = arith.constant dense<true> : vector<3xi1>
  %r = vector.mask %on { vector.reduction <add>, %a : vector<3xi8> into i8 } : vector<3xi1> -> i8
  return %r : i8
}

func.func @CanonializeEmptyMaskOp(%on: vector<3xi1>, %a: vector<3xi8>, %b: vector<3xi8>) -> vector<3xi8> {
  %r = vector.mask %on, %b { vector.yield %a : vector<3xi8> } : vector<3xi1> -> vector<3xi8>
  return %r : vector<3xi8>
}

func.func @ElideSingleElementReduction(%on: vector<1xi1>, %a: vector<1xf32>, %x: f32) -> f32 {
  %r = vector.mask %on { vector.reduction <mul>, %a, %x fastmath<nnan> : vector<1xf32> into f32 } : vector<1xi1> -> f32
  return %r : f32
}

func.func @ElideUnitDimsInMultiDimReduction(%a: vector<3x1xi8>, %b: vector<3xi8>) -> vector<3xi8> {
  %r = vector.multi_reduction <maxui>, %a, %b [1] : vector<3x1xi8> to vector<3xi8>
  return %r : vector<3xi8>
}

func.func @CanonicalizeContractAdd(%a: vector<3xi8>, %x: i8) -> i8 {
  %zero = arith.constant 0 : i8
  %dot = vector.contract {indexing_maps = [affine_map<(k) -> (k)>, affine_map<(k) -> (k)>, affine_map<(k) -> ()>], iterator_types = ["reduction"]} %a, %a, %zero : vector<3xi8>, vector<3xi8> into i8
  %r = arith.addi %x, %dot : i8
  return %r : i8
}
