//! Dialects and rewrite rules that a user defines, and that are compiled at run time.

mod advice;
mod files;
mod loading;
mod standard_hooks;

use std::any::Any;
use std::collections::BTreeMap;
use std::sync::Arc;
use std::sync::atomic::{AtomicU32, Ordering};

pub use files::DefinitionFile;
use irlab_ir::schema::{RewriteRules, StatedRule};
use irlab_ir::{Context, Hook, Order};
use irlab_ods::NativeProperties;
use irlab_opdef::Loaded;
use irlab_protocol::{DialectError, Edition, RunRequest, Severity};
pub use loading::Loading;

static LOADINGS: AtomicU32 = AtomicU32::new(0);

/// What some files of definitions come to. The default has nothing.
#[derive(Clone, Default)]
pub struct UserDialect(Arc<Loaded>, Option<Arc<dyn Any + Send + Sync>>);

/// The context that a request's source is read in: its edition if it names one, unknown dialects allowed, and its
/// own dialect unless that has mistakes.
pub fn context_for(request: &RunRequest) -> Context {
    let mut cx =
        UserDialect::compile(&request.dialect).unwrap_or_default().context(request.edition.unwrap_or_default());
    cx.trust_unknown_dialects();
    cx
}

impl UserDialect {
    /// Loads files of either language. Each may be a [bundle](irlab_protocol::bundle) of several. `find_include` is
    /// asked for a file that they include and do not hold, with the name of the file that includes it.
    pub fn load(
        files: &[DefinitionFile],
        find_include: &mut dyn FnMut(&str, &str) -> Option<DefinitionFile>,
    ) -> Loading {
        if files.iter().all(|file| file.text.is_empty()) {
            return Loading { dialect: Some(Self::default()), problems: Vec::new() };
        }
        LOADINGS.fetch_add(1, Ordering::Relaxed);
        loading::compile(files, find_include)
    }

    /// How often this process has evaluated definitions. That is slow for a large dialect, so callers keep the result.
    pub fn loadings() -> u32 {
        LOADINGS.load(Ordering::Relaxed)
    }

    /// The same for one text. Its errors and warnings have their places in it.
    pub fn load_text(definitions: &str) -> (Option<Self>, Vec<DialectError>) {
        let file = DefinitionFile { name: String::new(), text: definitions.into() };
        let Loading { dialect, problems } = Self::load(&[file], &mut |_, _| None);
        (dialect, problems.into_iter().map(|(_, problem)| problem).collect())
    }

    /// Nothing if the definitions have [mistakes](Self::mistakes).
    pub fn compile(definitions: &str) -> Option<Self> {
        Self::load_text(definitions).0
    }

    pub fn mistakes(definitions: &str) -> Vec<DialectError> {
        let mut problems = Self::load_text(definitions).1;
        problems.retain(|problem| problem.diagnostic.severity == Severity::Error);
        problems
    }

    /// A context with the built-in dialects and these.
    pub fn context(&self, edition: Edition) -> Context {
        let mut cx = if edition == Edition::Classic { crate::classic_context() } else { crate::context() };
        for dialect in &self.0.dialects {
            cx.add_dialect(dialect.clone());
        }
        // Each context gets a copy, since a rule remembers the attributes that it has read there.
        let mut by_root = BTreeMap::<&str, Vec<_>>::new();
        for rule in &self.0.rules {
            by_root.entry(&rule.source.op).or_default().push(rule.clone());
        }
        for (root, mut rules) in by_root {
            rules.order_by_key(|rule| std::cmp::Reverse(rule.benefit));
            cx.attach(root, Hook::new(RewriteRules(rules)));
        }
        cx
    }

    /// They are kept as `Any`, so that the code to drop them is not in the page's first download.
    pub fn native_properties(&self) -> Option<&NativeProperties> {
        self.1.as_ref()?.downcast_ref()
    }

    /// A rule that the definitions explain.
    pub fn stated_rule(&self, id: &str) -> Option<StatedRule> {
        let cx = self.context(Edition::Current);
        let dialect = cx.dialect_named(id.split_once('.')?.0)?;
        dialect.schema().stated_rules.iter().find(|rule| rule.id == id).cloned()
    }
}
