//! Makes a use of an op from its definition alone, for the thousands of ops that are only generated data.

use std::collections::HashMap;
use std::fmt::Write;

use fastrand::Rng;
use irlab_ir::schema::*;
use irlab_ir::{Attr, Context, OpInfo, Source, Span, Type};
use irlab_syntax::PrintOptions;

use crate::samples::Samples;

const MOST_TRIES: usize = 3_000;

pub struct Maker<'c> {
    cx: &'c Context,
    samples: Samples,
    /// By a constraint's summary and its test: the samples that meet it.
    types: HashMap<String, Vec<Type>>,
    attrs: HashMap<String, Vec<Attr>>,
    random: Rng,
    names: usize,
}

/// The text as it prints, if it is valid.
pub fn reprinted(cx: &Context, text: &str, generic: bool) -> Result<String, String> {
    let source = Source::new("instance", text);
    let parsed = irlab_syntax::parse(cx, &source, Span::new(0, text.len()));
    let module = parsed.module.ok_or_else(|| parsed.errors[0].message.clone())?;
    match irlab_verify::verify(&parsed.ir, module, irlab_verify::OnError::Stop).first() {
        Some(error) => Err(error.message.clone()),
        None => Ok(irlab_syntax::print(&parsed.ir, module, &PrintOptions { generic, ..PrintOptions::default() })),
    }
}

impl<'c> Maker<'c> {
    pub fn new(cx: &'c Context, seed: u64) -> Self {
        let (types, attrs) = Default::default();
        Self { cx, samples: Samples::new(cx), types, attrs, random: Rng::with_seed(seed), names: 0 }
    }

    /// A valid program that holds the op, in generic form. Or else why the last try was not valid.
    pub fn program(&mut self, name: &str) -> Result<String, String> {
        let mut outcome = Err("no sample meets one of its constraints".into());
        for _ in 0..MOST_TRIES {
            if let Some(text) = self.placed(name, "") {
                outcome = reprinted(self.cx, &text, true);
            }
            if outcome.is_ok() {
                break;
            }
        }
        outcome
    }

    /// The op, with `body` in its first region, inside what it has to stand in.
    fn placed(&mut self, name: &str, body: &str) -> Option<String> {
        let info = self.cx.op_info(name);
        let schema = info.schema.as_ref()?;
        let text = self.op(info, body)?;
        let parents: Vec<_> = schema.parents.iter().filter(|parent| *parent != name).collect();
        match self.random.choice(parents) {
            Some(parent) if parent != "builtin.module" => {
                self.placed(parent, &(text + if info.has(Trait::Terminator) { ENDED } else { "" }))
            }
            _ if info.has(Trait::Symbol) || !schema.parents.is_empty() => Some(text),
            _ => {
                let end = if info.has(Trait::Terminator) { "" } else { "return" };
                let target = if schema.successors.is_empty() { "" } else { "^target:\nreturn" };
                Some(format!("func.func @outer() {{\n{text}{end}\n{target}}}"))
            }
        }
    }

    /// `favourite` is used wherever it fits, since many ops want their types to be the same.
    fn types_of(
        &mut self,
        info: &OpInfo,
        groups: &[ValueGroup],
        favourite: &mut Option<Type>,
    ) -> Option<Vec<Vec<Type>>> {
        let (cx, dialect, mut all) = (self.cx, self.cx.dialect_of(info)?, Vec::new());
        for ValueGroup { constraint, arity, .. } in groups {
            let fits = |ty: &Type| constraint.test.accepts(cx, dialect, *ty);
            let fitting = self.types.entry(format!("{constraint:?}"));
            let fitting = fitting.or_insert_with(|| self.samples.types.iter().copied().filter(fits).collect());
            let alike =
                fitting.iter().copied().filter(|&ty| favourite.is_some_and(|other| cx.shape(other) == cx.shape(ty)));
            let alike: Vec<_> = alike.collect();
            let ty = match (favourite.filter(fits), self.random.usize(..8)) {
                (Some(same), 2..) => Some(same),
                (_, 1..) if !alike.is_empty() => self.random.choice(alike),
                _ => fitting
                    .get(self.random.usize(..=fitting.len() / 4).min(self.random.usize(..=fitting.len())))
                    .copied(),
            };
            let is_left_out = match arity {
                Arity::One => false,
                Arity::Nested(_) => true,
                _ => !info.has(Trait::EqualLists) && self.random.bool(),
            };
            all.push(if is_left_out { Vec::new() } else { vec![ty?] });
            *favourite = favourite.or(ty);
        }
        Some(all)
    }

    fn properties(&mut self, info: &OpInfo, operands: &[Vec<Type>], results: &[Vec<Type>]) -> Option<String> {
        let (cx, dialect, schema) = (self.cx, self.cx.dialect_of(info)?, info.schema.as_ref()?);
        let sizes = |groups: &[Vec<Type>]| groups.iter().map(|group| group.len() as i64).collect::<Vec<_>>();
        let mut entries = Vec::new();
        for (AttrSlot { name, constraint, presence }, slot) in schema.attrs.iter().zip(0..) {
            let value = match name.as_str() {
                OPERAND_SEGMENTS => cx.int_array_attr(Type::I32, &sizes(operands)),
                RESULT_SEGMENTS => cx.int_array_attr(Type::I32, &sizes(results)),
                _ if schema.operands.iter().any(|group| group.arity == Arity::Nested(slot)) => {
                    cx.int_array_attr(Type::I32, &[])
                }
                _ if !matches!(presence, Presence::Required) && self.random.usize(..4) > 0 => continue,
                _ => {
                    let fitting = self.attrs.entry(format!("{constraint:?}"));
                    let fitting = fitting.or_insert_with(|| self.samples.fitting_attrs(cx, dialect, &constraint.test));
                    *self.random.choice(&*fitting)?
                }
            };
            entries.push(format!("{name} = {}", cx.show(value)));
        }
        Some(if entries.is_empty() { String::new() } else { format!(" <{{{}}}>", entries.join(", ")) })
    }

    fn regions(&mut self, info: &OpInfo, mut body: &str) -> Option<String> {
        let (schema, mut regions) = (info.schema.as_ref()?, Vec::new());
        for _ in &schema.regions {
            let end = match &schema.terminator {
                _ if body.ends_with(ENDED) || info.has(Trait::NoTerminator) => String::new(),
                Some(terminator) => self.op(self.cx.op_info(terminator), "")?,
                None => "\"demo.end\"() : () -> ()\n".into(),
            };
            regions.push(format!("{{\n^entry:\n{}{end}}}", std::mem::take(&mut body)));
        }
        Some(if regions.is_empty() { String::new() } else { format!(" ({})", regions.join(", ")) })
    }

    /// The op, after one that makes its operands.
    fn op(&mut self, info: &OpInfo, body: &str) -> Option<String> {
        let (cx, schema, favourite) = (self.cx, info.schema.as_ref()?, &mut None);
        let operands = self.types_of(info, &schema.operands, favourite)?;
        let results = self.types_of(info, &schema.results, favourite)?;
        let (properties, regions) = (self.properties(info, &operands, &results)?, self.regions(info, body)?);
        let (operands, results, mut text) = (operands.concat(), results.concat(), String::new());
        let mut names = Vec::new();
        for &ty in &operands {
            self.names += 1;
            names.push(format!("%v{}", self.names));
            _ = writeln!(text, "%v{} = \"demo.make\"() : () -> ({})", self.names, cx.show(ty));
        }
        let successors = vec!["^target"; schema.successors.len()].join(", ");
        let successors = if successors.is_empty() { successors } else { format!("[{successors}]") };
        let (names, ty) = (names.join(", "), cx.show(cx.function_type(&operands, &results)));
        _ = writeln!(text, "\"{}\"({names}){successors}{properties}{regions} : {ty}", info.name);
        Some(text)
    }
}

/// The last line of a body that has its terminator.
const ENDED: &str = "// ended\n";
