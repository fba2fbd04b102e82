//! Dialects that a user defines, and that are compiled at run time.

use irlab_ir::{Clue, Context, DialectDef, Error, Source};
use irlab_opdef::Mistakes;
use irlab_protocol::{DialectError, Edit, Edition, Fix, RunRequest};
use irlab_syntax::forms::spelling::near;

use crate::report;

/// Trying a fix compiles the definitions again, so only this many errors get any.
const MOST_FIXED: usize = 5;
const MOST_GUESSES: usize = 3;

/// The dialects of one text of definitions. The default has none.
#[derive(Clone, Default)]
pub struct UserDialect(Vec<DialectDef>);

/// The context that a request's source is read in: its edition if it names one, unknown dialects allowed, and its
/// own dialect unless that has mistakes.
pub fn context_for(request: &RunRequest) -> Context {
    let mut cx =
        UserDialect::compile(&request.dialect).unwrap_or_default().context(request.edition.unwrap_or_default());
    cx.trust_unknown_dialects();
    cx
}

fn load(files: &[&str]) -> Result<Vec<DialectDef>, Mistakes> {
    if files.iter().all(|text| text.is_empty()) {
        return Ok(Vec::new());
    }
    compile(files)
}

/// Not inlined, so that the page can download it later.
#[inline(never)]
fn compile(files: &[&str]) -> Result<Vec<DialectDef>, Mistakes> {
    irlab_opdef::load(files, &[crate::context, crate::classic_context], crate::standard_hooks::link)
}

impl UserDialect {
    /// Nothing if the definitions have [mistakes](Self::mistakes).
    pub fn compile(definitions: &str) -> Option<Self> {
        Self::compile_files(&[definitions])
    }

    /// Each file adds to those before it, and can use their names.
    pub fn compile_files(files: &[&str]) -> Option<Self> {
        load(files).ok().map(Self)
    }

    pub fn mistakes(definitions: &str) -> Vec<DialectError> {
        Self::mistakes_in_files(&[definitions]).1
    }

    /// The index of the first file that has mistakes, and those.
    pub fn mistakes_in_files(files: &[&str]) -> (usize, Vec<DialectError>) {
        let Err(Mistakes { file, errors }) = load(files) else { return (0, Vec::new()) };
        let source = Source::new("", files[file]);
        let describe = |(index, error): (usize, &Error)| {
            let fixes = if index < MOST_FIXED { fixes(files, file, error) } else { Vec::new() };
            let mut diagnostic = report::plain(&source, error);
            if let Some(name) = near_names(source.text, error).first() {
                diagnostic.help = Some(format!("Did you mean `{name}`?"));
            }
            DialectError { diagnostic, fixes }
        };
        (file, errors.iter().enumerate().map(describe).collect())
    }

    /// A context with the built-in dialects and these.
    pub fn context(&self, edition: Edition) -> Context {
        let mut cx = if edition == Edition::Classic { crate::classic_context() } else { crate::context() };
        self.0.iter().for_each(|dialect| cx.add_dialect(dialect.clone()));
        cx
    }
}

/// A name without its dialect counts as a slip for the whole.
fn near_names<'e>(text: &str, error: &'e Error) -> Vec<&'e String> {
    let Some(Clue::Misspelt(span, names)) = error.clues.first() else { return Vec::new() };
    let written = &text[span.range()];
    let unqualified = names.iter().rev().filter(|name| name.split_once('.').is_some_and(|(_, rest)| rest == written));
    unqualified.chain(near(written, names)).take(MOST_GUESSES).collect()
}

/// Those guesses after which nothing is wrong at the error's place.
fn fixes(files: &[&str], file: usize, error: &Error) -> Vec<Fix> {
    let (text, span) = (files[file], error.loc.span);
    let respell = |name| Fix::new(format!("Change to `{name}`"), vec![span.replace(name)]);
    let suggested = error.clues.iter().filter_map(|clue| match clue {
        Clue::Suggestion(title, edits) => Some(Fix::new(title, edits.clone())),
        _ => None,
    });
    let works = |fix: &Fix| {
        let edit = &fix.edits[0];
        let mended = span.start..(edit.start + edit.text.len() as u32).max(span.end);
        let (edited, mut files) = (Edit::apply(&fix.edits, text), files.to_vec());
        files[file] = &edited;
        let left = load(&files).err().filter(|left| left.file == file).map_or(Vec::new(), |left| left.errors);
        left.iter().all(|other| other.rule != error.rule || !mended.contains(&other.loc.span.start))
    };
    let respelt: Vec<_> = near_names(text, error).into_iter().map(respell).filter(works).collect();
    if respelt.is_empty() { suggested.filter(works).collect() } else { respelt }
}
