//! `async [%a, %b]`: the token that an op gives, and those that it waits for.

use irlab_ir::*;
use irlab_syntax::hooks::Directive;
use irlab_syntax::{Delimiter, Parser, Printer, ValueRef};

use super::ASYNC_TOKEN_TYPE;

rule! {
    /// An op that is marked `async` returns at once, while the device goes on working. Its token is the only way to
    /// wait for that work, so the token must have a name. Without `async`, the op blocks until it is done.
    UNNAMED_TOKEN = "gpu.async-token", "An async op's token has a name",
    bad: "gpu.wait async",
    good: "%ready = gpu.wait async",
}

pub static ASYNC: Directive = Directive {
    parse: |p, state, variables| {
        let (token, dependencies) = parse(p)?;
        state.add_types(variables[0], token.as_slice());
        for dependency in dependencies {
            state.add_operand(variables[1], dependency);
        }
        Ok(())
    },
    print: |p, op, _| print(p, op),
};

pub fn token_type(cx: &Context) -> Type {
    cx.custom_type(ASYNC_TOKEN_TYPE, &[])
}

/// Gives the type of the token if the op has one, and its dependencies.
pub fn parse(p: &mut Parser) -> Result<(Option<Type>, Vec<ValueRef>)> {
    let keyword = p.here();
    let is_async = p.eat("async");
    if is_async && !p.has_result_names() {
        return Err(p.fail_under(&UNNAMED_TOKEN, keyword, "needs to be named when marked 'async'"));
    }
    let dependencies = if p.at("[") { p.operands_in(Delimiter::Squares)? } else { Vec::new() };
    Ok((is_async.then(|| token_type(p.cx)), dependencies))
}

/// The token is an op's last result, and its dependencies are its first operands.
pub fn print(p: &mut Printer, op: Op) {
    let ir = p.ir;
    let is_async = !ir.result_range(op, ir.schema(op).results.len() - 1).is_empty();
    if is_async {
        p.text("async");
    }
    let dependencies = ir.operand_group(op, "asyncDependencies");
    if !dependencies.is_empty() {
        p.text(if is_async { " [" } else { "[" });
        p.values(dependencies);
        p.text("]");
    }
}
