//! The Graph tab. The core makes the drawing, and `web/editor/navigation/graph.ts` shows it and links it to the text.

use irlab_protocol::navigation::GraphKind;
use irlab_web_model::page::{LayoutMsg, Msg};
use irlab_web_model::state::{Action, GraphView};
use yew::prelude::*;

use super::icons::{self, icon};
use crate::editor::GraphCanvas;

const KINDS: [(GraphKind, &str); 3] =
    [(GraphKind::Control, "Control flow"), (GraphKind::Data, "Data flow"), (GraphKind::Calls, "Calls")];
const TOOLS: [(&str, &str, &str); 4] = [
    ("zoomOut", "Zoom out", icons::MINUS),
    ("zoomIn", "Zoom in", icons::PLUS),
    ("fit", "Fit to the pane", icons::FIT),
    ("save", "Save as SVG", icons::DOWNLOAD),
];

/// Buttons of which one is pressed.
fn segments(label: &'static str, buttons: Vec<Html>) -> Html {
    html! { <div class="segments" role="group" aria-label={label}>{ for buttons }</div> }
}

fn segment(name: &str, is_pressed: bool, onclick: Callback<MouseEvent>) -> Html {
    html! { <button aria-pressed={is_pressed.to_string()} {onclick}>{ name }</button> }
}

fn show(graph: Option<GraphView>, send: &Callback<Msg>) -> Callback<MouseEvent> {
    send.reform(move |_| Msg::Layout(LayoutMsg::ShowGraph(graph)))
}

/// `llvm_ir` says whether that is shown, if it is on offer.
pub fn tabs(current: Option<GraphView>, is_at_step: bool, llvm_ir: Option<bool>, send: &Callback<Msg>) -> Html {
    let graph = current.unwrap_or(GraphView { of_result: is_at_step, ..GraphView::default() });
    let text = segment("Text", current.is_none() && llvm_ir != Some(true), show(None, send));
    let graph = segment("Graph", current.is_some(), show(Some(graph), send));
    let llvm_ir = llvm_ir.map(|is_on| segment("LLVM IR", is_on, send.reform(|_| Msg::Edit(Action::SetLlvmIr(true)))));
    segments("Text or graph", [text, graph].into_iter().chain(llvm_ir).collect())
}

/// `result` is what the result pane's text is called just now.
pub fn graph(graph: GraphView, result: &str, canvas: &GraphCanvas, send: &Callback<Msg>) -> Html {
    let choice = |name, other: GraphView| segment(name, other == graph, show(Some(other), send));
    let kinds = KINDS.map(|(kind, name)| choice(name, GraphView { kind, ..graph }));
    let subjects =
        [("Input", false), (result, true)].map(|(name, of_result)| choice(name, GraphView { of_result, ..graph }));
    let toggled = GraphView { dominators: !graph.dominators, ..graph };
    let tool = |(command, label, path): (&'static str, &'static str, &'static str)| {
        let canvas = canvas.clone();
        html! { <button class="button" title={label} onclick={move |_| canvas.command(command)}>{ icon(path) }</button> }
    };
    html! {
        <div class={classes!("graph", (!graph.of_result).then_some("of-input"))}>
            <div class="graph-bar">
                { segments("Kind of graph", kinds.into()) }
                <span>{ "of " }{ segments("What is drawn", subjects.into()) }</span>
                if graph.kind == GraphKind::Control {
                    <label class="switch" title="Draw a dotted arrow to each block from its immediate dominator">
                        <input type="checkbox" checked={graph.dominators}
                            onchange={send.reform(move |_| Msg::Layout(LayoutMsg::ShowGraph(Some(toggled))))} />
                        { "Dominators" }
                    </label>
                }
            </div>
            { Html::VRef(canvas.dom()) }
            <div class="graph-tools">{ for TOOLS.map(tool) }</div>
        </div>
    }
}
