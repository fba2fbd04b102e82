//! `#name = attribute` and `!name = type`.

use irlab_ir::*;

use super::Parser;
use crate::forms::spelling::{distance, near};
use crate::lexer::TokenKind;

/// How many bytes the aliases that one definition uses may stand for.
const MAX_EXPANSION: u64 = 64 << 20;

rule! {
    /// An alias is only a shorthand: the parser replaces it by its value on the spot, and the IR never
    /// sees the name. So it must be defined above its first use. IR copied from the middle of a dump often
    /// lacks the `#map` lines at the top, or the `#loc` lines at the bottom.
    pub UNDEFINED_ALIAS = "alias.undefined", "An alias is defined before it is used",
    bad: "func.func private @f(!pixel)",
    good: "!pixel = vector<4xi8>\nfunc.func private @f(!pixel)",
}

rule! {
    /// An alias has one meaning in the whole file, and its name has no dot, because a name with a dot is
    /// a dialect's own attribute or type.
    ALIAS_DEFINITION = "alias.definition", "An alias is defined once, as `name = value`",
    bad: "!word = i32\n!word = i64",
    good: "!word = i32\n!long = i64",
}

rule! {
    /// Aliases that each use the one before twice double in size at every step, so sixty lines could
    /// stand for more text than any machine holds. One alias may expand to at most 64 MiB.
    ALIAS_SIZE = "limit.alias-size", "An alias expands to at most 64 MiB",
}

#[derive(Clone, Copy)]
struct Alias {
    name: Span,
    value: Entity,
    /// The nesting and the length of its text, with the aliases in it spelt out.
    depth: u32,
    bytes: u64,
}

#[derive(Clone, Default)]
pub struct Aliases<'c> {
    /// By name, sigil included.
    defined: HashMap<&'c str, Alias>,
    /// What the aliases in the definition that is being read stand for. Missing outside definitions.
    expanded_bytes: Option<u64>,
    /// Locations may be defined after their use. These are the uses that came first.
    pub early_locations: Vec<Span>,
}

impl Aliases<'_> {
    pub fn get(&self, name: &str) -> Option<Entity> {
        self.defined.get(name).map(|alias| alias.value)
    }

    pub fn get_if_short(&self, name: &str, most_bytes: u64) -> Option<Entity> {
        self.defined.get(name).filter(|alias| alias.bytes <= most_bytes).map(|alias| alias.value)
    }
}

impl Parser<'_> {
    pub(super) fn alias_definition(&mut self) -> Result {
        self.under(&ALIAS_DEFINITION, |p| {
            let name = p.spelling();
            let is_type = name.starts_with('!');
            let noun = if is_type { "type" } else { "attribute" };
            if p.aliases.defined.contains_key(name) {
                let error = p.error_here(format!("redefinition of {noun} alias id '{}'", &name[1..]));
                return Err(
                    error.guess("Give it a name of its own", [p.here().replace(super::values::fresh_name(name))])
                );
            }
            if name.contains('.') {
                return Err(p.error_here(format!("{noun} names with a '.' are reserved for dialect-defined names")));
            }
            let start = p.advance().span;
            p.expect_in("=", &format!(" in {noun} alias definition"))?;
            (p.aliases.expanded_bytes, p.depth.peak) = (Some(0), 0);
            let value = if is_type { p.ty().map(Entity::Type) } else { p.attr().map(Entity::Attr) };
            let (expanded, value) = (p.aliases.expanded_bytes.take().unwrap_or(0), value?);
            // Locations print as aliases, so they may stand for any amount until they are used as attributes.
            if expanded > MAX_EXPANSION && !matches!(value, Entity::Attr(attr) if p.cx.as_location(attr).is_some()) {
                return Err(p.error(
                    &ALIAS_SIZE,
                    start,
                    format!("alias '{name}' expands to more than the limit of 64 MiB"),
                ));
            }
            let bytes = expanded.saturating_add(p.since(start).range().len() as u64);
            let alias = Alias { name: start, value, depth: p.depth.peak.saturating_sub(1), bytes };
            p.aliases.defined.insert(name, alias);
            Ok(())
        })
    }

    /// The text of an unknown type or attribute may name aliases, so the output needs them. Those that stand for such
    /// a type or attribute stay too, since its dialect would print them.
    pub(super) fn keep_aliases(&mut self) {
        if !self.ir.written.has_text_ops || self.aliases.defined.is_empty() {
            return;
        }
        let (mut mentioned, mut token, mut open) = (HashSet::new(), self.lexer.token(self.start), 0);
        while token.kind != TokenKind::End {
            let is_symbol = matches!(token.kind, TokenKind::Hash | TokenKind::Bang);
            match token.kind {
                _ if is_symbol && open == 0 && self.lexer.byte(token.span.end as usize) == Some(b'<') => {
                    (token, open) = (self.lexer.token(token.span.end), 1)
                }
                _ if is_symbol && open > 0 => _ = mentioned.insert(self.text(token.span)),
                TokenKind::Punctuation(b'<') if open > 0 => open += 1,
                TokenKind::Punctuation(b'>') if open > 0 => open -= 1,
                _ => {}
            }
            token = self
                .lexer
                .token(self.lexer.0.ceil_char_boundary(token.span.end.max(token.span.start + 1) as usize) as u32);
        }
        let is_opaque = |entity| match entity {
            Entity::Attr(attr) => matches!(self.cx.attr_kind(attr), AttrKind::Opaque(..)),
            Entity::Type(ty) => matches!(self.cx.type_kind(ty), TypeKind::Opaque(_)),
        };
        let kept =
            self.aliases.defined.iter().filter(|(name, alias)| mentioned.contains(*name) || is_opaque(alias.value));
        self.ir.written.kept_aliases = kept.map(|(_, alias)| (alias.name, alias.value)).collect();
        self.ir.written.kept_aliases.order_by_key(|(name, _)| name.start);
    }

    /// An alias is reported once, and not at all if its definition had an error.
    pub(super) fn undefined_alias(&mut self, span: Span, error: Error) -> Error {
        const MOST_COMPARED: usize = 2000;
        let name = self.text(span);
        if let Some(recovery) = &mut self.recovery {
            recovery.is_repeat = !recovery.broken_aliases.insert(name);
        }
        let mut similar = near(name, self.aliases.defined.keys().take(MOST_COMPARED));
        similar.order_by_key(|other| (distance(name, other), *other));
        // `#map2` is no slip for `#map1`: it is another map, which is missing.
        let stem = |name: &'_ str| name.trim_end_matches(|c: char| c.is_ascii_digit()).to_string();
        error.misspelt(span, similar.into_iter().filter(|other| stem(other) != stem(name) || stem(name) == name))
    }

    /// The value of the alias at `span`, which has been taken.
    pub(super) fn alias_use(&mut self, span: Span) -> Result<Entity> {
        let name = self.text(span);
        let Some(&Alias { value, depth, bytes, .. }) = self.aliases.defined.get(name) else {
            let message = format!("undefined symbol alias id '{}'", &name[1..]);
            let error = self.under(&UNDEFINED_ALIAS, |p| Ok(p.missing(message).marking(span)))?;
            return Err(self.undefined_alias(span, error));
        };
        self.reach(depth, span)?;
        match &mut self.aliases.expanded_bytes {
            Some(expanded) => *expanded = expanded.saturating_add(bytes),
            None => self.allow_text(bytes, span)?,
        }
        Ok(value)
    }

    /// Takes the next token if it is the alias of a location. Locations in locations are walked without recursion,
    /// so a chain of them gets no deeper.
    pub(super) fn optional_location_alias(&mut self) -> Option<Attr> {
        let &Alias { value: Entity::Attr(attr), depth, bytes, .. } = self.aliases.defined.get(self.spelling())? else {
            return None;
        };
        self.cx.as_location(attr)?;
        self.advance();
        self.depth.peak = self.depth.peak.max(depth + 1);
        self.aliases.expanded_bytes = self.aliases.expanded_bytes.map(|expanded| expanded.saturating_add(bytes));
        Some(attr)
    }
}
