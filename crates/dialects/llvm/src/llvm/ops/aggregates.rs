//! `llvm.extractvalue` and `llvm.insertvalue`, and pictures of the way into an aggregate.

use irlab_ir::schema::Variable;
use irlab_ir::*;
use irlab_syntax::hooks::Directive;
use irlab_syntax::{FormatState, Parser};

use super::{operand_type, result_type};
use crate::llvm::types;

rule! {
    /// A position is a list of constants, each of which picks a member of a struct or an element of an array. It must
    /// exist, and the value that is taken out or put in has exactly the type that is there. For the lanes of a vector
    /// there are `llvm.extractelement` and `llvm.insertelement`.
    POSITION = "llvm.aggregate-position", "A position names a member of the aggregate",
    bad: "llvm.func @f(%s: !llvm.struct<(i32, f32)>) {\n  %x = llvm.extractvalue %s[2] : !llvm.struct<(i32, f32)>\n  llvm.return\n}",
    good: "llvm.func @f(%s: !llvm.struct<(i32, f32)>) {\n  %x = llvm.extractvalue %s[1] : !llvm.struct<(i32, f32)>\n  llvm.return\n}",
}

/// A picture shows this many members on either side of the one that matters.
const NEIGHBOURS: usize = 3;
const LONGEST_TYPE: usize = 44;

/// Indices into a type, of which the last is wrong.
pub struct Way {
    pub start: Type,
    /// The first index steps over whole values of the type.
    pub is_behind_pointer: bool,
    /// The value of each index if it is a constant, and its text.
    pub steps: Vec<(Option<i64>, String)>,
}

fn brief(cx: &Context, ty: Type) -> String {
    let text = cx.show(ty).to_string().replace("!llvm.", "");
    match text.char_indices().nth(LONGEST_TYPE) {
        Some((cut, _)) => format!("{}…", &text[..cut]),
        None => text,
    }
}

/// A line for each of the members near `chosen`, and where that is among them.
fn member_lines(cx: &Context, members: &[Type], chosen: usize) -> (Vec<String>, usize) {
    let shown = chosen.saturating_sub(NEIGHBOURS)..members.len().min(chosen + NEIGHBOURS + 1);
    let mut lines = Vec::from_iter((shown.start > 0).then(|| "…".to_string()));
    let position = lines.len() + chosen - shown.start;
    lines.extend(shown.clone().map(|index| format!("[{index}] {}", brief(cx, members[index]))));
    lines.extend((shown.end < members.len()).then(|| "…".to_string()));
    (lines, position)
}

impl Way {
    pub fn levels(&self, cx: &Context) -> Vec<Level> {
        let (mut levels, mut ty, mut title) = (Vec::new(), self.start, brief(cx, self.start));
        for (position, (constant, text)) in self.steps.iter().enumerate() {
            if position == 0 && self.is_behind_pointer {
                levels.push(Level {
                    title: "The memory at the pointer".into(),
                    members: vec![text.clone()],
                    chosen: 0,
                });
            } else if position + 1 == self.steps.len() {
                levels.push(dead_end(cx, ty, title, constant.is_some(), text));
            } else if let Some(members) = types::as_struct(cx, ty).and_then(|found| found.members) {
                let index = constant.unwrap_or(0) as usize;
                let (lines, chosen) = member_lines(cx, &members, index);
                levels.push(Level { title, members: lines, chosen });
                ty = members[index];
            } else {
                levels.push(Level { title, members: vec![text.clone()], chosen: 0 });
                ty = types::as_array(cx, ty).map_or(cx.element_type(ty), |(_, element)| element);
            }
            title = format!("[{text}] {}", brief(cx, ty));
        }
        levels
    }
}

fn dead_end(cx: &Context, ty: Type, title: String, is_constant: bool, index: &str) -> Level {
    let members = types::as_struct(cx, ty).map(|found| found.members.unwrap_or_default());
    let mut lines = members.as_ref().map(|members| member_lines(cx, members, members.len()).0).unwrap_or_default();
    let fault = match members {
        Some(_) if is_constant => "no such member",
        Some(_) => "not a constant",
        None if types::as_array(cx, ty).is_some() => "no such element",
        None => "nothing to index",
    };
    lines.push(format!("[{index}] {fault}"));
    Level { title, chosen: lines.len() - 1, members: lines }
}

/// The type at the position, or the error that `fail` makes of a message.
fn type_at(cx: &Context, container: Type, position: &[i64], fail: &dyn Fn(String) -> Error) -> Result<Type> {
    if !types::is_compatible(cx, container) {
        return Err(fail(format!("expected LLVM IR Dialect type, got '{}'", cx.show(container))));
    }
    let mut ty = container;
    for (depth, &index) in position.iter().enumerate() {
        ty = types::member_type(cx, ty, index as u64).ok_or_else(|| {
            let error = if types::is_struct(cx, ty) || types::as_array(cx, ty).is_some() {
                fail(format!("position out of bounds: {index}"))
            } else {
                fail(format!("expected LLVM IR structure/array type, got: '{}'", cx.show(ty)))
            };
            let steps = position[..=depth].iter().map(|&index| (Some(index), index.to_string())).collect();
            let way = Way { start: container, is_behind_pointer: false, steps };
            error.clue(Clue::Descent("Each index of the position goes a level in.".into(), way.levels(cx)))
        })?;
    }
    Ok(ty)
}

/// Reads and prints nothing: the member's type follows from the container's and the position.
pub static MEMBER_TYPE: Directive = Directive { parse: imply_member_type, print: |_, _, _| {} };

fn imply_member_type(p: &mut Parser, state: &mut FormatState, variables: &[Variable]) -> Result {
    let &[member, container, _] = variables else { unreachable!("as in the format") };
    let position = state.op.attr("position").and_then(|position| p.cx.as_dense_array(position));
    let position: SmallVec<[i64; 4]> = position.iter().flat_map(|position| position.ints()).collect();
    let fail = |message| p.fail_under(&POSITION, p.here(), message).marking(p.since(state.op.loc.span));
    let ty = type_at(p.cx, state.types(container)[0], &position, &fail)?;
    state.add_type(member, ty);
    Ok(())
}

fn check_member(ir: &Ir, op: Op, found: Type, complain: &dyn Fn(Type, Type) -> String) -> Result {
    let container = operand_type(ir, op, 0);
    let fail = |message| op_error!(ir, op, POSITION, "{message}");
    let expected = type_at(ir, container, &ir.attr_ints(op, "position"), &fail)?;
    if expected == found {
        Ok(())
    } else {
        Err(fail(complain(container, expected)).clue(Clue::Retype(found, expected)))
    }
}

pub fn verify_extract(ir: &Ir, op: Op) -> Result {
    let found = result_type(ir, op);
    check_member(ir, op, found, &|container, expected| {
        let [container, expected, found] = [container, expected, found].map(|ty| ir.show(ty));
        format!(
            "Type mismatch: extracting from '{container}' should produce '{expected}' but this op returns '{found}'"
        )
    })
}

pub fn verify_insert(ir: &Ir, op: Op) -> Result {
    let found = operand_type(ir, op, 1);
    check_member(ir, op, found, &|container, _| {
        format!("Type mismatch: cannot insert '{}' into '{}'", ir.show(found), ir.show(container))
    })
}
