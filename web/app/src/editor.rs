//! Bindings to `web/editor`, which Trunk bundles next to this crate's JavaScript.

use irlab_protocol::Pointer;
use irlab_protocol::navigation::TextMark;
use irlab_web_model::changes::Change;
use irlab_web_model::effect::{Pane, Tint};
use irlab_web_model::job::EditorQuery;
use irlab_web_model::page::{InspectMsg, Msg, TextEdit, TraceMsg};
use irlab_web_model::preferences::Preferences;
use irlab_web_model::problems::Field;
use irlab_web_model::report::Cursor;
use irlab_web_model::state::{Action, GraphView};
use serde_wasm_bindgen::to_value;
use wasm_bindgen::prelude::*;
use web_sys::Node;
use yew::{Callback, Html};

#[wasm_bindgen(raw_module = "./editor.js")]
extern "C" {
    #[derive(Clone)]
    pub type Editor;

    /// `kind` is `input`, `dialect` or `output`.
    #[wasm_bindgen(constructor)]
    fn new(kind: &str, label: &str) -> Editor;

    #[wasm_bindgen(method, getter)]
    fn dom(this: &Editor) -> Node;

    /// Hears that there are edits to take.
    #[wasm_bindgen(method, setter = onEdit)]
    fn set_on_edit(this: &Editor, listener: JsValue);

    /// Hears the start of the cursor's line, the cursor, the line's end, and whether the user moved it without editing.
    #[wasm_bindgen(method, setter = onCursor)]
    fn set_on_cursor(this: &Editor, listener: JsValue);

    /// Hears the line that the mouse or the cursor rests on, or 0 when there is none.
    #[wasm_bindgen(method, setter = onPoint)]
    fn set_on_point(this: &Editor, listener: JsValue);

    /// What the text has become since the last call, after what it was before each replacement meanwhile.
    #[wasm_bindgen(method, js_name = takeEdits)]
    fn take_edits(this: &Editor) -> Vec<Edit>;

    type Edit;

    #[wasm_bindgen(method, getter)]
    fn text(this: &Edit) -> Vec<u8>;

    #[wasm_bindgen(method, getter)]
    fn replaces(this: &Edit) -> bool;

    // `Effect` says what each of these does.
    #[wasm_bindgen(method)]
    pub fn open(this: &Editor, text: &str);
    #[wasm_bindgen(method)]
    pub fn show(this: &Editor, text: &str);
    #[wasm_bindgen(method, js_name = change)]
    fn change_values(this: &Editor, changes: JsValue);
    #[wasm_bindgen(method)]
    pub fn replace(this: &Editor, text: &str);
    #[wasm_bindgen(method)]
    pub fn undo(this: &Editor);
    #[wasm_bindgen(method, js_name = mark)]
    fn mark_values(this: &Editor, marks: JsValue);
    #[wasm_bindgen(method, js_name = showValues)]
    fn show_held(this: &Editor, values: JsValue);
    #[wasm_bindgen(method, js_name = tint)]
    fn tint_as(this: &Editor, kind: &str, lines: &[u32], scrolls: bool);
    #[wasm_bindgen(method)]
    fn arrange(this: &Editor, wraps: bool, folds: bool);
    #[wasm_bindgen(method, js_name = loadNavigation)]
    pub fn load_navigation(this: &Editor);
    #[wasm_bindgen(method)]
    pub fn select(this: &Editor, from: u32, to: u32, takes_focus: bool);
    #[wasm_bindgen(method)]
    pub fn focus(this: &Editor);

    #[wasm_bindgen(method, js_name = hasFocus)]
    pub fn has_focus(this: &Editor) -> bool;

    /// Runs one of the commands in `web/editor/navigation/navigation.ts`.
    #[wasm_bindgen(method)]
    pub fn command(this: &Editor, name: &str);

    /// The listener hears the fields of an `EditorQuery`, and the editor's text if that has changed.
    #[wasm_bindgen(js_name = onQuery)]
    fn on_query(listener: JsValue);

    pub fn answer(ticket: u32, json: Option<String>);

    #[derive(Clone)]
    pub type GraphCanvas;

    #[wasm_bindgen(constructor)]
    fn new() -> GraphCanvas;

    #[wasm_bindgen(method, getter)]
    pub fn dom(this: &GraphCanvas) -> Node;

    /// Keeps drawing the text of `editor` around its cursor, or without a choice stops.
    #[wasm_bindgen(method)]
    fn show(this: &GraphCanvas, editor: &Editor, choice: JsValue);

    /// `zoomIn`, `zoomOut`, `fit` or `save`.
    #[wasm_bindgen(method)]
    pub fn command(this: &GraphCanvas, name: &str);
}

impl Editor {
    pub fn mark(&self, marks: &[TextMark]) {
        self.mark_values(to_value(marks).unwrap_throw());
    }

    pub fn show_values(&self, values: &[(u32, String)]) {
        self.show_held(to_value(values).unwrap_throw());
    }

    pub fn change(&self, changes: &[Change]) {
        self.change_values(to_value(changes).unwrap_throw());
    }

    pub fn tint(&self, tint: Tint, lines: &[u32], scrolls: bool) {
        let kind = match tint {
            Tint::Added => "added",
            Tint::Removed => "removed",
            Tint::Faulty => "faulty",
            Tint::Rewritten => "rewritten",
            Tint::Linked => "linked",
            Tint::Running => "running",
            Tint::Stopped => "stopped",
        };
        self.tint_as(kind, lines, scrolls);
    }

    pub fn html(&self) -> Html {
        Html::VRef(self.dom())
    }
}

fn decoded(text: Vec<u8>) -> String {
    String::from_utf8(text).unwrap_throw()
}

pub struct Editors {
    pub input: Editor,
    pub dialect: Editor,
    pub output: Editor,
    pub graph: GraphCanvas,
}

impl Editors {
    pub fn new(send: &Callback<Msg>) -> Self {
        let input = Editor::new("input", "Input IR");
        let dialect = Editor::new("dialect", "Dialect definitions");
        let output = Editor::new("output", "Printed IR");
        for editor in [&input, &dialect] {
            let send = send.clone();
            // The app takes the edits before it handles this.
            editor.set_on_edit(Closure::<dyn Fn()>::new(move || send.emit(Msg::Typed(Vec::new()))).into_js_value());
        }
        for (editor, side) in [(&input, Pointer::Input as fn(u32) -> Pointer), (&output, Pointer::Output)] {
            let send = send.clone();
            let point = move |line: u32| send.emit(Msg::Trace(TraceMsg::Point((line > 0).then(|| side(line)))));
            editor.set_on_point(Closure::<dyn Fn(_)>::new(point).into_js_value());
        }
        let inspect = send.reform(Msg::Inspect);
        let moved = move |line_start: u32, at: u32, line_end: u32, is_by_user: bool| {
            inspect.emit(InspectMsg::CursorMoved { cursor: Cursor { line_start, at, line_end }, is_by_user });
        };
        input.set_on_cursor(Closure::<dyn Fn(_, _, _, _)>::new(moved).into_js_value());
        let send = send.clone();
        let asked = move |editor: u8, ticket: u32, topic: Option<String>, json: String, text: Option<Vec<u8>>| {
            send.emit(Msg::Navigate(EditorQuery { editor, ticket, topic, json }, text.map(decoded)));
        };
        on_query(Closure::<dyn Fn(_, _, _, _, _)>::new(asked).into_js_value());
        Self { input, dialect, output, graph: GraphCanvas::new() }
    }

    pub fn of(&self, pane: Pane) -> &Editor {
        match pane {
            Pane::Input => &self.input,
            Pane::Dialect => &self.dialect,
            Pane::Output => &self.output,
        }
    }

    pub fn with(&self, field: Field) -> Option<&Editor> {
        match field {
            Field::Source => Some(&self.input),
            Field::Dialect => Some(&self.dialect),
            Field::Pipeline => None,
        }
    }

    pub fn take_edits(&self) -> Vec<TextEdit> {
        let mut edits = Vec::new();
        for (editor, action) in [(&self.input, Action::SetSource as fn(_) -> _), (&self.dialect, Action::SetDialect)] {
            for edit in editor.take_edits() {
                edits.push(TextEdit { action: action(decoded(edit.text())), replaces: edit.replaces() });
            }
        }
        edits
    }

    pub fn arrange(&self, Preferences { wraps, folds, .. }: Preferences) {
        self.input.arrange(wraps, folds);
        self.output.arrange(wraps, folds);
        self.dialect.arrange(wraps, false);
    }

    pub fn draw_graph(&self, graph: Option<GraphView>) {
        let editor = if graph.is_some_and(|graph| graph.of_result) { &self.output } else { &self.input };
        self.graph.show(editor, to_value(&graph).unwrap_throw());
    }
}
