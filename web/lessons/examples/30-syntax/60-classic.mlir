// title: Classic spelling, from an old post

// Before 2022, the basic ops had no dialect in their names.
func @abs(%x: i32) -> i32 {
  %zero = constant 0 : i32
  %negative = cmpi "slt", %x, %zero : i32
  cond_br %negative, ^flip, ^done(%x : i32)
^flip:
  %flipped = subi %zero, %x : i32
  br ^done(%flipped : i32)
^done(%result: i32):
  return %result : i32
}
