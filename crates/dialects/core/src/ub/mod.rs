pub mod fold;

use irlab_ir::CustomDef;
use irlab_syntax::hooks::AttrSyntax;

include!(concat!(env!("OUT_DIR"), "/ub.rs"));

pub static POISON: CustomDef = CustomDef { name: "ub.poison", print: |_, _| {} };
static POISON_SYNTAX: AttrSyntax = AttrSyntax(&POISON, |_| Ok(Vec::new()));
