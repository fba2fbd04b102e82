//! Ops that move data to and from a device, or wait for it.

use irlab_ir::*;

use crate::checker::*;
use crate::stablehlo::types::{future, future_types};
use crate::stablehlo::{FUTURE_TYPE, TOKEN_TYPE};

function_rule! {
    /// Ops that receive give their tensors and then a token, by which later ops can be ordered after them. An infeed's
    /// `layout` has a list of integers for each of the tensors.
    RECEIVED = "stablehlo.received-values", "What is received is tensors, then a token",
    ("%token: !stablehlo.token") "%r:2 = \"stablehlo.infeed\"(%token) : (!stablehlo.token) -> ("
    ["!stablehlo.token, tensor<f32>" => "tensor<f32>, !stablehlo.token"] ")"
}

function_rule! {
    /// A channel's type says what it connects: 1 is device to device, 2 is device to host, and 3 is host to device.
    /// `is_host_transfer` and the direction of the op must say the same.
    CHANNEL = "stablehlo.channel", "A channel's type fits the transfer",
    ("%a: tensor<f32>, %token: !stablehlo.token")
    "%r = \"stablehlo.send\"(%a, %token) <{is_host_transfer = true,\n    \
    channel_handle = #stablehlo.channel_handle<handle = 1, type = " ["1" => "2"]
    ">\n  }> : (tensor<f32>, !stablehlo.token) -> !stablehlo.token"
}

function_rule! {
    /// `async_start` runs one collective or slice in the background. Its region takes the operands and returns that
    /// op's value. The result is a future of that type, and `async_done` turns it back into the value.
    ASYNC = "stablehlo.async", "A future holds the value of one started op",
    ("%later: !stablehlo.future<tensor<4xf32>>")
    "%r = \"stablehlo.async_done\"(%later) : (!stablehlo.future<tensor<4xf32>>) -> tensor<" ["2" => "4"] "xf32>"
}

fn tensors_then_token(c: &Checker, tensors: &str) -> Result {
    c.under(&RECEIVED);
    ensure!(c, !c.results.is_empty(), "result is expected to be at least of size 1, but got 0");
    let (values, last) = c.results.split_at(c.results.len() - 1);
    for &ty in values {
        ensure!(c, c.ir.is_tensor(ty), "{tensors} expected to be of tensor type, but got {}", c.quote(ty));
    }
    ensure!(
        c,
        c.ir.type_params(last[0], TOKEN_TYPE).is_some(),
        "last element of result types is expected to be of token type, but got {}",
        c.quote(last[0])
    );
    Ok(())
}

pub fn infeed(c: &Checker) -> Result {
    tensors_then_token(c, "all elements of result types, except the last element, are")?;
    let Some(layouts) = c.ir.attr(c.op, "layout").and_then(|attr| c.ir.as_array(attr)) else { return Ok(()) };
    let count = c.results.len() - 1;
    ensure!(
        c,
        layouts.len() == count,
        "layout-attribute size must be {count} (which is the number of op-results - 1 (for token result)), but got {}",
        layouts.len()
    );
    for &layout in layouts {
        ensure!(
            c,
            c.ir.as_array(layout).is_some(),
            "layout-attribute expected to have elements of type array, but got {}",
            c.ir.show(layout)
        );
        for &leaf in c.ir.as_array(layout).unwrap_or_default() {
            ensure!(
                c,
                c.ir.as_ap_int(leaf).is_some(),
                "layout-attribute's leaf elements are expected to be of type integer, but got {}",
                c.ir.show(leaf)
            );
        }
    }
    Ok(())
}

fn channel(c: &Checker, with_host: (i64, &str)) -> Result {
    c.under(&CHANNEL);
    let is_host = c.is_set("is_host_transfer");
    let (wanted, name) = if is_host { with_host } else { (1, "DEVICE_TO_DEVICE") };
    ensure!(
        c,
        c.field("channel_handle", 1) == [wanted],
        "channel_type should be {name} when is_host_transfer is {is_host}"
    );
    Ok(())
}

pub fn send(c: &Checker) -> Result<Types> {
    channel(c, (2, "DEVICE_TO_HOST")).map(|()| c.results.into())
}

pub fn recv(c: &Checker) -> Result {
    channel(c, (3, "HOST_TO_DEVICE"))?;
    tensors_then_token(c, "everything but the last element of result types is")
}

const STARTABLE: &str = "all_gather all_reduce all_to_all collective_broadcast collective_permute reduce_scatter slice \
    dynamic_slice dynamic_update_slice";

pub fn start(c: &Checker) -> Result<Types> {
    c.under(&ASYNC);
    let (arguments, returned) = (c.arguments(0), c.returned(0));
    ensure!(
        op c, arguments.len() == c.operands.len(),
        "number of operands ({}) must match number of region arguments ({})",
        c.operands.len(),
        arguments.len()
    );
    for (index, (&operand, &argument)) in c.operands.iter().zip(&arguments).enumerate() {
        ensure!(
            op c, operand == argument,
            "operand type {} at index {index} must match region argument type {}",
            c.quote(operand),
            c.quote(argument)
        );
    }
    ensure!(op c, returned.len() == 1, "region must return exactly one value, but got {}", returned.len());
    let started = c.terminator(0).and_then(|last| c.ir.previous_op(last)).filter(|&op| c.ir.previous_op(op).is_none());
    ensure!(op c, started.is_some(), "region must contain exactly one operation and a return");
    let name = started.and_then(|op| c.ir.op_name(op).strip_prefix("stablehlo."));
    ensure!(
        op c, STARTABLE.split(' ').any(|known| Some(known) == name),
        "region must contain a collective or slice operation"
    );
    Ok(smallvec![future(c.ir, &returned)])
}

pub fn done(c: &Checker) -> Result<Types> {
    c.under(&ASYNC);
    let types: Types = future_types(c.ir, c.ir.type_params(c.operand(0), FUTURE_TYPE).unwrap_or_default()).collect();
    ensure!(op c, types.len() == 1, "future must have exactly one type parameter, but got {}", types.len());
    Ok(types)
}
