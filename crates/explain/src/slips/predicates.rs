//! `arith.cmpi` and `arith.cmpf`, and their predicates.

use irlab_ir::*;
use irlab_syntax::TokenKind;

use super::Slip;
use crate::site::Site;

/// How people write a comparison, its predicates for integers, and those for floats. The first is what C does.
const PREDICATES: [(&str, &[&str], &[&str]); 6] = [
    ("== = equal", &["eq"], &["oeq", "ueq"]),
    ("!= <> neq", &["ne"], &["une", "one"]),
    ("< lt less", &["slt", "ult"], &["olt", "ult"]),
    ("<= le lte leq", &["sle", "ule"], &["ole", "ule"]),
    ("> gt greater", &["sgt", "ugt"], &["ogt", "ugt"]),
    (">= ge gte geq", &["sge", "uge"], &["oge", "uge"]),
];

/// The predicates that say of floats, or of integers, what `written` says.
fn predicates(written: &str, of_floats: bool) -> &'static [&'static str] {
    let written = written.trim_matches('"').to_ascii_lowercase();
    let row = PREDICATES.iter().find(|(spellings, integers, floats)| {
        spellings.split(' ').chain(integers.iter().copied()).chain(floats.iter().copied()).any(|each| each == written)
    });
    row.map_or(&[], |&(_, integers, floats)| if of_floats { floats } else { integers })
}

/// Each way to start an op that compares values of this type, such as `arith.cmpi slt`.
pub fn comparisons(cx: &Context, written: &str, ty: Type) -> Vec<String> {
    let of_floats = cx.as_float_type(cx.element_type(ty)).is_some();
    let op = if of_floats { "arith.cmpf" } else { "arith.cmpi" };
    predicates(written, of_floats).iter().map(|predicate| format!("{op} {predicate}")).collect()
}

/// With one choice it is a fix, and with several each is a guess.
fn offer_choices(mut slip: Slip, span: Span, choices: &[impl AsRef<str>]) -> Slip {
    for choice in choices.iter().map(AsRef::as_ref) {
        let (title, edit) = (format!("Change to `{choice}`"), span.replace(choice));
        slip = if choices.len() > 1 { slip.guess(title, [edit]) } else { slip.fix(title, [edit]) };
    }
    slip
}

pub fn wrong_kind_of_number(site: &Site) -> Option<Slip> {
    let (ir, op, index) = (site.text.ir, site.op_name(), site.name_index());
    if !["arith.cmpi", "arith.cmpf"].contains(&op) {
        return None;
    }
    let ty = site.main_type()?;
    let help = match (op, ir.as_float_type(ir.element_type(ty))) {
        ("arith.cmpi", Some(_)) => format!(
            "`arith.cmpi` compares integers. For `{}` use `arith.cmpf`, whose predicates say what a NaN gives: \
             `olt` is false for one, and `ult` is true.",
            ir.show(ty)
        ),
        ("arith.cmpf", None) => format!(
            "`arith.cmpf` compares floats. For `{}` use `arith.cmpi`, whose predicates say how to read the sign: \
             `slt` is signed, and `ult` is unsigned.",
            ir.show(ty)
        ),
        _ => return None,
    };
    let (name, predicate) = (site.get(index), site.get(index + 1));
    let is_at_fault = site.says("'lhs' must be") || site.at == index + 1;
    let choices = comparisons(ir, predicate.text, ty);
    is_at_fault.then(|| offer_choices(Slip::new(help), name.span.to(predicate.span), &choices))
}

/// `arith.cmpi <, %a, %b` and `arith.cmpi lt, %a, %b`.
pub fn operator(site: &Site) -> Option<Slip> {
    let of_floats = site.op_name() == "arith.cmpf";
    if !of_floats && site.op_name() != "arith.cmpi" || site.at != site.name_index() + 1 {
        return None;
    }
    let help = match of_floats {
        true => {
            "`arith.cmpf` starts with a predicate such as `oeq` or `olt`. With `o` it is false for a NaN, and with `u` true."
        }
        false => {
            "`arith.cmpi` starts with a predicate: `eq`, `ne`, or `lt`, `le`, `gt` or `ge` after `s` for signed or `u` for unsigned."
        }
    };
    let written = site.lexemes.iter().skip(site.at).take_while(|it| it.text != "," && it.kind != TokenKind::Value);
    let Some(last) = written.last() else { return Some(Slip::new(help)) };
    let span = site.here().span.to(last.span);
    Some(offer_choices(Slip::new(help), span, predicates(site.text.of(span), of_floats)))
}
