// RUN: irlab-opt --canonicalize

func.func @extract_constant_index(%a: vector<2x3xi8>, %i: index) -> vector<3xi8> {
  %c1 = arith.constant 1 : index
  %r = vector.extract %a[%c1] : vector<3xi8> from vector<2x3xi8>
  return %r : vector<3xi8>
}

func.func @extract_poison(%a: vector<3xi8>) -> (i8, i8) {
  %p = ub.poison : vector<3xi8>
  %x = vector.extract %p[1] : i8 from vector<3xi8>
  %y = vector.extract %a[-1] : i8 from vector<3xi8>
  return %x, %y : i8, i8
}

func.func @extract_constant(%i: index) -> (vector<2xi8>, i8, i8) {
  %k = arith.constant dense<[[1, 2], [3, 4]]> : vector<2x2xi8>
  %s = arith.constant dense<7> : vector<5xi8>
  %x = vector.extract %k[1] : vector<2xi8> from vector<2x2xi8>
  %y = vector.extract %k[0, 1] : i8 from vector<2x2xi8>
  %z = vector.extract %s[%i] : i8 from vector<5xi8>
  return %x, %y, %z : vector<2xi8>, i8, i8
}

func.func @extract_chain(%a: vector<2x3x4xi8>) -> i8 {
  %b = vector.extract %a[1] : vector<3x4xi8> from vector<2x3x4xi8>
  %r = vector.extract %b[2, 3] : i8 from vector<3x4xi8>
  return %r : i8
}

func.func @extract_through_inserts(%a: vector<2x3xi8>, %row: vector<3xi8>, %x: i8) -> (i8, i8, i8) {
  %b = vector.insert %row, %a[1] : vector<3xi8> into vector<2x3xi8>
  %t = vector.transpose %b, [1, 0] : vector<2x3xi8> to vector<3x2xi8>
  %d = vector.insert %x, %t[0, 0] : i8 into vector<3x2xi8>
  %same = vector.extract %d[0, 0] : i8 from vector<3x2xi8>
  %in_row = vector.extract %d[2, 1] : i8 from vector<3x2xi8>
  %older = vector.extract %d[2, 0] : i8 from vector<3x2xi8>
  return %same, %in_row, %older : i8, i8, i8
}

func.func @extract_broadcast(%a: vector<1x3xi8>, %i: index) -> i8 {
  %b = vector.broadcast %a : vector<1x3xi8> to vector<5x2x3xi8>
  %r = vector.extract %b[4, 1, %i] : i8 from vector<5x2x3xi8>
  return %r : i8
}

func.func @extract_shuffle(%a: vector<3xi8>, %b: vector<3xi8>) -> i8 {
  %s = vector.shuffle %a, %b [0, 4] : vector<3xi8>, vector<3xi8>
  %r = vector.extract %s[1] : i8 from vector<2xi8>
  return %r : i8
}

func.func @extract_shape_cast(%a: vector<6x2xi8>) -> vector<2xi8> {
  %b = vector.shape_cast %a : vector<6x2xi8> to vector<2x3x2xi8>
  %r = vector.extract %b[1, 1] : vector<2xi8> from vector<2x3x2xi8>
  return %r : vector<2xi8>
}

func.func @extract_slices(%a: vector<5x6xi8>, %b: vector<2xi8>) -> (i8, i8) {
  %s = vector.extract_strided_slice %a {offsets = [1, 2], sizes = [3, 3], strides = [1, 1]} : vector<5x6xi8> to vector<3x3xi8>
  %x = vector.extract %s[2, 1] : i8 from vector<3x3xi8>
  %d = vector.insert_strided_slice %b, %a {offsets = [4, 3], strides = [1]} : vector<2xi8> into vector<5x6xi8>
  %y = vector.extract %d[4, 4] : i8 from vector<5x6xi8>
  return %x, %y : i8, i8
}

func.func @ExtractOpFromBroadcast(%x: i8) -> vector<3xi8> {
  %b = vector.broadcast %x : i8 to vector<2x3xi8>
  %r = vector.extract %b[1] : vector<3xi8> from vector<2x3xi8>
  return %r : vector<3xi8>
}

func.func @ExtractOpFromCreateMask(%n: index) -> (vector<5xi1>, vector<5xi1>) {
  %c2 = arith.constant 2 : index
  %m = vector.create_mask %c2, %n : vector<3x5xi1>
  %on = vector.extract %m[1] : vector<5xi1> from vector<3x5xi1>
  %off = vector.extract %m[2] : vector<5xi1> from vector<3x5xi1>
  return %on, %off : vector<5xi1>, vector<5xi1>
}

func.func @ExtractFromShapeCast(%a: vector<2x3xi8>) -> vector<6xi8> {
  %b = vector.shape_cast %a : vector<2x3xi8> to vector<1x6xi8>
  %r = vector.extract %b[0] : vector<6xi8> from vector<1x6xi8>
  return %r : vector<6xi8>
}

func.func @ExtractFromFromElements(%x: i8, %y: i8) -> (vector<2xi8>, i8) {
  %a = vector.from_elements %x, %x, %y, %x : vector<2x2xi8>
  %row = vector.extract %a[1] : vector<2xi8> from vector<2x2xi8>
  %one = vector.extract %a[1, 0] : i8 from vector<2x2xi8>
  return %row, %one : vector<2xi8>, i8
}

func.func @insert_constants() -> vector<2x2xi8> {
  %c1 = arith.constant 1 : index
  %k = arith.constant dense<0> : vector<2x2xi8>
  %row = arith.constant dense<[5, 6]> : vector<2xi8>
  %r = vector.insert %row, %k[%c1] : vector<2xi8> into vector<2x2xi8>
  return %r : vector<2x2xi8>
}

func.func @insert_twice(%a: vector<3xi8>, %x: i8, %y: i8, %i: index) -> vector<3xi8> {
  %b = vector.insert %x, %a[%i] : i8 into vector<3xi8>
  %r = vector.insert %y, %b[%i] : i8 into vector<3xi8>
  return %r : vector<3xi8>
}

func.func @InsertToBroadcast(%a: vector<1x3xi8>, %row: vector<3xi8>) -> vector<1x3xi8> {
  %r = vector.insert %row, %a[0] : vector<3xi8> into vector<1x3xi8>
  return %r : vector<1x3xi8>
}

func.func @InsertSplatToSplat(%x: i8) -> vector<2x3xi8> {
  %row = vector.broadcast %x : i8 to vector<3xi8>
  %a = vector.broadcast %x : i8 to vector<2x3xi8>
  %r = vector.insert %row, %a[1] : vector<3xi8> into vector<2x3xi8>
  return %r : vector<2x3xi8>
}

func.func @InsertChainFullyInitialized(%a: vector<2x2xi8>, %row: vector<2xi8>, %x: i8, %y: i8) -> vector<2x2xi8> {
  %b = vector.insert %row, %a[1] : vector<2xi8> into vector<2x2xi8>
  %d = vector.insert %x, %b[0, 1] : i8 into vector<2x2xi8>
  %r = vector.insert %y, %d[0, 0] : i8 into vector<2x2xi8>
  return %r : vector<2x2xi8>
}

func.func @apart_and_together(%a: vector<2xi8>, %x: i8, %y: i8) -> (vector<2xi8>, i8) {
  %e:2 = vector.to_elements %a : vector<2xi8>
  %again = vector.from_elements %e#0, %e#1 : vector<2xi8>
  %b = vector.from_elements %x, %y : vector<2xi8>
  %f:2 = vector.to_elements %b : vector<2xi8>
  return %again, %f#1 : vector<2xi8>, i8
}

func.func @from_constants() -> vector<2xf16> {
  %x = arith.constant 1.5 : f16
  %y = arith.constant -2.0 : f16
  %r = vector.from_elements %x, %y : vector<2xf16>
  return %r : vector<2xf16>
}

func.func @ToElementsOfBroadcast(%a: vector<2x1xi8>) -> (i8, i8) {
  %b = vector.broadcast %a : vector<2x1xi8> to vector<2x3xi8>
  %e:6 = vector.to_elements %b : vector<2x3xi8>
  return %e#2, %e#3 : i8, i8
}

func.func @FromElementsToBroadcast(%x: i8) -> vector<3xi8> {
  %r = vector.from_elements %x, %x, %x : vector<3xi8>
  return %r : vector<3xi8>
}

func.func @FromElementsToShapeCast(%a: vector<3x2xi8>) -> vector<2x1xi8> {
  %x = vector.extract %a[2, 0] : i8 from vector<3x2xi8>
  %y = vector.extract %a[2, 1] : i8 from vector<3x2xi8>
  %r = vector.from_elements %x, %y : vector<2x1xi8>
  return %r : vector<2x1xi8>
}

func.func @slice_of_constant() -> vector<1x2xi8> {
  %k = arith.constant dense<[[1, 2, 3], [4, 5, 6]]> : vector<2x3xi8>
  %r = vector.extract_strided_slice %k {offsets = [1, 1], sizes = [1, 2], strides = [1, 1]} : vector<2x3xi8> to vector<1x2xi8>
  return %r : vector<1x2xi8>
}

func.func @slice_of_inserted(%a: vector<9xi8>, %b: vector<4xi8>) -> vector<2xi8> {
  %d = vector.insert_strided_slice %b, %a {offsets = [0], strides = [1]} : vector<4xi8> into vector<9xi8>
  %e = vector.insert_strided_slice %b, %d {offsets = [5], strides = [1]} : vector<4xi8> into vector<9xi8>
  %r = vector.extract_strided_slice %e {offsets = [1], sizes = [2], strides = [1]} : vector<9xi8> to vector<2xi8>
  return %r : vector<2xi8>
}

func.func @insert_whole_slice(%a: vector<3xi8>, %b: vector<3xi8>) -> vector<3xi8> {
  %r = vector.insert_strided_slice %b, %a {offsets = [0], strides = [1]} : vector<3xi8> into vector<3xi8>
  return %r : vector<3xi8>
}

func.func @StridedSliceCreateMaskFolder(%n: index) -> vector<2xi1> {
  %m = vector.create_mask %n : vector<5xi1>
  %r = vector.extract_strided_slice %m {offsets = [3], sizes = [2], strides = [1]} : vector<5xi1> to vector<2xi1>
  return %r : vector<2xi1>
}

func.func @StridedSliceConstantMaskFolder() -> vector<3x5xi1> {
  %m = vector.constant_mask [3, 2] : vector<6x5xi1>
  %r = vector.extract_strided_slice %m {offsets = [1], sizes = [3], strides = [1]} : vector<6x5xi1> to vector<3x5xi1>
  return %r : vector<3x5xi1>
}

func.func @StridedSliceBroadcast(%a: vector<1x5xi8>) -> vector<2x2x3xi8> {
  %b = vector.broadcast %a : vector<1x5xi8> to vector<3x4x5xi8>
  %r = vector.extract_strided_slice %b {offsets = [1, 2, 1], sizes = [2, 2, 3], strides = [1, 1, 1]} : vector<3x4x5xi8> to vector<2x2x3xi8>
  return %r : vector<2x2x3xi8>
}

func.func @ContiguousExtractStridedSliceToExtract(%a: vector<3x5xi8>) -> vector<1x5xi8> {
  %r = vector.extract_strided_slice %a {offsets = [2, 0], sizes = [1, 5], strides = [1, 1]} : vector<3x5xi8> to vector<1x5xi8>
  return %r : vector<1x5xi8>
}

func.func @FoldInsertStridedSliceSplat(%x: i8) -> vector<5xi8> {
  %part = vector.broadcast %x : i8 to vector<2xi8>
  %a = vector.broadcast %x : i8 to vector<5xi8>
  %r = vector.insert_strided_slice %part, %a {offsets = [1], strides = [1]} : vector<2xi8> into vector<5xi8>
  return %r : vector<5xi8>
}

func.func @FoldInsertStridedSliceOfExtract(%a: vector<5xi8>) -> vector<5xi8> {
  %part = vector.extract_strided_slice %a {offsets = [1], sizes = [2], strides = [1]} : vector<5xi8> to vector<2xi8>
  %r = vector.insert_strided_slice %part, %a {offsets = [1], strides = [1]} : vector<2xi8> into vector<5xi8>
  return %r : vector<5xi8>
}

func.func @InsertStridedSliceConstantFolder() -> vector<2x3xi8> {
  %part = arith.constant dense<[8, 9]> : vector<2xi8>
  %a = arith.constant dense<1> : vector<2x3xi8>
  %r = vector.insert_strided_slice %part, %a {offsets = [1, 1], strides = [1]} : vector<2xi8> into vector<2x3xi8>
  return %r : vector<2x3xi8>
}
