//! What must hold while a program runs. A real run hides most of these faults, and goes on with a wrong value.

use irlab_ir::rule;

rule! {
    /// Indices start at 0, so the last is one less than the size. Compiled code does not check them: it reads or
    /// overwrites whatever lies next to the array.
    pub OUT_OF_BOUNDS = "run.out-of-bounds", "An index is inside its array",
    bad: r#"func.func @main() {
  %m = memref.alloca() : memref<4xf32>
  %i = arith.constant 4 : index
  %x = memref.load %m[%i] : memref<4xf32>
  return
}"#,
    good: r#"func.func @main() {
  %m = memref.alloca() : memref<4xf32>
  %i = arith.constant 3 : index
  %x = memref.load %m[%i] : memref<4xf32>
  return
}"#,
    args: ["--run"],
}

rule! {
    /// A new buffer or an empty tensor holds whatever was in that memory before. It may be copied around, but a
    /// program that prints it, returns it or branches on it can behave differently each time.
    pub UNWRITTEN = "run.unwritten", "An element is written before the program depends on it",
    bad: r#"func.func @main() {
  %m = memref.alloca() : memref<i1>
  %true = arith.constant true
  %x = memref.load %m[] : memref<i1>
  scf.if %x {
  }
  return
}"#,
    good: r#"func.func @main() {
  %m = memref.alloca() : memref<i1>
  %true = arith.constant true
  memref.store %true, %m[] : memref<i1>
  %x = memref.load %m[] : memref<i1>
  scf.if %x {
  }
  return
}"#,
    args: ["--run"],
}

rule! {
    /// An op whose promise is broken, such as an addition marked `nsw` that overflows, gives poison. Passes may
    /// replace poison with any value, so a branch, an index or an output must not depend on it.
    pub POISON = "run.poison", "Poison decides nothing",
    bad: r#"func.func @main() {
  %big = arith.constant 127 : i8
  %sum = arith.addi %big, %big overflow<nsw> : i8
  %less = arith.cmpi slt, %sum, %big : i8
  scf.if %less {
  }
  return
}"#,
    good: r#"func.func @main() {
  %big = arith.constant 127 : i8
  %sum = arith.addi %big, %big : i8
  %less = arith.cmpi slt, %sum, %big : i8
  scf.if %less {
  }
  return
}"#,
    args: ["--run"],
}

rule! {
    /// Once a buffer is freed, or the function that has it on its stack returns, its memory is given to others.
    /// Every view of it is then dangling.
    pub USE_AFTER_FREE = "run.use-after-free", "A buffer is used only while it lives",
    bad: r#"func.func @main() {
  %m = memref.alloc() : memref<f32>
  memref.dealloc %m : memref<f32>
  %x = memref.load %m[] : memref<f32>
  return
}"#,
    good: r#"func.func @main() {
  %m = memref.alloc() : memref<f32>
  %x = memref.load %m[] : memref<f32>
  memref.dealloc %m : memref<f32>
  return
}"#,
    args: ["--run"],
}

rule! {
    /// The second free gives back memory that may belong to another buffer by then, and corrupts the allocator.
    /// Views share their buffer, so only one of them is freed.
    pub DOUBLE_FREE = "run.double-free", "A buffer is freed once",
    bad: r#"func.func @main() {
  %m = memref.alloc() : memref<f32>
  memref.dealloc %m : memref<f32>
  memref.dealloc %m : memref<f32>
  return
}"#,
    good: r#"func.func @main() {
  %m = memref.alloc() : memref<f32>
  memref.dealloc %m : memref<f32>
  return
}"#,
    args: ["--run"],
}

rule! {
    /// A buffer on the stack ends with its function, and a global never ends. The allocator knows neither of them.
    pub BAD_FREE = "run.bad-free", "Only a buffer on the heap is freed",
    bad: r#"func.func @main() {
  %m = memref.alloca() : memref<f32>
  memref.dealloc %m : memref<f32>
  return
}"#,
    good: r#"func.func @main() {
  %m = memref.alloc() : memref<f32>
  memref.dealloc %m : memref<f32>
  return
}"#,
    args: ["--run"],
}

rule! {
    /// Nothing frees a buffer by itself. One that is neither freed nor handed to the caller takes up memory until
    /// the process ends.
    pub LEAK = "run.leak", "A buffer on the heap is freed or returned",
    bad: r#"func.func @main() {
  %m = memref.alloc() : memref<f32>
  return
}"#,
    good: r#"func.func @main() {
  %m = memref.alloc() : memref<f32>
  memref.dealloc %m : memref<f32>
  return
}"#,
    args: ["--run"],
}

rule! {
    /// A constant may lie in memory that cannot be written, and passes may replace a load from it with its initial
    /// value.
    pub READ_ONLY = "run.read-only", "A constant global is not written",
    bad: r#"memref.global constant @g : memref<i32> = dense<1>
func.func @main() {
  %m = memref.get_global @g : memref<i32>
  %x = arith.constant 2 : i32
  memref.store %x, %m[] : memref<i32>
  return
}"#,
    good: r#"memref.global @g : memref<i32> = dense<1>
func.func @main() {
  %m = memref.get_global @g : memref<i32>
  %x = arith.constant 2 : i32
  memref.store %x, %m[] : memref<i32>
  return
}"#,
    args: ["--run"],
}

rule! {
    /// The verifier cannot check a size that is written `?`. Compiled code assumes that it is what the other types
    /// say, and runs past the end of the array if it is not.
    pub SHAPE = "run.shape", "Sizes fit together when the program runs",
    bad: r#"func.func @main() {
  %n = arith.constant 3 : index
  %t = tensor.empty(%n) : tensor<?xf32>
  %u = tensor.cast %t : tensor<?xf32> to tensor<4xf32>
  return
}"#,
    good: r#"func.func @main() {
  %n = arith.constant 4 : index
  %t = tensor.empty(%n) : tensor<?xf32>
  %u = tensor.cast %t : tensor<?xf32> to tensor<4xf32>
  return
}"#,
    args: ["--run"],
}

rule! {
    /// A division by zero, or a loop whose step is not positive, has no meaning. Passes assume that it never
    /// happens, so the compiled program may do anything.
    pub UNDEFINED = "run.undefined", "An op is given only operands for which it is defined",
    bad: r#"func.func @main() {
  %a = arith.constant 6 : i32
  %b = arith.constant 0 : i32
  %q = arith.divsi %a, %b : i32
  return
}"#,
    good: r#"func.func @main() {
  %a = arith.constant 6 : i32
  %b = arith.constant 2 : i32
  %q = arith.divsi %a, %b : i32
  return
}"#,
    args: ["--run"],
}

rule! {
    /// An assertion states what its author takes for granted at that place. The program ends there if it is false.
    pub ASSERTION = "run.assertion", "An assertion holds",
    bad: r#"func.func @main() {
  %ok = arith.constant false
  cf.assert %ok, "it must hold"
  return
}"#,
    good: r#"func.func @main() {
  %ok = arith.constant true
  cf.assert %ok, "it must hold"
  return
}"#,
    args: ["--run"],
}

rule! {
    /// The interpreter guesses at nothing. It stops at an op or a type that it lacks, and at a call of a function
    /// that has no body and is not one of the runner's. The program itself may be fine.
    pub UNSUPPORTED = "run.unsupported", "A program that is run has only what the interpreter knows",
    bad: r#"func.func private @helper()
func.func @main() {
  call @helper() : () -> ()
  return
}"#,
    good: r#"func.func private @helper() {
  return
}
func.func @main() {
  call @helper() : () -> ()
  return
}"#,
    args: ["--run"],
}

rule! {
    /// A loop or a recursion may never end, so every run has a budget. The command takes a larger one with `--run-
    /// steps`.
    pub BUDGET = "run.budget", "A run stays within its steps and its memory",
    bad: r#"func.func @main() {
  cf.br ^next
^next:
  cf.br ^next
}"#,
    good: r#"func.func @main() {
  cf.br ^next
^next:
  return
}"#,
    args: ["--run", "--run-steps=1000"],
}

rule! {
    /// A run starts at `@main`, or at the function that is named. Each of its parameters needs an argument, which
    /// is given or made from a seed.
    pub CALL = "run.call", "The function to run exists, and its arguments fit",
    bad: r#"func.func @start() {
  return
}"#,
    good: r#"func.func @main() {
  return
}"#,
    args: ["--run"],
}

rule! {
    /// Where a function is defined for some arguments, it must return, print and store the same after every pass.
    /// One set of arguments for which it does not shows that the pass is wrong.
    pub CHANGED_RESULT = "run.changed-result", "A pass keeps what a function computes",
}
