//! `custom_call` and `composite`.

use irlab_ir::*;
use irlab_verify::{SymbolTables, function_signature};

use crate::checker::*;
use crate::stablehlo::types::tuple_members;

function_rule! {
    /// A layout tells foreign code how a tensor lies in memory, by listing its dimensions from the fastest to the
    /// slowest. Layouts are given for all operands and results, or for none.
    LAYOUT = "stablehlo.layout", "A custom call's layouts order the dimensions of each value",
    ("%a: tensor<2x3xf32>") "stablehlo.custom_call @use(%a) {operand_layouts = [dense<[1, " ["2" => "0"]
    "]> : tensor<2xindex>], result_layouts = []}\n    : (tensor<2x3xf32>) -> ()"
}

function_rule! {
    /// An alias says that a result is written into an operand's memory. So it names an operand and a result that exist,
    /// and they have the same type.
    ALIAS = "stablehlo.alias", "An aliased result has the type of its operand",
    ("%a: tensor<4xf32>")
    "%r = stablehlo.custom_call @update(%a) {output_operand_aliases = [\n    \
    #stablehlo.output_operand_alias<output_tuple_indices = [], operand_index = " ["1" => "0"]
    ", operand_tuple_indices = []>\n  ]} : (tensor<4xf32>) -> tensor<4xf32>"
}

function_rule! {
    /// Version 4 of the calling convention hands the callee named attributes, from a dictionary. The earlier ones hand
    /// it one string.
    CONFIG = "stablehlo.backend-config", "A custom call's configuration fits its API version",
    ("") "stablehlo.custom_call @run() {api_version = 4 : i32, backend_config = " ["\"fast\"" => "{fast = true}"]
    "} : () -> ()"
}

rule! {
    /// A compiler that knows a composite's name may treat it specially, so the name has a namespace. Any other replaces
    /// it by a call of its decomposition, which must be a function with the same operand and result types.
    COMPOSITE = "stablehlo.composite", "A composite has a dotted name, and a function that can replace it",
    bad: "func.func private @impl()\nfunc.func @main() {\n  \
        stablehlo.composite \"step\" {decomposition = @impl} : () -> ()\n  return\n}",
    good: "func.func private @impl()\nfunc.func @main() {\n  \
        stablehlo.composite \"my.step\" {decomposition = @impl} : () -> ()\n  return\n}",
}

fn array<'a>(c: &Checker<'a, '_>, name: &str) -> Option<&'a [Attr]> {
    c.ir.as_array(c.ir.attr(c.op, name)?)
}

fn layouts(c: &Checker, noun: &str, types: &[Type], layouts: &[Attr]) -> Result {
    ensure!(
        op c, types.len() == layouts.len(),
        "Number of {noun}s must match the number of {noun} layouts, {} != {}",
        types.len(),
        layouts.len()
    );
    for (index, (&ty, &layout)) in types.iter().zip(layouts).enumerate() {
        let order = numbers(c.ir, layout);
        ensure!(
            op c, tuple_members(c.ir, ty).is_none(),
            "Tuple types are not fully supported with layout constraints yet"
        );
        ensure!(
            op c, c.ir.is_shaped(ty) || order.is_empty(),
            "Only tensor types can have non-empty layout: {noun} #{index} of type {} has layout {}",
            c.quote(ty),
            c.ir.show(layout)
        );
        let Some(rank) = c.ir.rank(ty) else { continue };
        ensure!(
            op c, order.len() == rank && is_permutation(&order),
            "incorrect layout {} for type {}, layout must be a permutation of [0, {rank})",
            c.ir.show(layout),
            c.quote(ty)
        );
    }
    Ok(())
}

fn part(c: &Checker, mut ty: Type, path: Attr, noun: &str) -> Result<Type> {
    for index in numbers(c.ir, path) {
        let members = tuple_members(c.ir, ty).unwrap_or_default();
        ensure!(
            op c, in_range(index, members.len() as i64),
            "{noun}_tuple_indices in the output_operand_alias attribute out of bounds"
        );
        ty = members[index as usize];
    }
    Ok(ty)
}

pub fn custom_call(c: &Checker) -> Result {
    c.under(&LAYOUT);
    let (for_operands, for_results) = (array(c, "operand_layouts"), array(c, "result_layouts"));
    ensure!(
        op c, for_operands.is_some() == for_results.is_some(),
        "Layout attributes should be specified for either both operands and results or none."
    );
    if let Some((for_operands, for_results)) = for_operands.zip(for_results) {
        layouts(c, "operand", &c.operands, for_operands)?;
        layouts(
            c,
            "result",
            tuple_members(c.ir, c.result()).filter(|_| c.results.len() == 1).unwrap_or(c.results),
            for_results,
        )?;
    }
    c.under(&ALIAS);
    for &alias in array(c, "output_operand_aliases").unwrap_or_default() {
        let &[output_path, index, operand_path] = fields(c.ir, alias) else { continue };
        let (index, count) = (c.ir.as_int(index).unwrap_or_default(), c.operands.len() as i64);
        ensure!(
            op c, in_range(index, count),
            "expects operandIndex in the output_operand_alias attribute to be in range [0, {count}); got: {index}."
        );
        let whole = if c.results.len() == 1 { c.result() } else { c.ir.intern_type(TypeKind::Tuple(c.results.into())) };
        let (operand, output) =
            (part(c, c.operand(index as usize), operand_path, "operand")?, part(c, whole, output_path, "output")?);
        ensure!(
            op c, operand == output,
            "shapes mismatch in the output_operand_alias attribute: operand part has type {} and output part has \
            type {}",
            c.quote(operand),
            c.quote(output)
        );
    }
    c.under(&CONFIG);
    let Some(config) = c.ir.attr(c.op, "backend_config") else { return Ok(()) };
    let version = c.ir.attr_int(c.op, "api_version").unwrap_or(1) as usize;
    let name = ["UNSPECIFIED", "ORIGINAL", "STATUS_RETURNING", "STATUS_RETURNING_UNIFIED", "TYPED_FFI"][version];
    let kind = if version == 4 { "dictionary" } else { "string" };
    ensure!(
        op c, c.ir.as_dictionary(config).is_some() == (version == 4),
        "backend_config for api_version API_VERSION_{name} must be a {kind} attribute."
    );
    Ok(())
}

fn is_namespaced(name: &str) -> bool {
    let is_word =
        |word: &str| !word.is_empty() && word.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"_$".contains(&byte));
    name.starts_with(|first: char| first.is_ascii_alphabetic())
        && name.split_once('.').is_some_and(|(first, _)| !first.contains('$'))
        && name.split('.').all(is_word)
}

pub fn composite(ir: &Ir, op: Op, symbols: &mut SymbolTables) -> Result {
    let (c, callee) = (Checker::new(ir, op), ir.attr(op, "decomposition").unwrap_or(Attr::UNIT));
    c.under(&COMPOSITE);
    ensure!(
        c,
        ir.attr_str(op, "name").is_some_and(is_namespaced),
        "name must be a valid namespaced op name, i.e. it must match the following regular expression: \
        ^[a-zA-Z][a-zA-Z0-9_]*([.][a-zA-Z0-9_$]+)+$ e.g. \"my_namespace.my_op\""
    );
    let Some(signature) = symbols.lookup(ir, op, callee).and_then(|function| function_signature(ir, function)) else {
        let name = ir.as_flat_symbol(callee).map(|name| ir.name_str(name)).unwrap_or_default();
        return Err(c.error(format_args!("'{name}' does not reference a valid function")));
    };
    for (noun, written, declared) in
        [("operand", &c.operands[..], &signature.inputs), ("result", c.results, &signature.results)]
    {
        ensure!(
            c,
            written.len() == declared.len(),
            "has {} {noun}(s), but decomposition has {}",
            written.len(),
            declared.len()
        );
        for (index, (&ty, &wanted)) in written.iter().zip(declared).enumerate() {
            ensure!(
                c,
                ty == wanted,
                "{noun} at index {index} has type {}, but decomposition has type {}",
                c.quote(ty),
                c.quote(wanted)
            );
        }
    }
    Ok(())
}
