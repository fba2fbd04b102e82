//! An editor's session with the language server.

use std::io::{self, Read};

use serde_json::{Value, json};

const ADDRESS: &str = "file:///input.mlir";

/// Gives one message at a time, as an editor does that waits for each answer.
struct Messages(std::vec::IntoIter<Vec<u8>>, io::Cursor<Vec<u8>>);

impl Read for Messages {
    fn read(&mut self, into: &mut [u8]) -> io::Result<usize> {
        match self.1.read(into)? {
            0 => {
                self.1 = io::Cursor::new(self.0.next().unwrap_or_default());
                self.1.read(into)
            }
            count => Ok(count),
        }
    }
}

fn framed(id: Option<u32>, method: &str, params: &Value) -> Vec<u8> {
    let mut message = json!({ "jsonrpc": "2.0", "method": method, "params": params });
    if let Some(id) = id {
        message["id"] = id.into();
    }
    let body = message.to_string();
    format!("Content-Length: {}\r\n\r\n{body}", body.len()).into()
}

/// Opens the text, types so many spaces in the middle of it, and then asks about the op there.
pub fn open_edit_and_hover(text: &str, edits: u32) {
    let op = text[..text.len() / 2].rfind(" = arith.").expect("each shape has arithmetic");
    let (line, column) = (text[..op].matches('\n').count(), text[..op].rsplit('\n').next().map_or(0, str::len));
    let document = json!({ "uri": ADDRESS, "languageId": "mlir", "version": 0, "text": text });
    let mut messages = vec![
        framed(Some(1), "initialize", &json!({ "capabilities": {} })),
        framed(None, "initialized", &json!({})),
        framed(None, "textDocument/didOpen", &json!({ "textDocument": document })),
    ];
    let at = |character: usize| json!({ "line": line, "character": character });
    for version in 1..=edits {
        let change = json!({ "range": { "start": at(0), "end": at(0) }, "text": " " });
        let params = json!({ "textDocument": { "uri": ADDRESS, "version": version }, "contentChanges": [change] });
        messages.push(framed(None, "textDocument/didChange", &params));
    }
    let position = at(column + edits as usize + " = a".len());
    let hover = json!({ "textDocument": { "uri": ADDRESS }, "position": position });
    messages.push(framed(Some(2), "textDocument/hover", &hover));

    let mut answers = Vec::new();
    let served =
        irlab_lsp::serve(Messages(messages.into_iter(), io::Cursor::default()), &mut answers, &|path| Err(path.into()));
    assert!(served.is_ok() && String::from_utf8_lossy(&answers).contains("arith."));
}
