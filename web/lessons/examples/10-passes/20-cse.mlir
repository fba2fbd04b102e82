// title: What cse can and cannot merge
// passes: cse

func.func private @next() -> f32

func.func @merge(%flag: i1, %x: f32) -> (f32, f32) {
  %root = math.sqrt %x : f32

  %picked = scf.if %flag -> f32 {
    // Merged: %root is always computed before this.
    %again = math.sqrt %x : f32
    %left = math.exp %again : f32
    scf.yield %left : f32
  } else {
    // Kept: the other branch's math.exp did not run.
    %right = math.exp %root : f32
    %twice = arith.addf %right, %right : f32
    scf.yield %twice : f32
  }

  // Kept: a call may give a new answer each time.
  %a = call @next() : () -> f32
  %b = call @next() : () -> f32
  %sum = arith.addf %a, %b : f32
  return %picked, %sum : f32, f32
}
