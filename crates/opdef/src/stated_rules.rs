//! `rule` clauses, and the `rule` items that explain them.

use irlab_ir::Result;
use irlab_ir::schema::{OpSchema, OwnRule, Reason, StatedRule};

use crate::cursor::{Cursor, Kind, Token};
use crate::items::Item;
use crate::rust_names::upper_snake_case;
use crate::{Compiler, conditions};

impl<'s> Compiler<'s> {
    /// `rule name "title"`, with the clauses `reason`, `bad` and `good`.
    pub(crate) fn stated_rule(&mut self, header: &mut Cursor<'_, 's>, item: &Item<'_, 's>) -> Result {
        let name = header.word()?;
        let mut rule = StatedRule { id: self.rule_id(name)?, title: header.string()?, ..StatedRule::default() };
        header.end()?;
        for mut clause in item.clauses.iter().map(|tokens| Cursor::new(tokens)) {
            let keyword = clause.word()?;
            let (text, kind, separator) = match keyword.text {
                "reason" => (&mut rule.reason, Kind::String, " "),
                "bad" => (&mut rule.bad, Kind::Literal, "\n"),
                "good" => (&mut rule.good, Kind::Literal, "\n"),
                _ => return Err(keyword.is_not_one_of("reason bad good")),
            };
            let lines: Vec<_> = std::iter::from_fn(|| clause.optional(kind)).map(|line| line.text).collect();
            *text = lines.join(separator);
            clause.end()?;
        }
        let rules = &mut self.current(name)?.schema.stated_rules;
        name.must_be_new(rules.iter().any(|earlier| earlier.id == rule.id))?;
        rules.push(rule);
        Ok(())
    }

    fn rule_id(&mut self, name: Token) -> Result<String> {
        Ok(format!("{}.{}", self.current(name)?.name, name.text))
    }

    /// `rule condition "message"`, then perhaps `bare`, and `under` with the name of a rule.
    pub(crate) fn rule_clause(&mut self, tokens: &[Token<'s>], schema: &OpSchema) -> Result<OwnRule> {
        let clause = &mut Cursor::new(tokens);
        clause.word()?;
        let mut rule = conditions::compile(clause, schema, &self.dialects, &self.guard)?;
        rule.is_bare = clause.eat("bare");
        if clause.eat("under") {
            rule.reason = Some(self.reason(clause.word()?)?);
        }
        clause.end().map(|()| rule)
    }

    /// A built-in dialect's rules become statics, and it may name one that is declared in Rust.
    fn reason(&mut self, name: Token) -> Result<Reason> {
        let (id, is_wary) = (self.rule_id(name)?, self.guard.is_wary);
        let dialect = self.current(name)?;
        let rules = &dialect.schema.stated_rules;
        let path = match (rules.iter().position(|rule| rule.id == id), is_wary) {
            (Some(index), true) => return Ok(Reason::Stated(index as u32)),
            (None, true) => {
                let names = rules.iter().map(|rule| &rule.id[dialect.name.len() + 1..]);
                return Err(name.unknown("a rule of this dialect", names));
            }
            (Some(_), false) => upper_snake_case(name.text),
            (None, false) => name.text.into(),
        };
        Ok(Reason::BuiltIn(dialect.hook(Some("under"), &format!("&{path}"))))
    }
}
