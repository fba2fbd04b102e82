use irlab_protocol::{Edition, Exercise, Program};
use irlab_web_model::exercise::Author;
use irlab_web_model::link::read;
use irlab_web_model::packed::pack;
use irlab_web_model::state::{Action, State};

fn handout() -> State {
    let program =
        |source: &str| Program { source: source.into(), pipeline: "cse".into(), dialect: "dialect toy\n".into() };
    let exercise = Exercise {
        version: 1,
        title: "Négation".into(),
        instructions: "Make `@f` **negate**.".into(),
        goal: "verify\n@f(4) returns -4".into(),
        hints: vec!["Subtract.".into()],
        afterword: "Well done.".into(),
        start: program("func.func @f(%x: i32) -> i32 {\n  return %x : i32\n}\n"),
        edition: Some(Edition::Current),
        solution: Some(program("// solution")),
        ..Exercise::default()
    };
    State { exercise: Some(exercise.clone().into()), ..State::start_of(&exercise) }
}

fn answer(author: Option<Author>) -> State {
    State { source: "// answer".into(), author, ..handout() }
}

#[test]
fn frozen_links_open_whole() {
    let lesson = State { source: "// answer".into(), lesson: Some("ssa".into()), ..State::default() };
    for (frozen, state) in [
        (include_str!("frozen/link-v1-exercise.txt"), handout()),
        (include_str!("frozen/link-v1-answer.txt"), answer(None)),
        (include_str!("frozen/link-v1-author.txt"), answer(Some(Author::Trying))),
        (include_str!("frozen/link-v1-lesson.txt"), lesson),
    ] {
        assert_eq!(read(frozen.trim()).as_ref(), Ok(&state));
        assert_eq!(read(&pack(&state).unwrap()), Ok(state));
    }
}

#[test]
fn an_authors_link_holds_the_start_and_a_students_the_answer() {
    assert_eq!(answer(Some(Author::Trying)).to_share(), handout());
    assert_eq!(answer(None).to_share(), answer(None));
    let shared = handout().into_exercise().reduce(Action::SetSource("// new start".into())).to_share();
    assert_eq!((&*shared.source, shared.author), ("// new start", None));
    assert_eq!(shared.exercise.as_ref().unwrap().start, shared.program());
}

#[test]
fn an_exercise_cannot_pose_as_a_lesson() {
    assert_eq!(read("lesson=ssa").unwrap().lesson_id(), Some("ssa"));
    assert_eq!(State { lesson: Some("ssa".into()), ..handout() }.lesson_id(), None);
}

#[test]
fn a_link_holds_the_results_of_a_hidden_solution_in_place_of_its_text() {
    let shared = |hides_solution| {
        let exercise =
            Exercise { hides_solution, solution_results: "{}".into(), ..(*handout().exercise.unwrap()).clone() };
        let state = State { exercise: Some(exercise.into()), ..answer(Some(Author::Trying)) };
        read(&pack(&state.to_share()).unwrap()).unwrap().exercise.unwrap()
    };
    assert_eq!((&shared(true).solution, shared(true).solution_results.as_str()), (&None, "{}"));
    assert_eq!(Some(shared(false)), handout().exercise);
}
