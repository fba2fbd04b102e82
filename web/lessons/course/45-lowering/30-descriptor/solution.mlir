!view = memref<?x?xf32, strided<[?, ?], offset: ?>>

func.func @get(%m: !view, %i: index, %j: index)
    -> f32 {
  %x = memref.load %m[%i, %j] : !view
  return %x : f32
}

func.func @place(%offset: i64,
    %rows: i64, %columns: i64,
    %row_stride: i64, %column_stride: i64,
    %i: i64, %j: i64) -> i64 {
  %down = arith.muli %i, %row_stride : i64
  %across = arith.muli %j, %column_stride : i64
  %row = arith.addi %offset, %down : i64
  %place = arith.addi %row, %across : i64
  return %place : i64
}
