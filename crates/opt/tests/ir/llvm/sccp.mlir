// RUN: irlab-opt %s --sccp

llvm.func @first(%x: i32) -> i32 attributes {sym_visibility = "private"} {
  llvm.return %x : i32
}

// Its address is taken, so it may be called with anything.
llvm.func @escapes(%x: i32) -> i32 attributes {sym_visibility = "private"} {
  llvm.return %x : i32
}

llvm.func @caller() -> i32 {
  %one = llvm.mlir.constant(1 : i32) : i32
  %address = llvm.mlir.addressof @escapes : !llvm.ptr
  %0 = llvm.call @first(%one) : (i32) -> i32
  %1 = llvm.call @escapes(%0) : (i32) -> i32
  %2 = llvm.call %address(%1) : !llvm.ptr, (i32) -> i32
  llvm.return %2 : i32
}
