//! A `%` name inside an affine map or an integer set.

use irlab_syntax::TokenKind;

use super::Slip;
use crate::lists::List;
use crate::site::Site;
use crate::text::{Lexeme, Text};

/// `(dimensions)[symbols]`, in the map or as its operands.
fn inputs(text: Text, offset: u32) -> Option<(List, Option<List>)> {
    let dimensions = text.list(offset, "(")?;
    let symbols = text.list(dimensions.end(), "[");
    Some((dimensions, symbols))
}

fn names<'a>(text: Text<'a>, (dimensions, symbols): &(List, Option<List>)) -> Vec<&'a str> {
    let lists = [dimensions].into_iter().chain(symbols);
    lists.flat_map(|list| &list.items).map(|&item| text.of(item)).collect()
}

pub fn value_in_map(site: &Site) -> Option<Slip> {
    let (text, here) = (site.text, site.here());
    if site.error.rule.id != "syntax.affine" || here.kind != TokenKind::Value {
        return None;
    }
    let keyword = site.lexemes[..site.at].iter().rfind(|it| ["affine_map", "affine_set"].contains(&it.text))?;
    let map = text.list(keyword.span.end, "<")?;
    let declared = inputs(text, map.inside.start)?;
    let (own_names, slip) = (
        names(text, &declared),
        Slip::new(format!(
            "A map is a constant, so it cannot name the value `{}`. It has names of its own, as in \
             `affine_map<(d0)[s0] -> (d0 + s0)>`, and the op passes values for them, as in `(%i)[%n]`.",
            here.text
        )),
    );
    let values: Vec<Lexeme> = text.lexemes(map.inside).filter(|it| it.kind == TokenKind::Value).collect();
    if own_names.contains(&here.text) {
        let own = values.iter().filter(|value| own_names.contains(&value.text));
        let bare = |name: &str| name.replace('%', if name[1..].starts_with(char::is_alphabetic) { "" } else { "d" });
        return Some(slip.fix("Remove the `%` inside the map", own.map(|value| value.span.replace(bare(value.text)))));
    }
    let Some(operands) = inputs(text, map.end()) else { return Some(slip) };
    let passed_as = names(text, &operands).into_iter().zip(&own_names).find(|(operand, _)| *operand == here.text);
    let mut edits = Vec::new();
    let name = match passed_as {
        Some((_, name)) => name.to_string(),
        // Any value that an affine op takes may be a dimension, but only some may be a symbol.
        None => {
            let name = (declared.0.items.len()..).map(|it| format!("d{it}")).find(|it| !own_names.contains(&&**it))?;
            edits.extend([declared.0.append(&name), operands.0.append(here.text)]);
            name
        }
    };
    edits.extend(values.iter().filter(|value| value.text == here.text).map(|value| value.span.replace(&name)));
    Some(slip.fix(format!("Pass `{}` to the map as `{name}`", here.text), edits))
}
