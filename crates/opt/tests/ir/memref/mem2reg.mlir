// RUN: irlab-opt %s --mem2reg

func.func private @escape(memref<i32>)

func.func @loop(%n: i32) -> i32 {
  %one = arith.constant 1 : i32
  %total = memref.alloca() : memref<i32>
  memref.store %one, %total[] : memref<i32>
  cf.br ^test
^test:
  %now = memref.load %total[] : memref<i32>
  %more = arith.cmpi slt, %now, %n : i32
  cf.cond_br %more, ^double, ^done
^double:
  %twice = arith.addi %now, %now : i32
  memref.store %twice, %total[] : memref<i32>
  cf.br ^test
^done:
  %last = memref.load %total[] : memref<i32>
  return %last : i32
}

func.func @unset_on_one_path(%c: i1, %x: i32) -> i32 {
  %v = memref.alloca() : memref<i32>
  cf.cond_br %c, ^set, ^done
^set:
  memref.store %x, %v[] : memref<i32>
  cf.br ^done
^done:
  %r = memref.load %v[] : memref<i32>
  return %r : i32
}

func.func @through_a_pointer(%x: i32) -> i32 {
  %v = memref.alloca() : memref<i32>
  %pointer = memref.alloca() : memref<memref<i32>>
  memref.store %v, %pointer[] : memref<memref<i32>>
  %alias = memref.load %pointer[] : memref<memref<i32>>
  memref.store %x, %alias[] : memref<i32>
  %r = memref.load %v[] : memref<i32>
  return %r : i32
}

func.func @escapes() -> i32 {
  %v = memref.alloca() : memref<i32>
  call @escape(%v) : (memref<i32>) -> ()
  %r = memref.load %v[] : memref<i32>
  return %r : i32
}
