//! Programs of awkward shapes, each of about `lines` lines.

fn repeated(count: usize, line: impl Fn(usize, usize) -> String) -> String {
    (0..count).map(|this| line(this, this + 1) + "\n").collect()
}

/// `line` goes from `%v{this}` to `%v{next}`.
fn chain(arguments: &str, ty: &str, count: usize, line: impl Fn(usize, usize) -> String) -> String {
    let body = repeated(count, line);
    format!("func.func @main(%v0: {ty}{arguments}) -> {ty} {{\n{body}  return %v{count} : {ty}\n}}\n")
}

pub fn one_block(lines: usize) -> String {
    let ops = ["addi", "muli", "xori", "subi", "ori"];
    chain("", "i32", lines, |this, next| format!("  %v{next} = arith.{} %v{this}, %v{} : i32", ops[this % 5], this / 2))
}

/// One value has a use on every line.
pub fn many_uses(lines: usize) -> String {
    chain(", %x: i32", "i32", lines, |this, next| {
        format!("  %v{next} = arith.{} %v{this}, %x : i32", ["addi", "muli"][this % 2])
    })
}

/// A row of diamonds.
pub fn many_blocks(lines: usize) -> String {
    chain(", %x: i32", "i32", lines / 6, |this, next| {
        format!(
            "  %c{this} = arith.cmpi slt, %v{this}, %x : i32\n  cf.cond_br %c{this}, ^side{this}, ^join{this}(%v{this} : i32)\n\
             ^side{this}:\n  %s{this} = arith.muli %v{this}, %x : i32\n  cf.br ^join{this}(%s{this} : i32)\n\
             ^join{this}(%v{next}: i32):"
        )
    })
}

/// Each function calls two others, and all are in one cycle.
pub fn many_calls(lines: usize) -> String {
    let count = lines / 5;
    repeated(count, |this, next| {
        let (near, far, private) = (next % count, this * 7919 % count, if this == 0 { "" } else { "private " });
        format!(
            "func.func {private}@f{this}(%x: i32) -> i32 {{\n  %a = call @f{near}(%x) : (i32) -> i32\n  \
             %b = call @f{far}(%a) : (i32) -> i32\n  return %b : i32\n}}"
        )
    })
}

/// The same without cycles, so that all calls can be inlined.
pub fn call_tree(lines: usize) -> String {
    let count = lines / 5;
    repeated(count, |this, _| {
        let step = |callee: usize, from: &str| match callee < count {
            true => format!("call @f{callee}({from}) : (i32) -> i32"),
            false => format!("arith.muli {from}, %x : i32"),
        };
        let (left, right, private) =
            (step(2 * this + 1, "%x"), step(2 * this + 2, "%a"), if this == 0 { "" } else { "private " });
        format!("func.func {private}@f{this}(%x: i32) -> i32 {{\n  %a = {left}\n  %b = {right}\n  return %b : i32\n}}")
    })
}

pub fn adjacent_ifs(lines: usize) -> String {
    chain(", %c: i1", "i32", lines / 6, |this, next| {
        format!(
            "  %v{next} = scf.if %c -> i32 {{\n    %m = arith.muli %v{this}, %v0 : i32\n    scf.yield %m : i32\n  \
             }} else {{\n    scf.yield %v{this} : i32\n  }}"
        )
    })
}

pub fn affine_chain(lines: usize) -> String {
    chain("", "index", lines, |this, next| format!("  %v{next} = affine.apply affine_map<(d0) -> (d0 + 3)>(%v{this})"))
}

/// Each of many constant globals is loaded once.
pub fn many_globals(lines: usize) -> String {
    let globals =
        repeated(lines / 4, |this, _| format!("memref.global constant @g{this} : memref<2xi32> = dense<[1, {this}]>"));
    globals
        + &chain("", "i32", lines / 4, |this, next| {
            format!(
                "  %g{this} = memref.get_global @g{this} : memref<2xi32>\n  %l{this} = affine.load %g{this}[1] : memref<2xi32>\n  \
                 %v{next} = arith.xori %v{this}, %l{this} : i32"
            )
        })
}

/// Every twentieth line has a slip, of four kinds.
pub fn many_errors(lines: usize) -> String {
    chain("", "i32", lines, |this, next| match this % 80 {
        1 => format!("  %v{next} = arith.addi %v{this}, %lost{this} : i32"),
        21 => format!("  %v{next} = arith.adi %v{this}, %v0 : i32"),
        41 => format!("  %v{next} = arith.addi %v{this} %v0 : i32"),
        61 => format!("  %v{next} = arith.addf %v{this}, %v0 : i32"),
        _ => format!("  %v{next} = arith.muli %v{this}, %v0 : i32"),
    })
}

/// As large as [`one_block`], on one line.
pub fn one_line(lines: usize) -> String {
    one_block(lines).replace('\n', "        ")
}

/// Copies of a text, each but the first with symbols of its own.
pub fn tiled(text: &str, lines: usize) -> String {
    let code: String = text.split_inclusive('\n').filter(|line| !line.trim_start().starts_with("//")).collect();
    let copy = |number| if number == 0 { code.clone() } else { code.replace('@', &format!("@copy{number}_")) };
    (0..lines.div_ceil(code.lines().count())).map(copy).collect()
}
