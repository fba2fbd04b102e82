// RUN: irlab-opt %s --allow-unregistered-dialect --canonicalize
// A module's body is a graph region, where an op may use its own result. The pass must end.

%one = arith.constant 1 : i32
%true = arith.constant true
%ping = arith.addi %pong, %one : i32
%pong = arith.addi %ping, %one : i32
%cast = arith.bitcast %cast : i32 to i32
%own = scf.if %true -> i32 {
  scf.yield %own : i32
} else {
  scf.yield %one : i32
}
%dead = arith.muli %dead, %dead : i32
%two = arith.addi %one, %one : i32
"demo.use"(%ping, %cast, %own, %two) : (i32, i32, i32, i32) -> ()
