// RUN: irlab-opt %s --run --split-input-file --verify-diagnostics

llvm.func @malloc(i64) -> !llvm.ptr
llvm.func @free(!llvm.ptr)

llvm.func @main() {
  %n = llvm.mlir.constant(8 : i64) : i64
  // expected-note @below {{the buffer is made here}}
  %p = llvm.call @malloc(%n) : (i64) -> !llvm.ptr
  %q = llvm.getelementptr %p[6] : (!llvm.ptr) -> !llvm.ptr, i8
  // expected-error @below {{reaches bytes 6 to 9 of a buffer that has 8}}
  %x = llvm.load %q : !llvm.ptr -> i32
  llvm.return
}

// -----

llvm.func @main() {
  %n = llvm.mlir.constant(8 : i64) : i64
  // expected-note @below {{the buffer is made here}}
  %p = llvm.alloca %n x i64 : (i64) -> !llvm.ptr
  %q = llvm.getelementptr %p[-1] : (!llvm.ptr) -> !llvm.ptr, i64
  // expected-error @below {{reaches bytes -8 to -1 of a buffer that has 64}}
  llvm.store %n, %q : i64, !llvm.ptr
  llvm.return
}

// -----

llvm.func @main() {
  %p = llvm.mlir.zero : !llvm.ptr
  // expected-error @below {{accesses the null pointer}}
  %x = llvm.load %p : !llvm.ptr -> i32
  llvm.return
}

// -----

llvm.func @malloc(i64) -> !llvm.ptr
llvm.func @free(!llvm.ptr)

llvm.func @main() {
  %n = llvm.mlir.constant(8 : i64) : i64
  // expected-note @below {{the buffer is made here}}
  %p = llvm.call @malloc(%n) : (i64) -> !llvm.ptr
  // expected-note @below {{its life ends here}}
  llvm.call @free(%p) : (!llvm.ptr) -> ()
  // expected-error @below {{uses a buffer that has been freed}}
  llvm.store %n, %p : i64, !llvm.ptr
  llvm.return
}

// -----

llvm.func @malloc(i64) -> !llvm.ptr
llvm.func @free(!llvm.ptr)

llvm.func @main() {
  %n = llvm.mlir.constant(8 : i64) : i64
  // expected-note @below {{the buffer is made here}}
  %p = llvm.call @malloc(%n) : (i64) -> !llvm.ptr
  // expected-note @below {{its life ends here}}
  llvm.call @free(%p) : (!llvm.ptr) -> ()
  // expected-error @below {{frees a buffer for the second time}}
  llvm.call @free(%p) : (!llvm.ptr) -> ()
  llvm.return
}

// -----

llvm.func @malloc(i64) -> !llvm.ptr
llvm.func @free(!llvm.ptr)

llvm.func @main() {
  %n = llvm.mlir.constant(8 : i64) : i64
  %start = llvm.call @malloc(%n) : (i64) -> !llvm.ptr
  %p = llvm.getelementptr %start[1] : (!llvm.ptr) -> !llvm.ptr, i8
  // expected-error @below {{frees an address at which no live buffer starts}}
  llvm.call @free(%p) : (!llvm.ptr) -> ()
  llvm.return
}

// -----

llvm.func @malloc(i64) -> !llvm.ptr
llvm.func @free(!llvm.ptr)

llvm.mlir.global internal @kept() : !llvm.ptr

llvm.func @main() {
  %n = llvm.mlir.constant(8 : i64) : i64
  // expected-warning @below {{makes a buffer that is never freed}}
  %lost = llvm.call @malloc(%n) : (i64) -> !llvm.ptr
  %p = llvm.call @malloc(%n) : (i64) -> !llvm.ptr
  %place = llvm.mlir.addressof @kept : !llvm.ptr
  llvm.store %p, %place : !llvm.ptr, !llvm.ptr
  llvm.return
}

// -----

llvm.func @main() {
  %n = llvm.mlir.constant(8 : i64) : i64
  %top = llvm.intr.stacksave : !llvm.ptr
  %p = llvm.alloca %n x i64 : (i64) -> !llvm.ptr
  llvm.intr.stackrestore %top : !llvm.ptr
  // expected-error @below {{where no buffer is any more}}
  llvm.store %n, %p : i64, !llvm.ptr
  llvm.return
}

// -----

// expected-note @below {{the buffer is made here}}
llvm.mlir.global internal constant @g(1 : i64) : i64

llvm.func @main() {
  %n = llvm.mlir.constant(8 : i64) : i64
  %p = llvm.mlir.addressof @g : !llvm.ptr
  // expected-error @below {{writes to a constant}}
  llvm.store %n, %p : i64, !llvm.ptr
  llvm.return
}

// -----

llvm.func @printI64(i64)

llvm.func @main() {
  %half = llvm.mlir.constant(8 : i32) : i32
  // expected-note @below {{this leaves its elements unwritten}}
  %p = llvm.alloca %half x i8 : (i32) -> !llvm.ptr
  llvm.store %half, %p : i32, !llvm.ptr
  %x = llvm.load %p : !llvm.ptr -> i64
  // expected-error @below {{prints an undefined value}}
  llvm.call @printI64(%x) : (i64) -> ()
  llvm.return
}

// -----

llvm.func @main() {
  %t = llvm.mlir.constant(true) : i1
  // expected-note @below {{the poison comes from here}}
  %c = llvm.or disjoint %t, %t : i1
  // expected-error @below {{is marked `disjoint`}}
  llvm.cond_br %c, ^done, ^done
^done:
  llvm.return
}

// -----

llvm.func @main() {
  %n = llvm.mlir.constant(8 : i64) : i64
  %zero = llvm.mlir.zero : i64
  // expected-error @below {{divides by zero}}
  %x = llvm.urem %n, %zero : i64
  llvm.return
}

// -----

llvm.func @main() {
  %n = llvm.mlir.constant(8 : i64) : i64
  %p = llvm.alloca %n x i64 : (i64) -> !llvm.ptr
  %q = llvm.getelementptr %p[4] : (!llvm.ptr) -> !llvm.ptr, i8
  // expected-error @below {{copies between bytes that overlap}}
  "llvm.intr.memcpy"(%q, %p, %n) <{isVolatile = false}> : (!llvm.ptr, !llvm.ptr, i64) -> ()
  llvm.return
}

// -----

llvm.func @main() {
  %n = llvm.mlir.constant(8 : i64) : i64
  %p = llvm.mlir.addressof @main : !llvm.ptr
  // expected-error @below {{calls a function of another type}}
  llvm.call %p(%n) : !llvm.ptr, (i64) -> ()
  llvm.return
}

// -----

llvm.func @main() {
  %no = llvm.mlir.zero : i1
  // expected-error @below {{assumes a condition that is false}}
  llvm.intr.assume %no : i1
  llvm.return
}

// -----

llvm.func @main() {
  // expected-error @below {{the program traps}}
  llvm.intr.trap
  llvm.return
}

// -----

llvm.func @malloc(i64) -> !llvm.ptr
llvm.func @free(!llvm.ptr)

llvm.func @main() {
  %n = llvm.mlir.constant(-1 : i64) : i64
  // expected-error @below {{the arrays would have over}}
  %p = llvm.call @malloc(%n) : (i64) -> !llvm.ptr
  llvm.return
}
