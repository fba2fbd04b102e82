//! The rules of single attributes.

use irlab_ir::*;
use irlab_syntax::Parser;

use crate::llvm;

rule! {
    /// These attributes become metadata of LLVM IR, which has a fixed shape for each kind. A feature is switched on
    /// with `+` or off with `-`, an alias scope is identified by a string or a distinct attribute, and a module flag
    /// holds what its key calls for.
    pub METADATA = "llvm.metadata", "Metadata has the shape that LLVM reads",
    bad: r#"llvm.func @f() attributes {target_features = #llvm.target_features<["avx2"]>}"#,
    good: r#"llvm.func @f() attributes {target_features = #llvm.target_features<["+avx2"]>}"#,
}

fn ensure(holds: bool, p: &Parser, start: Span, message: &str) -> Result {
    if holds { Ok(()) } else { Err(p.fail_under(&METADATA, p.since(start), message)) }
}

pub fn alias_scope(p: &Parser, start: Span, params: &[Attr]) -> Result {
    let fits = matches!(p.cx.attr_kind(params[0]), AttrKind::String(..) | AttrKind::Distinct(..));
    ensure(fits, p, start, "id of an alias scope must be a StringAttr or a DistrinctAttr")
}

pub fn target_features(p: &Parser, start: Span, params: &[Attr]) -> Result {
    for &feature in p.cx.as_array(params[0]).unwrap_or_default() {
        let feature = p.cx.as_str(feature).unwrap_or_default();
        ensure(!feature.is_empty(), p, start, "target features can not be null or empty")?;
        ensure(feature.starts_with(['+', '-']), p, start, "target features must start with '+' or '-'")?;
        ensure(!feature.contains(','), p, start, "target features can not contain ','")?;
    }
    Ok(())
}

pub fn module_flag(p: &Parser, start: Span, params: &[Attr]) -> Result {
    let (cx, key, value) = (p.cx, params[1], params[2]);
    match cx.as_str(key) {
        Some("CG Profile") => {
            let is_entry = |&entry: &Attr| cx.attr_params(entry, llvm::CGPROFILE_ENTRY_ATTR).is_some();
            let fits = cx.as_array(value).is_some_and(|entries| entries.iter().all(is_entry));
            ensure(fits, p, start, "'CG Profile' key expects an array of '#llvm.cgprofile_entry'")
        }
        Some("ProfileSummary") => {
            let fits = cx.attr_params(value, llvm::PROFILE_SUMMARY_ATTR).is_some();
            ensure(fits, p, start, "'ProfileSummary' key expects a '#llvm.profile_summary' attribute")
        }
        _ => {
            let fits = matches!(cx.attr_kind(value), AttrKind::Integer(..) | AttrKind::String(..));
            let message =
                format!("only integer and string values are currently supported for unknown key '{}'", cx.show(key));
            ensure(fits, p, start, &message)
        }
    }
}

pub fn is_distinct(cx: &Context, attr: Attr) -> bool {
    matches!(cx.attr_kind(attr), AttrKind::Distinct(..))
}

pub fn is_fused_location(cx: &Context, attr: Attr) -> bool {
    matches!(cx.as_location(attr), Some(Location::Fused { .. }))
}
