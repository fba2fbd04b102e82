// RUN: irlab-opt --keep-going --canonicalize --cse

#layout = affine_map<(i) -> (i + 1)>
!handle = !acme.handle<4>

func.func private @named_only_in_text()

acme.kernel @entry(%in: !handle, %n: i32) attributes {map = #layout} {
  %two = arith.constant 2 : i32
  %sum = acme.loop %i in 0 ..< %n carrying(%acc = %two) {  // a comment
    %same = arith.addi %acc, %i : i32
    %again = arith.addi %acc, %i : i32
    acme.launch @named_only_in_text
        with (%same, %again)
    yield %again
  } loc("loop")
  acme.branch_if %sum, ^done(%sum : i32), ^done(%n : i32)
^done(%result: i32):
  acme.return %result
}
