//! `linalg.generic`, which spells everything out.

use irlab_ir::*;
use irlab_syntax::rules::PROPERTIES;
use irlab_syntax::{Namer, Parser, Printer, RegionStyle};

use super::structure::{Nest, written_maps};
use super::syntax::{parse_operands, print_operands};
use crate::affine::syntax::parse_attr;

rule! {
    /// `iterator_types` has an entry for each loop. A `"parallel"` loop writes another element each time, so its
    /// iterations may run in any order. A `"reduction"` keeps combining into the same one.
    ITERATOR_TYPES = "linalg.iterator-types", "Each loop is `\"parallel\"` or a `\"reduction\"`",
    bad: "#each = affine_map<(i) -> (i)>\nfunc.func @f(%m: memref<8xf32>) {\n  linalg.generic {indexing_maps = [#each], iterator_types = [\"window\"]} outs(%m : memref<8xf32>) {\n  ^bb0(%x: f32):\n    linalg.yield %x : f32\n  }\n  return\n}",
    good: "#each = affine_map<(i) -> (i)>\nfunc.func @f(%m: memref<8xf32>) {\n  linalg.generic {indexing_maps = [#each], iterator_types = [\"parallel\"]} outs(%m : memref<8xf32>) {\n  ^bb0(%x: f32):\n    linalg.yield %x : f32\n  }\n  return\n}",
}

/// The attributes that are written before the operands.
const LEADING: [&str; 4] = ["doc", "indexing_maps", "iterator_types", "library_call"];

/// By whether the loop reduces.
const KINDS: [&str; 2] = ["parallel", "reduction"];

pub fn iterators_attr(cx: &Context, reduces: impl IntoIterator<Item = bool>) -> Attr {
    let id = cx.enum_named("linalg.IteratorType").expect("linalg defines it");
    cx.array_attr(&reduces.into_iter().map(|reduces| cx.enum_attr(id, reduces.into())).collect::<Vec<_>>())
}

fn reduces<'a>(ir: &'a Ir, op: Op) -> impl Iterator<Item = bool> + 'a {
    let kinds = ir.attr(op, "iterator_types").and_then(|kinds| ir.as_array(kinds)).unwrap_or_default();
    kinds.iter().map(|&kind| ir.as_enum(kind) == Some(1))
}

pub fn loops(ir: &Ir, op: Op) -> Nest {
    Nest { reduces: reduces(ir, op).collect(), maps: written_maps(ir, op).unwrap_or_default() }
}

pub fn name_arguments(ir: &Ir, region: Region, namer: &mut Namer) {
    super::syntax::name_arguments(ir, region, namer, "out");
}

pub fn parse(p: &mut Parser, op: &mut NewOp) -> Result {
    let (cx, start) = (p.cx, p.here());
    let dictionary = parse_attr(p, None, |kind| matches!(kind, AttrKind::Dictionary(_)))?;
    let (span, mut entries) = (p.since(start), cx.as_dictionary(dictionary).unwrap_or_default().to_vec());
    let entry = entries.iter_mut().find(|entry| cx.name_str(entry.name) == "iterator_types");
    let Some((names, entry)) = entry.and_then(|entry| Some((cx.as_array(entry.value)?, entry))) else {
        return Err(p.fail_under(&ITERATOR_TYPES, span, "expected \"iterator_types\" array attribute"));
    };
    let reduces = names.iter().map(|&name| {
        let text = cx.as_str(name).map_or_else(|| cx.show(name).to_string(), String::from);
        let unexpected =
            || p.fail_under(&ITERATOR_TYPES, p.here(), format!("unexpected iterator_type ({text})")).marking(span);
        KINDS.contains(&&*text).then_some(text == KINDS[1]).ok_or_else(unexpected)
    });
    entry.value = iterators_attr(cx, reduces.collect::<Result<Vec<_>>>()?);
    p.add_attrs(op, &entries).map_err(|complaint| p.fail_under(&PROPERTIES, p.here(), complaint).marking(span))?;
    parse_operands(p, op)?;
    if p.eat("attrs") {
        p.expect("=")?;
        p.attr_dict(op)?;
    }
    op.regions.push(p.region(&[])?);
    op.result_types = p.optional_arrow_types()?;
    Ok(())
}

pub fn print(p: &mut Printer, op: Op) {
    let ir = p.ir;
    let names: Vec<_> = reduces(ir, op).map(|reduces| ir.string_attr(KINDS[usize::from(reduces)])).collect();
    let leading = LEADING.iter().filter_map(|&name| {
        let value = if name == "iterator_types" { ir.array_attr(&names) } else { ir.attr(op, name)? };
        Some(ir.named_attr(name, value))
    });
    p.entries(&leading.collect::<Vec<_>>());
    print_operands(p, op);
    if !ir.discardable_attrs(op).is_empty() {
        p.text(" attrs = ");
        p.attr_dict(op, &LEADING);
    }
    p.text(" ");
    p.region(ir.regions(op)[0], RegionStyle::PLAIN);
    p.optional_arrow_types(ir.result_types(op));
}
