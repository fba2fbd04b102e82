//! The behaviour that a loaded dialect gets for its traits, which is that of the built-in dialects.

use irlab_dialects_core::func;
use irlab_ir::Hook;
use irlab_passes::hooks::{Call, Inlining};
use irlab_syntax::forms::{function, index_list};
use irlab_syntax::hooks::{Parse, Print};
use irlab_verify::hooks::{UncheckedAttrs, Verify, VerifySymbolUses};

pub fn link(path: &str) -> Hook {
    match path {
        "function::parse" => Hook::new(Parse(function::parse)),
        "function::print" => Hook::new(Print(function::print)),
        "return::verify" => Hook::new(Verify(func::returned_values)),
        "call::verify" => Hook::new(VerifySymbolUses(func::call)),
        "call::parts" => Hook::new(Call(func::direct_call)),
        "call::inlining" => Hook::new(Inlining::ALWAYS),
        "attrs::unchecked" => Hook::new(UncheckedAttrs(&[""])),
        "directive::index_list" => Hook::Static(&index_list::SQUARES),
        _ => unreachable!("the builder names no other hook"),
    }
}
