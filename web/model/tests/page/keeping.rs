use irlab_protocol::View;
use irlab_web_model::effect::Export;
use irlab_web_model::host::Host;
use irlab_web_model::page::{EvaluateMsg, LayoutMsg, Msg, ReadFile, ShareMsg, TraceMsg};
use irlab_web_model::preferences::Preferences;
use irlab_web_model::state::{Action, GraphView};

use crate::bench::Bench;

fn look_around(bench: &mut Bench) {
    bench.send(Msg::Edit(Action::SetGeneric(true)));
    bench.send(Msg::Trace(TraceMsg::Look(View { step: Some(0), ..View::default() })));
    bench.send(Msg::Layout(LayoutMsg::ShowGraph(Some(GraphView::default()))));
    bench.send(Msg::Evaluate(EvaluateMsg::Toggle));
    bench.send(Msg::Evaluate(EvaluateMsg::SetArgument(1, "7".into())));
}

#[test]
fn a_text_that_is_pasted_over_stays_a_draft() {
    let mut bench = Bench::open("");
    bench.paste_over("first");
    bench.type_in("first, edited");
    bench.paste_over("second");
    assert_eq!(bench.draft_titles(), ["second", "first, edited"]);
}

#[test]
fn another_view_never_makes_another_draft() {
    let mut bench = Bench::open("ir=a&passes=cse");
    look_around(&mut bench);
    assert!(bench.draft_titles().is_empty());

    for _ in 0..2 {
        bench.send(Msg::ReadFiles(vec![ReadFile { name: "b.mlir".into(), bytes: "b".into() }]));
        look_around(&mut bench);
    }
    bench.paste_over("c");
    bench.send(Msg::Edit(Action::SetGeneric(false)));
    bench.paste_over("b");
    look_around(&mut bench.beside(""));
    assert_eq!(bench.draft_titles(), ["b", "c"]);
}

#[test]
fn a_draft_names_its_last_edit_and_its_passes() {
    let mut bench = Bench::open("ir=head%0Aold%0Afoot&passes=cse");
    bench.type_in("head\n  néw\nfoot");
    bench.send(Msg::ListDrafts);
    assert_eq!((&*bench.page.drafts[0].last_edit, &*bench.page.drafts[0].pipeline), ("néw", "cse"));
}

#[test]
fn a_link_keeps_every_choice_of_view() {
    let mut bench = Bench::open("ir=a&passes=cse");
    look_around(&mut bench);
    bench.send(Msg::Share(ShareMsg::Copy(Export::Link)));
    let address = bench.page.sharing.link.as_ref().unwrap().address.clone();
    let opened = Bench::open(address.split_once('#').unwrap().1);
    assert_eq!(opened.page.state(), bench.page.state());
    assert_eq!(opened.page.state().view.step, Some(0));
    assert_eq!(opened.page.state().run, Bench::open("run=&arg=&arg=7").page.state().run);
}

#[test]
fn preferences_outlast_the_tab() {
    let mut bench = Bench::open("");
    let chosen = Preferences { wraps: false, folds: true, stacks: true };
    bench.send(Msg::Layout(LayoutMsg::Prefer(chosen)));
    assert_eq!(bench.beside("").page.layout.preferences, chosen);
}

#[test]
fn opened_definitions_join_the_dialect_and_replace_their_namesakes() {
    let files = |files: &[(&str, &str)]| {
        Msg::ReadFiles(files.iter().map(|&(name, text)| ReadFile { name: name.into(), bytes: text.into() }).collect())
    };
    let mut bench = Bench::open("ir=a&dialect=dialect%20own");
    bench.send(files(&[("b.td", "def B;"), ("x/a.td", "\u{feff}def A;\r\n")]));
    bench.send(files(&[("b.td", "def C;\n"), ("new.mlir", "new")]));
    let state = bench.page.state();
    assert_eq!(&*state.dialect, "dialect own\n// ----- file: b.td\ndef C;\n// ----- file: x/a.td\ndef A;\n");
    assert_eq!(&*state.source, "new");
}

#[test]
fn an_edited_file_replaces_its_old_version_whatever_folders_it_is_dropped_with() {
    const OLD: &str = "def AddOp : Toy_Op<\"add\">;\n";
    const NEW: &str = "def AddOp : Toy_Op<\"add\", [Pure]>;\ndef MulOp : Toy_Op<\"mul\">;\n";
    let dialect_after = |drops: [(&str, &str); 2]| {
        let mut bench = Bench::open("ir=a");
        for (name, text) in drops {
            bench.send(Msg::ReadFiles(vec![ReadFile { name: name.into(), bytes: text.into() }]));
        }
        bench.page.state().dialect.to_string()
    };
    let updated = format!("// ----- file: lib/Toy/Ops.td\n{NEW}");
    assert_eq!(dialect_after([("lib/Toy/Ops.td", OLD), ("Ops.td", NEW)]), updated);
    assert_eq!(dialect_after([("Toy/Ops.td", OLD), ("lib/Toy/Ops.td", NEW)]), updated);
    assert_eq!(dialect_after([("old/Toy/Ops.td", OLD), ("lib/Toy/Ops.td", NEW)]), updated);
    assert_eq!(dialect_after([("lib/Toy/Ops.td", "// To do"), ("Toy/Ops.td", NEW)]), updated);

    let of_another_dialect = NEW.replace("Toy_", "Loom_");
    assert!(dialect_after([("lib/Toy/Ops.td", OLD), ("Ops.td", &of_another_dialect)]).contains(OLD));
}

#[test]
fn a_file_that_is_replaced_stays_in_a_draft_of_its_own() {
    let mut bench = Bench::open("ir=a");
    let mut drafts_after = |name: &str, text: &str| {
        bench.send(Msg::ReadFiles(vec![ReadFile { name: name.into(), bytes: text.into() }]));
        bench.send(Msg::Save);
        let drafts = &mut bench.beside("").page.session.drafts;
        Vec::from_iter(drafts.list().iter().map(|draft| drafts.resume(&draft.id).unwrap().unwrap().dialect))
    };
    drafts_after("a.td", "def Typed;\n");
    assert_eq!(drafts_after("b.td", "def B;\n").len(), 1);
    assert_eq!(drafts_after("b.td", "def B;\n").len(), 1);
    let [new, old] = &drafts_after("a.td", "def OnDisk;\n")[..] else { panic!("there are two drafts") };
    assert!(new.contains("OnDisk") && old.contains("Typed"));
}

#[test]
fn a_link_shows_its_definitions_unless_they_are_tablegen_behind_an_input() {
    let shows = |fragment| Bench::open(fragment).page.layout.shows_dialect;
    assert!(shows("ir=a&dialect=dialect%20toy"));
    assert!(shows("ir=&dialect=def%20Toy;"));
    assert!(!shows("ir=a&dialect=def%20Toy;"));
}

#[test]
fn a_reload_finds_a_large_paste_that_was_saved_only_as_the_page_closed() {
    let mut bench = Bench::open("");
    bench.paste_over("earlier");
    bench.paste_over(&"large\n".repeat(50_000));
    let entry = bench.tab.entry().unwrap();
    bench.send(Msg::Save);

    let mut reloaded = bench.beside("ir=other");
    reloaded.send(Msg::Open(entry));
    assert!(reloaded.page.state().source == bench.page.state().source);
    assert_eq!(reloaded.draft_titles(), ["large", "earlier"]);
}
