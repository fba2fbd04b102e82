//! A GraphDef as it is: any node is an op, and its last result is its control edge.

/// A `tfg.func` with this signature and these lines.
macro_rules! graph_function {
    ($signature:expr $(, $line:expr)*) => {
        concat!("tfg.func ", $signature, " {\n", $("  ", $line, "\n",)* "}\n")
    };
}

mod function;
mod functional;
mod graph;
mod node;
mod regions;

use irlab_ir::*;

use crate::tf_type::{CONTROL_TYPE, is};

include!(concat!(env!("OUT_DIR"), "/tfg.rs"));

fn control_type(cx: &Context) -> Type {
    cx.custom_type(CONTROL_TYPE, &[])
}

fn is_control(ir: &Ir, value: Value) -> bool {
    is(ir, ir.type_of(value), CONTROL_TYPE)
}

/// The values before the first control edge, and the rest.
fn split_controls<'a>(ir: &Ir, values: &'a [Value]) -> (&'a [Value], &'a [Value]) {
    values.split_at(values.iter().take_while(|&&value| !is_control(ir, value)).count())
}
