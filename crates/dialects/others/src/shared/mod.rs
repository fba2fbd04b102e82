//! What several of these dialects use, most of it pieces of syntax.

mod agreement;

pub use agreement::lists_agree;
use irlab_ir::schema::{AttrTest, Variable};
use irlab_ir::*;
use irlab_syntax::hooks::Directive;
use irlab_syntax::*;

/// For a dialect that checks its attributes on other ops in C++.
pub static ATTRS_UNCHECKED: irlab_verify::hooks::UncheckedAttrs = irlab_verify::hooks::UncheckedAttrs(&[""]);

/// The attribute that a directive's variable stands for.
pub fn attr_of(ir: &Ir, op: Op, variable: Variable) -> Option<Attr> {
    let Variable::Attr(slot) = variable else { unreachable!("the format gives an attribute here") };
    ir.slots(op)[usize::from(slot)]
}

pub fn attr_name(info: &OpInfo, variable: Variable) -> &str {
    let (Variable::Attr(slot), Some(schema)) = (variable, &info.schema) else { unreachable!("it is an attribute") };
    &schema.attrs[usize::from(slot)].name
}

/// The items of an array attribute, which is empty if it is absent.
pub fn items_of<'c>(ir: &Ir<'c>, op: Op, variable: Variable) -> &'c [Attr] {
    attr_of(ir, op, variable).and_then(|attr| ir.cx.as_array(attr)).unwrap_or_default()
}

/// The same for a dense array of integers.
pub fn numbers_of(ir: &Ir, op: Op, variable: Variable) -> Vec<i64> {
    let array = attr_of(ir, op, variable).and_then(|attr| ir.cx.as_dense_array(attr));
    array.map(|array| array.ints().collect()).unwrap_or_default()
}

/// Writes nothing if it is absent.
pub fn print_attr(p: &mut Printer, op: Op, variable: Variable) {
    if let Some(attr) = attr_of(p.ir, op, variable) {
        p.attr(attr);
    }
}

/// The type that is the first parameter of a dialect's type.
pub fn wrapped_type(cx: &Context, ty: Type, key: CustomKey) -> Option<Type> {
    cx.as_type(cx.type_params(ty, key)?[0])
}

/// `%a : type`
pub fn parse_typed_operand(p: &mut Parser, state: &mut FormatState, variable: Variable) -> Result {
    state.add_operand(variable, p.operand()?);
    state.add_type(variable, p.colon_type()?);
    Ok(())
}

pub fn print_typed_operand(p: &mut Printer, value: Value) {
    print_typed_operands(p, &[value]);
}

/// `%a, %b : type, type`
pub fn parse_typed_operands(p: &mut Parser, state: &mut FormatState, variable: Variable) -> Result {
    for operand in p.operands()? {
        state.add_operand(variable, operand);
    }
    p.expect(":")?;
    state.add_types(variable, &p.types()?);
    Ok(())
}

pub fn print_typed_operands(p: &mut Printer, values: &[Value]) {
    p.values(values);
    p.text(" : ");
    p.value_types(values);
}

/// The test of the op's attribute of this name.
pub fn test_of<'c>(info: &'c OpInfo, name: &str) -> &'c AttrTest {
    let attrs = &info.schema.as_ref().expect("the op is defined").attrs;
    attrs[info.slot(name).expect("the op has the attribute")].constraint.test.base()
}

/// A case of an enum as a keyword or a string, without the brackets of its attribute.
pub fn parse_case(p: &mut Parser, id: EnumId) -> Result<Attr> {
    let (start, schema) = (p.here(), p.cx.enum_schema(id));
    let case = p.optional_keyword_or_string().unwrap_or_default();
    match schema.value_of_all(&String::from_utf8_lossy(&case)) {
        Some(value) => Ok(p.cx.enum_attr(id, value)),
        None => {
            let error = p.fail(start, format!("expected {} to be one of: {}", schema.class, schema.case_list()));
            Err(error.misspelt(start, schema.cases.iter().map(|(name, _)| name)))
        }
    }
}

/// The same, for an attribute of this name whose one parameter is an enum.
pub fn parse_wrapped_case(p: &mut Parser, name: &str) -> Result<Attr> {
    let id = p.cx.custom_named(name, false).expect("its dialect has it");
    let case = p.one_param(id, 0)?;
    Ok(p.cx.intern_attr(AttrKind::Custom(Custom { id, params: [case].into() })))
}

/// Either of those, for the op's attribute of this name.
pub fn parse_case_of(p: &mut Parser, op: &mut NewOp, name: &str) -> Result {
    let value = match test_of(op.info, name) {
        AttrTest::Enum(named) => parse_case(p, named.id(p.cx))?,
        AttrTest::Custom(wrapper) => parse_wrapped_case(p, wrapper)?,
        _ => unreachable!("the attribute is an enum"),
    };
    op.set_attr(name, value);
    Ok(())
}

/// Of an enum that is an attribute of its dialect, or the one parameter of such an attribute.
pub fn case_name(cx: &Context, attr: Attr) -> String {
    let mut name = String::new();
    match cx.attr_kind(attr) {
        AttrKind::Enum(id, value) => cx.enum_schema(*id).write(*value, &mut name),
        AttrKind::Custom(Custom { id, params }) => {
            if let AttrTest::Enum(named) = cx.custom_schema(*id).params[0].item_test().base() {
                cx.enum_schema(named.id(cx)).write(cx.as_enum(params[0]).unwrap_or_default(), &mut name);
            }
        }
        _ => {}
    }
    name
}

/// `[%i, 4, [8]]`. A third variable says which sizes are scalable, and those are in brackets of their own.
pub static INDEX_LIST: Directive = Directive { parse: parse_index_list, print: print_index_list };

fn parse_index_list(p: &mut Parser, state: &mut FormatState, variables: &[Variable]) -> Result {
    let (mut numbers, mut scalable) = (Vec::new(), Vec::new());
    p.delimited(Delimiter::Squares, " in dynamic index list", |p| {
        let is_scalable = variables.len() > 2 && p.eat("[");
        if p.at_operand() {
            state.add_operand(variables[0], p.operand()?);
            numbers.push(DYNAMIC);
        } else {
            numbers.push(p.integer()?);
        }
        scalable.push(is_scalable.into());
        if is_scalable { p.expect("]") } else { Ok(()) }
    })?;
    state.set_attr(variables[1], p.cx.int_array_attr(Type::I64, &numbers));
    if let Some(&flags) = variables.get(2) {
        state.set_attr(flags, p.cx.int_array_attr(Type::I1, &scalable));
    }
    Ok(())
}

fn print_index_list(p: &mut Printer, op: Op, variables: &[Variable]) {
    let ir = p.ir;
    let scalable = variables.get(2).map(|&flags| numbers_of(ir, op, flags)).unwrap_or_default();
    let mut values = ir.variable_values(op, variables[0]).iter();
    p.text("[");
    p.list(numbers_of(ir, op, variables[1]).into_iter().enumerate(), |p, (index, number)| {
        let is_scalable = scalable.get(index).is_some_and(|&flag| flag != 0);
        p.text(if is_scalable { "[" } else { "" });
        match number {
            DYNAMIC => p.value(values.next().copied().unwrap_or(Value::NULL)),
            _ => p.int(number),
        }
        p.text(if is_scalable { "]" } else { "" });
    });
    p.text("]");
}

/// The same, which may be left out.
pub static OPTIONAL_INDEX_LIST: Directive = Directive {
    parse: |p, state, variables| if p.at("[") { parse_index_list(p, state, variables) } else { Ok(()) },
    print: |p, op, variables| {
        if !numbers_of(p.ir, op, variables[1]).is_empty() {
            print_index_list(p, op, variables);
        }
    },
};
