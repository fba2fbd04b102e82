//! Bindings to `web/editor`, which Trunk bundles next to this crate's JavaScript.

use irlab_web_model::changes::Change;
use irlab_web_model::expectations::ExpectationMark;
use irlab_web_model::problems::Problem;
use irlab_web_model::report::Cursor;
use irlab_web_model::state::GraphView;
use serde_wasm_bindgen::to_value;
use wasm_bindgen::prelude::*;
use web_sys::Node;
use yew::{Callback, Html};

#[wasm_bindgen(raw_module = "./editor.js")]
extern "C" {
    #[derive(Clone)]
    pub type Editor;

    #[wasm_bindgen(constructor)]
    fn new(label: &str, on_edit: JsValue, on_cursor: JsValue) -> Editor;

    #[wasm_bindgen(method, getter)]
    fn dom(this: &Editor) -> Node;

    /// Starts afresh on `text`: at its top, with no marks and nothing to undo.
    #[wasm_bindgen(method)]
    pub fn open(this: &Editor, text: &str);

    /// Changes to `text`, and stays scrolled to where it was.
    #[wasm_bindgen(method)]
    pub fn show(this: &Editor, text: &str);

    /// What the text has become since the last call, after what it was before each replacement meanwhile.
    #[wasm_bindgen(method, js_name = takeEdits)]
    pub fn take_edits(this: &Editor) -> Vec<Edit>;

    pub type Edit;

    #[wasm_bindgen(method, getter)]
    pub fn text(this: &Edit) -> String;

    /// Whether it took the place of most of the text before it.
    #[wasm_bindgen(method, getter)]
    pub fn replaces(this: &Edit) -> bool;

    #[wasm_bindgen(method, js_name = mark)]
    fn mark_values(this: &Editor, problems: JsValue, expectations: JsValue, unchecked: &[u32]);

    /// Selects and scrolls, and leaves the focus where it is.
    #[wasm_bindgen(method)]
    pub fn select(this: &Editor, from: u32, to: u32);

    #[wasm_bindgen(method)]
    pub fn focus(this: &Editor);

    #[wasm_bindgen(method, js_name = cursor)]
    fn cursor_values(this: &Editor) -> Vec<u32>;

    #[wasm_bindgen(method, js_name = change)]
    fn change_values(this: &Editor, changes: JsValue);

    /// Replaces all the text as one step of the history, and goes to its top.
    #[wasm_bindgen(method)]
    pub fn replace(this: &Editor, text: &str);

    /// From the next `open` on, it is for op definitions and not for IR.
    #[wasm_bindgen(method, js_name = useDefinitions)]
    pub fn use_definitions(this: &Editor);

    #[wasm_bindgen(method)]
    pub fn undo(this: &Editor);

    /// Gives these lines, and no others, the class `line-KIND` until the text changes. `reveal` scrolls to the first.
    #[wasm_bindgen(method)]
    pub fn tint(this: &Editor, kind: &str, lines: &[u32], reveal: bool);

    #[wasm_bindgen(method, js_name = hasFocus)]
    pub fn has_focus(this: &Editor) -> bool;

    #[wasm_bindgen(method, setter = onPoint)]
    fn set_on_point(this: &Editor, listener: JsValue);

    /// Fetches hover, completion and the like if they are not there yet, and tells them how to read the text.
    #[wasm_bindgen(method)]
    pub fn navigate(this: &Editor, dialect: &str, edition: Option<&str>);

    /// Runs one of the commands in `web/editor/navigation/navigation.ts`.
    #[wasm_bindgen(method)]
    pub fn command(this: &Editor, name: &str);

    #[derive(Clone)]
    pub type GraphCanvas;

    #[wasm_bindgen(constructor)]
    pub fn new() -> GraphCanvas;

    #[wasm_bindgen(method, getter)]
    pub fn dom(this: &GraphCanvas) -> Node;

    #[wasm_bindgen(method, js_name = show)]
    fn show_value(this: &GraphCanvas, editor: &Editor, choice: JsValue);

    /// `zoomIn`, `zoomOut`, `fit` or `save`.
    #[wasm_bindgen(method)]
    pub fn command(this: &GraphCanvas, name: &str);
}

impl Editor {
    /// `on_cursor` hears when the user moves the cursor without editing.
    pub fn editable(label: &str, on_edit: Callback<()>, on_cursor: Callback<()>) -> Self {
        let function = |callback: Callback<()>| Closure::<dyn Fn()>::new(move || callback.emit(())).into_js_value();
        Self::new(label, function(on_edit), function(on_cursor))
    }

    pub fn read_only(label: &str) -> Self {
        Self::new(label, JsValue::UNDEFINED, JsValue::UNDEFINED)
    }

    /// Hears the line that the mouse or the cursor rests on, or 0 when there is none.
    pub fn on_point(&self, callback: Callback<u32>) {
        self.set_on_point(Closure::<dyn Fn(u32)>::new(move |line| callback.emit(line)).into_js_value());
    }

    pub fn mark(&self, problems: &[&Problem], expectations: &[ExpectationMark], unchecked: &[u32]) {
        self.mark_values(to_value(problems).unwrap_throw(), to_value(expectations).unwrap_throw(), unchecked);
    }

    pub fn cursor(&self) -> Cursor {
        let values = self.cursor_values();
        Cursor { line_start: values[0], at: values[1], line_end: values[2] }
    }

    /// Makes all the changes as one step of the editor's history.
    pub fn change(&self, changes: &[Change]) {
        self.change_values(to_value(changes).unwrap_throw());
    }

    pub fn html(&self) -> Html {
        Html::VRef(self.dom())
    }
}

impl GraphCanvas {
    /// Keeps drawing the text of `editor` around its cursor, or without a choice stops.
    pub fn show(&self, editor: &Editor, choice: Option<GraphView>) {
        self.show_value(editor, to_value(&choice).unwrap_throw());
    }
}
