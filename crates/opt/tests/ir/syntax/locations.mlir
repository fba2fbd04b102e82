// RUN: irlab-opt --allow-unregistered-dialect --mlir-print-debuginfo

#early = loc("model.py":3:8 to :20)
func.func @f(%x: i32 loc("x"), %y: i32 loc(#late)) {
  "t.a"() : () -> () loc(callsite("inner"(#early) at "main.py":1:1 to 4:2))
  "t.b"() : () -> () loc(fused<"why">[#early, unknown, #early, "other"])
  "t.c"() {where = loc("kept")} : () -> () loc(#late)
  return
}
#late = loc("late.py":7)
