func.func @divide(%a: i32, %b: i32) -> i32 {
  %zero = arith.constant 0 : i32
  %safe = arith.cmpi ne, %b, %zero : i32
  %r = scf.if %safe -> i32 {
    %q = arith.divsi %a, %b : i32
    scf.yield %q : i32
  } else {
    scf.yield %zero : i32
  }
  return %r : i32
}
