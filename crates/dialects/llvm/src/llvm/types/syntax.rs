//! The text of the dialect's types. Inside one of them, the others may leave out `!llvm.`.

use irlab_ir::*;
use irlab_syntax::Parser;
use irlab_syntax::rules::DIALECT_SYMBOL;

use super::*;

rule! {
    /// An array or a struct lays its members out in memory, so each must be data: not `void`, a function, a token, a
    /// label or metadata. Likewise a function cannot take `void`, and refers to another function by a pointer.
    MEMBER_TYPE = "llvm.member-type", "An LLVM type is made of types that hold data",
    bad: "llvm.func @f(!llvm.struct<(i32, func<void ()>)>)",
    good: "llvm.func @f(!llvm.struct<(i32, ptr)>)",
}

rule! {
    /// A struct with a name is that name: every mention of it is the same type, so all must give the same members.
    /// Only inside itself is it written by its name alone. A struct without a name is nothing but its members, so it
    /// cannot be opaque.
    NAMED_STRUCT = "llvm.named-struct", "A named struct has one body",
    bad: r#"llvm.func @f(!llvm.struct<"point", (f32, f32)>) -> !llvm.struct<"point", (f32)>"#,
    good: r#"llvm.func @f(!llvm.struct<"point", (f32, f32)>) -> !llvm.struct<"point", (f32, f32)>"#,
}

#[derive(Default)]
struct StructNames {
    /// The [outline](named::outline) of each, and where it was first written.
    known: HashMap<Name, (Type, Span)>,
    /// Those whose bodies are being read.
    enclosing: Vec<Name>,
}

fn unknown_type(p: &Parser, word: Span) -> Error {
    p.fail(word, format!("unknown LLVM type: {}", p.text(word)))
}

/// What follows `!llvm.` where that is none of the dialect's mnemonics.
pub fn unknown(p: &mut Parser) -> Result<Type> {
    let start = p.here();
    if p.optional_type()?.is_some() {
        return Err(p.fail(start, "unexpected type, expected keyword"));
    }
    p.keyword()?;
    Err(unknown_type(p, start))
}

fn parse_inner(p: &mut Parser) -> Result<Type> {
    if let Some(ty) = p.optional_type()? {
        return Ok(ty);
    }
    let start = p.here();
    let name = format!("llvm.{}", p.keyword()?);
    match p.cx.custom_named(&name, true) {
        Some(id) => p.custom_type_body(id),
        None => Err(unknown_type(p, start)),
    }
}

fn print_inner(p: &mut AttrPrinter, ty: Type) {
    let cx = p.cx;
    match cx.type_kind(ty) {
        TypeKind::Custom(custom) if mnemonic(cx, ty).is_some() && !is_float(cx, ty) && is_compatible(cx, ty) => {
            p.text(cx.custom_schema(custom.id).mnemonic());
            p.custom_body(custom);
        }
        _ => p.ty(ty),
    }
}

fn print_list(p: &mut AttrPrinter, list: Attr) {
    p.list(listed_types(p.cx, list).unwrap_or_default(), print_inner);
}

fn can_be_member(cx: &Context, ty: Type) -> bool {
    !holds_nothing(cx, ty) && mnemonic(cx, ty) != Some("func")
}

fn unfit(p: &Parser, start: Span, role: &str, ty: Type) -> Error {
    p.fail_under(&MEMBER_TYPE, p.since(start), format!("invalid {role} type: '{}'", p.cx.show(ty)))
}

pub fn parse_array(p: &mut Parser) -> Result<Vec<Attr>> {
    let (cx, start) = (p.cx, p.here());
    p.expect("<")?;
    let length = p.one_param(cx.custom_id(llvm::ARRAY_TYPE), 0).map_err(|error| {
        let message = "failed to parse LLVMArrayType parameter 'numElements' which is to be a `uint64_t`";
        error.followed_by(p.fail(p.here(), message))
    })?;
    p.expect("x")?;
    let element = parse_inner(p)?;
    p.expect(">")?;
    if !can_be_member(cx, element) {
        return Err(unfit(p, start, "array element", element));
    }
    Ok(vec![length, cx.type_attr(element)])
}

pub fn print_array(p: &mut AttrPrinter, params: &[Attr]) {
    p.text("<");
    p.attr_with(params[0], TypeSuffix::Never);
    p.text(" x ");
    print_inner(p, p.cx.as_type(params[1]).expect("it meets its constraint"));
    p.text(">");
}

pub fn parse_function(p: &mut Parser) -> Result<Vec<Attr>> {
    let (cx, start) = (p.cx, p.here());
    p.expect("<")?;
    let result = parse_inner(p)?;
    p.expect("(")?;
    let (mut parameters, mut is_variadic) = (Types::new(), false);
    while !is_variadic && if parameters.is_empty() { !p.at(")") } else { p.eat(",") } {
        is_variadic = p.eat("...");
        if !is_variadic {
            parameters.push(parse_inner(p)?);
        }
    }
    p.expect(")")?;
    p.expect(">")?;
    if matches!(mnemonic(cx, result), Some("func" | "label" | "metadata")) {
        return Err(unfit(p, start, "function result", result));
    }
    if let Some(&ty) = parameters.iter().find(|&&ty| matches!(mnemonic(cx, ty), Some("void" | "func"))) {
        return Err(unfit(p, start, "function argument", ty));
    }
    Ok(vec![cx.type_attr(result), type_list(cx, &parameters), Attr::bool(is_variadic)])
}

pub fn print_function(p: &mut AttrPrinter, params: &[Attr]) {
    let function = Function::of_params(p.cx, params).expect("they meet their constraints");
    p.text("<");
    print_inner(p, function.result);
    p.text(" (");
    print_list(p, params[1]);
    if function.is_variadic {
        p.text(if function.parameters.is_empty() { "..." } else { ", ..." });
    }
    p.text(")>");
}

pub fn parse_struct(p: &mut Parser) -> Result<Vec<Attr>> {
    let (cx, start) = (p.cx, p.here());
    p.expect("<")?;
    let name = p.optional_string().map(|name| cx.name(name));
    let is_enclosing = name.is_some_and(|name| p.notes::<StructNames>().enclosing.contains(&name));
    if let Some(name) = name {
        let end = p.here();
        if p.eat(">") {
            if !is_enclosing {
                return Err(p.fail_under(
                    &NAMED_STRUCT,
                    end,
                    "struct without a body only allowed in a recursive struct",
                ));
            }
            return Ok(named::reference_params(name).into());
        }
        p.expect(",")?;
    }
    let body = p.here();
    let (found, place) = if p.eat("opaque") {
        if name.is_none() {
            return Err(p.fail_under(&NAMED_STRUCT, body, "only identified structs can be opaque"));
        }
        (Struct { name, is_packed: false, members: None }, body)
    } else if is_enclosing {
        return Err(p.fail_under(&NAMED_STRUCT, body, "identifier already used for an enclosing struct"));
    } else {
        parse_members(p, name)?
    };
    p.expect(">")?;
    if let Some(&member) = found.members.iter().flatten().find(|&&member| !can_be_member(cx, member)) {
        return Err(unfit(p, if name.is_some() { place } else { start }, "LLVM structure element", member));
    }
    let Some(name) = name else { return Ok(found.params(cx).into()) };
    let ty = take_name(p, name, &found, p.since(place))?;
    Ok(cx.type_params(ty, llvm::STRUCT_TYPE).expect("it is a struct").into())
}

/// `packed (i32, f32)`, and the place that an error about the members has.
fn parse_members(p: &mut Parser, name: Option<Name>) -> Result<(Struct, Span)> {
    let (start, is_packed) = (p.here(), p.eat("packed"));
    p.expect("(")?;
    let (first, mut members) = (p.here(), Types::new());
    if !p.at(")") {
        if let Some(name) = name {
            p.notes::<StructNames>().enclosing.push(name);
        }
        let read = p.separated(|p| parse_inner(p).map(|member| members.push(member)));
        if name.is_some() {
            p.notes::<StructNames>().enclosing.pop();
        }
        read?;
    }
    p.expect(")")?;
    let place = if members.is_empty() { start } else { first };
    Ok((Struct { name, is_packed, members: Some(members) }, place))
}

/// Checks a named struct against the earlier mentions of its name, and gives its type.
fn take_name(p: &mut Parser, name: Name, found: &Struct, place: Span) -> Result<Type> {
    let (cx, ty) = (p.cx, found.intern(p.cx));
    let outline = named::outline(cx, ty);
    let (known, first) = *p.notes::<StructNames>().known.entry(name).or_insert((outline, place));
    if known != outline {
        let message = match found.members {
            None => "redeclaring defined struct as opaque",
            Some(_) => "identified type already used with a different body",
        };
        return Err(p.fail_under(&NAMED_STRUCT, place, message).label(first, "its first body"));
    }
    // An alias among the members may have brought in the whole of this struct, where a reference belongs.
    let is_recursive = found.members.iter().flatten().any(|&member| named::mentions(cx, member, name));
    let is_outermost = p.notes::<StructNames>().enclosing.is_empty();
    Ok(if is_recursive && is_outermost { named::unfold(cx, ty, ty) } else { ty })
}

pub fn print_struct(p: &mut AttrPrinter, params: &[Attr]) {
    let &[name, members, is_packed, is_reference] = params else { unreachable!("as declared") };
    p.text("<");
    if name != Attr::ABSENT {
        p.attr(name);
        p.text(if is_reference == Attr::TRUE { "" } else { ", " });
    }
    if members != Attr::ABSENT {
        p.text(if is_packed == Attr::TRUE { "packed (" } else { "(" });
        print_list(p, members);
        p.text(")");
    } else if is_reference == Attr::FALSE {
        p.text("opaque");
    }
    p.text(">");
}

/// `<"name", types, integers>`
pub fn parse_target(p: &mut Parser) -> Result<Vec<Attr>> {
    let cx = p.cx;
    p.expect("<")?;
    let Some(name) = p.optional_string() else {
        let sequel = "failed to parse LLVMTargetExtType parameter 'extTypeName' which is to be a `::llvm::StringRef`";
        return Err(p.fail(p.here(), "expected string").followed_by(p.fail(p.here(), sequel)));
    };
    let (mut types, mut integers) = (Types::new(), Vec::new());
    let failure = |p: &Parser| {
        p.fail_under(&DIALECT_SYMBOL, p.here(), "failed to parse parameter list for target extension type")
    };
    while p.eat(",") {
        match p.optional_integer()? {
            Some(value) => integers.push(unsigned_attr(cx, 32, value as u64)),
            None if integers.is_empty() => types.push(parse_inner(p).map_err(|error| error.followed_by(failure(p)))?),
            None => return Err(failure(p)),
        }
    }
    p.expect(">")?;
    Ok(vec![cx.string_attr(name), type_list(cx, &types), cx.array_attr(&integers)])
}

pub fn print_target(p: &mut AttrPrinter, params: &[Attr]) {
    let cx = p.cx;
    let rest = params[1..].iter().flat_map(|&list| cx.as_array(list).unwrap_or_default());
    p.enclosed("<", params[..1].iter().chain(rest), ">", |p, &item| p.attr_with(item, TypeSuffix::Never));
}
