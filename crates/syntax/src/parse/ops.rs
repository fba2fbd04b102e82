//! An op: its result names, and its generic or custom form.

use irlab_ir::schema::Trait;
use irlab_ir::*;

use super::Parser;
use super::dialect_symbols::UNKNOWN_DIALECT;
use super::op_attrs::PROPERTIES;
use super::operands::TYPE_COUNT;
use super::types::split_integer_type;
use super::values::RESULT_NAMES;
use crate::hooks::Parse;
use crate::lexer::{TokenKind, unescape};

rule! {
    /// Everything in MLIR is an op, and every op starts alike: names for its results and `=`, if it has
    /// results, and then its own name. When this error points at something that was meant as part of the
    /// op before, that op ended earlier than you thought.
    pub OP_SYNTAX = "syntax.op", "An op starts with its results and its name",
    bad: "%c arith.constant 1 : i32",
    good: "%c = arith.constant 1 : i32",
}

rule! {
    /// An op whose name is in quotes is in generic form, which is the same for all ops and can be read
    /// without knowing the dialect: `"name"(operands)[successors] <{properties}> (regions) {attributes} :
    /// (operand types) -> result types`. The operand list and the type are always there.
    GENERIC_SYNTAX = "syntax.generic-op", "A generic op has its operand list and its type",
    bad: "%n = \"index.sizeof\"() : index",
    good: "%n = \"index.sizeof\"() : () -> index",
}

rule! {
    /// An op whose name has no quotes is in custom form: a shorter syntax that each op defines for itself,
    /// leaving out what follows from the rest. The parser expects exactly its keywords and punctuation, in
    /// its order. Generic form always works too.
    pub CUSTOM_SYNTAX = "syntax.custom-op", "An op in custom form follows its own syntax",
    bad: "func.func @f(%x: i8) {\n  %y = arith.extsi %x : i8 -> i32\n  return\n}",
    good: "func.func @f(%x: i8) {\n  %y = arith.extsi %x : i8 to i32\n  return\n}",
}

rule! {
    /// Custom syntax can be read only by the op that defines it, so the name must be one that its dialect
    /// has. The prefix may be left out only for the default dialect of the op directly around it: `return`
    /// is `func.return` directly in a function, but not in a loop within one.
    pub UNKNOWN_OP = "syntax.unknown-op", "A custom op's name is one that its dialect defines",
    bad: "func.func @f(%x: i32) {\n  %y = arith.add %x, %x : i32\n  return\n}",
    good: "func.func @f(%x: i32) {\n  %y = arith.addi %x, %x : i32\n  return\n}",
}

impl<'c> Parser<'c> {
    /// Reads an op and appends it to `block`.
    #[inline]
    pub(super) fn op(&mut self, block: Block) -> Result {
        if self.recovery.is_some() { self.op_or_sketch(block) } else { self.plain_op(block) }
    }

    pub(super) fn plain_op(&mut self, block: Block) -> Result {
        let outer = (std::mem::replace(&mut self.rule, &OP_SYNTAX), self.custom_op.take(), self.default_dialect);
        let is_in_generic_op = self.depth.is_generic;
        let result = self.named_op(block);
        (self.rule, self.custom_op, self.default_dialect) = outer;
        self.depth.is_generic = is_in_generic_op;
        result
    }

    /// Reads an op that has no result names and is in generic form, for an op whose syntax holds another.
    pub fn bare_generic_op(&mut self, block: Block) -> Result {
        if !self.at_kind(TokenKind::String) {
            return Err(self.missing("expected operation name in quotes"));
        }
        self.nested(&OP_SYNTAX, |p| p.op(block))
    }

    /// Whether names stand before the op that is being read. Ask before reading any of its regions.
    pub fn has_result_names(&self) -> bool {
        self.has_result_names
    }

    fn named_op(&mut self, block: Block) -> Result {
        let mut names = SmallVec::<[(Span, u32); 2]>::new();
        if self.at_operand() {
            self.separated(|p| p.result_name().map(|name| names.push(name)))?;
            self.expect_in("=", " after SSA name")?;
        }
        self.has_result_names = !names.is_empty();
        let start = self.here();
        self.depth.is_generic = self.at_kind(TokenKind::String);
        if let Some(repeat) = self.repeated_op() {
            let loc = Loc { span: self.since(start), attr: self.trailing_location()? };
            let op = self.create_repeated_op(repeat, loc);
            self.ir.append_op(block, op);
            return self.name_results(op, &names);
        }
        self.new_op(block, &names)
    }

    #[inline(never)]
    fn new_op(&mut self, block: Block, names: &[(Span, u32)]) -> Result {
        let (start, traces) = (self.here(), self.traces());
        let is_generic = self.at_kind(TokenKind::String);
        let renamed = self.classic_op_name();
        if let Some(info) = self.text_op_name().filter(|_| renamed.is_none()) {
            return self.text_op(info, block, names);
        }
        let info = match renamed {
            Some(info) => info,
            None if is_generic => self.generic_name()?,
            None => self.custom_name()?,
        };
        let mut new = NewOp::new(self.cx, info, start.into());
        match renamed {
            Some(_) => {
                self.classic_place = Some((block, names.first().map_or(start, |name| name.0).start));
                self.classic_op(&mut new, is_generic)?
            }
            None if is_generic => self.generic_op(&mut new)?,
            None => self.current_syntax(&mut new)?,
        }
        self.remember_op(&new, start, traces);
        // An op's own syntax may have given it the place of an op that it holds.
        if new.loc.span == start {
            new.loc.span = self.since(start);
        }
        new.loc.attr = self.trailing_location()?.or(new.loc.attr);
        let op = self.ir.create_op(&new);
        self.ir.append_op(block, op);
        self.name_results(op, names)
    }

    #[inline]
    fn result_name(&mut self) -> Result<(Span, u32)> {
        let span = self.expect_kind(TokenKind::Value, "expected valid ssa identifier")?;
        if !self.eat(":") {
            return Ok((span, 1));
        }
        if !self.at_kind(TokenKind::Integer) {
            return Err(self.missing("expected integer number of results"));
        }
        let digits = self.here();
        let count = self.optional_natural().filter(|&count| count > 0);
        Ok((
            span,
            count.ok_or_else(|| {
                self.error(&RESULT_NAMES, digits, "expected named operation to have at least 1 result")
            })?,
        ))
    }

    #[inline]
    pub(super) fn name_results(&mut self, op: Op, names: &[(Span, u32)]) -> Result {
        let (Some(&(first, _)), Some(&(last, _))) = (names.first(), names.last()) else { return Ok(()) };
        let (defined, named) =
            (self.ir.results(op).len() as u64, names.iter().map(|&(_, count)| u64::from(count)).sum::<u64>());
        if defined != named {
            let message = match defined {
                0 => "cannot name an operation with no results".to_string(),
                _ => format!("operation defines {defined} results but was provided {named} to bind"),
            };
            let (span, before) = (first.to(Span::at(self.ir.loc(op).span.start)), self.text(first));
            let (title, text) = match defined {
                0 => ("Remove the name".to_string(), String::new()),
                1 => ("Name one result".to_string(), format!("{before} = ")),
                _ => (format!("Name all {defined} results"), format!("{before}:{defined} = ")),
            };
            self.recover(self.error(&RESULT_NAMES, first.to(last), message).guess(title, [span.replace(text)]))?;
            self.ir.written.suspects.insert(op);
            return names.iter().try_for_each(|&(span, count)| self.define_unknown(span, count));
        }
        let mut next = 0;
        for &(span, count) in names {
            self.define(span, self.ir.results(op)[next], count)?;
            next += count as usize;
        }
        Ok(())
    }

    fn generic_name(&mut self) -> Result<&'c OpInfo> {
        let (cx, span, quoted) = (self.cx, self.here(), self.spelling());
        if let Some(&known) = self.known_ops.get(quoted) {
            self.advance();
            return Ok(known);
        }
        let bytes = unescape(quoted);
        let info = match str::from_utf8(&bytes) {
            Ok("") => return Err(self.error_here("empty operation name is invalid")),
            Ok(name) if name.contains('\0') => {
                return Err(self.error_here("null character not allowed in operation name"));
            }
            Ok(name) => cx.op_info(name),
            Err(_) => return Err(self.error_here("operation name is not valid UTF-8")),
        };
        self.advance();
        if info.dialect.is_none() && !cx.allows_unregistered {
            let message = "operation being parsed with an unregistered dialect. If this is intended, please use \
                           -allow-unregistered-dialect with the MLIR tool used";
            return Err(self.error_after(&UNKNOWN_DIALECT, span, message).clue(Clue::UnknownOp));
        }
        self.remember_name(quoted, info);
        Ok(info)
    }

    fn remember_name(&mut self, written: &'c str, info: &'c OpInfo) {
        if self.cx.caches_repeats {
            self.known_ops.insert(written, info);
        }
    }

    pub(super) fn generic_op(&mut self, op: &mut NewOp<'c>) -> Result {
        self.rule = &GENERIC_SYNTAX;
        self.expect_in("(", " to start operand list")?;
        let operands = self.operands()?;
        self.expect_in(")", " to end operand list")?;
        if self.at("[") {
            if !op.info.might_have(Trait::Terminator) {
                return Err(self.error_here("successors in non-terminator"));
            }
            self.advance();
            self.at_least_one_until("]", |p| p.successor().map(|block| op.successors.push(block)))?;
        }
        let properties = if self.eat("<") { Some(self.attr()?) } else { None };
        if properties.is_some() {
            self.expect_in(">", " to close properties")?;
        }
        if self.eat("(") {
            self.separated(|p| p.region(&[]).map(|region| op.regions.push(region)))?;
            self.expect_in(")", " to end region list")?;
        }
        let entries = self.optional_entries()?;
        self.expect_in(":", " followed by operation type")?;
        let type_start = self.here();
        let (inputs, results) = if self.at("(") { self.op_signature()? } else { self.aliased_function_type()? };
        if inputs.len() != operands.len() {
            let (count, plural) = (operands.len(), if operands.len() == 1 { "" } else { "s" });
            let message = format!("expected {count} operand type{plural} but had {}", inputs.len());
            return Err(self.error(&TYPE_COUNT, self.since(type_start), message));
        }
        self.add_typed_operands(op, &operands, &inputs, type_start)?;
        op.result_types = results;
        self.add_attrs(op, &entries).map_err(|complaint| self.error(&PROPERTIES, op.loc.span, complaint))?;
        if let Some(properties) = properties {
            self.set_properties(op, properties).map_err(|complaint| {
                let message =
                    format!("invalid properties {} for op {}: {complaint}", self.cx.show(properties), op.info.name);
                self.error(&PROPERTIES, op.loc.span, message)
            })?;
        }
        self.default_segments(op);
        Ok(())
    }

    fn aliased_function_type(&mut self) -> Result<(Types, Types)> {
        let start = self.here();
        let ty = self.ty()?;
        let signature = self
            .cx
            .as_function(ty)
            .ok_or_else(|| self.error(&GENERIC_SYNTAX, self.since(start), "expected function type"))?;
        Ok((signature.inputs[..].into(), signature.results[..].into()))
    }

    #[inline]
    fn custom_name(&mut self) -> Result<&'c OpInfo> {
        let written = self.spelling();
        let info = match self.known_ops.get(written) {
            Some(&known) if known.name.len() == written.len() || known.dialect_name() == self.default_dialect => known,
            _ => self.new_custom_name(written)?,
        };
        self.advance();
        Ok(info)
    }

    fn new_custom_name(&mut self, written: &'c str) -> Result<&'c OpInfo> {
        if !self.at_kind(TokenKind::Word) || split_integer_type(written).is_some() {
            return Err(self.missing("expected operation name in quotes"));
        }
        let info = match written.split_once('.') {
            Some((_, mnemonic)) if !mnemonic.is_empty() => self.cx.op_info(written),
            _ => self.cx.op_info(&format!("{}.{written}", self.default_dialect)),
        };
        if info.schema.is_some() || info.hooks.get::<Parse>().is_some() {
            self.remember_name(written, info);
            return Ok(info);
        }
        let tried = if *info.name == *written { String::new() } else { format!(" (tried '{}' as well)", info.name) };
        if info.dialect.is_some() {
            return Err(self
                .error(&UNKNOWN_OP, self.here(), format!("custom op '{written}' is unknown{tried}"))
                .clue(Clue::UnknownOp));
        }
        let dialect = info.dialect_name();
        let rule = if dialect.is_empty() { &UNKNOWN_OP } else { &UNKNOWN_DIALECT };
        let mut error =
            self.error(rule, self.here(), format!("Dialect `{dialect}' not found for custom op '{written}' {tried}"));
        let mut available: Vec<_> = self.cx.dialects().map(Dialect::name).collect();
        available.order();
        let mut full_names =
            self.cx.dialects().filter(|each| !each.is_replaceable).map(|each| format!("{}.{written}", each.name()));
        if let Some(full) = full_names.find(|name| dialect.is_empty() && self.cx.op_info(name).schema.is_some()) {
            error.help = Some(format!(
                "`{written}` can be short for `{full}`, but not in this region, where every op needs its full name."
            ));
        }
        Err(error.clue(Clue::UnknownOp).note_here(format!(
            "Available dialects: {} ; for more info on dialect registration see \
             https://mlir.llvm.org/getting_started/Faq/#registered-loaded-dependent-whats-up-with-dialects-management",
            available.join(", ")
        )))
    }

    /// Reads what follows the op's name, in its custom syntax of today.
    #[inline]
    pub fn current_syntax(&mut self, op: &mut NewOp<'c>) -> Result {
        let schema = op.info.schema.as_ref();
        (self.rule, self.custom_op) = (&CUSTOM_SYNTAX, Some(op.info));
        self.default_dialect = schema.map_or("", |schema| &schema.default_dialect);
        match (schema.and_then(|schema| Some((schema, schema.format.as_ref()?))), op.info.hooks.get::<Parse>()) {
            (_, Some(hook)) => hook.0(self, op),
            (Some((schema, format)), None) => self.formatted_op(op, schema, format),
            (None, None) if schema.is_some_and(|schema| schema.has_foreign_syntax) => {
                let help = "Write it in generic form, or keep it as unchecked text with `--keep-going`.";
                Err(self.fail(op.loc.span, "has a custom assembly form that is written in C++").help(help))
            }
            (None, None) => Err(self.fail(op.loc.span, "has no custom assembly form")),
        }?;
        if op.info.has(Trait::AttrSizedOperandSegments) {
            self.default_segments(op);
        }
        Ok(())
    }
}
