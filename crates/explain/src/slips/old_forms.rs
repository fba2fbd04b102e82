//! Syntax that older releases had, and that tutorials still show.

use irlab_ir::*;
use irlab_syntax::TokenKind;

use super::Slip;
use crate::candidate::{Candidate, Standing};
use crate::site::Site;
use crate::text::Text;

/// No list of dimensions is longer.
const MOST_DIMENSIONS: u64 = 64;

/// The element type and the elements of a list such as `dense<[1, 0]> : tensor<2xi64>`.
fn dense_list(text: Text, value: Span) -> Option<(&'static str, String)> {
    let (ir, written) = (text.ir, text.of(value));
    let dense = ir.as_dense(irlab_syntax::read_attr(ir, Some(written).filter(|it| it.starts_with("dense"))?)?)?;
    let element = ir.element_type(dense.ty);
    if !ir.is_int_or_index(element) || ir.rank(dense.ty)? > 1 || ir.element_count(dense.ty)? > MOST_DIMENSIONS {
        return None;
    }
    let show = |number: i64| if element == Type::I1 { (number != 0).to_string() } else { number.to_string() };
    let elements: Vec<_> = ir.dense_ints(dense)?.map(|number| number.to_i64().map(show)).collect::<Option<_>>()?;
    Some((if element == Type::I1 { "i1" } else { "i64" }, elements.join(", ")))
}

/// StableHLO's dimensions were tensors of integers before they became arrays.
pub fn dense_dimensions(site: &Site) -> Option<Slip> {
    let (text, here) = (site.text, site.here());
    if here.text == "dense" && site.previous().text == "=" && site.says("expected '['") {
        let data = text.list(here.span.end, "<")?;
        let elements = text.of(data.inside).trim_matches(['[', ']', ' ']);
        let colon = site.lexemes.partition_point(|lexeme| lexeme.span.start < data.end());
        let has_type = site.get(colon).text == ":" && site.get(colon + 1).text == "tensor";
        let own_type = text.list(site.get(colon + 1).span.end, "<").filter(|ty| has_type && ty.end() < site.end());
        let whole = Span { end: own_type.map_or(data.end(), |ty| ty.end()), ..here.span };
        let slip = Slip::new("Dimensions are a plain list here, as in `[1, 0]`. Older releases wrote `dense<...>`.");
        return Some(slip.fix(format!("Change to `[{elements}]`"), [whole.replace(format!("[{elements}]"))]));
    }
    if !site.error.rule.id.starts_with("op.") {
        return None;
    }
    let op = text.generic_op(site.get(site.name_index()).span.start)?;
    let as_array = |(name, value)| {
        let (element, elements) = dense_list(text, value)?;
        let array = format!("array<{element}{}{elements}>", if elements.is_empty() { "" } else { ": " });
        Some((name, value.replace(array)))
    };
    let arrays: Vec<_> = text.entries(&op).into_iter().filter_map(as_array).collect();
    let is_blamed = |name: &str| {
        site.says(&format!("attribute `{name}`")) || site.says(&format!("'{name}' failed")) && site.says("dense array")
    };
    let (name, edit) = arrays.iter().find(|(name, _)| is_blamed(name))?;
    let slip = Slip::new(format!("`{name}` is an array, written `{}`. Older releases wrote `dense<...>`.", edit.text));
    let all = arrays.iter().map(|(_, edit)| edit.clone());
    // The trials keep the first of the two that works.
    let title = "Change `dense` to `array`";
    Some(slip.with(Candidate::new(Standing::Likely, title, all)).with(Candidate::new(
        Standing::Likely,
        title,
        [edit.clone()],
    )))
}

/// `expand_shape` has had to spell out its sizes since LLVM 19.
pub fn output_shape(site: &Site) -> Option<Slip> {
    if !site.says("expected 'output_shape'") || site.here().text != ":" {
        return None;
    }
    let slip = Slip::new(format!(
        "`{}` lists the sizes of its result before its types, as in `output_shape [2, %n]`. Older releases did not.",
        site.op_name()
    ));
    let Some((ops, sizes)) = expanded_sizes(site) else { return Some(slip) };
    let clause = format!("output_shape [{}]", sizes.join(", "));
    let mut edits = vec![Span::at(site.previous().span.end).replace(format!(" {clause}"))];
    edits.extend((!ops.is_empty()).then(|| site.insert_before(&ops)));
    Some(slip.fix(format!("Add `{clause}`"), edits))
}

/// The ops that work out the dynamic sizes of the result, and all of its sizes.
fn expanded_sizes(site: &Site) -> Option<(Vec<String>, Vec<String>)> {
    let (text, ir, source) = (site.text, site.text.ir, *site.operands().first()?);
    let shape = ir.shape(site.type_at(site.find_outer(&["into"])? + 1)?)?;
    let groups = text.list(site.get(site.find_outer(&["["])?).span.start, "[")?;
    let (mut ops, mut sizes) = (Vec::new(), shape.iter().map(i64::to_string).collect::<Vec<_>>());
    for (index, &group) in groups.items.iter().enumerate() {
        let members = text.lexemes(group).filter_map(|lexeme| lexeme.text.parse::<usize>().ok());
        let members: Vec<_> = members.map(|member| Some((member, *shape.get(member)?))).collect::<Option<_>>()?;
        let (dynamic, fixed): (Vec<_>, Vec<_>) = members.into_iter().partition(|&(_, size)| size == DYNAMIC);
        let member = match dynamic[..] {
            [] => continue,
            [(member, _)] => member,
            // The text does not say how the size is shared between them.
            _ => return None,
        };
        let factor = fixed.iter().try_fold(1i64, |product, &(_, size)| product.checked_mul(size))?;
        let [axis, whole, divisor, size] =
            ["axis", "dim", "factor", "size"].map(|it| text.fresh(&format!("%{it}{index}")));
        let (dialect, _) = site.op_name().split_once('.')?;
        ops.push(format!("{axis} = arith.constant {index} : index"));
        ops.push(format!("{whole} = {dialect}.dim {}, {axis} : {}", source.text, ir.show(site.type_at(site.at + 1)?)));
        sizes[member] = whole.clone();
        if factor != 1 {
            ops.push(format!("{divisor} = arith.constant {factor} : index"));
            ops.push(format!("{size} = arith.divui {whole}, {divisor} : index"));
            sizes[member] = size;
        }
    }
    Some((ops, sizes))
}

/// In a function a bare `constant` reads as `func.constant`, which names a function.
pub fn bare_constant(site: &Site) -> Option<Slip> {
    let (name, value) = (site.get(site.name_index()), site.get(site.name_index() + 1));
    if name.text != "constant" || !value.is_literal() && !["-", "dense"].contains(&value.text) {
        return None;
    }
    let slip = Slip::new("A number is made by `arith.constant`. Older releases called that just `constant`.");
    Some(slip.fix("Change to `arith.constant`", [name.span.replace("arith.constant")]))
}

/// `linalg.init_tensor [4, %n]` has become `tensor.empty(%n)`.
pub fn init_tensor(site: &Site) -> Option<Slip> {
    let name = Some(site.here()).filter(|name| name.text == "linalg.init_tensor")?;
    let sizes = site.text.list(name.span.end, "[")?;
    let dynamic: Vec<_> =
        site.text.lexemes(sizes.inside).filter(|it| it.kind == TokenKind::Value).map(|it| it.text).collect();
    let edit = Span { end: sizes.end(), ..name.span }.replace(format!("tensor.empty({})", dynamic.join(", ")));
    let slip = Slip::new("`linalg.init_tensor` is now called `tensor.empty`, and takes only the dynamic sizes.");
    Some(slip.fix("Change to `tensor.empty`", [edit]))
}
