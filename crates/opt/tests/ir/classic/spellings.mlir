// RUN: irlab-opt --edition=classic

func @log(i32)
func @hidden() attributes {sym_visibility = "private", t.kept} {
  return
}
func @count(%n: index, %x: i8) -> i32 {
  %zero = constant 0 : index
  %one = std.constant 1 : index
  %wide = sexti %x : i8 to i32
  %masked = "std.and"(%wide, %wide) : (i32, i32) -> i32
  %logger = constant @log : (i32) -> ()
  loop.for %i = %zero to %n step %one {
    call @log(%masked) : (i32) -> ()
    "t.unknown"() : () -> ()
  }
  %none = cmpi "eq", %n, %zero : index
  cond_br %none, ^done(%wide : i32), ^done(%masked : i32)
^done(%result: i32):
  return %result : i32
}
