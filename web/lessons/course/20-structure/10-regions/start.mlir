func.func @divide(%a: i32, %b: i32) -> i32 {
  %zero = arith.constant 0 : i32
  %safe = arith.cmpi ne, %b, %zero : i32
  scf.if %safe {
    %q = arith.divsi %a, %b : i32
  }
  return %q : i32
}
