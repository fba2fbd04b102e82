//! The data layouts that modules declare.

use irlab_dialects_core::builtin;
use irlab_ir::*;

use super::syntax::entries;
use crate::dlti;
use crate::llvm::{self, types};

rule! {
    /// Passes look for a data layout under the name `dlti.dl_spec`, and likewise for `dlti.map` and
    /// `dlti.target_system_spec`. So each of those names holds the attribute that it is named after, and the dialect
    /// has no others.
    ATTRIBUTE = "dlti.attribute", "A dlti attribute holds what its name says",
    bad: r#"module attributes {dlti.dl_spec = #dlti.map<"dlti.endianness" = "big">} {}"#,
    good: r#"module attributes {dlti.dl_spec = #dlti.dl_spec<"dlti.endianness" = "big">} {}"#,
}

rule! {
    /// Sizes and offsets are computed from a layout, so each entry has the form that its key is read in. `index` has
    /// a width. A number or a struct has a required alignment, and perhaps a greater one that is preferred. A pointer
    /// has a size before those. All are in bits.
    LAYOUT_ENTRY = "dlti.layout-entry", "An entry of a data layout has the form that its key needs",
    bad: "module attributes {dlti.dl_spec = #dlti.dl_spec<i64 = dense<[64, 32]> : vector<2xi64>>} {}",
    good: "module attributes {dlti.dl_spec = #dlti.dl_spec<i64 = dense<[32, 64]> : vector<2xi64>>} {}",
}

rule! {
    /// Data passes between a module and those around it, so all must read it alike. An inner layout may add entries,
    /// and may ask for less alignment, but cannot contradict an outer one.
    NESTED_LAYOUT = "dlti.nested-layout", "A data layout agrees with those around it",
    bad: "module attributes {dlti.dl_spec = #dlti.dl_spec<\"dlti.endianness\" = \"big\">} {\n  module attributes {dlti.dl_spec = #dlti.dl_spec<\"dlti.endianness\" = \"little\">} {}\n}",
    good: "module attributes {dlti.dl_spec = #dlti.dl_spec<\"dlti.endianness\" = \"big\">} {\n  module attributes {dlti.dl_spec = #dlti.dl_spec<\"dlti.endianness\" = \"big\">} {}\n}",
}

rule! {
    /// A `#dlti.dl_spec` on a module is its data layout, whatever name it is under. With two, nothing would say which
    /// of them holds. Put all the entries in one.
    ONE_LAYOUT = "dlti.one-layout", "A module has at most one data layout",
    bad: "module attributes {dlti.dl_spec = #dlti.dl_spec<index = 32>, demo.layout = #dlti.dl_spec<index = 64>} {}",
    good: "module attributes {dlti.dl_spec = #dlti.dl_spec<index = 32>} {}",
}

/// After `dlti.`. Their values are not checked.
const FREE_KEYS: &str = "default_memory_space alloca_memory_space program_memory_space global_memory_space \
    stack_alignment function_pointer_alignment legal_int_widths mangling_mode";
const DEFAULT_POINTER_BITS: u64 = 64;

/// The entries of the layout that the op declares for what is in it.
fn layout_of(ir: &Ir, op: Op) -> Option<Attr> {
    let layout = match ir.is(op, builtin::MODULE_OP) {
        true => layouts_on(ir, op).next()?.value,
        false => ir.attr(op, "dlti.dl_spec").filter(|_| ir.has_trait(op, schema::Trait::SymbolTable))?,
    };
    Some(ir.attr_params(layout, dlti::DL_SPEC_ATTR)?[0])
}

/// A module's layout may have any name.
fn layouts_on<'a>(ir: &'a Ir, op: Op) -> impl Iterator<Item = &'a NamedAttr> {
    ir.discardable_attrs(op).iter().filter(|attr| ir.attr_params(attr.value, dlti::DL_SPEC_ATTR).is_some())
}

/// The value of the key in the nearest layout around the op that has it.
fn enclosing_value(ir: &Ir, op: Op, key: Attr) -> Option<Attr> {
    let layouts = ir.ancestors(op).filter(|&outer| outer != op).filter_map(|outer| layout_of(ir, outer));
    layouts.flat_map(|layout| entries(ir, layout)).find_map(|(each, value)| (each == key).then_some(value))
}

/// The numbers of a dense attribute, and whether they are of type `i64`. No entry has more than four.
fn numbers(cx: &Context, value: Attr) -> Option<(Vec<u64>, bool)> {
    let dense = cx.as_dense(value)?;
    let numbers = cx.dense_ints(dense)?.take(5).map(|number| number.to_u64().unwrap_or(u64::MAX));
    Some((numbers.collect(), cx.element_type(dense.ty) == Type::I64))
}

/// The width of a pointer of this type, where the op is.
pub fn pointer_bits(ir: &Ir, op: Op, pointer: Type) -> u64 {
    let value =
        [pointer, types::pointer_type(ir, 0)].into_iter().find_map(|ty| enclosing_value(ir, op, ir.type_attr(ty)));
    value.and_then(|value| numbers(ir, value)?.0.first().copied()).unwrap_or(DEFAULT_POINTER_BITS)
}

/// How the target that is declared around the op differs from a little-endian one with 64-bit pointers, if it does.
pub fn unusual_target(ir: &Ir, op: Op) -> Option<&'static str> {
    let text = ir.ancestors(op).find_map(|outer| ir.attr_str(outer, "llvm.data_layout")).unwrap_or_default();
    let endianness = enclosing_value(ir, op, ir.string_attr("dlti.endianness")).and_then(|value| ir.as_str(value));
    if endianness == Some("big") || text.split('-').any(|part| part == "E") {
        return Some("is big-endian");
    }
    let mut pointers = text.split('-').filter_map(|part| part.strip_prefix("p:").or(part.strip_prefix("p0:")));
    let has_other_pointers = pointers.any(|sizes| !sizes.starts_with("64:"))
        || pointer_bits(ir, op, types::pointer_type(ir, 0)) != DEFAULT_POINTER_BITS;
    has_other_pointers.then_some("has pointers of another width than 64 bits")
}

pub fn verify_attr(ir: &Ir, op: Op, attr: NamedAttr) -> Result {
    let name = ir.name_str(attr.name);
    let is_known = matches!(name, "dlti.dl_spec" | "dlti.target_system_spec" | "dlti.map");
    require_plain!(is_known, ir, op, ATTRIBUTE, "attribute '{name}' not supported by dialect");
    require_plain!(
        ir.is_attr_named(attr.value, name),
        ir,
        op,
        ATTRIBUTE,
        "'{name}' is expected to be a #{name} attribute"
    );
    if name == "dlti.dl_spec" { verify_layout(ir, op) } else { Ok(()) }
}

/// Runs for each layout that a module holds, under any name. As in MLIR, only `dlti.dl_spec` has its entries checked.
pub fn verify_on_module(ir: &Ir, op: Op, _: NamedAttr) -> Result {
    if layouts_on(ir, op).nth(1).is_none() {
        return Ok(());
    }
    let mut error = ir.error(op, &ONE_LAYOUT, "expects at most one data layout attribute");
    for layout in layouts_on(ir, op).take(2) {
        error = error.note(ir.loc(op), format!("'{}' is a data layout attribute", ir.name_str(layout.name)));
    }
    Err(error)
}

fn verify_layout(ir: &Ir, op: Op) -> Result {
    let Some(layout) = layout_of(ir, op) else { return Ok(()) };
    if let Some(complaint) = entries(ir, layout).find_map(|(key, value)| entry_fault(ir, key, value)) {
        return Err(ir.error(op, &LAYOUT_ENTRY, complaint));
    }
    let agrees = |(key, value)| enclosing_value(ir, op, key).is_none_or(|outer| can_refine(ir, key, outer, value));
    if entries(ir, layout).all(agrees) {
        return Ok(());
    }
    let mut error = ir.error(op, &NESTED_LAYOUT, "data layout does not combine with layouts of enclosing ops");
    for outer in ir.ancestors(op).filter(|&outer| outer != op && layout_of(ir, outer).is_some()) {
        error = error.note(ir.loc(outer), "enclosing op with data layout");
    }
    Err(error)
}

fn can_refine(cx: &Context, key: Attr, outer: Attr, inner: Attr) -> bool {
    let relaxes = |outer: u64, inner: u64| outer >= inner && outer.is_multiple_of(inner);
    match (cx.as_type(key), numbers(cx, outer), numbers(cx, inner)) {
        _ if outer == inner => true,
        (Some(ty), Some((outer, _)), Some((inner, _))) => match (&outer[..], &inner[..]) {
            ([size, outer, ..], [same, inner, ..]) if types::is_pointer(cx, ty) => {
                size == same && relaxes(*outer, *inner)
            }
            ([outer, ..], [inner, ..]) => relaxes(*outer, *inner),
            _ => false,
        },
        _ => false,
    }
}

fn entry_fault(cx: &Context, key: Attr, value: Attr) -> Option<String> {
    let Some(ty) = cx.as_type(key) else { return named_entry_fault(cx, cx.as_str(key)?, value) };
    match cx.type_kind(ty) {
        TypeKind::Index => cx
            .as_ap_int(value)
            .is_none()
            .then(|| "expected integer attribute in the data layout entry for 'index'".into()),
        TypeKind::Integer(..) | TypeKind::Float(_) => {
            let complaint = match numbers(cx, value) {
                None | Some((_, false)) => "expected a dense i64 elements attribute in the data layout entry",
                Some((numbers, _)) if !matches!(numbers.len(), 1 | 2) => {
                    "expected 1 or 2 elements in the data layout entry"
                }
                Some((numbers, _)) if numbers.is_sorted() => return None,
                _ => {
                    "preferred alignment is expected to be greater than or equal to the abi alignment in data layout entry"
                }
            };
            Some(format!("{complaint} {}", cx.show(cx.custom_attr(dlti::DL_ENTRY_ATTR, &[key, value]))))
        }
        _ if types::is_pointer(cx, ty) || types::is_struct(cx, ty) => llvm_entry_fault(cx, ty, value),
        _ if cx.might_implement(ty, "DataLayoutTypeInterface") => None,
        TypeKind::Custom(_) => Some("data layout specified for a type that does not support it".into()),
        _ => Some("unexpected data layout for a built-in type".into()),
    }
}

fn named_entry_fault(cx: &Context, key: &str, value: Attr) -> Option<String> {
    match key.strip_prefix("dlti.")? {
        "endianness" if matches!(cx.as_str(value), Some("big" | "little")) => None,
        "endianness" => Some(format!("'{key}' data layout entry is expected to be either 'big' or 'little'")),
        name if FREE_KEYS.split(' ').any(|known| known == name) => None,
        _ => Some(format!("unknown data layout entry name: {key}")),
    }
}

fn llvm_entry_fault(cx: &Context, ty: Type, value: Attr) -> Option<String> {
    let (is_pointer, shown) = (cx.type_params(ty, llvm::PTR_TYPE).is_some(), cx.show(ty));
    let (counts, how_many, noun) =
        if is_pointer { (3..=4, "with 3 or 4", "parameters") } else { (1..=2, "of 1 or 2", "entries") };
    let Some((numbers, are_i64)) = numbers(cx, value).filter(|(numbers, _)| counts.contains(&numbers.len())) else {
        return Some(format!(
            "expected layout attribute for '{shown}' to be a dense integer elements attribute {how_many} elements"
        ));
    };
    let alignments = if is_pointer { &numbers[1..3] } else { &numbers[..] };
    if !are_i64 {
        Some(format!("expected i64 {noun} for '{shown}'"))
    } else if !is_pointer && ty != types::struct_type(cx, &[]) {
        Some(format!("unexpected layout attribute for struct '{shown}'"))
    } else if !alignments.is_sorted() {
        Some("preferred alignment is expected to be at least as large as ABI alignment".into())
    } else {
        None
    }
}
