//! The section between `{-#` and `#-}`.

use irlab_ir::*;

use super::Parser;
use super::elements::decode_hex;
use crate::lexer::{TokenKind, unescape};

rule! {
    /// Large data can be kept out of the ops, in a section at the end of the file, and named by a key. Each
    /// blob is a hexadecimal string whose first four bytes give the alignment that it needs in memory.
    RESOURCE_SYNTAX = "syntax.resources", "The resource section is well formed",
    bad: "%w = arith.constant dense_resource<w> : tensor<2xi8>\n{-# dialect_resources: { builtin: { w: \"0x0102\" } } #-}",
    good: "%w = arith.constant dense_resource<w> : tensor<2xi8>\n{-# dialect_resources: { builtin: { w: \"0x010000000102\" } } #-}",
}

impl<'c> Parser<'c> {
    pub(super) fn resource_key(&mut self) -> Result<Name> {
        let key = self.optional_keyword_or_string();
        Ok(self.cx.name(key.ok_or_else(|| self.error_here("expected identifier key for 'resource' entry"))?))
    }

    pub(super) fn file_metadata(&mut self) -> Result {
        self.advance();
        self.under(&RESOURCE_SYNTAX, |p| {
            p.until("#-}", |p| {
                let (section, span) = p.metadata_key("expected identifier key in file metadata dictionary")?;
                let group = match section {
                    "dialect_resources" => Self::dialect_resources,
                    "external_resources" => Self::external_resources,
                    _ => return Err(p.fail(span, format!("unknown key '{section}' in file metadata dictionary"))),
                };
                p.expect("{")?;
                p.until("}", |p| {
                    let (name, span) = p.metadata_key("expected identifier key for 'resource' entry")?;
                    p.expect("{")?;
                    group(p, name, span)
                })
            })
        })
    }

    fn metadata_key(&mut self, if_missing: &str) -> Result<(&'c str, Span)> {
        let span = self.here();
        let key = self.optional_keyword().ok_or_else(|| self.error_here(if_missing))?;
        self.expect(":").map(|()| (key, span))
    }

    fn dialect_resources(&mut self, dialect: &str, span: Span) -> Result {
        match self.cx.dialect_named(dialect) {
            None => return Err(self.fail(span, format!("dialect '{dialect}' is unknown"))),
            Some(_) if dialect != "builtin" => {
                return Err(self.error_here(format!("unexpected 'resource' section for dialect '{dialect}'")));
            }
            Some(_) => {}
        }
        self.until("}", |p| {
            let key = p.resource_key()?;
            p.expect(":")?;
            let blob = p.blob(p.cx.name_str(key))?;
            p.ir.resources.blobs.insert(key, blob);
            Ok(())
        })
    }

    fn external_resources(&mut self, group: &str, _: Span) -> Result {
        let mut entries = Vec::new();
        self.until("}", |p| {
            let key = p
                .optional_keyword_or_string()
                .ok_or_else(|| p.error_here("expected identifier key for 'external_resources' entry"))?;
            let key = String::from_utf8_lossy(&key).into_owned();
            p.expect(":")?;
            let entry = match p.spelling() {
                "true" | "false" => ResourceEntry::Bool(p.keyword()? == "true"),
                text if text.starts_with("\"0x") => ResourceEntry::Blob(p.blob(&key)?),
                _ => ResourceEntry::String(
                    p.optional_string()
                        .ok_or_else(|| p.error_here(format!("expected string value for key '{key}'")))?
                        .into(),
                ),
            };
            entries.push((key, entry));
            Ok(())
        })?;
        self.ir.resources.external.push((group.to_string(), entries));
        Ok(())
    }

    fn blob(&mut self, key: &str) -> Result<Box<[u8]>> {
        const ALIGNMENT: &str = " to encode alignment in first 4 bytes";
        let bytes = self.at_kind(TokenKind::String).then(|| decode_hex(&unescape(self.spelling()))).flatten();
        let detail = match bytes.as_ref().map(|bytes| bytes.first_chunk().copied().map(u32::from_le_bytes)) {
            None => String::new(),
            Some(None) => ALIGNMENT.to_string(),
            Some(Some(alignment)) if alignment.count_ones() > 1 => {
                format!("{ALIGNMENT}, but got non-power-of-2 value: {alignment}")
            }
            Some(Some(_)) => {
                self.advance();
                return Ok(bytes.unwrap_or_default().into());
            }
        };
        Err(self.error_here(format!("expected hex string blob for key '{key}'{detail}")))
    }
}
