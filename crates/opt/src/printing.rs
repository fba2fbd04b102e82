//! The flags that say how IR is printed.

use clap::Args;
use irlab::PrintOptions;

#[derive(Args)]
pub struct PrintFlags {
    /// Print every op in generic form
    #[arg(long)]
    mlir_print_op_generic: bool,

    /// Print locations
    #[arg(long)]
    mlir_print_debuginfo: bool,

    /// Print locations in a shorter form, which does not read back
    #[arg(long)]
    mlir_pretty_debuginfo: bool,

    /// Print without aliases
    #[arg(long)]
    mlir_print_local_scope: bool,

    /// Leave out constant data that has more elements than this
    #[arg(long, value_name = "COUNT")]
    mlir_elide_elementsattrs_if_larger: Option<u64>,

    /// Print constant data in hexadecimal if it has more elements than this, or with -1 never [default: 100]
    #[arg(long, value_name = "COUNT", allow_negative_numbers = true)]
    mlir_print_elementsattrs_with_hex_if_larger: Option<i64>,

    /// Leave out the resources whose text is longer than this
    #[arg(long, value_name = "LENGTH")]
    mlir_elide_resource_strings_if_larger: Option<usize>,
}

impl PrintFlags {
    pub fn options(&self) -> PrintOptions {
        let hex_limit = |count: i64| if count == -1 { u64::MAX } else { count.max(0) as u64 };
        PrintOptions {
            generic: self.mlir_print_op_generic,
            debug_info: self.mlir_print_debuginfo,
            local_scope: self.mlir_print_local_scope,
            elide_elements_over: self.mlir_elide_elementsattrs_if_larger,
            hex_elements_over: self.mlir_print_elementsattrs_with_hex_if_larger.map(hex_limit),
            elide_resources_over: self.mlir_elide_resource_strings_if_larger,
            location_style: self.mlir_pretty_debuginfo.then_some(irlab::pretty_location),
        }
    }
}
