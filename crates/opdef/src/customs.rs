//! A dialect's own types and attributes, and the interfaces that they can have.

use irlab_builder::format::{self, Written};
use irlab_builder::rules::STRUCTURE;
use irlab_builder::{Known, check_counts, gap_in, params_as_parts};
use irlab_ir::Result;
use irlab_ir::schema::*;

use crate::constraints::Scope;
use crate::cursor::{Cursor, Kind, Token};
use crate::items::Item;
use crate::{Compiler, Namespace, hook_clause};

impl<'s> Compiler<'s> {
    /// `interface Name "summary"`, which also defines the constraint `Name`.
    pub(crate) fn interface(&mut self, header: &mut Cursor<'_, 's>) -> Result {
        let name = header.word()?;
        let summary =
            header.optional(Kind::String).map_or(format!("{} instance", name.text), |given| given.text.into());
        header.end()?;
        self.declare(Namespace::Interfaces, name)?;
        self.names.interfaces.insert(name.text, summary);
        Ok(())
    }

    /// `type name(parameters): interfaces`, or the same with `attr`.
    pub(crate) fn custom(&mut self, header: &mut Cursor<'_, 's>, item: &Item<'_, 's>, is_type: bool) -> Result {
        self.guard.claims.borrow_mut().is_inner = true;
        let custom = self.read_custom(header, item, is_type);
        self.guard.claims.borrow_mut().is_inner = false;
        self.add_custom(item.header[1], custom?)
    }

    pub(crate) fn add_custom(&mut self, name: Token, custom: CustomSchema) -> Result {
        let schema = &mut self.current(name)?.schema;
        let is_an_enum =
            |each: &EnumSchema| matches!(&each.storage, EnumStorage::Attribute(syntax) if syntax.mnemonic == name.text);
        name.must_be_new(!custom.is_type && schema.enums.iter().any(is_an_enum))?;
        name.must_be_new(
            schema.customs.iter().any(|other| (&other.name, other.is_type) == (&custom.name, custom.is_type)),
        )?;
        schema.customs.push(custom);
        Ok(())
    }

    fn read_custom(&mut self, header: &mut Cursor<'_, 's>, item: &Item<'_, 's>, is_type: bool) -> Result<CustomSchema> {
        let mnemonic = header.word()?;
        if self.guard.is_wary {
            mnemonic.plain_name()?;
        }
        let name = format!("{}.{}", self.current(mnemonic)?.name, mnemonic.text);
        let mut custom = CustomSchema { class: name.clone(), name, is_type, ..CustomSchema::default() };
        if header.at("(") {
            let dialect = self.dialects.last_mut().expect("checked above");
            let mut scope = Scope::new(&self.names, &[], dialect, &self.guard);
            custom.params = header.parenthesized(|cursor| cursor.list(",", |cursor| scope.param(cursor)))?;
        }
        let parts = params_as_parts(&custom.params);
        check_counts(&parts, mnemonic.span)?;
        for (index, param) in custom.params.iter().enumerate() {
            if custom.param_named(&param.slot.name) != Some(index) {
                return Err(mnemonic.breaks(&STRUCTURE, format!("two parameters are named `{}`", param.slot.name)));
            }
        }
        if header.eat(":") {
            for base in header.list("+", Cursor::word)? {
                if !self.names.interfaces.contains_key(base.text) {
                    return Err(base.unknown("an interface", self.names.interfaces.keys()));
                }
                custom.interfaces.push(base.text.into());
            }
        }
        header.end()?;
        // The last clause about syntax wins, but a format still prints what a hook without a printer reads.
        let has_printer = item.clauses.iter().any(|clause| clause[0].text == "print_params");
        let mut syntax = None;
        for &tokens in &item.clauses {
            let keyword = tokens[0].text;
            let follows_format = syntax.is_some_and(|earlier: &[Token]| earlier[0].text == "format");
            if ["format", "foreign_syntax"].contains(&keyword)
                || keyword == "parse_params" && (has_printer || !follows_format)
            {
                syntax = Some(tokens);
            }
            match tokens[0].text {
                "format" => {}
                "rule" => custom.rules.push(self.rule_clause(tokens, &parts)?),
                _ if self.guard.is_wary => return Err(tokens[0].is_not_one_of("format rule")),
                _ => self.built_in_clause(&mut Cursor::new(tokens), &mut custom)?,
            }
        }
        for param in custom.params.iter().filter(|param| !param.slot.constraint.test.is_known()) {
            custom.gaps.push(gap_in(&param.slot.constraint.summary));
        }
        custom.syntax = match syntax {
            None => {
                let text = if custom.params.is_empty() { "" } else { "`<` params `>`" };
                let usual = Written { text, ..self.guard.written(&[mnemonic]) };
                CustomSyntax::Format(format::of_params(usual, &custom)?)
            }
            Some(clause) => match clause[0].text {
                "parse_params" => CustomSyntax::Hooks,
                "foreign_syntax" => CustomSyntax::Text,
                _ => CustomSyntax::Format(format::of_params(self.guard.written(clause), &custom)?),
            },
        };
        Ok(custom)
    }

    /// A hook, or `classes` with what MLIR's messages call the definition and then each parameter's type.
    fn built_in_clause(&mut self, clause: &mut Cursor, custom: &mut CustomSchema) -> Result {
        if clause.eat("classes") {
            custom.class = clause.string()?;
            for param in &mut custom.params {
                param.class = clause.string()?;
            }
        } else if clause.eat("unchecked") {
            custom.gaps.extend(clause.list(",", Cursor::string)?);
        } else if clause.eat("complete") {
            custom.gaps.clear();
        } else if clause.eat("own_type") {
            let name = clause.word()?;
            let index = custom.param_named(name.text).ok_or_else(|| name.error("expected a parameter"))?;
            custom.own_type = Some(index as u8);
        } else if !clause.eat("foreign_syntax") {
            custom.hooks.extend(hook_clause(self.dialects.last_mut().expect("checked before"), clause)?);
        }
        clause.end()
    }
}

impl<'s> Scope<'_, 's> {
    /// `name: constraint`, then `...` for a list, `?` if it is optional, and `=` with a default.
    fn param(&mut self, cursor: &mut Cursor<'_, 's>) -> Result<Param> {
        let name = cursor.word()?;
        cursor.expect(":")?;
        let mut constraint = if self.is_at_type_constraint(cursor) {
            let TypeConstraint { summary, test } = self.type_constraint(cursor)?;
            AttrConstraint { summary, test: AttrTest::Typed(AttrClass::Type, test) }
        } else {
            self.attr_constraint(cursor)?
        };
        if matches!(constraint.test.base(), AttrTest::Class(AttrClass::Unit)) {
            return Err(name.breaks(&STRUCTURE, "a parameter cannot be a unit attribute").help("Use `BoolAttr`."));
        }
        let is_list = cursor.eat("...");
        if is_list {
            let summary = format!("list of {}", constraint.summary);
            constraint = AttrConstraint { summary, test: AttrTest::ArrayOf(constraint.test.into()) };
        }
        let is_optional = cursor.eat("?");
        let presence = self.presence(cursor, &constraint.test, is_optional)?;
        let class = constraint.summary.clone();
        Ok(Param { slot: AttrSlot { name: name.plain_name()?, constraint, presence }, is_list, class })
    }
}
