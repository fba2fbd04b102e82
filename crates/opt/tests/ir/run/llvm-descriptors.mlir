// RUN: irlab-opt %s --run

!descriptor = !llvm.struct<(ptr, ptr, i64, array<2 x i64>, array<2 x i64>)>
!unranked = !llvm.struct<(i64, ptr)>

llvm.func @printMemrefF32(i64, !llvm.ptr)
llvm.func @_mlir_ciface_printMemrefF32(!llvm.ptr)
llvm.func @_mlir_ciface_printMemref2dF32(!llvm.ptr)
llvm.func @memrefCopy(i64, !llvm.ptr, !llvm.ptr)

llvm.mlir.global private constant @numbers(dense<[0.0, 1.0, 2.0, 3.0, 4.5]> : tensor<5xf32>) : !llvm.array<5 x f32>

// Describes a 2x2 matrix, and stores that at `%place`.
llvm.func @describe(%place: !llvm.ptr, %data: !llvm.ptr, %offset: i64, %strides: !llvm.array<2 x i64>) {
  %sizes = llvm.mlir.constant(dense<2> : tensor<2xi64>) : !llvm.array<2 x i64>
  %0 = llvm.mlir.poison : !descriptor
  %1 = llvm.insertvalue %data, %0[1] : !descriptor
  %2 = llvm.insertvalue %offset, %1[2] : !descriptor
  %3 = llvm.insertvalue %sizes, %2[3] : !descriptor
  %4 = llvm.insertvalue %strides, %3[4] : !descriptor
  llvm.store %4, %place : !descriptor, !llvm.ptr
  llvm.return
}

llvm.func @drop_rank(%place: !llvm.ptr, %descriptor: !llvm.ptr) {
  %two = llvm.mlir.constant(2 : index) : i64
  %0 = llvm.mlir.poison : !unranked
  %1 = llvm.insertvalue %two, %0[0] : !unranked
  %2 = llvm.insertvalue %descriptor, %1[1] : !unranked
  llvm.store %2, %place : !unranked, !llvm.ptr
  llvm.return
}

llvm.func @main() -> !llvm.struct<(i64, array<2 x i64>)> {
  %zero = llvm.mlir.constant(0 : index) : i64
  %one = llvm.mlir.constant(1 : index) : i64
  %two = llvm.mlir.constant(2 : index) : i64
  %four = llvm.mlir.constant(4 : index) : i64
  %by_columns = llvm.mlir.constant(dense<[1, 2]> : tensor<2xi64>) : !llvm.array<2 x i64>
  %by_rows = llvm.mlir.constant(dense<[2, 1]> : tensor<2xi64>) : !llvm.array<2 x i64>
  %numbers = llvm.mlir.addressof @numbers : !llvm.ptr
  %room = llvm.alloca %four x f32 : (i64) -> !llvm.ptr
  %source = llvm.alloca %one x !descriptor : (i64) -> !llvm.ptr
  %target = llvm.alloca %one x !descriptor : (i64) -> !llvm.ptr
  llvm.call @describe(%source, %numbers, %one, %by_columns) : (!llvm.ptr, !llvm.ptr, i64, !llvm.array<2 x i64>) -> ()
  llvm.call @describe(%target, %room, %zero, %by_rows) : (!llvm.ptr, !llvm.ptr, i64, !llvm.array<2 x i64>) -> ()
  llvm.call @printMemrefF32(%two, %source) : (i64, !llvm.ptr) -> ()
  %from = llvm.alloca %one x !unranked : (i64) -> !llvm.ptr
  %to = llvm.alloca %one x !unranked : (i64) -> !llvm.ptr
  llvm.call @drop_rank(%from, %source) : (!llvm.ptr, !llvm.ptr) -> ()
  llvm.call @drop_rank(%to, %target) : (!llvm.ptr, !llvm.ptr) -> ()
  llvm.call @memrefCopy(%four, %from, %to) : (i64, !llvm.ptr, !llvm.ptr) -> ()
  llvm.call @_mlir_ciface_printMemrefF32(%to) : (!llvm.ptr) -> ()
  llvm.call @_mlir_ciface_printMemref2dF32(%target) : (!llvm.ptr) -> ()
  %0 = llvm.mlir.zero : !llvm.struct<(i64, array<2 x i64>)>
  %result = llvm.insertvalue %by_rows, %0[1] : !llvm.struct<(i64, array<2 x i64>)>
  llvm.return %result : !llvm.struct<(i64, array<2 x i64>)>
}
