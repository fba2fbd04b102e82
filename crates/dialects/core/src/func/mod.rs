mod checks;
mod patterns;

pub use checks::{CALL_SIGNATURE, UNDEFINED_FUNCTION, call, returned_values};
use irlab_ir::{Context, Type, Types};
pub use patterns::direct_call;

include!(concat!(env!("OUT_DIR"), "/func.rs"));

fn inputs_of(cx: &Context, function: Type) -> Types {
    cx.as_function(function).map(|signature| signature.inputs[..].into()).unwrap_or_default()
}

fn results_of(cx: &Context, function: Type) -> Types {
    cx.as_function(function).map(|signature| signature.results[..].into()).unwrap_or_default()
}
