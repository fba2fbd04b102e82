//! Hands each request about a document to its feature.

use lsp_server::ErrorCode;
use lsp_types::request::*;
use lsp_types::{TextDocumentIdentifier, TextDocumentPositionParams};
use serde_json::{Value, from_value, to_value};

use crate::capabilities::Client;
use crate::document::Document;
use crate::features::{completion, fixes, hover, names, structure};
use crate::workspace::Workspace;

pub struct Refusal(pub ErrorCode, pub String);

impl Refusal {
    /// The editor shows these words to the user.
    pub fn because(why: String) -> Self {
        Self(ErrorCode::RequestFailed, why)
    }
}

impl From<serde_json::Error> for Refusal {
    fn from(error: serde_json::Error) -> Self {
        Self(ErrorCode::InvalidParams, error.to_string())
    }
}

pub fn answer(workspace: &mut Workspace, client: &Client, method: &str, params: Value) -> Result<Value, Refusal> {
    let unknown = || Refusal(ErrorCode::MethodNotFound, format!("irlab does not answer `{method}`"));
    if !method.starts_with("textDocument/") {
        return Err(unknown());
    }
    let TextDocumentIdentifier { uri } = from_value(params["textDocument"].clone())?;
    workspace.follow_projects();
    let not_open = || Refusal(ErrorCode::InvalidParams, format!("{} is not open", uri.as_str()));
    let document = workspace.document(&uri).ok_or_else(not_open)?;
    let cursor = |document: &Document| {
        from_value(params.clone()).map(|it: TextDocumentPositionParams| document.text.offset(it.position))
    };
    let at = cursor(document);
    Ok(match method {
        HoverRequest::METHOD => to_value(hover::hover(document, at?))?,
        GotoDefinition::METHOD => to_value(names::definition(document, at?))?,
        References::METHOD => {
            let with_definition = params["context"]["includeDeclaration"] == true;
            to_value(names::references(document, at?, with_definition))?
        }
        DocumentHighlightRequest::METHOD => to_value(names::highlights(document, at?))?,
        PrepareRenameRequest::METHOD => to_value(names::name_at(document, at?))?,
        Rename::METHOD => to_value(names::rename(document, at?, &from_value::<String>(params["newName"].clone())?)?)?,
        Completion::METHOD => to_value(completion::complete(document, at?, client.has_snippets))?,
        CodeActionRequest::METHOD => to_value(fixes::code_actions(document, from_value(params["range"].clone())?))?,
        DocumentSymbolRequest::METHOD => to_value(structure::symbols(document))?,
        FoldingRangeRequest::METHOD => to_value(structure::folds(document))?,
        Formatting::METHOD => to_value(structure::format(document)?)?,
        _ => return Err(unknown()),
    })
}
