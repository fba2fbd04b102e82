//! What the server and the client can do.

use lsp_types::notification::{DidChangeWatchedFiles, Notification};
use lsp_types::*;
use serde_json::Value;

use crate::paths;
use crate::project::SETTINGS_NAME;

#[derive(Default)]
pub struct Client {
    pub root: Option<String>,
    pub has_snippets: bool,
    pub watches_files: bool,
}

impl Client {
    /// It reads only what it needs, so that nothing else that a client says can keep the server from starting.
    pub fn new(params: &Value) -> Self {
        let has = |path: &str| params["capabilities"].pointer(path) == Some(&Value::Bool(true));
        let root = params["workspaceFolders"][0]["uri"].as_str().or(params["rootUri"].as_str());
        Self {
            root: root.and_then(|uri| paths::of_uri(&uri.parse().ok()?)),
            has_snippets: has("/textDocument/completion/completionItem/snippetSupport"),
            watches_files: has("/workspace/didChangeWatchedFiles/dynamicRegistration"),
        }
    }
}

pub fn of_server() -> InitializeResult {
    let sync = TextDocumentSyncOptions {
        open_close: Some(true),
        change: Some(TextDocumentSyncKind::INCREMENTAL),
        save: Some(true.into()),
        ..Default::default()
    };
    let triggers = ["%", "^", "@", "#", "!", "."].map(String::from).into();
    let rename = RenameOptions { prepare_provider: Some(true), work_done_progress_options: Default::default() };
    let capabilities = ServerCapabilities {
        position_encoding: Some(PositionEncodingKind::UTF16),
        text_document_sync: Some(sync.into()),
        hover_provider: Some(true.into()),
        completion_provider: Some(CompletionOptions { trigger_characters: Some(triggers), ..Default::default() }),
        definition_provider: Some(OneOf::Left(true)),
        references_provider: Some(OneOf::Left(true)),
        document_highlight_provider: Some(OneOf::Left(true)),
        document_symbol_provider: Some(OneOf::Left(true)),
        document_formatting_provider: Some(OneOf::Left(true)),
        code_action_provider: Some(true.into()),
        rename_provider: Some(OneOf::Right(rename)),
        folding_range_provider: Some(true.into()),
        ..Default::default()
    };
    let server_info = Some(ServerInfo { name: "irlab".into(), version: Some(env!("CARGO_PKG_VERSION").into()) });
    InitializeResult { capabilities, server_info }
}

/// Asks the client to say when definitions or settings change on the disk.
pub fn file_watching() -> RegistrationParams {
    let watcher = |name| FileSystemWatcher { glob_pattern: format!("**/{name}").into(), kind: None };
    let options =
        DidChangeWatchedFilesRegistrationOptions { watchers: ["*.td", "*.opdef", SETTINGS_NAME].map(watcher).into() };
    let registration = Registration {
        id: "definitions".into(),
        method: DidChangeWatchedFiles::METHOD.into(),
        register_options: serde_json::to_value(options).ok(),
    };
    RegistrationParams { registrations: vec![registration] }
}
