// title: The generic form

// Every op can be written in one form: a quoted name,
// operands, properties, regions and a type. The result
// uses each op's own syntax, until you turn on "Generic".
"func.func"() <{sym_name = "increment", function_type = (i32) -> i32}> ({
^entry(%x: i32):
  %one = "arith.constant"() <{value = 1 : i32}> : () -> i32
  %sum = "arith.addi"(%x, %one) : (i32, i32) -> i32
  "func.return"(%sum) : (i32) -> ()
}) : () -> ()
