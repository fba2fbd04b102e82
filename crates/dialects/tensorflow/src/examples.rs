//! Macros for the examples of rules, which in generic form would say every type twice.

/// A function `@main` with these arguments and lines.
macro_rules! function {
    ($arguments:expr $(, $line:expr)*) => {
        concat!("func.func @main(", $arguments, ") {\n", $("  ", $line, "\n",)* "  return\n}")
    };
}

/// A function around one op of `tf`: `one_op!("Name"(x: "type"; c = "1": "type") "attrs" -> "type")`.
/// The operands after a semicolon are constants.
macro_rules! one_op {
    (
        $name:literal($first:ident: $first_type:literal $(, $operand:ident: $type:literal)*
            $(; $constant:ident = $value:literal: $constant_type:literal)*)
        $($attrs:literal)? -> $results:literal
    ) => {
        function!(
            concat!("%", stringify!($first), ": ", $first_type $(, ", %", stringify!($operand), ": ", $type)*),
            $(concat!(
                "%", stringify!($constant), " = \"tf.Const\"() {value = dense<", $value, "> : ", $constant_type,
                "} : () -> ", $constant_type
            ),)*
            concat!(
                "\"tf.", $name, "\"(%", stringify!($first) $(, ", %", stringify!($operand))*
                $(, ", %", stringify!($constant))*, ")" $(, " {", $attrs, "}")?,
                " : (", $first_type $(, ", ", $type)* $(, ", ", $constant_type)*, ") -> ", $results
            )
        )
    };
}

/// A function around a `tf_executor.graph` with these lines.
macro_rules! graph {
    ($arguments:literal $(, $line:literal)*) => {
        function!($arguments, "tf_executor.graph {", $(concat!("  ", $line),)* "}")
    };
}
