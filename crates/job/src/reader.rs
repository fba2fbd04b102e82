//! From text to checked IR.

use irlab_ir::{Context, Diagnostic, Edition, Ir, Source, Span};
use irlab_syntax::rules::INPUT_SIZE;
use irlab_syntax::{MAX_INPUT_BYTES, Parsed};
use irlab_verify::OnError;

use crate::check::{add_help, check};
use crate::{Options, Program, advice};

/// Owns a context for each edition. What it reads borrows one of them.
pub struct Reader {
    current: Context,
    classic: Context,
    edition: Option<Edition>,
    on_error: OnError,
}

impl Reader {
    /// Uses only the options that are about reading.
    pub fn new(options: &Options) -> Self {
        let context = |edition| {
            let mut cx = options.dialect.context(edition);
            cx.allows_unregistered |= options.allow_unregistered;
            cx.uses_one_thread = options.one_thread;
            cx.caches_repeats = !options.no_repeat_caches;
            if options.keep_going {
                cx.trust_unknown_dialects();
            }
            cx
        };
        Self {
            current: context(Edition::Current),
            classic: context(Edition::Classic),
            edition: options.edition,
            on_error: if options.keep_going { OnError::KeepGoing } else { OnError::Stop },
        }
    }

    /// The context of the edition that the options name, or else of the current one.
    pub fn context(&self) -> &Context {
        self.context_of(self.edition.unwrap_or_default())
    }

    pub fn context_for(&self, source: &Source, part: Span) -> &Context {
        self.context_of(self.edition.unwrap_or_else(|| irlab_syntax::detect_edition(source, part)))
    }

    fn context_of(&self, edition: Edition) -> &Context {
        if edition == Edition::Classic { &self.classic } else { &self.current }
    }

    /// Parses and verifies.
    pub fn check<'c>(&'c self, source: &'c Source<'c>, part: Span) -> Parsed<'c> {
        check(self.context_for(source, part), source, part, self.on_error)
    }

    /// The same, with help added to the errors.
    pub fn read<'c>(&'c self, source: &'c Source<'c>, part: Span) -> Program<'c> {
        let on_error = self.on_error;
        if source.text.len() > MAX_INPUT_BYTES {
            let error = Diagnostic::error(&INPUT_SIZE, Span::NOWHERE, "the input is larger than the limit of 256 MiB");
            let (ir, errors) = (Ir::new(&self.current, source), vec![error]);
            return Program { ir, module: None, errors, respellings: Vec::new(), part, on_error, can_fix: false };
        }
        let mut parsed = self.check(source, part);
        add_help(&mut parsed, part);
        advice::add_help(source.text, part, &mut parsed.errors);
        let Parsed { ir, module, errors, respellings } = parsed;
        Program { ir, module, errors, respellings, part, on_error, can_fix: true }
    }
}
