// RUN: irlab-opt %s

emitc.include <"stdio.h">
emitc.include "local.h"
emitc.global static const @table : !emitc.array<2xi32> = dense<[3, 5]>
emitc.global extern @count : i32
emitc.global @scale : f32 = 0.5
emitc.func @sum(%n: i32, %go: i1) -> i32 attributes {specifiers = ["static"]} {
  %total = "emitc.variable"() <{value = 0 : i32}> : () -> !emitc.lvalue<i32>
  for %i = %n to %n step %n : i32 {
    if %go {
      assign %i : i32 to %total : <i32>
    } else {
      call_opaque "puts"() : () -> ()
    }
  }
  %pointer = address_of %total : !emitc.lvalue<i32>
  %same = dereference %pointer : !emitc.ptr<i32>
  %result = load %same : <i32>
  return %result : i32
}
