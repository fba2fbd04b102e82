//! Compiles a dialect at run time. Its text may be a stranger's, so nothing about it is taken on trust.

use irlab_ir::schema::{AttrTest, Literal, Trait};
use irlab_ir::*;

use crate::Compiler;
use crate::cursor::{Token, tokenize};
use crate::errors::*;
use crate::items;

const MOST_BYTES: usize = 256 << 10;
const MOST_ERRORS: usize = 50;
const LONGEST_LITERAL: usize = 400;

/// What a definition takes for granted, and only a context with its dialects can confirm.
pub enum Claim {
    Type(String),
    /// The element type of a dense array.
    DenseElement(String),
    Default(String, AttrTest),
    Op,
    Terminator,
    Enum,
    Dialect,
    CustomType,
}

/// The mistakes of the first file that has any, in order.
#[derive(Debug)]
pub struct Mistakes {
    pub file: usize,
    pub errors: Vec<Error>,
}

/// The dialects that the files define together. Each of `contexts` makes a context that they will join.
pub fn load(files: &[&str], contexts: &[fn() -> Context]) -> Result<Vec<DialectDef>, Mistakes> {
    // Tokens count their places through all the files, as a family or a claim may be met in a later one.
    let mut starts = vec![0];
    for text in files {
        starts.push(starts[starts.len() - 1] + text.len() + 1);
    }
    load_at(files, &starts, contexts).map_err(|mut errors| {
        errors.order_by_key(|error| error.loc.span.start);
        errors.dedup_by_key(|error| error.loc.span);
        let file = starts.partition_point(|&start| start <= errors[0].loc.span.start as usize) - 1;
        errors.retain(|error| (error.loc.span.start as usize) < starts[file + 1]);
        for error in &mut errors {
            move_back(error, starts[file] as u32);
        }
        Mistakes { file, errors }
    })
}

fn move_back(error: &mut Diagnostic, distance: u32) {
    let moved = |span: Span| Span { start: span.start - distance, end: span.end - distance };
    error.loc.span = moved(error.loc.span);
    for clue in &mut error.clues {
        match clue {
            Clue::Misspelt(span, _) => *span = moved(*span),
            Clue::Suggestion(_, edits) => {
                for edit in edits {
                    (edit.start, edit.end) = (edit.start - distance, edit.end - distance);
                }
            }
            _ => {}
        }
    }
}

fn load_at(files: &[&str], starts: &[usize], contexts: &[fn() -> Context]) -> Result<Vec<DialectDef>, Vec<Error>> {
    let mut contexts: Vec<_> = contexts.iter().map(|make| make()).collect();
    let mut compiler = Compiler::default();
    compiler.guard.distrust(contexts.iter().flat_map(Context::dialects).map(|dialect| dialect.name().into()).collect());
    let all_text = files.join("\n");
    for (text, &start) in files.iter().zip(starts) {
        if text.len() > MOST_BYTES {
            let message = "the definitions are larger than the limit of 256 KiB";
            return Err(vec![Diagnostic::error(&LIMIT, Span::at(start as u32), message)]);
        }
        let tokens = tokenize(text, start).map_err(|error| vec![error])?;
        let errors = compile_each(&mut compiler, &all_text, &tokens);
        if !errors.is_empty() {
            return Err(errors);
        }
        compiler.end_file();
    }
    let claims = compiler.guard.claims.take();
    let as_def = |dialect: crate::CompiledDialect| DialectDef {
        contents: irlab_ir::Contents::Loaded(dialect.tables().into()),
        name: dialect.name.into(),
        offers: &[],
    };
    let dialects: Vec<_> = compiler.finish().into_iter().map(as_def).collect();
    for cx in &mut contexts {
        for dialect in &dialects {
            cx.add_dialect(dialect.clone());
        }
        let errors = false_claims(cx, &claims);
        if !errors.is_empty() {
            return Err(errors);
        }
    }
    Ok(dialects)
}

/// Goes on after an item that fails, and does not blame those that use it.
fn compile_each<'s>(compiler: &mut Compiler<'s>, text: &str, tokens: &[Token<'s>]) -> Vec<Error> {
    let items = match items::split(tokens) {
        Ok(items) => items,
        Err(error) => return vec![error],
    };
    let (mut errors, mut failed) = (Vec::new(), HashSet::new());
    for item in &items {
        let Err(mut error) = item.check_size().and_then(|()| compiler.item(item)) else { continue };
        let name = item.header[item.header.len().min(2) - 1];
        let is_limit = error.rule == &LIMIT;
        if is_limit {
            // It may have been met deep in the prelude.
            error.loc.span = name.span;
        }
        if error.rule != &UNKNOWN_NAME || !text.get(error.loc.span.range()).is_some_and(|name| failed.contains(name)) {
            errors.push(error);
        }
        failed.insert(name.text);
        if is_limit || compiler.dialects.is_empty() || item.header[0].text == "dialect" || errors.len() == MOST_ERRORS {
            break;
        }
    }
    errors
}

fn false_claims(cx: &Context, claims: &[(Token, Claim)]) -> Vec<Error> {
    let errors = |of_defaults: bool| -> Vec<Error> {
        let claims = claims.iter().filter(|(_, claim)| matches!(claim, Claim::Default(..)) == of_defaults);
        claims.filter_map(|(at, claim)| confirm(cx, *at, claim).err()).take(MOST_ERRORS).collect()
    };
    // Testing a default relies on the other claims.
    Some(errors(false)).filter(|errors| !errors.is_empty()).unwrap_or_else(|| errors(true))
}

fn confirm(cx: &Context, at: Token, claim: &Claim) -> Result {
    let read = |text: &str| (text.len() <= LONGEST_LITERAL).then(|| Literal::new(text.into()).read(cx)).flatten();
    let ty = |text: &str| read(text).and_then(|attr| cx.as_type(attr));
    let (dialect, mnemonic) = at.text.split_once('.').unwrap_or_default();
    let (holds, complaint) = match claim {
        Claim::Type(text) | Claim::Default(text, _) if text.len() > LONGEST_LITERAL => {
            return Err(at.breaks(&LIMIT, format!("backticks hold at most {LONGEST_LITERAL} bytes")));
        }
        Claim::Type(text) => (ty(text).is_some(), format!("`{text}` is not a type")),
        Claim::DenseElement(text) => (
            ["i1", "i8", "i16", "i32", "i64", "f32", "f64"].contains(&text.as_str()),
            format!("a dense array holds i1, i8, i16, i32, i64, f32 or f64, and not `{text}`"),
        ),
        Claim::Default(text, test) => match read(text) {
            None => (false, format!("`{text}` is not an attribute")),
            // A test without hooks does not look at its dialect. It remembers its context, hence the copy.
            Some(value) if test.clone().accepts(cx, &cx.dialects()[0], value) => return Ok(()),
            Some(value) => {
                let error = at.breaks(
                    &LITERAL,
                    format!("the default `{}` does not meet the attribute's constraint", cx.show(value)),
                );
                return Err(error.help("A number is an `i64` or an `f64` unless it says otherwise, as in `1 : i32`."));
            }
        },
        Claim::Op | Claim::Terminator if cx.op_info(at.text).schema.is_none() => {
            return Err(at.unknown("an op", qualified(cx, |schema| schema.ops.iter().map(|op| &op.0).collect())));
        }
        Claim::Terminator if !cx.op_info(at.text).has(Trait::Terminator) => {
            return Err(at.breaks(&STRUCTURE, format!("`{}` does not have the trait `Terminator`", at.text)));
        }
        Claim::Enum if cx.enum_named(at.text).is_none() => {
            return Err(
                at.unknown("an enum", qualified(cx, |schema| schema.enums.iter().map(|each| &each.name).collect()))
            );
        }
        Claim::Dialect if cx.dialect_named(at.text).is_none() => {
            return Err(at.unknown("a dialect", cx.dialects().iter().map(Dialect::name)));
        }
        Claim::CustomType
            if cx.dialect_named(dialect).is_some_and(|known| lacks_type(known, mnemonic)) || dialect.is_empty() =>
        {
            return Err(at.unknown("a type of a dialect", qualified(cx, |schema| schema.types.iter().collect())));
        }
        _ => return Ok(()),
    };
    if holds { Ok(()) } else { Err(at.breaks(&LITERAL, complaint)) }
}

/// The types of a dialect with hooks are known only to those.
fn lacks_type(dialect: &Dialect, mnemonic: &str) -> bool {
    dialect.schema().hooks.is_empty() && !dialect.schema().types.iter().any(|name| name == mnemonic)
}

fn qualified(cx: &Context, names: fn(&schema::DialectSchema) -> Vec<&String>) -> Vec<String> {
    let of_dialect = |dialect: &Dialect| -> Vec<_> {
        names(dialect.schema()).into_iter().map(|name| format!("{}.{name}", dialect.name())).collect()
    };
    cx.dialects().iter().flat_map(of_dialect).collect()
}
