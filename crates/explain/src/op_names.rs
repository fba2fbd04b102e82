//! Which op was meant by a name that is unknown: by what the name means, and only then by how it is spelt.

use irlab_ir::*;
use irlab_syntax::forms::spelling::{distance, near};

use crate::spelling::is_evident_slip;

const TABLE: &str = include_str!("op_names.txt");

/// Where people look for an op whose dialect they do not know, the likeliest first.
const EVERYDAY_DIALECTS: [&str; 12] =
    ["func", "builtin", "arith", "cf", "scf", "math", "memref", "tensor", "affine", "linalg", "index", "ub"];
/// An op of these may stand for one of any everyday dialect. A `stablehlo.add` is never meant as an `arith.addi`.
const LOOSE_PREFIXES: [&str; 8] = ["", "std", "builtin", "func", "arith", "math", "cf", "scf"];

pub enum Meant {
    /// MLIR once had the written name for this op.
    Renamed(String),
    /// These do what the name says. If there are several, the name does not say which.
    Synonyms(Vec<String>),
    /// The written name with another prefix.
    Elsewhere(Vec<String>),
    /// Each name with whether the written one is an evident slip for it.
    Spellings(Vec<(String, bool)>),
    /// No one op does it. The sentence says what to do instead.
    Nothing(&'static str),
}

struct Row {
    names: &'static str,
    integer_ops: &'static str,
    float_ops: Option<&'static str>,
}

impl Row {
    fn ops(&self, wants_floats: Option<bool>) -> Vec<String> {
        let columns = match (wants_floats, self.float_ops) {
            (Some(true), Some(float_ops)) => [float_ops, ""],
            (None, Some(float_ops)) => [self.integer_ops, float_ops],
            _ => [self.integer_ops, ""],
        };
        columns.iter().flat_map(|column| column.split_whitespace()).map(Into::into).collect()
    }
}

/// The two sides of each line of the table that has this separator.
fn lines_with(separator: &'static str) -> impl Iterator<Item = (&'static str, &'static str)> {
    TABLE.lines().filter(|line| !line.starts_with('#')).filter_map(move |line| line.split_once(separator))
}

fn rows() -> impl Iterator<Item = Row> {
    lines_with(" = ").map(|(names, ops)| match ops.split_once('|') {
        Some((integer_ops, float_ops)) => Row { names, integer_ops, float_ops: Some(float_ops) },
        None => Row { names, integer_ops: ops, float_ops: None },
    })
}

fn has(list: &str, name: &str) -> bool {
    list.split_whitespace().any(|each| each.eq_ignore_ascii_case(name))
}

fn exists(cx: &Context, name: &str) -> bool {
    cx.op_info(name).schema.is_some()
}

fn mnemonics(dialect: &Dialect) -> impl Iterator<Item = &String> {
    dialect.schema().ops.iter().map(|(mnemonic, _)| mnemonic)
}

fn is_float(cx: &Context, ty: Type) -> bool {
    cx.as_float_type(cx.element_type(ty)).is_some()
}

/// The ops that do to values of the type `ty` what `name` does to the other kind of number.
pub fn counterparts(cx: &Context, name: &str, ty: Type) -> Vec<String> {
    let row = rows().find(|row| row.float_ops.is_some_and(|floats| has(floats, name) || has(row.integer_ops, name)));
    let ops = row.map(|row| row.ops(Some(is_float(cx, ty)))).unwrap_or_default();
    if ops.iter().any(|op| op == name) { Vec::new() } else { ops }
}

/// `ty` is the type that the op works on, if the text says.
pub fn meant(cx: &Context, written: &str, ty: Option<Type>) -> Option<Meant> {
    let (prefix, mnemonic) = written.split_once('.').unwrap_or(("", written));
    let is_loose = LOOSE_PREFIXES.contains(&prefix) || cx.dialect_named(prefix).is_none();
    let is_listed = |names: &str| has(names, written) || is_loose && has(names, mnemonic);
    if let Some((_, new)) = lines_with(" > ").find(|(old, _)| is_listed(old)) {
        return Some(Meant::Renamed(new.into()));
    }
    let with_right_prefix = respelt_prefix(cx, prefix, mnemonic);
    if !with_right_prefix.is_empty() {
        return Some(Meant::Spellings(with_right_prefix));
    }
    let synonyms = match rows().find(|row| has(row.names, mnemonic)) {
        Some(row) if is_loose => row.ops(ty.map(|ty| is_float(cx, ty))),
        Some(row) => synonyms_in_dialect(cx, prefix, &row),
        None => Vec::new(),
    };
    if !synonyms.is_empty() {
        return Some(Meant::Synonyms(synonyms));
    } else if let Some((_, advice)) = lines_with(" ! ").find(|(names, _)| is_listed(names)) {
        return Some(Meant::Nothing(advice));
    }
    let spellings = respelt_mnemonic(cx, prefix, mnemonic, ty);
    if spellings.iter().all(|(_, is_evident)| !is_evident) && (is_loose || EVERYDAY_DIALECTS.contains(&prefix)) {
        let names = EVERYDAY_DIALECTS.iter().map(|dialect| format!("{dialect}.{mnemonic}"));
        let elsewhere: Vec<_> = names.filter(|name| exists(cx, name)).collect();
        if !elsewhere.is_empty() {
            return Some(Meant::Elsewhere(elsewhere));
        }
    }
    (!spellings.is_empty()).then_some(Meant::Spellings(spellings))
}

/// Such as `stablehlo.multiply` for `stablehlo.mul`, and `index.divs` for `index.div`.
fn synonyms_in_dialect(cx: &Context, prefix: &str, row: &Row) -> Vec<String> {
    let is_synonym = |mnemonic: &&String| {
        has(row.names, mnemonic)
            || prefix == "index" && mnemonic.strip_suffix(['s', 'u']).is_some_and(|stem| has(row.names, stem))
    };
    let all = cx.dialect_named(prefix).into_iter().flat_map(mnemonics);
    all.filter(is_synonym).map(|mnemonic| format!("{prefix}.{mnemonic}")).collect()
}

fn respelt_prefix(cx: &Context, prefix: &str, mnemonic: &str) -> Vec<(String, bool)> {
    if prefix.is_empty() || cx.dialect_named(prefix).is_some() {
        return Vec::new();
    }
    let is_close = |name: &&str| distance(prefix, name) <= 1 + usize::from(name.len() > 4) || name.contains(prefix);
    let names = cx.dialects().map(Dialect::name).filter(is_close).map(|name| format!("{name}.{mnemonic}"));
    names.filter(|name| exists(cx, name)).map(|name| (name, true)).collect()
}

fn respelt_mnemonic(cx: &Context, prefix: &str, mnemonic: &str, ty: Option<Type>) -> Vec<(String, bool)> {
    let (similar, start) = match cx.dialect_named(prefix) {
        Some(dialect) => (near(mnemonic, mnemonics(dialect).map(String::as_str)), format!("{prefix}.")),
        None if prefix.is_empty() => (near(mnemonic, ["return", "call", "module"]), String::new()),
        None => return Vec::new(),
    };
    // `arith.ad` on floats is no slip for `arith.addi`, if there is an `arith.addf` that is as near.
    let has_better_twin = |name: &str| {
        let twins = ty.map(|ty| counterparts(cx, name, ty)).unwrap_or_default();
        similar.iter().any(|other| twins.contains(&format!("{start}{other}")))
    };
    let spellings = similar.iter().map(|meant| (format!("{start}{meant}"), is_evident_slip(mnemonic, meant)));
    let mut spellings: Vec<_> = spellings.filter(|(name, _)| !has_better_twin(name)).collect();
    spellings.order_by_key(|(_, is_evident)| !is_evident);
    spellings
}
