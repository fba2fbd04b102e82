// title: A cast there and back
// passes: reconcile-unrealized-casts

func.func @f(%x: i64) -> i64 {
  %there = builtin.unrealized_conversion_cast %x : i64 to index
  %back = builtin.unrealized_conversion_cast %there : index to i64
  return %back : i64
}
