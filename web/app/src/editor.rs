//! Bindings to `web/editor`, which Trunk bundles next to this crate's JavaScript.

use irlab_web_model::problems::Problem;
use wasm_bindgen::prelude::*;
use web_sys::Node;
use yew::{Callback, Html};

#[wasm_bindgen(raw_module = "./editor.js")]
extern "C" {
    pub type Editor;

    #[wasm_bindgen(constructor)]
    fn new(label: &str, on_edit: JsValue) -> Editor;

    #[wasm_bindgen(method, getter)]
    fn dom(this: &Editor) -> Node;

    /// Starts afresh on `text`: at its top, with no marks and nothing to undo.
    #[wasm_bindgen(method)]
    pub fn open(this: &Editor, text: &str);

    /// Changes to `text`, and stays scrolled to where it was.
    #[wasm_bindgen(method)]
    pub fn show(this: &Editor, text: &str);

    #[wasm_bindgen(method)]
    pub fn text(this: &Editor) -> String;

    /// The text, if it was edited since the last call.
    #[wasm_bindgen(method, js_name = takeEdit)]
    pub fn take_edit(this: &Editor) -> Option<String>;

    #[wasm_bindgen(method, js_name = mark)]
    fn mark_values(this: &Editor, problems: JsValue);

    #[wasm_bindgen(method)]
    pub fn select(this: &Editor, from: u32, to: u32);
}

impl Editor {
    pub fn editable(label: &str, on_edit: Callback<()>) -> Self {
        Self::new(label, Closure::<dyn Fn()>::new(move || on_edit.emit(())).into_js_value())
    }

    pub fn read_only(label: &str) -> Self {
        Self::new(label, JsValue::UNDEFINED)
    }

    pub fn mark(&self, problems: &[Problem]) {
        self.mark_values(serde_wasm_bindgen::to_value(problems).unwrap_throw());
    }

    pub fn html(&self) -> Html {
        Html::VRef(self.dom())
    }
}
