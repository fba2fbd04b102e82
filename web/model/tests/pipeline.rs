use irlab_protocol::PassInfo;
use irlab_web_model::pass_search::search;
use irlab_web_model::pipeline::Pipeline;

const NESTED: &str = "builtin.module(func.func(canonicalize{top-down=false},cse),inline)";

fn edited(text: &str, edit: impl FnOnce(&mut Pipeline)) -> String {
    let mut pipeline = Pipeline::parse(text).unwrap();
    edit(&mut pipeline);
    pipeline.to_string()
}

#[test]
fn reading_and_writing_loses_nothing() {
    let options = "inline{default-pipeline='a(b),c{' op-pipelines={func.func(cse{x=1})} y=\"}\"},cse";
    for text in [
        "",
        "cse",
        "a,b",
        NESTED,
        options,
        "any(cse)",
        "func.func(a),func.func(b)",
        "builtin.module(builtin.module(a))",
    ] {
        assert_eq!(edited(text, |_| {}), text);
    }
    assert_eq!(edited(" builtin.module ( a {x = 1} , f() , b ) ", |_| {}), "builtin.module(a{x = 1},b)");
}

#[test]
fn malformed_or_huge_text_has_no_steps() {
    for text in
        ["a(", "a)", "a{", "a{'}", "a b", ",a", "a,,b", "(a)", "a}", &"a(".repeat(100_000), &"a,".repeat(100_000)]
    {
        assert_eq!(Pipeline::parse(text), None, "{text}");
    }
}

#[test]
fn a_pass_is_added_at_the_end_of_the_root() {
    assert_eq!(edited("", |pipeline| pipeline.add("cse")), "cse");
    assert_eq!(edited("func.func(cse)", |pipeline| pipeline.add("inline")), "func.func(cse),inline");
    assert_eq!(edited("builtin.module(f(a))", |pipeline| pipeline.add("b")), "builtin.module(f(a),b)");
}

#[test]
fn a_moved_pass_keeps_its_options_and_nesting() {
    let moved = |from, to| edited(NESTED, |pipeline| pipeline.move_step(from, to));
    assert_eq!(moved(0, 1), "builtin.module(func.func(cse,canonicalize{top-down=false}),inline)");
    assert_eq!(moved(2, 1), "builtin.module(func.func(canonicalize{top-down=false}),inline,func.func(cse))");
    assert_eq!(moved(2, 3), NESTED);
}

#[test]
fn removing_a_pass_leaves_the_others_where_they_run() {
    assert_eq!(
        edited(NESTED, |pipeline| pipeline.remove(1)),
        "builtin.module(func.func(canonicalize{top-down=false}),inline)"
    );
    assert_eq!(edited("builtin.module(f(a))", |pipeline| pipeline.remove(0)), "");
    assert_eq!(edited("a,builtin.module(b)", |pipeline| pipeline.remove(0)), "builtin.module(builtin.module(b))");
}

#[test]
fn search_puts_names_before_descriptions() {
    let passes =
        [("canonicalize", "Also does some CSE"), ("cse", "Merge equal ops"), ("symbol-dce", "Remove dead symbols")]
            .map(|(name, description)| PassInfo {
                name: name.into(),
                description: description.into(),
                anchor: None,
                options: vec![],
            });
    let names = |query| search(&passes, query).iter().map(|pass| pass.name.as_str()).collect::<Vec<_>>();
    assert_eq!(names("--CSE"), ["cse", "canonicalize"]);
    assert_eq!(names("dead remove"), ["symbol-dce"]);
    assert_eq!(names("").len(), 3);
}
