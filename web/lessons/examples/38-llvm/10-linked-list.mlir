// title: Pointers, structs and malloc
// run: main

// Move the call of @free above the last load, and run it again.
!node = !llvm.struct<"node", (i64, ptr)>

llvm.func @malloc(i64) -> !llvm.ptr
llvm.func @free(!llvm.ptr)

llvm.func @main() -> i64 {
  %size = llvm.mlir.constant(16 : i64) : i64
  %answer = llvm.mlir.constant(42 : i64) : i64
  %node = llvm.call @malloc(%size) : (i64) -> !llvm.ptr
  // These compute the addresses of the two members. They touch no memory.
  %value = llvm.getelementptr %node[0, 0] : (!llvm.ptr) -> !llvm.ptr, !node
  %next = llvm.getelementptr %node[0, 1] : (!llvm.ptr) -> !llvm.ptr, !node
  llvm.store %answer, %value : i64, !llvm.ptr
  // The node is its own successor.
  llvm.store %node, %next : !llvm.ptr, !llvm.ptr
  %successor = llvm.load %next : !llvm.ptr -> !llvm.ptr
  %result = llvm.load %successor : !llvm.ptr -> i64
  llvm.call @free(%node) : (!llvm.ptr) -> ()
  llvm.return %result : i64
}
