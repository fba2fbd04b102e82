//! The core's answers, in the protocol's terms.

pub mod completion;
pub mod diagnostics;
pub mod fixes;
pub mod hover;
pub mod names;
pub mod structure;

use irlab::Edit;
use lsp_types::WorkspaceEdit;

use crate::document::Document;

fn workspace_edit(document: &Document, edits: &[Edit]) -> WorkspaceEdit {
    WorkspaceEdit::new([(document.uri.clone(), document.text.edits(edits))].into())
}
