//! The targets of a `gpu.module`, and the objects that it is compiled to.

use irlab_ir::*;
use irlab_syntax::Parser;
use irlab_syntax::hooks::Directive;

use super::{KERNEL_METADATA_ATTR, KERNEL_TABLE_ATTR, OBJECT_ATTR, SELECT_OBJECT_ATTR, attr_of_kind, enum_id};

rule! {
    /// A binary holds an object for each kind of device. Each object names the target that it was compiled for, such as
    /// `#nvvm.target` or `#rocdl.target`. `#gpu.select_object` picks the one to embed, by its target or its place.
    TARGET = "gpu.target", "An object is named by a GPU target",
    bad: r#"gpu.binary @kernels [#gpu.object<"sm_80", "code">]"#,
    good: r#"gpu.binary @kernels [#gpu.object<#nvvm.target<chip = "sm_80">, "code">]"#,
}

rule! {
    /// An object may describe the kernels in it. They are looked up by name, so each has a name of its own. The
    /// attributes of a kernel's arguments are one dictionary for each.
    KERNEL_TABLE = "gpu.kernel-table", "The kernels of an object have distinct names",
    bad: r#"gpu.binary @kernels [#gpu.object<#nvvm.target,
    kernels = <[#gpu.kernel_metadata<"f", () -> ()>, #gpu.kernel_metadata<"f", (i32) -> ()>]>, "code">]"#,
    good: r#"gpu.binary @kernels [#gpu.object<#nvvm.target,
    kernels = <[#gpu.kernel_metadata<"f", () -> ()>, #gpu.kernel_metadata<"g", (i32) -> ()>]>, "code">]"#,
}

const TARGETS: [&str; 4] = ["nvvm.target", "rocdl.target", "spirv.target_env", "xevm.target"];
const FORMAT: &str = "gpu.GPU_CompilationTargetEnum";
const DEFAULT_FORMAT: &str = "fatbin";

/// Other compilers have targets of their own.
pub fn is_target(cx: &Context, attr: Attr) -> bool {
    TARGETS.iter().any(|name| cx.is_attr_named(attr, name)) || cx.attr_might_implement(attr, "TargetAttrInterface")
}

pub fn is_offloading_handler(cx: &Context, attr: Attr) -> bool {
    cx.attr_might_implement(attr, "OffloadingTranslationAttrTrait")
}

fn default_handler(cx: &Context) -> Attr {
    cx.custom_attr(SELECT_OBJECT_ATTR, &[Attr::ABSENT])
}

/// `<#gpu.select_object<1>>`, which is left out if it selects the first object.
pub static HANDLER: Directive = Directive {
    parse: |p, state, variables| {
        let mut handler = default_handler(p.cx);
        if p.eat("<") {
            handler = p.attr()?;
            p.expect(">")?;
        }
        state.set_attr(variables[0], handler);
        Ok(())
    },
    print: |p, op, _| {
        if let Some(handler) = p.ir.attr(op, "offloadingHandler").filter(|&handler| handler != default_handler(p.ir)) {
            p.enclosed("<", [handler], ">", AttrPrinter::attr);
        }
    },
};

pub fn verify_selection(p: &Parser, start: Span, params: &[Attr]) -> Result {
    let complaint = match p.cx.as_ap_int(params[0]) {
        Some(index) if index.is_negative() => "the object index must be positive",
        None if params[0] != Attr::ABSENT && !is_target(p.cx, params[0]) => {
            "the target attribute must be a GPU Target attribute"
        }
        _ => return Ok(()),
    };
    Err(p.fail_under(&TARGET, p.since(start), complaint))
}

/// `<target, properties = {...}, kernels = <...>, format = "object">`
pub fn parse_object(p: &mut Parser) -> Result<Vec<Attr>> {
    let id = p.cx.custom_id(OBJECT_ATTR);
    p.expect("<")?;
    let target = p.named_param(id, 0)?;
    p.expect(",")?;
    let mut options = [Attr::ABSENT; 2];
    for (index, keyword) in ["properties", "kernels"].into_iter().enumerate() {
        if p.eat(keyword) {
            p.expect("=")?;
            options[index] = p.named_param(id, 3 + index)?;
            p.expect(",")?;
        }
    }
    let format = parse_format(p)?;
    let object = attr_of_kind(p, |cx, attr| matches!(cx.attr_kind(attr), AttrKind::String(..))).map_err(|error| {
        let message = "failed to parse GPU_ObjectAttr parameter 'object' which is to be a `StringAttr`";
        error.followed_by(p.fail(p.here(), message))
    })?;
    p.expect(">")?;
    Ok(vec![target, format, object, options[0], options[1]])
}

fn parse_format(p: &mut Parser) -> Result<Attr> {
    let (start, id) = (p.here(), enum_id(p.cx, FORMAT));
    let word = p.optional_keyword();
    let Some(format) = p.cx.enum_schema(id).value_of(word.unwrap_or(DEFAULT_FORMAT)) else {
        return Err(p.fail(start, "expected keyword for GPU object format"));
    };
    if word.is_some() {
        p.expect("=").map_err(|error| error.followed_by(p.fail(start, "expected an equal sign")))?;
    }
    Ok(p.cx.enum_attr(id, format))
}

pub fn print_object(p: &mut AttrPrinter, params: &[Attr]) {
    let &[target, format, object, properties, kernels] = params else { return };
    p.text("<");
    p.attr(target);
    if properties != Attr::ABSENT {
        p.text(", properties = ");
        p.attr(properties);
    }
    if kernels != Attr::ABSENT {
        p.text(", kernels = ");
        p.stripped_attr(kernels);
    }
    p.text(", ");
    let format = p.cx.as_enum(format).and_then(|format| p.cx.enum_schema(enum_id(p.cx, FORMAT)).case_of(format));
    if let Some(format) = format.filter(|&format| format != DEFAULT_FORMAT) {
        p.text(format);
        p.text(" = ");
    }
    p.attr(object);
    p.text(">");
}

pub fn verify_object(p: &Parser, start: Span, params: &[Attr]) -> Result {
    if is_target(p.cx, params[0]) {
        return Ok(());
    }
    let message = "the target attribute must implement or promise the `gpu::TargetAttrInterface`";
    Err(p.fail_under(&TARGET, p.since(start), message))
}

pub fn verify_metadata(p: &Parser, start: Span, params: &[Attr]) -> Result {
    let arguments = p.cx.as_array(params[2]).unwrap_or_default();
    let complaint = if p.cx.as_str(params[0]) == Some("") {
        "the kernel name can't be empty"
    } else if arguments.iter().any(|&attrs| p.cx.as_dictionary(attrs).is_none()) {
        "all attributes in the array must be a dictionary attribute"
    } else {
        return Ok(());
    };
    Err(p.fail_under(&KERNEL_TABLE, p.since(start), complaint))
}

/// `<[kernel, kernel]>`. The table is kept in the order of the names.
pub fn parse_table(p: &mut Parser) -> Result<Vec<Attr>> {
    let (cx, start, mut kernels) = (p.cx, p.here(), Vec::new());
    p.expect("<")?;
    if p.eat("[") {
        let listed = p.named_param(cx.custom_id(KERNEL_TABLE_ATTR), 0)?;
        kernels.extend(cx.as_array(listed).unwrap_or_default());
        p.expect("]")?;
    }
    p.expect(">")?;
    let name = |&kernel: &Attr| cx.attr_params(kernel, KERNEL_METADATA_ATTR).and_then(|params| cx.as_str(params[0]));
    kernels.order_by_key(name);
    if kernels.windows(2).any(|pair| name(&pair[0]) == name(&pair[1])) {
        return Err(p.fail_under(&KERNEL_TABLE, p.since(start), "expected all kernels to be uniquely named"));
    }
    Ok(vec![cx.array_attr(&kernels)])
}

pub fn print_table(p: &mut AttrPrinter, params: &[Attr]) {
    match p.cx.as_array(params[0]).unwrap_or_default() {
        [] => p.text("<>"),
        kernels => p.enclosed("<[", kernels.iter().copied(), "]>", AttrPrinter::attr),
    }
}
