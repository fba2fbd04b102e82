//! `map`, `reduce`, `transpose` and `broadcast`, whose maps follow from a list of dimensions.

use irlab_ir::*;
use irlab_syntax::{Delimiter, Namer, Parser, Printer, RegionStyle};
use irlab_verify::rules::OPERAND_COUNT;

use super::body::Body;
use super::structure::{Nest, array_shape, element, operand_lists};
use super::structured_checks::PAYLOAD;
use super::syntax::{parse_operands, print_operands};
use crate::affine::maps::new_map;
use crate::linalg;
use crate::memref::PERMUTATION;
use crate::shared::{Ints, are_distinct_dims, listed, terminator};

rule! {
    /// These ops never stretch or cut an operand to fit. `map` wants equal shapes; `reduce` removes the listed
    /// dimensions, `broadcast` adds them, and `transpose` reorders them. What is left must be the output's shape,
    /// with a `?` in the same places.
    OUTPUT_SHAPE = "linalg.output-shape", "The output's shape follows from the input's",
    bad: "func.func @f(%m: memref<2x3xf32>, %sums: memref<2xf32>) {\n  linalg.reduce { arith.addf } ins(%m : memref<2x3xf32>) outs(%sums : memref<2xf32>) dimensions = [0]\n  return\n}",
    good: "func.func @f(%m: memref<2x3xf32>, %sums: memref<2xf32>) {\n  linalg.reduce { arith.addf } ins(%m : memref<2x3xf32>) outs(%sums : memref<2xf32>) dimensions = [1]\n  return\n}",
}

rule! {
    /// Dimensions are numbered from 0, up to one less than the rank. There is no counting from the end with
    /// negative numbers.
    pub DIMENSION_RANGE = "linalg.dimension-range", "A listed dimension exists",
    bad: "func.func @f(%m: memref<2x3xf32>, %sums: memref<2xf32>) {\n  linalg.reduce { arith.addf } ins(%m : memref<2x3xf32>) outs(%sums : memref<2xf32>) dimensions = [-1]\n  return\n}",
    good: "func.func @f(%m: memref<2x3xf32>, %sums: memref<2xf32>) {\n  linalg.reduce { arith.addf } ins(%m : memref<2x3xf32>) outs(%sums : memref<2xf32>) dimensions = [1]\n  return\n}",
}

pub fn is_increasing(cx: &Context, attr: Attr) -> bool {
    cx.as_dense_array(attr).is_some_and(|array| array.ints().is_sorted_by(|a, b| a < b))
}

/// The attribute with the list of dimensions, which all but `map` have.
fn list_name(info: &OpInfo) -> Option<&str> {
    info.schema.as_ref()?.attrs.first().map(|attr| attr.name.as_str())
}

fn dims(ir: &Ir, op: Op) -> Ints {
    list_name(ir.info(op)).map(|name| ir.attr_ints(op, name)).unwrap_or_default()
}

pub fn loops(ir: &Ir, op: Op) -> Nest {
    let (dims, name, (inputs, outputs)) = (dims(ir, op), ir.op_name(op), operand_lists(ir, op));
    let widest = if name == linalg::REDUCE_OP { inputs } else { outputs };
    let rank = widest.first().map_or(0, |&operand| array_shape(ir, operand).len());
    let map = |order: &mut dyn Iterator<Item = i64>| new_map(rank, 0, order.map(|dim| ir.affine_dim(dim as u32)));
    let (whole, rest) = (map(&mut (0..rank as i64)), map(&mut (0..rank as i64).filter(|dim| !dims.contains(dim))));
    let (input, output) = match name {
        linalg::REDUCE_OP => (whole, rest),
        linalg::TRANSPOSE_OP => {
            (map(&mut (0..rank as i64).filter_map(|dim| Some(dims.iter().position(|&at| at == dim)? as i64))), whole)
        }
        _ => (rest, whole),
    };
    let reduces = (0..rank as i64).map(|dim| name == linalg::REDUCE_OP && dims.contains(&dim)).collect();
    Nest { reduces, maps: [vec![input; inputs.len()], vec![output; outputs.len()]].concat() }
}

pub fn name_arguments(ir: &Ir, region: Region, namer: &mut Namer) {
    super::syntax::name_arguments(ir, region, namer, "init");
}

/// Everything but the body. Each tensor among the outputs gives a result.
fn parse_head(p: &mut Parser, op: &mut NewOp) -> Result {
    let inputs = parse_operands(p, op)?;
    op.result_types =
        p.ir.types_of(&op.operands[inputs..])
            .into_iter()
            .filter(|&ty| p.cx.is_tensor(ty) && p.cx.rank(ty).is_some())
            .collect();
    if let Some(name) = list_name(op.info) {
        [name, "="].into_iter().try_for_each(|token| p.expect(token))?;
        let dims = p.collect(Delimiter::Squares, "", Parser::integer)?;
        op.set_attr(name, p.cx.int_array_attr(Type::I64, &dims));
    }
    p.attr_dict(op)
}

fn print_head(p: &mut Printer, op: Op) {
    let name = list_name(p.ir.info(op));
    print_operands(p, op);
    if let Some(name) = name {
        let dims = dims(p.ir, op);
        p.enclosed(&format!(" {name} = ["), dims, "] ", |p, dim| p.int(dim));
    }
    p.attr_dict(op, name.as_slice());
}

/// For `transpose` and `broadcast`, whose body hands on the input's element.
pub fn parse_copying(p: &mut Parser, op: &mut NewOp) -> Result {
    parse_head(p, op)?;
    let body = Body::new(&mut p.ir, &op.operands, op.loc);
    let first = body.arguments.first().copied();
    op.regions.push(body.finish(first.as_slice()));
    Ok(())
}

pub fn print_copying(p: &mut Printer, op: Op) {
    print_head(p, op);
}

/// What the one op of a short body takes: the inputs, after the running value if there is one.
fn payload_operands(info: &OpInfo, arguments: &[Value]) -> Values {
    let Some((&output, inputs)) = arguments.split_last() else { return Values::new() };
    (&*info.name == linalg::REDUCE_OP).then_some(output).into_iter().chain(inputs.iter().copied()).collect()
}

/// For `map` and `reduce`, whose body is written out, or named in braces if it is one op.
pub fn parse(p: &mut Parser, op: &mut NewOp) -> Result {
    let mut payload = None;
    if p.eat("{") {
        let name = p.optional_keyword().ok_or_else(|| p.error_here("expected bare identifier or keyword"))?;
        p.attr_dict(payload.insert(p.ir.new_op(name, op.loc)))?;
        p.expect("}")?;
    }
    parse_head(p, op)?;
    let region = match payload {
        Some(payload) => {
            let mut body = Body::new(&mut p.ir, &op.operands, op.loc);
            let ty = body.arguments.last().map(|&output| body.ir.type_of(output));
            let made =
                body.append(&payload.operands(&payload_operands(op.info, &body.arguments)).results(ty.as_slice()));
            let results = Values::from(body.ir.results(made));
            body.finish(&results)
        }
        None if p.at("(") || list_name(op.info).is_some() => {
            let arguments = p.collect(Delimiter::Parens, " in argument list", |p| p.typed_argument(true))?;
            p.region(&arguments)?
        }
        None => p.region(&[])?,
    };
    op.regions.push(region);
    Ok(())
}

fn short_payload(ir: &Ir, op: Op) -> Option<Op> {
    let (block, last) = (ir.body(op, 0), terminator(ir, op, 0));
    let payload =
        ir.first_op(block).filter(|&first| ir.next_op(first) == Some(last) && ir.regions(first).is_empty())?;
    let takes_arguments = *ir.operands(payload) == *payload_operands(ir.info(op), ir.arguments(block));
    (takes_arguments
        && !ir.operands(payload).is_empty()
        && ir.results(payload).len() == 1
        && ir.operands(last) == ir.results(payload))
    .then_some(payload)
}

pub fn print(p: &mut Printer, op: Op) {
    let ir = p.ir;
    if let Some(payload) = short_payload(ir, op) {
        let is_plain = ir.attr(payload, "fastmath").and_then(|flags| ir.as_enum(flags)) == Some(0);
        p.text(" { ");
        p.text(ir.op_name(payload));
        p.attr_dict(payload, is_plain.then_some("fastmath").as_slice());
        p.text(" }");
        return print_head(p, op);
    }
    print_head(p, op);
    p.indented(|p| {
        p.newline();
        p.text("(");
        p.list(ir.arguments(ir.body(op, 0)), |p, &argument| p.argument(argument, &[]));
        p.text(") ");
        p.region(ir.regions(op)[0], RegionStyle::HIDE_ARGUMENTS);
    });
}

pub fn verify_map(ir: &Ir, op: Op) -> Result {
    let ((inputs, outputs), arguments) = (operand_lists(ir, op), ir.types_of(ir.arguments(ir.body(op, 0))));
    require!(
        inputs.len() + 1 == arguments.len(),
        ir,
        op,
        PAYLOAD,
        "expects number of operands to match the arity of mapper, but got: {} and {}",
        inputs.len() + 1,
        arguments.len()
    );
    for (&input, argument) in inputs.iter().zip(arguments) {
        let element = element(ir, input);
        require!(
            element == argument,
            ir,
            op,
            PAYLOAD,
            "expected element type of input '{}' to match bbArg type '{}'",
            ir.show(element),
            ir.show(argument)
        );
    }
    let output = array_shape(ir, outputs[0]);
    for shape in inputs.iter().map(|&input| array_shape(ir, input)) {
        require!(
            shape == output,
            ir,
            op,
            OUTPUT_SHAPE,
            "expected shape of input ({}) to match shape of output ({})",
            listed(shape),
            listed(output)
        );
    }
    Ok(())
}

pub fn verify_reduce(ir: &Ir, op: Op) -> Result {
    let ((inputs, outputs), dims) = (operand_lists(ir, op), dims(ir, op));
    require!(!inputs.is_empty(), ir, op, OPERAND_COUNT, "expected at least one input");
    for (noun, list) in [("input", inputs), ("output", outputs)] {
        if let Some(index) = list.iter().position(|&value| array_shape(ir, value) != array_shape(ir, list[0])) {
            return Err(op_error!(
                ir,
                op,
                OUTPUT_SHAPE,
                "expects all {noun}s to have the same shapes. Shape at {noun}-index {index} is not equal to the shape at {noun}-index 0."
            ));
        }
    }
    let (input, output) = (array_shape(ir, inputs[0]), array_shape(ir, outputs[0]));
    require!(
        are_distinct_dims(&dims, input.len()),
        ir,
        op,
        DIMENSION_RANGE,
        "dimensions for reduction should be in the range [0, {}].",
        input.len() as i64 - 1
    );
    let rest: Ints = input.iter().zip(0..).filter(|(_, dim)| !dims.contains(dim)).map(|(&size, _)| size).collect();
    require!(
        rest.len() == output.len(),
        ir,
        op,
        OUTPUT_SHAPE,
        "number of dimensions after reduction {} doesn't match the init rank {}",
        rest.len(),
        output.len()
    );
    require!(
        *rest == *output,
        ir,
        op,
        OUTPUT_SHAPE,
        "init dimensions [{}] doesn't match input dimensions after reduction [{}]",
        listed(output),
        listed(&rest)
    );
    let arguments = ir.types_of(ir.arguments(ir.body(op, 0)));
    require!(
        arguments.len() == ir.operands(op).len(),
        ir,
        op,
        PAYLOAD,
        "mismatching number of operands and block arguments"
    );
    for (index, (&operand, argument)) in ir.operands(op).iter().zip(arguments).enumerate() {
        let (noun, element) = (if index < inputs.len() { "input" } else { "output" }, element(ir, operand));
        require!(
            element == argument,
            ir,
            op,
            PAYLOAD,
            "{noun} element type '{}' does not match corresponding block argument type '{}'",
            ir.show(element),
            ir.show(argument)
        );
    }
    Ok(())
}

pub fn verify_transpose(ir: &Ir, op: Op) -> Result {
    let (order, [input, output]) = (dims(ir, op), [0, 1].map(|index| array_shape(ir, ir.operand(op, index))));
    require!(are_distinct_dims(&order, order.len()), ir, op, PERMUTATION, "permutation is not valid");
    require!(
        input.len() == output.len(),
        ir,
        op,
        OUTPUT_SHAPE,
        "input rank {} does not match init rank {}",
        input.len(),
        output.len()
    );
    require!(
        order.len() == input.len(),
        ir,
        op,
        PERMUTATION,
        "size of permutation {} does not match the argument rank {}",
        order.len(),
        input.len()
    );
    for (dim, (&from, &size)) in order.iter().zip(output).enumerate() {
        let wanted = input[from as usize];
        require!(
            size == wanted,
            ir,
            op,
            OUTPUT_SHAPE,
            "dim(result, {dim}) = {size} doesn't match dim(input, permutation[{dim}]) = {wanted}"
        );
    }
    Ok(())
}

pub fn verify_broadcast(ir: &Ir, op: Op) -> Result {
    let (added, [input, output]) = (dims(ir, op), [0, 1].map(|index| array_shape(ir, ir.operand(op, index))));
    let rank = output.len();
    require!(
        input.len() + added.len() == rank,
        ir,
        op,
        OUTPUT_SHAPE,
        "input rank plus added dimensions does not match init rank. input rank: {}, dimensions size: {}, init rank: {rank}",
        input.len(),
        added.len()
    );
    for (index, dim) in added.iter().enumerate() {
        require!(
            (0..rank as i64).contains(dim),
            ir,
            op,
            DIMENSION_RANGE,
            "dimension {index} is out of range. expected range: [0, {}], got: {dim}",
            rank - 1
        );
    }
    require!(are_distinct_dims(&added, rank), ir, op, DIMENSION_RANGE, "dimensions should not contain duplicates");
    let kept = (0..rank).filter(|&dim| !added.contains(&(dim as i64)));
    for (from, to) in kept.enumerate() {
        require!(
            input[from] == output[to],
            ir,
            op,
            OUTPUT_SHAPE,
            "input dim {from} should match init dim {to}. input: {}, init: {}",
            input[from],
            output[to]
        );
    }
    Ok(())
}
