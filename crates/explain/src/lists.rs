//! Lists in brackets, and the parts of an op in generic form, as places in the text.

use irlab_ir::*;
use irlab_syntax::TokenKind;

use crate::text::Text;

pub struct List {
    /// All that is between the brackets.
    pub inside: Span,
    pub items: Vec<Span>,
}

impl List {
    /// The offset after the closing bracket.
    pub fn end(&self) -> u32 {
        self.inside.end + 1
    }

    pub fn append(&self, item: &str) -> Edit {
        match self.items.last() {
            Some(last) => Span::at(last.end).replace(format!(", {item}")),
            None => Span::at(self.inside.start).replace(item),
        }
    }
}

/// `"name"(operands)[successors] <{properties}> (regions) {attributes} : (inputs) -> results`
pub struct GenericOp<'a> {
    pub name: &'a str,
    pub operands: List,
    pub properties: Option<List>,
    pub regions: Option<List>,
    pub attributes: Option<List>,
    pub inputs: List,
}

impl<'a> Text<'a> {
    /// The list that the next token after `offset` opens, if that is `bracket`.
    pub fn list(self, offset: u32, bracket: &str) -> Option<List> {
        let mut lexemes = self.lexemes_from(offset);
        let opening = lexemes.next().filter(|first| first.text == bracket)?;
        let (mut open, mut items, mut item) = (vec![opening.text], Vec::new(), None::<Span>);
        for lexeme in lexemes {
            match lexeme.text {
                "(" | "[" | "{" | "<" => open.push(lexeme.text),
                // The `<` and the `>` of a comparison are no brackets.
                ">" if open.last() == Some(&"<") => _ = open.pop(),
                ")" | "]" | "}" => while open.pop() == Some("<") {},
                _ => {}
            }
            if open.is_empty() {
                items.extend(item);
                return Some(List { inside: Span { start: opening.span.end, end: lexeme.span.start }, items });
            } else if open.len() == 1 && lexeme.text == "," {
                items.extend(item.take());
            } else {
                item = Some(item.unwrap_or(lexeme.span).to(lexeme.span));
            }
        }
        None
    }

    /// The op whose quoted name is at `start`.
    pub fn generic_op(self, start: u32) -> Option<GenericOp<'a>> {
        let name = self.lexemes_from(start).next().filter(|name| name.kind == TokenKind::String)?;
        let operands = self.list(name.span.end, "(")?;
        let mut offset = operands.end();
        let mut optional = |bracket| {
            let list = self.list(offset, bracket)?;
            offset = list.end();
            Some(list)
        };
        let [_, properties, regions, attributes] = ["[", "<", "(", "{"].map(&mut optional);
        let colon = self.lexemes_from(offset).next().filter(|colon| colon.text == ":")?;
        Some(GenericOp {
            name: name.text.trim_matches('"'),
            operands,
            properties: properties.and_then(|angles| self.list(angles.inside.start, "{")),
            regions,
            attributes,
            inputs: self.list(colon.span.end, "(")?,
        })
    }

    /// The name and the value of each property and attribute.
    pub fn entries(self, op: &GenericOp) -> Vec<(&'a str, Span)> {
        let entry = |&item: &Span| {
            let mut lexemes = self.lexemes(item);
            let (name, value) = (lexemes.next()?, lexemes.nth(1)?);
            Some((name.text.trim_matches('"'), value.span.to(item)))
        };
        op.properties.iter().chain(&op.attributes).flat_map(|list| &list.items).filter_map(entry).collect()
    }
}
