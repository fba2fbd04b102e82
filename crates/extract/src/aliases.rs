//! The aliases of a printed program. The dump of a module has them, and the dump of a function spells them out.

use std::borrow::Cow;

use irlab_ir::HashMap;
use irlab_syntax::TokenKind;

use crate::lines::tokens;

/// Aliases can nest, so that spelling one out doubles the text at each level. A longer one keeps its name.
const LONGEST_SPELLING: usize = 2_000;

/// The name and the value, if the line defines an alias.
pub fn definition(line: &str) -> Option<(&str, &str)> {
    let (name, value) = line.split_once(" = ")?;
    (name.starts_with(['#', '!']) && !name.contains(' ')).then_some((name, value.trim_end()))
}

#[derive(Default)]
pub struct Aliases<'t>(HashMap<&'t str, String>);

impl<'t> Aliases<'t> {
    pub fn of(text: &'t str) -> Self {
        let mut aliases = Self::default();
        for (name, value) in text.lines().filter_map(definition) {
            // The alias of a location is used within `loc(...)`.
            let location = value.strip_prefix("loc(").and_then(|rest| rest.strip_suffix(')'));
            let spelling = aliases.spell_out(location.unwrap_or(value)).into_owned();
            if spelling.len() <= LONGEST_SPELLING {
                aliases.0.insert(name, spelling);
            }
        }
        aliases
    }

    pub fn spelling(&self, name: &str) -> Option<&str> {
        self.0.get(name).map(String::as_str)
    }

    pub fn spell_out<'l>(&self, line: &'l str) -> Cow<'l, str> {
        if self.0.is_empty() || !line.contains(['#', '!']) {
            return line.into();
        }
        let (mut result, mut copied) = (String::new(), 0);
        for token in tokens(line).filter(|token| matches!(token.kind, TokenKind::Hash | TokenKind::Bang)) {
            let range = token.span.range();
            if let Some(spelling) = self.spelling(&line[range.clone()]) {
                result.push_str(&line[copied..range.start]);
                result.push_str(spelling);
                copied = range.end;
            }
        }
        (result + &line[copied..]).into()
    }
}
