// title: Fold, merge and clean up
// passes: canonicalize,cse

// Edit anything: the result follows as you type.
// Try removing a pass, or changing one i32 to i64.
func.func @area(%w: i32, %h: i32) -> i32 {
  %zero = arith.constant 0 : i32
  %two = arith.constant 2 : i32
  %three = arith.constant 3 : i32

  // canonicalize folds 2 * 3, and drops the + 0.
  %six = arith.muli %two, %three : i32
  %width = arith.addi %w, %zero : i32

  // cse sees that these two are the same.
  %front = arith.muli %width, %h : i32
  %back = arith.muli %w, %h : i32
  %both = arith.addi %front, %back : i32

  // Nothing uses this one.
  %unused = arith.subi %both, %two : i32

  %total = arith.addi %both, %six : i32
  return %total : i32
}
