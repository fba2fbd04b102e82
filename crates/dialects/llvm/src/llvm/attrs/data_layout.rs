//! The attribute `llvm.data_layout`, which holds a data layout in LLVM's notation.

use irlab_ir::*;

rule! {
    /// The string goes to LLVM as it is, which takes the target's byte order, sizes and alignments from it. It is a
    /// list of specifications with `-` between them, such as `e` for little-endian and `p:64:64` for pointers that
    /// have 64 bits and are aligned to 64 bits.
    DATA_LAYOUT = "llvm.data-layout", "A data layout is in LLVM's notation",
    bad: r#"module attributes {llvm.data_layout = "e-p:64"} {}"#,
    good: r#"module attributes {llvm.data_layout = "e-p:64:64"} {}"#,
}

type Reading<T = ()> = std::result::Result<T, String>;

pub fn verify(ir: &Ir, op: Op, attr: NamedAttr) -> Result {
    if ir.name_str(attr.name) != "llvm.data_layout" {
        return Ok(());
    }
    let Some(text) = ir.as_str(attr.value) else {
        return Err(op_error!(ir, op, DATA_LAYOUT, "expected 'llvm.data_layout' to be a string attributes"));
    };
    for specification in text.split('-').filter(|_| !text.is_empty()) {
        check(specification).map_err(|complaint| {
            let error = op_error!(ir, op, DATA_LAYOUT, "invalid data layout descriptor: {complaint}");
            error.help(format!("The fault is in the part `{specification}`."))
        })?;
    }
    Ok(())
}

fn ensure(holds: bool, complaint: &str) -> Reading {
    if holds { Ok(()) } else { Err(complaint.into()) }
}

fn has_form(holds: bool, form: &str) -> Reading {
    ensure(holds, &format!("malformed specification, must be of the form \"{form}\""))
}

fn number(text: &str, bits: u32) -> Option<u32> {
    text.parse().ok().filter(|value| value >> bits == 0 && !text.starts_with('+'))
}

fn address_space(text: &str) -> Reading<u32> {
    ensure(!text.is_empty(), "address space component cannot be empty")?;
    number(text, 24).ok_or_else(|| "address space must be a 24-bit integer".into())
}

fn size(text: &str, name: &str) -> Reading<u32> {
    ensure(!text.is_empty(), &format!("{name} component cannot be empty"))?;
    number(text, 24).filter(|&bits| bits > 0).ok_or_else(|| format!("{name} must be a non-zero 24-bit integer"))
}

fn alignment(text: &str, name: &str, allows_zero: bool) -> Reading<u32> {
    ensure(!text.is_empty(), &format!("{name} alignment component cannot be empty"))?;
    match number(text, 16).ok_or_else(|| format!("{name} alignment must be a 16-bit integer"))? {
        0 if allows_zero => Ok(8),
        0 => Err(format!("{name} alignment must be non-zero")),
        bits if bits >= 8 && bits.is_power_of_two() => Ok(bits),
        _ => Err(format!("{name} alignment must be a power of two times the byte width")),
    }
}

fn preferred(text: Option<&&str>, required: u32) -> Reading {
    let Some(text) = text else { return Ok(()) };
    ensure(
        alignment(text, "preferred", false)? >= required,
        "preferred alignment cannot be less than the ABI alignment",
    )
}

fn check(specification: &str) -> Reading {
    if let Some(rest) = specification.strip_prefix("ni") {
        has_form(rest.starts_with(':'), "ni:<address space>[:<address space>]...")?;
        for space in rest.split(':').skip(1) {
            ensure(address_space(space)? != 0, "address space 0 cannot be non-integral")?;
        }
        return Ok(());
    }
    let letter = specification.chars().next().ok_or("empty specification is not allowed")?;
    let rest = &specification[letter.len_utf8()..];
    let fields: Vec<_> = rest.split(':').collect();
    match letter {
        'i' | 'f' | 'v' => {
            has_form(matches!(fields.len(), 2 | 3), &format!("{letter}<size>:<abi>[:<pref>]"))?;
            let (bits, required) = (size(fields[0], "size")?, alignment(fields[1], "ABI", false)?);
            ensure(letter != 'i' || bits != 8 || required == 8, "i8 must be 8-bit aligned")?;
            preferred(fields.get(2), required)
        }
        'a' => {
            has_form(matches!(fields.len(), 2 | 3), "a:<abi>[:<pref>]")?;
            ensure(fields[0].is_empty() || number(fields[0], 24) == Some(0), "size must be zero")?;
            preferred(fields.get(2), alignment(fields[1], "ABI", true)?)
        }
        'p' => check_pointer(&fields),
        's' => Ok(()),
        'e' | 'E' => ensure(rest.is_empty(), "malformed specification, must be just 'e' or 'E'"),
        'n' => fields.iter().try_for_each(|width| size(width, "size").map(drop)),
        'S' => has_form(!rest.is_empty(), "S<size>").and_then(|()| alignment(rest, "stack natural", false).map(drop)),
        'F' => {
            has_form(!rest.is_empty(), "F<type><abi>")?;
            let kind = rest.chars().next().unwrap_or_default();
            ensure(matches!(kind, 'i' | 'n'), &format!("unknown function pointer alignment type '{kind}'"))?;
            alignment(&rest[1..], "ABI", false).map(drop)
        }
        'P' | 'A' | 'G' => {
            has_form(!rest.is_empty(), &format!("{letter}<address space>"))?;
            address_space(rest).map(drop)
        }
        'm' => {
            has_form(rest.len() > 1 && rest.starts_with(':'), "m:<mangling>")?;
            ensure(matches!(&rest[1..], "e" | "l" | "o" | "m" | "w" | "x" | "a"), "unknown mangling mode")
        }
        _ => Err(format!("unknown specifier '{letter}'")),
    }
}

fn check_pointer(fields: &[&str]) -> Reading {
    has_form(matches!(fields.len(), 3..=5), "p[<n>]:<size>:<abi>[:<pref>[:<idx>]]")?;
    let digits = fields[0].trim_start_matches(['e', 'u']);
    if let Some(flag) = digits.chars().next().filter(char::is_ascii_alphabetic) {
        return Err(format!("'{flag}' is not a valid pointer specification flag"));
    }
    let space = if digits.is_empty() { 0 } else { address_space(digits)? };
    ensure(space != 0 || digits == fields[0], "address space 0 cannot be unstable or have external state")?;
    let bits = size(fields[1], "pointer size")?;
    preferred(fields.get(3), alignment(fields[2], "ABI", false)?)?;
    let index_bits = fields.get(4).map_or(Ok(bits), |text| size(text, "index size"))?;
    ensure(index_bits <= bits, "index size cannot be larger than the pointer size")
}
