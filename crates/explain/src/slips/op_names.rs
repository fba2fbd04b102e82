//! An op's name that is misspelt, old, or from another language.

use irlab_ir::*;

use super::Slip;
use crate::candidate::{Candidate, Standing};
use crate::op_names::{Meant, meant};
use crate::site::Site;

const MOST_SPELLINGS: usize = 6;

pub fn unknown_op(site: &Site) -> Option<Slip> {
    if site.error.rule.id == "syntax.token" || !site.error.clues.iter().any(|clue| matches!(clue, Clue::UnknownOp)) {
        return None;
    }
    let (name, written) = (site.here(), site.here().text.trim_matches('"'));
    let change = |standing, to: &str| {
        Candidate::new(standing, format!("Change to `{to}`"), [name.span.replace(name.text.replace(written, to))])
    };
    let (help, candidates) = match meant(site.text.ir, written, site.main_type())? {
        Meant::Nothing(advice) => (advice.into(), Vec::new()),
        Meant::Renamed(new) => (format!("`{written}` is now called `{new}`."), vec![change(Standing::Evident, &new)]),
        Meant::Synonyms(ops) => {
            let candidates = ops.iter().map(|op| change(Standing::Evident, op).guess_if(ops.len() > 1));
            (format!("There is no op `{written}`. {}", choice_between(&ops)), candidates.collect())
        }
        Meant::Elsewhere(ops) => {
            // Only its place can tell which of several is meant, as for a `yield`.
            let standing = if ops.len() > 1 { Standing::Likely } else { Standing::Evident };
            let help = match (&ops[..], &site.error.help) {
                _ if written == "return" => {
                    "`return` can only stand directly in a function. A region inside one ends with a terminator of \
                     its own, such as `scf.yield`."
                        .into()
                }
                ([op], _) if written.contains('.') => format!("There is no op `{written}`, but there is `{op}`."),
                ([op], _) => format!("An op's name starts with its dialect here. Write `{op}`."),
                (_, Some(help)) => help.clone(),
                (_, None) => format!("There is no op `{written}`, but there is `{}`.", ops[0]),
            };
            (help, ops.iter().map(|op| change(standing, op)).collect())
        }
        Meant::Spellings(spellings) => {
            let candidates = spellings.iter().take(MOST_SPELLINGS).map(|(op, is_evident)| match is_evident {
                true => change(Standing::Evident, op),
                false => change(Standing::Likely, op).guess_if(true),
            });
            (format!("There is no op `{written}`. Did you mean `{}`?", spellings[0].0), candidates.collect())
        }
    };
    Some(Slip { help, candidates })
}

fn choice_between(ops: &[String]) -> String {
    match ops {
        [op] => format!("MLIR calls it `{op}`."),
        [first, second] if second.contains("numf") => {
            format!("`{first}` gives a NaN if either operand is one, and `{second}` gives the other operand.")
        }
        [first, second] if first.replace('s', "u") == second.replace('s', "u") => {
            format!("An integer has no sign of its own, so choose `{first}` for signed or `{second}` for unsigned.")
        }
        _ => format!("Use one of `{}`.", ops.join("`, `")),
    }
}
