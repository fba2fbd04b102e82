//! `irlab-opt --lsp`, as an editor talks to it.

use std::io::{BufRead, BufReader, Read, Write};
use std::process::{Child, ChildStdout, Command, Stdio};

use serde_json::{Value, json};
use tempfile::TempDir;

const SUM: &str = "func.func @sum(%a: i32) -> i32 {\n  %twice = arith.addi %a, %a : i32\n  return %twice : i32\n}\n";
const OVEN: &str = "include \"mlir/IR/OpBase.td\"\ninclude \"Heat.td\"\n\
    def Oven : Dialect { let name = \"oven\"; }\n\
    def BakeOp : Op<Oven, \"bake\"> {\n  let summary = \"Bakes ![a loaf](loaf.png)\";\n  let arguments = (ins Heat:$heat);\n  \
    let assemblyFormat = \"$heat attr-dict `:` type($heat)\";\n}\n";
const BAKING: &str = "func.func @f(%heat: f32) {\n  oven.bake %heat : f32\n  return\n}\n";

struct Editor {
    server: Child,
    replies: BufReader<ChildStdout>,
    folder: TempDir,
    /// Every message from the server that was no reply.
    heard: Vec<Value>,
}

fn at(line: u32, character: u32) -> Value {
    json!({ "line": line, "character": character })
}

fn range(line: u32, start: u32, end: u32) -> Value {
    json!({ "start": at(line, start), "end": at(line, end) })
}

/// As an editor applies them: by lines, and by UTF-16 columns.
fn apply(text: &str, edits: &Value) -> String {
    let mut units: Vec<_> = text.encode_utf16().collect();
    let offset = |position: &Value| {
        let lines = text.split_inclusive('\n').take(position["line"].as_u64().unwrap() as usize);
        lines.flat_map(str::encode_utf16).count() + position["character"].as_u64().unwrap() as usize
    };
    for edit in edits.as_array().unwrap().iter().rev() {
        let old = offset(&edit["range"]["start"])..offset(&edit["range"]["end"]);
        units.splice(old, edit["newText"].as_str().unwrap().encode_utf16());
    }
    String::from_utf16(&units).unwrap()
}

impl Editor {
    fn start() -> Self {
        let mut command = Command::new(env!("CARGO_BIN_EXE_irlab-opt"));
        let mut server = command.arg("--lsp").stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        let replies = BufReader::new(server.stdout.take().unwrap());
        let folder = tempfile::Builder::new().prefix("my café").tempdir().unwrap();
        let mut editor = Self { server, replies, folder, heard: Vec::new() };
        let capabilities = json!({
            "textDocument": { "completion": { "completionItem": { "snippetSupport": true } } },
            "workspace": { "didChangeWatchedFiles": { "dynamicRegistration": true } },
        });
        editor.request("initialize", json!({ "capabilities": capabilities }));
        editor.notify("initialized", json!({}));
        editor
    }

    fn uri(&self, name: &str) -> String {
        let path = self.folder.path().join(name).display().to_string().replace('\\', "/");
        format!("file:///{}", path.trim_start_matches('/').replace(' ', "%20").replace('é', "%C3%A9"))
    }

    fn save(&mut self, name: &str, text: &str) {
        let path = self.folder.path().join(name);
        std::fs::create_dir_all(path.parent().unwrap()).unwrap();
        std::fs::write(path, text).unwrap();
        self.notify("workspace/didChangeWatchedFiles", json!({ "changes": [{ "uri": self.uri(name), "type": 2 }] }));
    }

    fn send(&mut self, body: &str) {
        let message = format!("Content-Length: {}\r\n\r\n{body}", body.len());
        self.server.stdin.as_ref().unwrap().write_all(message.as_bytes()).unwrap();
    }

    fn notify(&mut self, method: &str, params: Value) {
        self.send(&json!({ "jsonrpc": "2.0", "method": method, "params": params }).to_string());
    }

    fn request(&mut self, method: &str, params: Value) -> Value {
        self.send(&json!({ "jsonrpc": "2.0", "id": 7, "method": method, "params": params }).to_string());
        loop {
            let mut header = String::new();
            while !header.ends_with("\r\n\r\n") {
                assert_ne!(self.replies.read_line(&mut header).unwrap(), 0, "the server has left");
            }
            let mut body = vec![0; header.trim().strip_prefix("Content-Length: ").unwrap().parse().unwrap()];
            self.replies.read_exact(&mut body).unwrap();
            let message: Value = serde_json::from_slice(&body).unwrap();
            if message["method"].is_null() {
                return message;
            }
            self.heard.push(message);
        }
    }

    fn open(&mut self, name: &str, text: &str) {
        let item = json!({ "uri": self.uri(name), "languageId": "mlir", "version": 1, "text": text });
        self.notify("textDocument/didOpen", json!({ "textDocument": item }));
    }

    fn change(&mut self, name: &str, change: Value) {
        let document = json!({ "uri": self.uri(name), "version": 2 });
        self.notify("textDocument/didChange", json!({ "textDocument": document, "contentChanges": [change] }));
    }

    /// About `a.mlir`. Gives the result, or else the error.
    fn ask(&mut self, what: &str, mut params: Value) -> Value {
        params["textDocument"] = json!({ "uri": self.uri("a.mlir") });
        let reply = self.request(&format!("textDocument/{what}"), params);
        reply.get("error").unwrap_or(&reply["result"]).clone()
    }

    /// The server publishes once it has no message waiting, which is so by the time that it answers a second request.
    fn diagnostics(&mut self, name: &str) -> Vec<Value> {
        for _ in 0..2 {
            self.request("test/wait", Value::Null);
        }
        let last = self.heard.iter().rfind(|message| message["params"]["uri"] == self.uri(name));
        last.map_or(Vec::new(), |message| message["params"]["diagnostics"].as_array().unwrap().clone())
    }

    fn messages(&mut self, name: &str) -> String {
        self.diagnostics(name).iter().map(|diagnostic| diagnostic["message"].as_str().unwrap()).collect()
    }

    fn with(text: &str) -> Self {
        let mut editor = Self::start();
        editor.open("a.mlir", text);
        editor
    }

    fn with_oven() -> Self {
        let mut editor = Self::start();
        editor.save("irlab.json", "\u{feff}{ \"dialects\": [\"ops/Oven.td\"], \"include\": [\"ops/../shared\"] }");
        editor.save("ops/Oven.td", OVEN);
        editor.save("shared/Heat.td", "def Heat : AnyTypeOf<[F32]>;\n");
        editor.open("a.mlir", BAKING);
        editor
    }
}

impl Drop for Editor {
    fn drop(&mut self) {
        self.server.stdin.take();
        self.server.wait().unwrap();
    }
}

#[test]
fn every_error_comes_with_its_rule_and_goes_when_it_is_mended() {
    let mut editor = Editor::with(&SUM.replace("%a, %a", "%a, %b").replace("%twice : i32", "%twice : i64"));
    let found = editor.diagnostics("a.mlir");
    let rules: Vec<_> = found.iter().map(|diagnostic| &diagnostic["code"]).collect();
    assert_eq!(rules, ["ssa.undefined-value", "ssa.type-mismatch"]);
    assert_eq!(found[0]["range"], range(1, 26, 28));
    assert_eq!(found[1]["relatedInformation"][0]["location"]["range"], range(1, 2, 8));
    editor.change("a.mlir", json!({ "range": range(1, 27, 28), "text": "a" }));
    assert_eq!(editor.diagnostics("a.mlir").len(), 1);
    editor.notify("textDocument/didClose", json!({ "textDocument": { "uri": editor.uri("a.mlir") } }));
    assert_eq!(editor.messages("a.mlir"), "");
}

#[test]
fn a_fix_is_a_code_action() {
    let slipped = SUM.replace("addi", "adi");
    let mut editor = Editor::with(&slipped);
    assert_eq!(editor.ask("codeAction", json!({ "range": range(3, 0, 0) })), json!([]));
    let actions = editor.ask("codeAction", json!({ "range": range(1, 0, 0) }));
    assert_eq!(apply(&slipped, &actions[0]["edit"]["changes"][editor.uri("a.mlir")]), SUM);
}

#[test]
fn names_lead_to_their_definitions_and_uses() {
    let mut editor = Editor::with(SUM);
    assert_eq!(editor.ask("definition", json!({ "position": at(2, 11) }))["range"], range(1, 2, 8));
    let uses = editor.ask("references", json!({ "position": at(0, 16), "context": { "includeDeclaration": false } }));
    let places: Vec<_> = uses.as_array().unwrap().iter().map(|place| place["range"].clone()).collect();
    assert_eq!(places, [range(1, 22, 24), range(1, 26, 28)]);
    assert_eq!(editor.ask("documentHighlight", json!({ "position": at(2, 11) }))[0]["kind"], 3);
    assert_eq!(editor.ask("prepareRename", json!({ "position": at(2, 11) })), range(2, 9, 15));
    let card = editor.ask("hover", json!({ "position": at(2, 11) }));
    assert!(card["contents"]["value"].as_str().unwrap().starts_with("```mlir\n%twice : i32\n```"), "{card}");
    let refusal = editor.ask("rename", json!({ "position": at(2, 11), "newName": "a" }));
    assert_eq!(refusal["message"], "`%a` is already taken, on line 1.");
}

#[test]
fn columns_count_utf16_and_lines_may_end_in_crlf() {
    let text = "// é😀\r\n%a = \"x.y\"() {s = \"😀é\"} : () -> i8 \"x.z\"(%a) : (i8) -> ()\r\n";
    let mut editor = Editor::with(text);
    editor.change("a.mlir", json!({ "range": range(1, 21, 22), "text": "日本" }));
    let text = text.replace("😀é", "😀日本");
    let renamed = editor.ask("rename", json!({ "position": at(1, 44), "newName": "b" }));
    assert_eq!(apply(&text, &renamed["changes"][editor.uri("a.mlir")]), text.replace("%a", "%b"));
    assert_eq!(apply(&text, &editor.ask("formatting", json!({}))), text.replace("i8 \"", "i8\r\n\""));
}

#[test]
fn formatting_keeps_the_line_endings() {
    for ending in ["\n", "\r\n"] {
        let untidy = SUM.replace("\n  return", " \n\n\n\treturn").replace("{\n  ", "{ ").replace('\n', ending);
        let formatted = apply(&untidy, &Editor::with(&untidy).ask("formatting", json!({})));
        assert_eq!(formatted, SUM.replace("\n  return", "\n\n  return").replace('\n', ending));
    }
}

#[test]
fn symbols_nest_and_regions_fold() {
    let mut editor = Editor::with(&format!("module @outer {{\n{SUM}func.func private @other()\n}}\n"));
    let symbols = editor.ask("documentSymbol", json!({}));
    let inner = &symbols[0]["children"];
    assert_eq!([&symbols[0]["name"], &inner[0]["name"], &inner[1]["name"]], ["@outer", "@sum", "@other"]);
    assert_eq!(inner[0]["range"], json!({ "start": at(1, 0), "end": at(4, 1) }));
    let folds = json!([{ "startLine": 0, "endLine": 5 }, { "startLine": 1, "endLine": 3 }]);
    assert_eq!(editor.ask("foldingRange", json!({})), folds);
}

#[test]
fn a_projects_ops_are_completed_and_described() {
    let mut editor = Editor::with_oven();
    assert_eq!(editor.messages("a.mlir"), "");
    let card = editor.ask("hover", json!({ "position": at(1, 8) }));
    assert!(card["contents"]["value"].as_str().unwrap().contains(r"Bakes !\[a loaf\](loaf.png)"), "{card}");
    editor.change("a.mlir", json!({ "text": BAKING.replace("oven.bake %heat : f32", "oven.b") }));
    let first = &editor.ask("completion", json!({ "position": at(1, 8) }))["items"][0];
    assert_eq!(
        first["textEdit"],
        json!({ "range": range(1, 2, 8), "newText": "oven.bake %${1:heat} : ${2:heat_type}" })
    );
}

#[test]
fn definitions_are_followed_on_the_disk_and_in_the_editor() {
    let mut editor = Editor::with_oven();
    assert_eq!(editor.messages("a.mlir"), "");
    assert!(editor.heard.iter().any(|message| message["method"] == "client/registerCapability"));
    editor.save("shared/Heat.td", "def Heat : AnyTypeOf<[F64]>;\n");
    assert!(editor.messages("a.mlir").contains("operand #0 must be 64-bit float"));
    editor.open("shared/Heat.td", "\ndef Heat : ;\n");
    assert_eq!(editor.diagnostics("shared/Heat.td")[0]["range"]["start"]["line"], 1);
    assert!(editor.messages("a.mlir").contains("the project's dialects are not loaded"));
    editor.change("shared/Heat.td", json!({ "text": "def Heat : AnyTypeOf<[F32]>;" }));
    assert_eq!(editor.messages("a.mlir") + &editor.messages("shared/Heat.td"), "");
}

#[test]
fn settings_are_followed_and_their_mistakes_shown() {
    let mut editor = Editor::start();
    editor.open("tests/deep/b.mlir", BAKING);
    assert!(editor.messages("tests/deep/b.mlir").contains("'oven.bake' is not wholly checked"));
    editor.save("irlab.json", "{\n\"dialect\": [] }");
    assert!(editor.messages("irlab.json").contains("unknown field `dialect`"));
    editor.save("irlab.json", "{ \"dialects\": [\"oven.opdef\"] }");
    assert_eq!(editor.diagnostics("irlab.json")[0]["range"], range(0, 16, 26));
    editor.save("oven.opdef", "dialect oven\nop bake(heat: F32)\n  format $heat attr-dict `:` type($heat)\n");
    assert_eq!(editor.messages("irlab.json") + &editor.messages("tests/deep/b.mlir"), "");
}

#[test]
fn it_outlives_bad_messages_and_leaves_when_told() {
    let mut editor = Editor::with(SUM);
    editor.send("{ not json");
    assert_eq!(editor.ask("hover", json!({ "position": "here" }))["code"], -32602);
    assert_eq!(editor.ask("inlayHint", json!({}))["code"], -32601);
    assert_eq!(editor.ask("hover", json!({ "position": at(999, 999) })), Value::Null);
    assert!(editor.heard.iter().any(|message| message["method"] == "window/showMessage"));
    editor.request("shutdown", Value::Null);
    editor.notify("exit", Value::Null);
    assert_eq!(editor.server.wait().unwrap().code(), Some(0));
}
