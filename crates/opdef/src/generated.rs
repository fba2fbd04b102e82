//! A built-in dialect that starts with a generated file. Later files restate what that one leaves to C++, and may define
//! any name again. So its ops, types and attributes are compiled only at the dialect's end.

use irlab_builder::format::{self, Scrutiny, Written};
use irlab_builder::rules::NEEDS_RUST;
use irlab_builder::{Known, gap_in};
use irlab_ir::schema::*;
use irlab_ir::{Diagnostic, Result, Span};

use crate::Compiler;
use crate::cursor::{Cursor, Token};
use crate::items::{Item, Template};

#[derive(Default)]
pub struct Generated<'s> {
    ops: Vec<(Token<'s>, Template<'s>)>,
    customs: Vec<HeldCustom<'s>>,
}

struct HeldCustom<'s> {
    header: Vec<Token<'s>>,
    clauses: Vec<Vec<Token<'s>>>,
}

impl HeldCustom<'_> {
    fn is(&self, keyword: &str, mnemonic: &str) -> bool {
        self.header[0].text == keyword && self.header[1].text == mnemonic
    }
}

impl<'s> Generated<'s> {
    /// An enum that is written as an attribute takes the place of the attribute of that name.
    pub fn forget_attr(&mut self, mnemonic: &str) {
        self.customs.retain(|held| !held.is("attr", mnemonic));
    }

    fn extend_op(&mut self, name: Token, addition: &Template<'s>) -> Result {
        let Some((_, template)) = self.ops.iter_mut().find(|(known, _)| known.text == name.text) else {
            return Err(name.unknown("an op of this dialect", self.ops.iter().map(|(known, _)| known.text)));
        };
        template.extend(&addition.signature, &addition.traits, addition.clauses.iter().cloned());
        Ok(())
    }

    fn extend_custom(&mut self, header: &mut Cursor, item: &Item<'_, 's>) -> Result {
        let keyword = if header.token()?.text == "!" { "type" } else { "attr" };
        let name = header.word()?;
        let found = self.customs.iter_mut().find(|held| held.is(keyword, name.text));
        let held = found.ok_or_else(|| name.error("this dialect has no such type or attribute"))?;
        held.clauses.extend(item.clauses.iter().map(|clause| clause.to_vec()));
        Ok(())
    }
}

impl<'s> Compiler<'s> {
    /// Whether the item is one of those that wait for the end of a generated dialect.
    pub(crate) fn hold_back(&mut self, item: &Item<'_, 's>) -> Result<bool> {
        let Some(mut generated) = self.generated.take() else { return Ok(false) };
        let is_held = self.hold_in(&mut generated, item);
        self.generated = Some(generated);
        is_held
    }

    fn hold_in(&self, generated: &mut Generated<'s>, item: &Item<'_, 's>) -> Result<bool> {
        let header = &mut Cursor::new(item.header);
        let keyword = header.token()?.text;
        match keyword {
            "op" => {
                // A name that starts with a digit is in quotes.
                let name = header.token()?;
                generated.ops.retain(|(known, _)| known.text != name.text);
                generated.ops.push((name, self.template(header, item)?));
            }
            "extend" if header.at("!") || header.at("#") => {
                header.list(",", |header| generated.extend_custom(header, item))?;
                header.end()?;
            }
            "extend" => {
                let names = header.list(",", Cursor::word)?;
                let addition = self.template(header, item)?;
                for name in names {
                    generated.extend_op(name, &addition)?;
                }
            }
            _ if item.is_custom() => {
                let name = header.word()?;
                generated.customs.retain(|held| !held.is(keyword, name.text));
                let clauses = item.clauses.iter().map(|clause| clause.to_vec()).collect();
                generated.customs.push(HeldCustom { header: item.header.to_vec(), clauses });
            }
            _ => return Ok(false),
        }
        Ok(true)
    }

    pub(crate) fn end_generated_dialect(&mut self) -> Result {
        let Some(Generated { ops, customs }) = self.generated.as_mut().map(std::mem::take) else { return Ok(()) };
        for HeldCustom { header, clauses } in &customs {
            let is_type = header[0].text == "type";
            let is_replaced = |each: &EnumSchema| matches!(&each.storage, EnumStorage::Attribute(syntax) if !is_type && syntax.mnemonic == header[1].text);
            self.current(header[0])?.schema.enums.retain(|each| !is_replaced(each));
            let item = Item { header, clauses: clauses.iter().map(Vec::as_slice).collect() };
            self.custom(&mut Cursor::new(&header[1..]), &item, is_type)?;
        }
        for (name, template) in &ops {
            let mut schema = self.op(*name, template)?;
            add_gaps(&mut schema);
            self.current(*name)?.ops.insert(name.text.into(), schema);
        }
        self.generated = None;
        Ok(())
    }

    /// A format that MLIR has accepted. Nothing while a directive or a type that it needs is known only to C++.
    pub(crate) fn upstream_format(&mut self, clause: &[Token], schema: &OpSchema, can_infer: bool) -> Option<Format> {
        let written = Written { scrutiny: Scrutiny::Sound, ..self.guard.written(clause) };
        let (directives, dialect) = (&self.directives, self.dialects.last_mut()?);
        let directive = &mut |name: &str, _: &[Element], span: Span| match directives.get(name) {
            Some(path) => Ok(dialect.hook(None, path)),
            None => Err(Diagnostic::error(&NEEDS_RUST, span, "this directive is written in C++")),
        };
        format::of_op(written, schema, can_infer, directive).ok()
    }
}

/// No clause can take these away. They go when the constraint is restated.
fn add_gaps(schema: &mut OpSchema) {
    let mut gaps = Vec::new();
    for group in schema.operands.iter().chain(&schema.results).filter(|group| !group.constraint.test.is_known()) {
        gaps.push(gap_in(&group.constraint.summary));
    }
    for attr in schema.attrs.iter().filter(|attr| !attr.constraint.test.is_known()) {
        gaps.push(gap_in(&attr.constraint.summary));
    }
    for predicate in schema.predicates.iter().filter(|predicate| !predicate.is_known()) {
        gaps.push(format!("the rule \"{}\"", predicate.summary));
    }
    for gap in gaps {
        if !schema.gaps.contains(&gap) {
            schema.gaps.push(gap);
        }
    }
}
